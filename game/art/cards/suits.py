"""The four suit signs and their inks."""

from pygame import Surface

from game.art.drawing.svg import circle, fill, place, render_square
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_cache = PictureCache(2)

_BLACK: Colour = (18, 22, 44)
_RED: Colour = (202, 34, 26)
# Teal, not green: without red or green cones it turns grey, while the red turns ochre.
_FOUR_INKS = {
    Suit.SPADES: _BLACK,
    Suit.HEARTS: _RED,
    Suit.DIAMONDS: (24, 84, 216),
    Suit.CLUBS: (0, 120, 108),
}

# Each fits a square of 100 round the origin.
OUTLINES = {
    Suit.SPADES: (
        "M0-49C10-30 44-14 44 11C44 25 34 33 23 33C15 33 8 29 4 22C5 35 9 43 18 49H-18"
        "C-9 43-5 35-4 22C-8 29-15 33-23 33C-34 33-44 25-44 11C-44-14-10-30 0-49Z"
    ),
    Suit.HEARTS: (
        "M0 47C-11 27-47 7-47-19C-47-35-36-44-24-44C-12-44-3-36 0-25C3-36 12-44 24-44"
        "C36-44 47-35 47-19C47 7 11 27 0 47Z"
    ),
    Suit.DIAMONDS: "M0-50Q17-22 41 0Q17 22 0 50Q-17 22-41 0Q-17-22 0-50",
    Suit.CLUBS: (
        circle(0, -26, 22)
        + circle(-26, 11, 22)
        + circle(26, 11, 22)
        + "M-9-12H9L14 0L4 14C4 33 9 43 18 49H-18C-9 43-4 33-4 14L-14 0Z"
    ),
}


def suit_colour(suit: Suit, four_colour: bool) -> Colour:
    """The suit's ink on ivory."""
    if four_colour:
        return _FOUR_INKS[suit]
    return _RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else _BLACK


def pip(suit: Suit, x: float, y: float, size: float, colour: Colour, turn: float = 0) -> str:
    return place(fill(OUTLINES[suit], colour), x, y, size / 100, turn)


def suit_sign(suit: Suit, size: int, colour: Colour) -> Surface:
    return _cache.get(
        (suit, size, colour), lambda: render_square(fill(OUTLINES[suit], colour), size)
    )
