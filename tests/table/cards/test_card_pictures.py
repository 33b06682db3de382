import pygame
import pytest

from game.art.cards.suits import suit_colour
from game.preferences import Preferences
from game.rules import Card, Rules, Suit
from game.table.cards.pictures import PLAIN, SHADE, Sight, picture_of, print_of
from game.ui.drawing.palette import IVORY


def luminance(colour):
    shares = [max(0, value - shade) / 255 for value, shade in zip(colour, SHADE, strict=True)]
    linear = [it / 12.92 if it < 0.04045 else ((it + 0.055) / 1.055) ** 2.4 for it in shares]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("suit", Suit)
def test_a_dimmed_card_can_still_be_read(suit):
    assert (luminance(IVORY) + 0.05) / (luminance(suit_colour(suit, True)) + 0.05) >= 4.5


def test_a_knave_wears_the_cost_that_the_rules_give_it():
    def printed(rules):
        knave = Card.parse("JH")
        sight = Sight(knave, 90, 90, 0, PLAIN, print_of(knave, Preferences(), rules))
        return pygame.image.tobytes(picture_of(sight), "RGBA")

    assert printed(Rules(hearts=0)) != printed(Rules()) == printed(Rules(spades=0))
