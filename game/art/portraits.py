"""The people at the table, in round frames."""

from enum import Enum, auto

from pygame import Surface

from game.art import men, women
from game.art.faces import BEAMING, WINCING, Expression, Mouth, drawn
from game.art.frames import framed
from game.art.svg import (
    box,
    circle,
    darker,
    edged,
    fill,
    lighter,
    line,
    place,
    radial,
    scallops,
    star,
)
from game.art.tea import tea_glass
from game.art.wardrobe import GILT, PEARL
from game.ui.cache import PictureCache
from game.ui.palette import POMEGRANATE, Colour, blend

_cache = PictureCache(4)


class Mood(Enum):
    CALM = auto()
    THINKING = auto()
    PLEASED = auto()
    STUNG = auto()


class Character(Enum):
    PLAYER = auto()
    COACH = auto()
    NIMA = auto()
    GOLI = auto()
    BAHRAM = auto()
    SHIRIN = auto()
    KAVEH = auto()
    TAHMINEH = auto()
    MIRZA = auto()
    KHATUN = auto()


_CLOSE_UP_UNDER = 56  # pixels
_PLAYERS_WALL: Colour = (22, 112, 122)
_SITTERS = {
    Character.COACH: (men.coach, (58, 92, 168)),
    Character.NIMA: (men.nima, (70, 160, 130)),
    Character.GOLI: (women.goli, (70, 130, 196)),
    Character.BAHRAM: (men.bahram, (238, 190, 62)),
    Character.SHIRIN: (women.shirin, (36, 142, 146)),
    Character.KAVEH: (men.kaveh, (44, 82, 170)),
    Character.TAHMINEH: (women.tahmineh, (96, 176, 168)),
    Character.MIRZA: (men.mirza, (120, 108, 186)),
    Character.KHATUN: (women.khatun, (30, 116, 104)),
}
_LOOKS = {
    Mood.CALM: Expression(),
    Mood.THINKING: Expression(Mouth.PURSED, (0.85, 1.1), ((-1, -0.6), (2.4, 3)), (1.8, -1.1), -6),
    Mood.PLEASED: Expression(Mouth.LAUGH, (BEAMING, BEAMING), ((2, 1), (2, 1)), tilt=5, blush=0.42),
    Mood.STUNG: Expression(Mouth.GASP, (WINCING, 1.45), ((3, -1), (4.6, 0.4)), tilt=-4, blush=0.1),
}


def portrait(character: Character, mood: Mood, size: int) -> Surface:
    return _cache.get((character, mood, size), lambda: _portrait(character, mood, size))


def _portrait(character: Character, mood: Mood, size: int) -> Surface:
    if character is Character.PLAYER:
        wall, sitter = _PLAYERS_WALL, place(tea_glass(), 0, 33, 0.95, _LOOKS[mood].tilt)
    else:
        figure, wall = _SITTERS[character]
        sitter = place(drawn(figure(), _LOOKS[mood]), 0, -2, 1.04)
    if mood is Mood.STUNG:
        wall = blend(wall, POMEGRANATE, 0.85)
    zoom = 1.22 if size < _CLOSE_UP_UNDER and character is not Character.PLAYER else 1
    return framed(_wall(wall) + place(sitter, 0, 0, zoom) + _sign(mood), size, GILT)


def _wall(colour: Colour) -> str:
    return (
        radial("wall", (0, -6), 56, (0.4, colour, 1), (1, darker(colour, 0.42), 1))
        + fill(box(-50, -50, 100, 100), "wall")
        + fill(scallops(0, -2, 33, 40, 16), lighter(colour, 0.5), 0.22)
    )


def _sign(mood: Mood) -> str:
    """A mark beside the head, which tells the mood when the face is too small to."""
    match mood:
        case Mood.CALM:
            return ""
        case Mood.THINKING:
            return fill(circle(29, -3, 1.7) + circle(33.6, -9.4, 2.7) + circle(31, -20, 4.8), PEARL)
        case Mood.PLEASED:
            sparks = ((-32, -17, 7), (34, -8, 5.6), (-35, 4, 3.6))
            return fill("".join(star(x, y, r, 4, 0.32) for x, y, r in sparks), PEARL)
        case Mood.STUNG:
            drop = "M23-19C25-14 28-12 28-8.6A4.4 4.4 0 0 1 19.2-8.6C19.2-12 22-14 23-19"
            jolt = line("M-30-15L-37-19M-32-7L-40-8M-26-23L-30-29", PEARL, 2)
            return jolt + edged(drop, (150, 222, 246), PEARL, 0.9)
