"""Sky, hills, water and trees. The horizon is y = 0, and the land reaches `FAR` to either side."""

from collections.abc import Iterable
from random import Random

from game.art.cards.motifs import cypress
from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    fill,
    lighter,
    line,
    oval,
    place,
    polygon,
    star,
)
from game.art.people.wardrobe import PEARL
from game.ui.drawing.palette import Colour

FAR = 2400
LAMP: Colour = (255, 206, 104)

Placing = tuple[float, float, float]  # x, y and scale


def scattered(body: str, spots: Iterable[Placing]) -> str:
    return "".join(place(body, x, y, scale) for x, y, scale in spots)


def flanking(*spots: Placing) -> list[Placing]:
    """The spots and their like on the other side."""
    return [(side * x, y, scale) for x, y, scale in spots for side in (-1, 1)]


def ground(top: float, colour: Colour, opacity: float = 1) -> str:
    return fill(box(-FAR, top, 2 * FAR, FAR), colour, opacity)


def ridge(seed: int, height: float, colour: Colour) -> str:
    """A range of peaks, each shaded on its right."""
    chance = Random(seed)
    lit = shade = ""
    for start in range(-FAR, FAR, 150):
        x, top = start + chance.uniform(-40, 40), -height * chance.uniform(0.55, 1)
        lit += polygon([(x - 230, 1), (x - 60, top * 0.66), (x, top), (x + 210, 1)])
        shade += polygon(
            [(x, top), (x + 210, 1), (x + 50, 1), (x - 4, top * 0.5), (x + 14, top * 0.7)]
        )
    return fill(lit, colour) + fill(shade, darker(colour, 0.07))


def snowy_peak(rock: Colour, snow: Colour) -> str:
    """100 high."""
    return (
        fill("M-190 0L-70-58L-44-66L0-100L40-72L62-76L190 0Z", rock)
        + fill("M0-100L40-72L62-76L190 0H40L8-40L18-66Z", darker(rock, 0.12))
        + fill("M-44-66L0-100L40-72L62-76L92-58L62-63L52-52L30-60L12-48L0-64L-22-52L-26-64Z", snow)
        + fill("M0-100L40-72L62-76L92-58L62-63L52-52L30-60L12-48L18-66Z", rock, 0.35)
    )


def dunes(y: float, rise: float, colour: Colour, shift: float = 0) -> str:
    waves = f"q180 {-2 * rise} 330 {-rise / 2}t310 {rise / 2}" * (2 * FAR // 640 + 2)
    return fill(f"M{-FAR - shift} {y}{waves}V{FAR}H{-FAR - shift}Z", colour)


def water(mirrored: str, colour: Colour, glint: Colour) -> str:
    """Still water below the horizon, with a reflection in it."""
    chance = Random(5)
    ripples = [
        f"M{chance.randrange(-1100, 1100)} {y}h{chance.randrange(20, 50) + y // 2}"
        for y in range(8, 260, 3)
    ]
    return (
        ground(0, colour)
        + f'<g transform="scale(1 -.62)">{mirrored}</g>'
        + ground(0, colour, 0.6)
        + line("".join(ripples[::2]), colour, 3)
        + line("".join(ripples[1::2]), glint, 1.6, 0.5)
    )


def cloud(colour: Colour) -> str:
    """With the curl of a miniature painting."""
    puffs = box(-70, -12, 150, 12, 6) + circle(-26, -15, 15) + circle(2, -21, 21)
    curl = "M-40-7H2C16-7 16-28 3-28C-6-28-6-16 2-17"
    return fill(puffs + circle(30, -13, 13), colour) + line(curl, darker(colour, 0.1), 1.8)


def poplar(leaf: Colour) -> str:
    return (
        fill("M0-100C12-84 16-50 13-28C11-16 6-12 0-12S-11-16-13-28C-16-50-12-84 0-100", leaf)
        + fill("M0-100C12-84 16-50 13-28C11-16 6-12 0-12Z", darker(leaf, 0.16))
        + line("M0 0V-70M0-26L7-36M0-40L-7-50M0-52L5-61", lighter(leaf, 0.6), 1.3)
    )


def dark_cypress(leaf: Colour) -> str:
    return f'<g transform="scale(.8 1)">{cypress(leaf, darker(leaf, 0.12))}</g>'


def fruit_tree(leaf: Colour, fruit: Colour) -> str:
    crown = dots([(-20, -40), (20, -40), (0, -60), (-14, -54), (14, -54), (0, -38)], 17)
    crop = [(-24, -40), (-10, -56), (6, -66), (20, -50), (2, -44), (24, -34), (-10, -32)]
    return (
        line("M0 0V-30", darker(leaf, 0.55), 5)
        + fill(crown, darker(leaf, 0.2))
        + place(fill(crown, leaf), -2, -9, 0.86)
        + fill(dots(crop, 2.8), fruit)
    )


def rose_bush(leaf: Colour, rose: Colour) -> str:
    blooms = [(-24, -9), (-12, -19), (3, -24), (16, -15), (27, -7), (-2, -9)]
    return (
        fill(oval(0, -6, 36, 11) + dots([(-14, -14), (3, -17), (17, -11)], 14), leaf)
        + fill(dots(blooms, 4.4), rose)
        + fill(dots(blooms, 1.8), lighter(rose, 0.6))
    )


def palm(leaf: Colour, trunk: Colour) -> str:
    frond = fill("M0 0Q22-18 44 4Q22-6 0 0", leaf)
    right = "".join(place(frond, 0, 0, 1, turn) for turn in (-62, -28, 4, 36))
    crown = right + f'<g transform="scale(-1 1)">{right}</g>'
    dates = fill(dots([(-4, 6), (4, 7)], 4), (226, 120, 40))
    return fill("M-4 0Q-4-50 4-90H8Q3-50 5 0Z", trunk) + place(dates + crown, 6, -90)


def stars() -> str:
    chance = Random(7)
    points = [(chance.uniform(-1300, 1300), chance.uniform(-900, -150)) for _ in range(230)]
    bright = "".join(star(x, y, 6, 4, 0.25) for x, y in points[:26])
    return fill(dots(points[26:], 1.3) + bright, PEARL, 0.8)


def disc(x: float, y: float, radius: float, colour: Colour) -> str:
    """The sun or the full moon, in its halo."""
    halo = "".join(fill(circle(x, y, radius * reach), colour, 0.1) for reach in (1.7, 1.3))
    return halo + fill(circle(x, y, radius), colour)


def birds(x: float, y: float, colour: Colour) -> str:
    flock = ((0, 0, 1), (34, -16, 0.8), (58, 8, 0.7), (-30, 18, 0.65), (88, -8, 0.55))
    return place(scattered(line("M-11-3Q-4-7 0 0Q4-7 11-3", colour, 2.2), flock), x, y)
