"""The card backs that feats open, on the deck's grid of 100 by 140."""

from random import Random

from game.art.cards.motifs import boteh, cypress, sun_lady
from game.art.drawing.svg import (
    around,
    both,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    petals,
    pierced,
    place,
    polygon,
    ring,
    star,
)
from game.art.people.faces import KOHL
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY, flowers
from game.ui.drawing.palette import Colour

_CORNERS = [(x, y) for x in (-27, 27) for y in (-47, 47)]


def _bordered(body: str, field: Colour, band: Colour, studs: Colour) -> str:
    """`body` is drawn round the card's middle."""
    outer, inner = box(-45.5, -65.5, 91, 131, 4.5), box(-38, -58, 76, 116)
    places = [(x, 6.86 * n) for x in (-41.8, 41.8) for n in range(-9, 10)]
    places += [(6.96 * n, y) for y in (-61.8, 61.8) for n in range(-5, 6)]
    frame = (
        pierced(outer + inner, band)
        + line(inner, GILT, 0.9)
        + fill("".join(star(x, y, 2.3, 4, 0.6) for x, y in places), studs)
    )
    return place(fill(outer, field) + body + frame, 50, 70)


def paisley() -> str:
    half = (
        place(boteh(JADE, INDIGO), -10, -25, 0.6, 8)
        + place(boteh(GILT, RUBY), 24, -39, 0.27, 190)
        + flowers([(25, -12), (-29, -51), (12, -53)], 5, PEARL, GILT)
    )
    return _bordered(around(half, 2), (146, 26, 48), INDIGO, GILT)


def cypress_garden() -> str:
    vine = (
        line("M8 50C34 46 16 26 27 12C36 0 18-14 26-28C30-36 24-44 18-46", darker(JADE, 0.3), 1.2)
        + fill("".join(petals(x, y, 0, 7, 3) for x, y in ((24, 26), (27, -8), (27, -36))), JADE)
        + flowers([(26, 42), (28, 10), (24, -22), (19, -47)], 7, RUBY, PEARL)
    )
    mound = edged("M-24 58Q0 38 24 58Z", INDIGO, PEARL, 0.8)
    tree = place(cypress((16, 96, 76), GILT), 0, 48, 1)
    return _bordered(both(vine) + tree + mound, (240, 186, 84), (16, 84, 72), PEARL)


def _stepped(x: float, y: float, steps: int, step: float = 3.6) -> str:
    """A lozenge as a loom makes it."""
    quarter = [(n + side, steps - n) for n in range(steps) for side in (0, 1)]
    half = quarter + [(across, -down) for across, down in reversed(quarter)]
    outline = half + [(-across, down) for across, down in reversed(half)]
    return polygon((x + across * step, y + down * step) for across, down in outline)


def kilim() -> str:
    def medallion(x: float, y: float, steps: int, *wools: Colour) -> str:
        return "".join(fill(_stepped(x, y, steps - n, 3), wool) for n, wool in enumerate(wools))

    body = medallion(0, 0, 11, PEARL, KOHL, KOHL, GILT, JADE, JADE, PEARL, RUBY, RUBY, GILT)
    body += "".join(medallion(0, y, 4, PEARL, INDIGO, INDIGO, GILT) for y in (-45, 45))
    body += "".join(medallion(x * 0.92, y * 0.66, 3, GILT, KOHL, PEARL) for x, y in _CORNERS)
    body += fill("".join(_stepped(x, y * 1.04, 2, 2.4) for x, y in _CORNERS), PEARL)
    return _bordered(body, (186, 58, 40), KOHL, PEARL)


def astrolabe() -> str:
    chance = Random(2)
    specks = [(chance.uniform(-35, 35), chance.uniform(30, 56)) for _ in range(14)]
    sky = fill(dots(specks, 0.7) + star(-24, 45, 6, 4, 0.3) + star(22, 49, 4, 4, 0.3), PEARL)
    ticks = "".join(
        polygon(ends) for ends in zip(ring(0, 0, 29, 36), ring(0, 0, 33, 36), strict=True)
    )
    body = (
        around(sky + edged(petals(0, -40, 0, 10, 4), GILT, OLD_GOLD, 0.5), 2)
        + edged(circle(0, 0, 34.6), GILT, OLD_GOLD, 1)
        + line(ticks, darker(OLD_GOLD), 0.7)
        + fill(circle(0, 0, 28), INDIGO)
        + line(star(0, 0, 27, 8, 0.54) + circle(0, 0, 20), lighter(JADE, 0.3), 0.8)
        + line(circle(0, -8, 19) + circle(0, 8, 19), GILT, 1.5)
        + place(edged("M0-32L3.4 0L0 32L-3.4 0Z", PEARL, OLD_GOLD, 0.7), 0, 0, 1, 38)
        + edged(circle(0, 0, 4.4), RUBY, GILT, 1.2)
    )
    return _bordered(body, (14, 18, 54), (84, 46, 124), PEARL)


def sun() -> str:
    rays = [ring(0, 0, 30 if n % 2 else 57, 32)[n] for n in range(32)]
    corners = edged("".join(star(x, y, 8) for x, y in _CORNERS), INDIGO, GILT, 0.9)
    body = (
        fill(polygon((x * 0.66, y) for x, y in rays), lighter(JADE, 0.2))
        + corners
        + flowers(_CORNERS, 5.6, PEARL, RUBY)
        + place(sun_lady(), 0, 0, 0.75)
    )
    return _bordered(body, JADE, RUBY, GILT)
