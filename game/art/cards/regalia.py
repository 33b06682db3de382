"""What the courts hold, each drawn upright from the hand at the origin."""

from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    line,
    oval,
    petals,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import shadow_on
from game.art.people.wardrobe import GILT, IRON, JADE, OLD_GOLD, PEARL, RUBY, STEEL, gilded
from game.ui.drawing.palette import Colour

_LEAF: Colour = (30, 122, 88)
_WOOD: Colour = (128, 74, 42)


def _stem(top: float) -> str:
    return line(f"M0 10V{top}", _LEAF, 1.6) + fill(pair("M0-8Q9-9 9-19Q1-17 0-8"), _LEAF)


def sword() -> str:
    return (
        edged(whole("M0-86L3.6-77L3.2-8L0-8"), PEARL, IRON, 0.8)
        + fill("M0-86L3.6-77L3.2-8H0Z", STEEL)
        + gilded(whole("M0-12L9-10L11-4L7-6.4L2-6L2 9L0 9") + circle(0, 10, 3.2))
    )


def sceptre() -> str:
    return (
        gilded(box(-1.5, -52, 3, 72, 1) + oval(0, -44, 3.6, 1.8))
        + gilded(star(0, -56, 9.4, 8, 0.62))
        + fill(circle(0, -56, 3.4), RUBY)
    )


def goblet() -> str:
    cup = whole("M0-29L11-29C11-18 7-13 2-11L2 7L7 12L0 12")
    return (
        gilded(cup)
        + edged(oval(0, -29, 11, 2.4), RUBY, OLD_GOLD, 0.9)
        + fill(dots([(-5, -21), (0, -20), (5, -21)], 1.5), JADE)
    )


def ox_mace() -> str:
    """The ox-headed mace of the kings in the Shahnameh."""
    return (
        gilded(box(-1.6, -40, 3.2, 60, 1))
        + edged(pair("M3-50Q11-51 8-62Q14-52 5-46Z"), PEARL, OLD_GOLD, 0.7)
        + gilded(whole("M0-52Q7-52 6.6-46L4-38Q5-33 0-33"))
        + fill(dots([(-3, -45), (3, -45), (-1.5, -36.4), (1.5, -36.4)], 0.9), darker(_WOOD))
    )


def rose() -> str:
    return (
        _stem(-26)
        + edged(
            dots([(0, -35), (5, -31), (3, -26), (-3, -26), (-5, -31)], 4.4),
            (238, 110, 124),
            darker(RUBY),
            0.7,
        )
        + edged(circle(0, -30, 3.4), RUBY, PEARL, 0.7)
    )


def tulip() -> str:
    bloom = whole("M0-41L3-35L8-40C9-29 6-23 0-23")
    return _stem(-24) + edged(bloom, RUBY, PEARL, 0.7) + line(pair("M3-35Q0-31 0-24"), PEARL, 0.6)


def mirror() -> str:
    return (
        gilded(box(-1.4, -18, 2.8, 30, 1))
        + gilded(star(0, -27, 12, 12, 0.84))
        + fill(circle(0, -27, 7.6), (190, 230, 236))
        + line("M-4-26L1-32M-1-23L3-28", PEARL, 1.2)
    )


def narcissus() -> str:
    return (
        _stem(-26)
        + edged(petals(0, -30, 0, 11, 6), PEARL, OLD_GOLD, 0.6)
        + edged(circle(0, -30, 2.8), GILT, RUBY, 0.9)
    )


def scimitar() -> str:
    return (
        edged("M-3-8C-4-30 4-52 5-78C13-60 10-36 3.4-8Z", PEARL, IRON, 0.7)
        + fill("M-3-8C-4-30 4-52 5-78C9-58 3-36 0-8Z", STEEL)
        + gilded(box(-9, -10, 18, 3.6, 1.6) + box(-2, -7, 4, 18, 2))
    )


def purse() -> str:
    bag = whole("M0-10L6-11L3 5C14 12 15 27 0 27")
    return edged(bag, (176, 116, 62), darker(_WOOD), 0.8) + gilded(
        circle(0, 17, 4.6) + circle(-3, -22, 3.6) + circle(4, -33, 3.2) + circle(1, -46, 2.6)
    )


def cudgel() -> str:
    return (
        edged(box(-2, -40, 4, 58, 1.5), _WOOD, darker(_WOOD), 0.6)
        + fill(star(0, -44, 13, 10, 0.55), STEEL)
        + edged(circle(0, -44, 7.6), IRON, STEEL, 0.9)
        + fill(star(0, -44, 3.6, 4, 0.5), PEARL)
    )


def dagger() -> str:
    return (
        edged("M-3.6-8C-4-22-2-32 7-44C5-30 5-20 3.6-8Z", PEARL, IRON, 0.7)
        + fill("M0-8Q-.4-29 7-44C5-30 5-20 3.6-8Z", STEEL)
        + gilded(box(-7, -10, 14, 3.4, 1.6) + oval(0, 9, 4, 2.4))
    )


def arm(thing: str, sleeve: Colour, skin: Colour) -> str:
    """A forearm raised across the body, on the side that a fan hides last."""
    hand = edged(box(-5.6, -5.6, 11.6, 11.6, 4.2), skin, shadow_on(skin, 0.8), 0.6) + line(
        "M-5-2.4H1M-5.4 .4H1M-5 3.2H1", shadow_on(skin, 0.8), 0.6
    )
    return (
        fill("M36 64Q39 78 38.4 95H13Q14 78 21 67Z", darker(sleeve, 0.3))
        + line("M21 68Q14 78 13 94", GILT, 0.9)
        + gilded("M21 65L35 62L36.4 67.4L19.6 70.6Z")
        + place(thing + hand, 27, 59)
    )
