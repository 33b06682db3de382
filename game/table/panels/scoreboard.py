"""What the whole table shares: trump, the way of play, and the trick's labels."""

import math

from game.i18n.language import Language
from game.rules import Card
from game.rules.seats import PLAYER, left_of
from game.rules.trick import Trick
from game.table.board import Board
from game.table.cards.pose import Pose
from game.table.seating import TRUMP_PANEL, Seating
from game.ui.drawing import shapes
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import WIDTH, Box, Point
from game.ui.drawing.palette import AQUA, GOLD, IVORY, NIGHT, SAFFRON, Colour
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, HEADING, ON_SAFFRON, PLATE
from game.words.cards import SIGNS, suit_title
from game.words.commentary import trump_words


def draw_trump(canvas: Canvas, language: Language, board: Board) -> None:
    panel = TRUMP_PANEL
    canvas.shape(panel, PLATE)
    beside = panel.part(55, 0, panel.w - 57, panel.h)  # the turned-up card
    sentence = trump_words(language, board.round.turned_up) if board.shows_trump else ""
    with canvas.described_as(sentence, panel):
        canvas.text(language.say("Trump"), beside.band(6, 20), CAPTION)
        if board.shows_trump:
            suit = board.round.trump
            canvas.text(SIGNS[suit], beside.band(24, 50), HEADING._replace(size=44))
            name = panel.band(73, 25, margin=4)
            canvas.text(suit_title(language, suit), name, HEADING._replace(size=20))


def draw_way_of_play(canvas: Canvas, seating: Seating, to_play: int | None) -> None:
    """The arrow that points to whoever is to play is lit."""
    size = canvas.stage.pixels(76)
    for seat, ((x, y), heading) in enumerate(seating.arrows):
        lit = to_play == left_of(seat)
        colour = (SAFFRON if to_play == PLAYER else AQUA) if lit else GOLD
        path = _arrow(heading, colour, seating.anticlockwise)
        centre = canvas.stage.mirror_point((WIDTH - x if seating.anticlockwise else x, y))
        canvas.picture(shapes.drawing(path, (76, 76), (size, size)), centre, 1 if lit else 0.6)


def _arrow(heading: float, colour: Colour, mirrored: bool) -> str:
    turn, flip = math.radians(heading), -1 if mirrored else 1
    cos, sin = math.cos(turn), math.sin(turn)
    return (
        f'<path transform="matrix({flip * cos:.3f} {sin:.3f} {-flip * sin:.3f} {cos:.3f} 38 38)" '
        f'd="M-30 4Q0 -8 29 4M21 -8L30 4L16 9" fill="none" stroke="{shapes.paint(colour)}" '
        'stroke-width="4.5" stroke-linecap="round" stroke-linejoin="round"/>'
    )


def draw_caret(canvas: Canvas, pose: Pose) -> None:
    """The keyboard's place in the hand. A hint glows instead, so neither passes for the other."""
    path = (
        f'<path d="M3 3H25L14 18Z" fill="{shapes.paint(SAFFRON)}" stroke="{shapes.paint(NIGHT)}" '
        'stroke-width="2" stroke-linejoin="round"/>'
    )
    caret = shapes.drawing(path, (28, 21), (canvas.stage.pixels(28), canvas.stage.pixels(21)))
    canvas.picture(caret, canvas.stage.mirror_point(over_index(pose)))


def over_index(pose: Pose) -> Point:
    """Just above the corner that a fan leaves in view."""
    return pose.x - 0.22 * pose.height + 1.6 * pose.angle, pose.y - pose.height / 2 - 8


def draw_trick_labels(
    canvas: Canvas, language: Language, trick: Trick, poses: dict[Card, Pose]
) -> None:
    """They ride on the cards, wherever those are."""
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
