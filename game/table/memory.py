"""Card memory: the cards still unseen, and the suits that each opponent has shown out of."""

from game.i18n.language import Language
from game.rules import Card, Rank, Suit
from game.rules.scoring import cost
from game.rules.seats import PLAYER
from game.table.board import Board
from game.table.cast import Cast
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import CORAL, IVORY, TILE
from game.ui.styles import BODY, CAPTION, PLATE, STRONG
from game.words.cards import SIGNS, corner_index

UNSEEN = Box(992, 374, 262, 116)
VOIDS = Box(28, 374, 200, 104)


def draw_unseen(canvas: Canvas, language: Language, board: Board) -> None:
    unseen = set(board.round.view(PLAYER).unseen)
    canvas.shape(UNSEEN, PLATE)
    canvas.text(language.say("Cards still unseen"), UNSEEN.band(5, 20, margin=8), CAPTION)
    for suit, row in zip(Suit, UNSEEN.band(26, 84, margin=6).rows(len(Suit)), strict=True):
        cell = row._replace(w=22)
        canvas.text(SIGNS[suit], cell, BODY._replace(size=17))
        for rank in reversed(Rank):
            card, cell = (
                Card(rank, suit),
                cell.part(cell.w, 0, 24 if rank == Rank.TEN else 17, cell.h),
            )
            if card in unseen:
                style = CAPTION.tinted(CORAL if cost(card) else IVORY)
                canvas.text(corner_index(rank), cell, style)
            else:
                canvas.dot(cell.centre, 2, TILE)


def draw_voids(canvas: Canvas, language: Language, board: Board, cast: Cast) -> None:
    view = board.round.view(PLAYER)
    canvas.shape(VOIDS, PLATE)
    canvas.text(language.say("Has shown out of"), VOIDS.band(5, 20, margin=8), CAPTION)
    for seat, row in enumerate(VOIDS.band(30, 66, margin=14).rows(2), 1):
        name, signs = row.columns(2)
        canvas.text(cast.name(language, seat), name, STRONG._replace(size=16, align=Align.START))
        voids = " ".join(SIGNS[suit] for suit in Suit if suit in view.voids[seat])
        canvas.text(voids or "–", signs, BODY.aligned(Align.END))
