"""Card memory: the cards still unseen, and the suits that each opponent is known to lack."""

from game.i18n.language import Language
from game.preferences import HandOrder
from game.rules import Card, Rank, Suit
from game.rules.seats import PLAYER
from game.table.board import Board
from game.table.cast import Cast
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import CORAL, IVORY, TILE
from game.ui.drawing.styles import BODY, CAPTION, PLATE, STRONG
from game.words.aloud import listed, named
from game.words.cards import SIGNS, corner_index, suit_name
from game.words.commentary import cards_by_suit

UNSEEN = Box(992, 376, 262, 116)
VOIDS = Box(28, 376, 232, 104)


def draw_unseen(
    canvas: Canvas, language: Language, board: Board, order: HandOrder, box: Box = UNSEEN
) -> None:
    unseen = set(board.round.view(PLAYER).unseen)
    canvas.shape(box, PLATE)
    canvas.text(language.say("Cards still unseen"), box.band(5, 20, margin=8), CAPTION)
    with canvas.described_as(cards_by_suit(language, unseen), box):
        _draw_ranks(canvas, unseen, order, box)


def _draw_ranks(canvas: Canvas, unseen: set[Card], order: HandOrder, box: Box) -> None:
    """They run as the hand does, which no language mirrors."""
    mirror = canvas.stage.mirror
    ranks = sorted(Rank, reverse=order is not HandOrder.LOW_FIRST)
    for suit, row in zip(Suit, mirror(box).band(26, 84, margin=6).rows(len(Suit)), strict=True):
        cell = row._replace(w=22)
        canvas.text(SIGNS[suit], mirror(cell), BODY._replace(size=17))
        for rank in ranks:
            card, cell = (
                Card(rank, suit),
                cell.part(cell.w, 0, 24 if rank == Rank.TEN else 17, cell.h),
            )
            if card in unseen:
                style = CAPTION.tinted(CORAL if card.is_knave else IVORY)
                canvas.text(corner_index(rank), mirror(cell), style)
            else:
                canvas.dot(mirror(cell).centre, 2, TILE)


def draw_voids(canvas: Canvas, language: Language, board: Board, cast: Cast) -> None:
    view = board.round.view(PLAYER)
    canvas.shape(VOIDS, PLATE)
    # Translators: over the suits that each opponent is known to have run out of.
    canvas.text(language.say("Suits they have run out of"), VOIDS.band(5, 20, margin=8), CAPTION)
    for seat, row in enumerate(VOIDS.band(30, 66, margin=14).rows(2), 1):
        name, signs = row.part(0, 0, 134, row.h), row.part(134, 0, row.w - 134, row.h)
        whose, voids = cast.name(language, seat), [it for it in Suit if it in view.voids[seat]]
        suits = [suit_name(language, suit) for suit in voids] or [language.say("None so far")]
        with canvas.described_as(named(language, whose, listed(language, suits)), row):
            canvas.text(whose, name, STRONG._replace(size=16, align=Align.START))
            canvas.text("".join(SIGNS[it] for it in voids) or "–", signs, BODY.aligned(Align.END))
