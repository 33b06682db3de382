"""The knaves' medals."""

from pygame import Surface

from game.art.cards.courts import DEN, blaze, robe_for
from game.art.cards.suits import pip, suit_colour
from game.art.cards.villains import knave
from game.art.drawing.svg import box, circle, edged, fill, place, render_square
from game.art.people.frames import framed
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import IVORY, POMEGRANATE, Colour

_cache = PictureCache(2, holds_a_set=True)


def knave_medal(suit: Suit, size: int, four_colour: bool) -> Surface:
    ink = suit_colour(suit, four_colour)
    return _cache.get((suit, size, ink), lambda: _medal(suit, size, ink))


def villain_in_ring(suit: Suit, size: int, ink: Colour, metal: Colour, x: float = 0) -> Surface:
    head = place(knave(suit, ink, robe_for(ink), armed=False), x, 2 + x * 0.7, 1.02)
    return framed(fill(box(-50, -50, 100, 100), DEN) + blaze(0, 48) + head, size, metal)


def _medal(suit: Suit, size: int, ink: Colour) -> Surface:
    # The smaller the medal, the more of it goes to the sign.
    radius = min(26, max(17, 29 - size / 11))
    centre = (48.6 - radius) * 0.98
    medal = villain_in_ring(suit, size, ink, POMEGRANATE, (15 - radius) * 0.6)
    seal = edged(circle(centre, centre, radius), IVORY, DEN, 2.4)
    medal.blit(render_square(seal + pip(suit, centre, centre, radius * 1.42, ink), size))
    return medal
