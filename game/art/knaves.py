"""The knaves' medals."""

from pygame import Surface

from game.art.suits import pip, suit_colour
from game.art.svg import circle, edged, render_square
from game.rules.cards import Suit
from game.ui.cache import PictureCache
from game.ui.palette import IVORY, POMEGRANATE

_cache = PictureCache(2)


def knave_medal(suit: Suit, size: int, four_colour: bool) -> Surface:
    ink = suit_colour(suit, four_colour)
    body = edged(circle(0, 0, 46), IVORY, POMEGRANATE, 7) + pip(suit, 0, 0, 56, ink)
    return _cache.get((suit, size, ink), lambda: render_square(body, size))
