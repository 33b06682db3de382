"""The line between the trick and the hand, where the table speaks."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.art.portraits import Character, Mood, portrait
from game.table.places import LINE
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import GOLD, IVORY, LAPIS
from game.ui.shapes import Skin
from game.ui.styles import BODY, HEADING, IVORY_BADGE, SAFFRON_BADGE, STRONG


class Voice(Enum):
    TURN = auto()  # act now
    NOTICE = auto()
    HERALD = auto()  # a few large words
    COACH = auto()


class Line(NamedTuple):
    words: str
    voice: Voice = Voice.TURN
    mood: Mood = Mood.CALM  # the coach's


def draw_line(canvas: Canvas, line: Line) -> None:
    box = Box.around(LINE.centre, LINE.w, 38)
    if line.voice is Voice.COACH:
        canvas.shape(LINE.part(24, 0, LINE.w - 24, LINE.h), Skin(IVORY, GOLD, radius=14))
        canvas.art(partial(portrait, Character.COACH, line.mood), (LINE.x + 26, box.centre[1]), 72)
        style = BODY._replace(size=18, colour=LAPIS, align=Align.START)
        canvas.text(line.words, LINE.part(72, 0, LINE.w - 84, LINE.h), style)
    elif line.voice is Voice.HERALD:
        style = HEADING._replace(size=32, colour=LAPIS)
        canvas.tag(line.words, box.inset(0, -8), style, IVORY_BADGE)
    else:
        skin = SAFFRON_BADGE if line.voice is Voice.TURN else IVORY_BADGE
        canvas.tag(line.words, box, STRONG.tinted(LAPIS), skin)
