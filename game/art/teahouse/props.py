"""The lanterns, the samovar and the fruit. Lanterns hang from the origin; the rest stand on it."""

from game.art.drawing.svg import (
    arch,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    linear,
    oval,
    petals,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY, beads
from game.ui.drawing.palette import Colour

_BRONZE: Colour = (104, 58, 28)


def _brass(half: float) -> str:
    tones = (OLD_GOLD, (255, 232, 160), GILT, OLD_GOLD, _BRONZE)
    return linear("brass", (-half, 0), (half, 0), *tones)


def shadow(half: float) -> str:
    return fill(oval(0, 0, half, half / 6), (4, 4, 16), 0.45)


def lantern() -> str:
    sides = pair("M13 46L26 44L20 92L11 95Z")
    return (
        _brass(30)
        + line(circle(0, 5, 4.5), OLD_GOLD, 2)
        + fill(whole("M0 40L30 40L23 98L0 100"), _BRONZE)
        + fill(sides, (240, 110, 52))
        + fill(arch(0, 44, 10, 96, 1.2), (255, 214, 110))
        + fill("M0 60C9 74 7 86 0 86S-9 74 0 60Z", (255, 253, 236))
        + line(pair("M13 58L23 70L12 82M24 56L12 70L21 82"), _BRONZE, 1.1)
        + fill(whole("M0 8C3 18 22 18 24 35L33 38L32 43L0 43"), "brass")
        + fill(dots(beads((-15, 32), (0, 28), (15, 32), 5), 1.7), _BRONZE)
        + fill(whole("M0 96L26 95L25 100C18 110 5 108 3 116L0 126"), "brass")
    )


def samovar() -> str:
    body = whole(
        "M0-168L20-168L22-156L38-150L40-143L36-140C50-122 48-82 30-62C22-54 12-52 11-44"
        "C11-36 20-34 22-26L22-18L32-14L35 0L26 0L22-7L0-7"
    )
    pot = (
        line("M20-198C42-204 40-178 20-178", PEARL, 4)
        + fill("M-20-178C-36-180-32-196-42-203L-35-204C-28-198-28-192-20-192Z", PEARL)
        + fill(whole("M0-212Q11-212 13-205C30-198 28-174 15-168L0-168"), PEARL)
        + fill("M13-205C30-198 28-174 15-168H6C20-178 20-194 13-205Z", (206, 194, 186))
        + line("M-13-205H13M-16-170H16", INDIGO, 2.2)
        + fill(circle(0, -214, 3.6), GILT)
        + fill(circle(-2, -187, 10), RUBY)
        + fill(petals(-2, -187, 0, 8.4, 8), PEARL)
    )
    return (
        shadow(48)
        + _brass(46)
        + line(pair("M40-132C60-138 60-106 44-102"), OLD_GOLD, 4)
        + fill(body, "brass")
        + line("M-36-140Q0-135 36-140M-22-156H22M-36-72Q0-62 36-72M-22-18H22", _BRONZE, 1.4, 0.8)
        + fill(
            dots(beads((-36, -129), (0, -121), (36, -129), 11), 1.6)
            + dots(beads((-14, -25), (0, -24), (14, -25), 5), 1.8),
            _BRONZE,
        )
        + edged(star(0, -103, 15), JADE, _BRONZE, 1.2)
        + fill(petals(0, -103, 0, 11, 8), PEARL)
        + edged(
            box(-3.4, -72, 6.8, 22, 3) + circle(0, -68, 6) + box(-9, -81, 18, 4.4, 2),
            GILT,
            _BRONZE,
            1.2,
        )
        + pot
        + line("M-40-212C-50-226-32-234-42-252M-31-222C-36-234-22-242-28-256", PEARL, 2.6, 0.3)
    )


def pomegranate() -> str:
    fruit = "M-4-38L-8-48L-3-45L0-51L3-45L8-48L4-38C28-38 28 0 0 0S-28-38-4-38"
    return (
        shadow(24)
        + fill(fruit, RUBY)
        + fill("M12-35C28-26 24 0 0 0Q-10 0-15-6C6 0 22-14 12-35", darker(RUBY, 0.35))
        + line("M-15-22Q-13-30-6-32", lighter(RUBY, 0.6), 2.6)
    )
