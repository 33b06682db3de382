"""The Shah, the Bibi and the Sarbaz, each in an arched niche."""

from game.art.suits import pip
from game.art.svg import arch, fill
from game.rules.cards import Card
from game.ui.palette import SAFFRON, Colour


def court(card: Card, ink: Colour) -> str:
    return fill(arch(61, 6, 33, 134), SAFFRON) + pip(card.suit, 61, 70, 40, ink)
