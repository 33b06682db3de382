"""Figures of Persian ornament that several pictures share."""

from game.art.cards.suits import pip, suit_colour
from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    petals,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import FAIR, KOHL, Expression, Figure, Head, Jaw, Nose, drawn
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY, beads, flowers
from game.rules.cards import Suit
from game.ui.drawing.palette import IVORY, Colour


def boteh(outer: Colour, inner: Colour) -> str:
    """The paisley, 100 high, round the origin."""
    drop = (
        "M0 48C-24 48-34 28-32 10C-30-18-8-46 16-48C28-49 36-40 32-31C28-38 18-37 17-28"
        "C16-16 32-4 32 18C32 36 18 48 0 48"
    )
    pearls = beads((-24, 24), (-30, -14), (8, -40), 9) + beads((-19, 33), (4, 52), (24, 26), 6)
    return (
        edged(drop, outer, GILT, 2.6)
        + place(edged(drop, inner, GILT, 2.4), -1, 9, 0.6)
        + fill(dots(pearls + beads((25, 16), (22, 0), (12, -14), 4), 2), PEARL)
        + flowers([(-1, 20)], 14, PEARL, RUBY)
        + flowers([(-3, -2)], 6, GILT, RUBY)
    )


def cypress(leaf: Colour, veins: Colour) -> str:
    """100 high, standing on the origin, with its tip bent by the wind."""
    twigs = "".join(
        pair(f"M0 {y}L{reach} {y - reach}")
        for y, reach in ((-14, 10), (-25, 11), (-36, 11), (-47, 9), (-58, 7), (-69, 4))
    )
    return (
        fill(box(-2, -10, 4, 10), darker(leaf, 0.5))
        + fill("M7-100C0-88 17-62 16-32C16-16 10-7 0-7S-16-16-16-32C-16-62-8-94 7-100", leaf)
        + fill("M7-100C0-88 17-62 16-32C16-16 10-7 0-7C6-40-4-84 7-100", darker(leaf, 0.22))
        + line(twigs + "M0-9V-80", veins, 0.9)
    )


def sun_lady() -> str:
    """Khorshid Khanum, the sun with a woman's face, within 50 of the origin."""
    hair = fill(whole("M0-25.4C14-25.4 22-16 21 3C17-6 8-10 0-19"), KOHL)
    lady = Figure(Head(FAIR, Jaw.ROUND, Nose.FINE, 1.8, painted=True, ears=0), hair=hair)
    return (
        edged(petals(0, 0, 16, 46, 12, 0.5), (232, 110, 44), RUBY, 0.6)
        + edged(star(0, 0, 49, 12, 0.56), GILT, OLD_GOLD, 0.8)
        + edged(circle(0, 0, 28.6), lighter(GILT, 0.5), OLD_GOLD, 1)
        + place(drawn(lady, Expression(blush=0.45)), 0, 0.6, 1.04)
    )


def small_card(suit: Suit | None, middle: str = "") -> str:
    """40 by 56, round the origin: an ace, or a back, or a blank that bears `middle`."""
    blank = edged(box(-20, -28, 40, 56, 4), IVORY, darker(OLD_GOLD, 0.3), 1.2)
    if middle:
        return blank + middle
    if suit is None:
        rosette = edged(star(0, 0, 12), INDIGO, GILT, 1.2) + fill(petals(0, 0, 0, 9, 8), PEARL)
        studs = dots([(x, y) for x in (-10, 0, 10) for y in (-19, 19)], 1.7)
        return blank + fill(box(-17, -25, 34, 50, 2), JADE) + rosette + fill(studs, lighter(GILT))
    ink = suit_colour(suit, False)
    corners = pip(suit, -13.6, -20.6, 7, ink) + pip(suit, 13.6, 20.6, 7, ink, 180)
    return blank + pip(suit, 0, 0, 23, ink) + corners
