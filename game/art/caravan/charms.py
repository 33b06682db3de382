"""Each charm on a glazed tile, whose colour tells its kind."""

from collections.abc import Callable

from pygame import Surface

from game.art.caravan import wares
from game.art.caravan.tokens import Glass, glass_shape
from game.art.drawing.svg import box, darker, edged, fill, lighter, line, place, render_square, star
from game.art.people.wardrobe import GILT, OLD_GOLD
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_cache = PictureCache(2)

_OPENING: Colour = (16, 116, 112)
_SIGHT: Colour = (98, 52, 142)
_GOAL: Colour = (36, 72, 160)
_SCORE: Colour = (150, 34, 54)
_TEA: Colour = (44, 100, 60)

CHARM_PICTURES: dict[str, tuple[Callable[[], str], Colour]] = {
    "ring": (wares.turquoise_ring, _OPENING),
    "scales": (wares.scales, _OPENING),
    "bell": (wares.bell, _OPENING),
    "dice": (wares.dice, _OPENING),
    "mirror": (wares.mirror, _SIGHT),
    "lantern": (wares.lantern, _SIGHT),
    "abacus": (wares.abacus, _SIGHT),
    "cup": (wares.cup, _SIGHT),
    "amulet": (wares.amulet, _GOAL),
    "hourglass": (wares.hourglass, _GOAL),
    "samovar": (wares.samovar, _GOAL),
    "dagger": (wares.dagger, _GOAL),
    "carpet": (wares.carpet, _GOAL),
    "sword": (wares.sword, _SCORE),
    "espand": (wares.espand, _SCORE),
    "sparrow": (wares.sparrow, _SCORE),
    "rope": (wares.rope, _SCORE),
    "sling": (wares.sling, _SCORE),
    "pomegranate": (wares.pomegranate, _SCORE),
    "purse": (wares.purse, _SCORE),
}


def charm_picture(key: str, size: int) -> Surface:
    ware, glaze = CHARM_PICTURES[key]
    return _cache.get((key, size), lambda: _tile(ware(), glaze, size))


def tea_for_sale(size: int) -> Surface:
    return _cache.get(size, lambda: _tile(place(glass_shape(Glass.FULL), 0, -2, 0.92), _TEA, size))


def _tile(body: str, glaze: Colour, size: int) -> Surface:
    outline = box(-47, -47, 94, 94, 13)
    corners = "".join(star(x, y, 4, 4, 0.5) for x in (-38, 38) for y in (-38, 38))
    tile = (
        edged(outline, darker(glaze, 0.35), darker(OLD_GOLD, 0.55), 5.6)
        + edged(star(0, 0, 44), glaze, lighter(glaze, 0.18), 1)
        + fill(corners, GILT, 0.8)
        + line(outline, GILT, 3)
    )
    return render_square(tile + body, size)
