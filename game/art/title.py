"""The logotype and the window's icon."""

from pygame import Surface

from game.art.knaves import knave_medal
from game.rules.cards import Suit
from game.ui.cache import PictureCache
from game.ui.palette import SAFFRON
from game.ui.text import Face, Type, Typesetter

_cache = PictureCache(3)


def title(text: str, rtl: bool, width: int) -> Surface:
    kind = Type(Face.TITLE, round(width * 0.17), rtl)
    return _cache.get((text, rtl, width), lambda: Typesetter({}).line(text, kind, SAFFRON))


def window_icon(size: int) -> Surface:
    return knave_medal(Suit.HEARTS, size, False)
