"""The line between the trick and the hand, where the table speaks."""

from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from game.art.portraits import Character, Mood, portrait
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import GOLD, IVORY, LAPIS, POMEGRANATE, TILE
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, IVORY_BADGE, SAFFRON_BADGE, STRONG

_THIRD_ROW = 16  # it grows upward, where the player's card has yet to fall
_SPEECH = Skin(IVORY, GOLD, radius=14)
_ALARM = Skin(IVORY, POMEGRANATE, radius=14, line=4)


class Voice(Enum):
    TURN = auto()  # act now
    NOTICE = auto()
    HERALD = auto()  # a few large words
    COACH = auto()
    WARNING = auto()  # the coach, in alarm


class Statistic(NamedTuple):
    caption: str
    value: str
    note: str = ""
    is_bad: bool = False


class Line(NamedTuple):
    words: str
    voice: Voice = Voice.TURN
    mood: Mood = Mood.CALM  # the coach's
    figures: tuple[Statistic, ...] = ()  # the coach shows them side by side, in place of the words


def draw_line(canvas: Canvas, line: Line, room: Box) -> None:
    box = Box.around(room.centre, room.w, 38)
    if line.voice in (Voice.COACH, Voice.WARNING):
        skin = _ALARM if line.voice is Voice.WARNING else _SPEECH
        taller = _THIRD_ROW if line.figures else 0
        speech = room.part(24, -taller, room.w - 24, room.h + taller)
        canvas.shape(speech, skin)
        canvas.art(
            partial(portrait, Character.COACH, line.mood), (room.x + 26, speech.centre[1]), 72
        )
        style = BODY._replace(size=18, colour=LAPIS, align=Align.START)
        words = speech.part(48, 0, speech.w - 60, speech.h)
        if line.figures:
            _draw_figures(canvas, words, line.figures)
        else:
            canvas.text(line.words, words, style)
    elif line.voice is Voice.HERALD:
        style = HEADING._replace(size=32, colour=LAPIS)
        canvas.tag(line.words, box.inset(0, -8), style, IVORY_BADGE)
    else:
        skin = SAFFRON_BADGE if line.voice is Voice.TURN else IVORY_BADGE
        canvas.tag(line.words, box, STRONG.tinted(LAPIS), skin)


def _draw_figures(canvas: Canvas, box: Box, figures: tuple[Statistic, ...]) -> None:
    small = CAPTION.tinted(TILE)
    for figure, cell in zip(figures, box.columns(len(figures), 9), strict=True):
        large = STRONG._replace(size=22, colour=POMEGRANATE if figure.is_bad else LAPIS)
        if figure.note:
            canvas.shape(cell.part(-5, 10, 1, cell.h - 20), Skin(GOLD, radius=0))
            canvas.text(figure.caption, cell.band(4, 22), small)
            canvas.text(figure.value, cell.band(26, 27), large)
            canvas.text(figure.note, cell.band(52, 22), small)
        else:
            canvas.text(figure.caption, cell.band(10, 29), large._replace(size=20, colour=LAPIS))
            canvas.text(figure.value, cell.band(40, 29), large._replace(size=20))
