"""The Shah, the Bibi and the Sarbaz, each in an arched niche as on the old As-Nas cards."""

from functools import cache

from game.art.cards.royals import bibi, shah
from game.art.cards.villains import knave
from game.art.drawing.svg import (
    arch,
    both,
    box,
    circle,
    fill,
    lighter,
    line,
    petals,
    place,
    scallops,
    star,
)
from game.art.drawing.symmetry import pair
from game.art.people.faces import Expression, drawn
from game.art.people.wardrobe import GILT, INDIGO, OLD_GOLD
from game.rules.cards import Card, Rank
from game.ui.drawing.palette import Colour, blend

DEN: Colour = (48, 18, 44)  # behind a knave
_BLAZE: Colour = (138, 30, 50)
_WALLS: dict[Rank, Colour] = {Rank.KING: (112, 196, 186), Rank.QUEEN: (232, 142, 134)}
_NICHE = arch(0, -55, 39, 95, 0.8)


def robe_for(ink: Colour) -> Colour:
    """Black would swallow the hair and the beards, so the black suits wear indigo."""
    return blend(ink, INDIGO, 0.85) if max(ink) < 64 else ink


def blaze(y: float, radius: float) -> str:
    return fill(star(0, y, radius, 14, 0.68), _BLAZE)


@cache
def court(card: Card, ink: Colour) -> str:
    robe = robe_for(ink)
    if card.rank is Rank.JACK:
        wall = fill(_NICHE, DEN) + blaze(-6, 39)
        figure = knave(card.suit, ink, robe, armed=True)
    else:
        colour = _WALLS[card.rank]
        wall = fill(_NICHE, colour) + fill(scallops(0, -7, 32, 38, 16), lighter(colour, 0.55))
        if card.rank is Rank.KING:
            figure = drawn(shah(card.suit, ink, robe), Expression(gaze=(-0.6, 0), blush=0.12))
        else:
            figure = drawn(bibi(card.suit, ink, robe), Expression(gaze=(-1, 0), blush=0.3))
    spandrels = fill(box(-39, -57, 78, 36), robe) + both(
        fill(petals(30.5, -48.5, 0, 6, 8) + circle(19, -52, 1.3), GILT)
    )
    frame = line(box(-39, -57, 78, 152, 1.5), OLD_GOLD, 1.6)
    picture = spandrels + wall + line(_NICHE, GILT, 1.4) + figure + frame
    return place(picture, 61.6, 54, 0.84) + _sprig(88 if card.rank is Rank.JACK else 60, ink)


def _sprig(top: int, ink: Colour) -> str:
    """A gilt stem down the margin, which marks a court when the fan hides the figure."""
    rows = range(128, top + 10, -10)
    leaves = "".join(pair(f"M0 {y}Q6 {y - 1} 6 {y - 8}Q1 {y - 6} 0 {y}") for y in rows)
    gilt = lighter(OLD_GOLD, 0.3)
    return place(
        line(f"M0 133V{top + 6}", gilt, 0.8)
        + fill(leaves, gilt)
        + fill(petals(0, top + 4, 0, 5.6, 8), gilt)
        + fill(circle(0, top + 4, 1.4), ink),
        14.5,
        0,
    )
