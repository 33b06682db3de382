"""The people at the table, in round frames."""

from enum import Enum, auto

from pygame import Surface

from game.art.svg import circle, edged, render_square
from game.ui.cache import PictureCache
from game.ui.palette import GOLD, TURQUOISE

_cache = PictureCache(5)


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


def portrait(character: Character, mood: Mood, size: int) -> Surface:
    body = edged(circle(0, 0, 47), TURQUOISE, GOLD, 5)
    return _cache.get((character, mood, size), lambda: render_square(body, size))
