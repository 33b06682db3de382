"""What a run is counted in: coins, glasses of tea, and the flame of high takings."""

from enum import Enum, auto

from pygame import Surface

from game.art.drawing.svg import (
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
    place,
    render_square,
    ring,
    star,
)
from game.art.people.tea import GLASS, saucer, tea_glass
from game.art.people.wardrobe import GILT, OLD_GOLD, PEARL
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_cache = PictureCache(2)

_TEA: Colour = (214, 88, 28)
_FLAME = (
    "M2-48C4-30 24-24 22-4C27-8 29-14 29-19C42 0 40 22 26 36C12 50-14 50-27 36"
    "C-42 20-38 0-27-14C-26-7-23-3-19-1C-24-22-12-38 2-48"
)
# From the outside in, for a flame that is warm, hot and white hot.
_FIRES: tuple[tuple[Colour, Colour, Colour], ...] = (
    ((236, 140, 36), (250, 196, 70), (255, 240, 190)),
    ((214, 48, 44), (248, 146, 40), (255, 232, 140)),
    ((60, 130, 240), (110, 220, 240), (255, 255, 255)),
)
HOTTEST = len(_FIRES)


class Glass(Enum):
    FULL = auto()
    SPILLING = auto()
    EMPTY = auto()


def coin_shape() -> str:
    """Within 50 of the origin."""
    deep = darker(OLD_GOLD, 0.3)
    return (
        linear("coin", (-30, -40), (30, 40), (255, 236, 160), GILT, (216, 142, 36))
        + fill(circle(0, 2, 47), deep)
        + fill(circle(0, -2, 46), "coin")
        + line(circle(0, -2, 35), OLD_GOLD, 2.6)
        + fill(dots(ring(0, -2, 40.6, 20), 1.8), OLD_GOLD)
        + fill(star(0, 0.6, 28), deep, 0.6)
        + edged(star(0, -2, 27), lighter(GILT, 0.45), OLD_GOLD, 2)
        + fill(petals(0, -2, 3, 20, 8), OLD_GOLD)
    )


def flame_shape(heat: int) -> str:
    outer, middle, core = _FIRES[heat - 1]
    return (
        fill(_FLAME, outer)
        + place(fill(_FLAME, middle), 0, 14, 0.66)
        + fill("M0 6C4 18 13 22 13 32A13 12 0 0 1-13 32C-13 22-4 18 0 6", core)
    )


def _empty_glass() -> str:
    return (
        fill(GLASS, (226, 240, 250), 0.24)
        + line(GLASS, (200, 216, 236), 1, 0.7)
        + line(oval(0, -50, 16, 2.6) + "M-10.4-28Q0-25 10.4-28", OLD_GOLD, 1.4)
        + line("M-9.6-40Q-7.4-35-7-31M-7.6-22Q-10.4-17-9.6-13", PEARL, 1.6, 0.5)
    )


def glass_shape(state: Glass) -> str:
    """Within 42 of the origin."""
    if state is Glass.FULL:
        return place(tea_glass(), 0, 38)
    if state is Glass.EMPTY:
        return place(saucer() + _empty_glass(), 0, 38)
    dregs = fill("M15-49C14-40 9.6-35 9.6-28C9.6-22 13-19 13-13Q12-8 4-8Q-1-30 5-50Z", _TEA)
    stream = "M16-34C30-36 37-20 36-4C44-2 42 3 30 3S16-2 27-4C29-14 28-22 22-25Z"
    splash = fill(stream + dots([(38, -34), (31, -43), (19, -10)], 2.2), _TEA)
    gleam = line("M25-30Q32-25 32-12", (250, 172, 70), 1.6)
    tipped = place(dregs + _empty_glass(), -24, -9, 1, 54)
    return place(place(saucer(), -13, 0) + tipped + splash + gleam, 0, 34)


def coin(size: int) -> Surface:
    return _cache.get(("coin", size), lambda: render_square(coin_shape(), size))


def glass(state: Glass, size: int) -> Surface:
    return _cache.get((state, size), lambda: render_square(glass_shape(state), size, 42))


def flame(heat: int, size: int) -> Surface:
    """`heat` runs from 1 to `HOTTEST`; more counts as that."""
    heat = min(heat, HOTTEST)
    return _cache.get(("flame", heat, size), lambda: render_square(flame_shape(heat), size))
