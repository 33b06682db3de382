"""What is seen and heard when a puzzle is solved."""

import math

from game.art.cards.suits import suit_sign
from game.rules import Suit
from game.table.cards.places import MIDDLE
from game.table.table import Table
from game.ui.audio.sound import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.palette import AQUA, CORAL, IVORY, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.tween import ease_out, mix
from game.ui.scene import Screen

_SPARKS = 44
_SECONDS = 1.3
_COLOURS = (SAFFRON, IVORY, SAFFRON, AQUA, CORAL)
_SUITS = tuple(Suit)


def cheer(screen: Screen, table: Table) -> None:
    screen.sounds.play(Sound.SOLVED)
    if not screen.reduced_motion:
        table.effects.add(_sparks, _SECONDS)


def _sparks(canvas: Canvas, share: float) -> None:
    for spark in range(_SPARKS):
        turn, colour = 2 * math.pi * spark / _SPARKS, _COLOURS[spark % len(_COLOURS)]
        reach = mix(90, 230 + spark * 5 % 7 * 34, ease_out(share))
        x = MIDDLE[0] + reach * math.cos(turn)
        y = MIDDLE[1] - 30 + reach * math.sin(turn) * 0.6 + 120 * share**2
        if spark % 2:
            canvas.icon(Icon.STAR, (x, y), 4 * round(6 * (1 - share**3)) + 2, colour)
        else:
            sign = suit_sign(_SUITS[spark // 2 % len(_SUITS)], canvas.stage.pixels(30), colour)
            canvas.picture(sign, (x, y), 1 - share**3)
