"""A badge for each road: round for the first three, a shield for the five ranks."""

from pygame import Surface

from game.art.caravan.camels import shadow_camel
from game.art.caravan.cities.landscape import palm
from game.art.caravan.things.materials import ICE, LEAF, brass, rod, solid, spark, steel
from game.art.drawing.svg import (
    both,
    circle,
    darker,
    edged,
    fill,
    lighter,
    line,
    oval,
    place,
    render_square,
    ring,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.drawing.tints import greyed
from game.art.people.faces import CHESTNUT, KOHL
from game.art.people.frames import framed, wall
from game.art.people.wardrobe import (
    GILT,
    PEARL,
    RUBY,
    STEEL,
)
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_cache = PictureCache(1)


_SHIELD = whole("M0-34Q16-26 33-29C37 8 24 34 0 46")
_RANKS: tuple[tuple[Colour, Colour], ...] = (  # the field and the metal
    ((30, 112, 70), (206, 130, 72)),
    ((32, 74, 184), STEEL),
    ((104, 48, 164), GILT),
    ((170, 30, 48), GILT),
    (KOHL, lighter(GILT, 0.3)),
)


def _oasis() -> str:
    return (
        wall((70, 190, 200))
        + fill(circle(-20, -12, 10), PEARL)
        + fill("M-50 18Q0 6 50 18V50H-50Z", LEAF)
        + fill(oval(-8, 29, 22, 6), ICE)
        + place(palm((14, 92, 60), CHESTNUT), 8, 24, 0.54)
    )


def _desert() -> str:
    return (
        wall((240, 120, 60))
        + fill(circle(0, -4, 26), lighter(GILT, 0.4))
        + fill("M-50 28Q0 14 50 26V50H-50Z", (132, 54, 56))
        + place(shadow_camel(0.2, KOHL), -6, 23, 0.46)
    )


def _mountains() -> str:
    return (
        wall((70, 56, 150))
        + spark(24, -24, 7)
        + fill("M-56 50L-26-8L-18 0L0-32L20 2L28-4L56 50Z", (128, 132, 200))
        + fill("M0-32L20 2L28-4L56 50H10L2 10L8-6Z", (84, 86, 160))
        + fill("M0-33L13-10L5-14L0-5L-5-14L-13-9Z", PEARL)
        + line("M-12 46L12 32L-12 22L4 12L-2 5", GILT, 3)
    )


_ROADS = ((_oasis, (206, 130, 72)), (_desert, STEEL), (_mountains, GILT))


def _rank(stars: int) -> str:
    """Each wears one more star than the last, and more about its shield."""
    field, metal = _RANKS[stars - 1]
    spots = ring(0, 2, 9 + 2 * stars, stars) if stars > 1 else [(0, 2)]
    radius = (20, 13, 12, 11, 10)[stars - 1]
    sword = steel("M0-64L5-54V40H-5V-54Z") + rod("M0 46V58M-10 44H10", metal, 4)
    wing = solid(pair("M24-8L49-34Q51-20 44-12L49-12Q48 0 41 5L46 7Q41 22 22 26Z"), metal)
    crown = brass(whole("M0-49L8-39L19-46L16-28L0-28")) + fill(circle(0, -35, 3), RUBY)
    shield = edged(_SHIELD, field, darker(metal, 0.7), 8) + line(_SHIELD, metal, 5)
    shield += fill("".join(star(x, y, radius, 5, 0.48) for x, y in spots), PEARL)
    return (
        (both(place(sword, 0, 2, 0.98, 42)) if stars in (2, 3) else "")
        + (wing if stars >= 4 else "")
        + place(shield, 0, 2, 0.92)
        + (crown if stars in (3, 5) else "")
    )


def road_badge(road: int, size: int, is_grey: bool = False) -> Surface:

    def draw() -> Surface:
        if road <= len(_ROADS):
            view, metal = _ROADS[road - 1]
            badge = framed(view(), size, metal)
        else:
            badge = render_square(_rank(road - len(_ROADS)), size)
        return greyed(badge) if is_grey else badge

    return _cache.get((road, size, is_grey), draw)
