"""What the whole table shares: trump, the four knaves, the way of play, and the trick's labels."""

import math

from game.art.knaves import knave_medal
from game.i18n.language import Language
from game.rules import Card
from game.rules.scoring import KNAVES, cost
from game.rules.seats import PLAYER, SEATS, left_of
from game.table import places
from game.table.board import Board
from game.table.cast import Cast
from game.table.manner import Manner
from game.ui import shapes
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import AQUA, GOLD, IVORY, MIST, NIGHT, SAFFRON, Colour
from game.ui.shapes import Skin
from game.ui.styles import CAPTION, COST, HEADING, IVORY_BADGE, ON_SAFFRON, PLATE, SMALL, STRONG
from game.words.cards import SIGNS, suit_title

MEDAL = 52
TRACKER = Box(294, 28, 692, 68)
# The arrow from each seat to the next: where it is, and where it points.
_ARROWS = (((528, 388), 215), ((640, 166), 0), ((752, 388), 145))


def draw_trump(canvas: Canvas, language: Language, board: Board) -> None:
    panel = places.TRUMP_PANEL
    canvas.shape(panel, PLATE)
    words = panel.part(92, 0, panel.w - 100, panel.h)
    canvas.text(language.say("Trump"), words.band(8, 24), SMALL.aligned(Align.START))
    if board.shows_trump:
        suit = board.round.trump
        style = HEADING.aligned(Align.START)
        canvas.text(f"{SIGNS[suit]} {suit_title(language, suit)}", words.band(32, 40), style)


def draw_tracker(
    canvas: Canvas, language: Language, board: Board, cast: Cast, manner: Manner
) -> None:
    canvas.shape(TRACKER, PLATE)
    for knave, cell in zip(KNAVES, TRACKER.inset(6).columns(len(KNAVES)), strict=True):
        words, colour, is_live = whereabouts(language, board, cast, knave)
        size = canvas.stage.pixels(MEDAL)
        medal = knave_medal(knave.suit, size, manner.four_colour)
        canvas.picture(medal, (cell.x + 27, cell.centre[1]), 1 if is_live else 0.45)
        side = cell.part(56, 0, cell.w - 56, cell.h)
        price = language.signed(
            0 if knave == board.round.turned_up and not is_live else -cost(knave)
        )
        style = COST._replace(size=18, align=Align.START)
        canvas.tag(price, side.band(9, 23), style, IVORY_BADGE)
        style = STRONG._replace(size=15, colour=colour, align=Align.START)
        canvas.text(words, side.band(35, 26), style)


def whereabouts(
    language: Language, board: Board, cast: Cast, knave: Card
) -> tuple[str, Colour, bool]:
    """Where the player knows a knave to be, and whether it can still cost anyone."""
    if knave == board.round.turned_up and board.shows_trump:
        return language.say("Turned up"), MIST, False
    if knave in board.hand and board.shows_hand:
        return language.say("In your hand"), SAFFRON, True
    for seat in SEATS:
        if knave in board.knaves(seat):
            if seat == PLAYER:
                return language.say("You took it"), MIST, False
            return language.say("{name} took it", name=cast.name(language, seat)), MIST, False
    if knave in board.round.plays:
        return language.say("On the table"), AQUA, True
    return language.say("Unseen"), IVORY, True


def draw_way_of_play(canvas: Canvas, board: Board) -> None:
    """Clockwise. The arrow that points to whoever is to play is lit."""
    size = canvas.stage.pixels(76)
    for seat, (centre, heading) in enumerate(_ARROWS):
        lit = board.to_play == left_of(seat)
        colour = (SAFFRON if board.to_play == PLAYER else AQUA) if lit else GOLD
        arrow = shapes.drawing(_arrow(heading, colour), (76, 76), (size, size))
        canvas.picture(arrow, canvas.stage.mirror_point(centre), 1 if lit else 0.6)


def _arrow(heading: float, colour: Colour) -> str:
    turn = math.radians(heading)
    cos, sin = math.cos(turn), math.sin(turn)
    return (
        f'<path transform="matrix({cos:.3f} {sin:.3f} {-sin:.3f} {cos:.3f} 38 38)" '
        f'd="M-30 4Q0 -8 29 4M21 -8L30 4L16 9" fill="none" stroke="{shapes.paint(colour)}" '
        'stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def draw_trick_labels(
    canvas: Canvas, language: Language, board: Board, poses: dict[Card, places.Pose]
) -> None:
    """They ride on the cards, wherever those are."""
    trick = board.lying
    if trick.led is None:
        return

    def beside(card: Card, side: int) -> Box:
        pose = poses[card]
        return canvas.stage.mirror(
            Box.around((pose.x, pose.y + side * (pose.height / 2 + 9)), 112, 22)
        )

    led = language.say("{sign} led", sign=SIGNS[trick.led])
    canvas.tag(led, beside(trick.cards[0], -1), CAPTION.tinted(IVORY), Skin(NIGHT, GOLD, line=1))
    if len(trick.cards) > 1:
        words = language.say("Takes it") if trick.is_complete else language.say("Winning")
        style = ON_SAFFRON._replace(size=14, colour=NIGHT)
        canvas.tag(words, beside(trick.winning_card, 1), style, Skin(AQUA))
