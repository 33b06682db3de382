"""Suit signs as icons in a line of text, since the fonts have none."""

from functools import partial

from pygame import Surface

from game.art.cards.suits import suit_colour, suit_sign
from game.rules import Suit
from game.ui.drawing.palette import CORAL, IVORY, Colour, blend
from game.ui.drawing.text import IconPainter
from game.words.cards import SIGNS


def sign_painters(four_colour: bool) -> dict[str, IconPainter]:
    return {sign: partial(_paint, suit, four_colour) for suit, sign in SIGNS.items()}


def _paint(suit: Suit, four_colour: bool, size: int, text: Colour) -> Surface:
    ink = suit_colour(suit, four_colour)
    if sum(text) > 384:  # light text, so the ground is dark and printer's ink would be lost
        if ink == suit_colour(Suit.SPADES, four_colour):
            ink = IVORY
        else:
            ink = CORAL if ink == suit_colour(Suit.HEARTS, four_colour) else blend(ink, IVORY, 0.5)
    return suit_sign(suit, size, ink)
