"""The middles of the number cards and of the aces."""

from game.art.cards.suits import OUTLINES, pip
from game.art.drawing.svg import (
    both,
    circle,
    dots,
    edged,
    fill,
    line,
    petals,
    place,
    ring,
    scallops,
)
from game.rules.cards import Card, Suit
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import IVORY, SAFFRON, Colour, blend

_GILT: Colour = (200, 148, 52)
_PANEL = "M30 7H70Q70 10 73 10V130Q70 130 70 133H30Q30 130 27 130V10Q30 10 30 7Z"


def _pairs(*rows: float) -> list[Point]:
    return [(x, y) for y in rows for x in (-1, 1)]


_FOUR_ROWS = _pairs(-1, -1 / 3, 1 / 3, 1)
_LAYOUTS: dict[int, list[Point]] = {
    2: [(0, -0.85), (0, 0.85)],
    3: [(0, -0.95), (0, 0), (0, 0.95)],
    4: _pairs(-1, 1),
    5: [*_pairs(-1, 1), (0, 0)],
    6: _pairs(-1, 0, 1),
    7: [*_pairs(-1, 0, 1), (0, -0.5)],
    8: [*_pairs(-1, 0, 1), (0, -0.5), (0, 0.5)],
    9: [*_FOUR_ROWS, (0, 0)],
    10: [*_FOUR_ROWS, (0, -2 / 3), (0, 2 / 3)],
}


def pips(card: Card, ink: Colour) -> str:
    """On a panel of their own, or the sign under a big index would count as one of them."""
    size = 28 if card.rank <= 3 else 20 if card.rank <= 8 else 18
    return edged(_PANEL, blend(IVORY, SAFFRON, 0.2), _GILT, 0.7) + "".join(
        pip(card.suit, 50 + 11.6 * x, 70 + 47 * y, size, ink, 180 * (y > 0))
        for x, y in _LAYOUTS[card.rank]
    )


def ace(suit: Suit, ink: Colour) -> str:
    """The sign in a gilt sunburst, hung between finials like a book cover's medallion."""
    wash = blend(IVORY, SAFFRON, 0.4)
    finial = (
        line("M0-33V-56", _GILT, 0.9)
        + edged(
            "M0-53C2-49 8-47 7-42C6-38 2-38 0-36C-2-38-6-38-7-42C-8-47-2-49 0-53", wash, _GILT, 0.9
        )
        + fill("M0-48Q5-43 0-39.6Q-5-43 0-48" + circle(0, -57.5, 1.5), ink)
    )
    sun = (
        edged(scallops(0, 0, 30, 36, 16), wash, _GILT, 0.9)
        + fill(dots(ring(0, 0, 30.6, 16), 1.15), ink)
        + edged(circle(0, 0, 27), IVORY, _GILT, 0.9)
    )
    heart_y = {Suit.HEARTS: -6, Suit.DIAMONDS: 0}.get(suit, 2)
    inlay = fill(petals(0, heart_y, 3, 19, 8), wash) + fill(circle(0, heart_y, 4.4), _GILT)
    if suit is not Suit.DIAMONDS:
        inlay += both(fill(circle(28, -20 if suit is Suit.HEARTS else 13, 3.2), wash))
    sign = place(fill(OUTLINES[suit], ink) + inlay, 0, 2.4 if suit is Suit.HEARTS else -1, 0.43)
    return place(finial + place(finial, 0, 0, 1, 180) + sun + sign, 50, 70)
