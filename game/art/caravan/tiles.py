"""What wares are set on, within 50 of the origin.

A charm's glaze tells its build, and the shape of its frame its rarity. A provision has an arch.
"""

from game.art.caravan.things.materials import FIRUZEH, SAND, SCARLET, brass, solid, spark
from game.art.drawing.svg import (
    around,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    linear,
    petals,
    place,
    polygon,
    radial,
    ring,
    scallops,
    star,
)
from game.art.drawing.symmetry import whole
from game.art.people.wardrobe import GILT, OLD_GOLD, PEARL, STEEL
from game.ui.drawing.palette import MIST, NIGHT, TILE, Colour

GLAZES: dict[str, Colour] = {
    "gifts": (160, 30, 48),
    "catch": (176, 84, 24),
    "trumps": (32, 74, 184),
    "small": (34, 120, 56),
    "courts": (104, 48, 164),
    "chain": (10, 122, 128),
    "losing": (84, 98, 126),
    "suits": (168, 44, 124),
    "gilding": (40, 32, 48),
    "purse": (116, 110, 28),
}

_SQUARE = box(-45, -45, 90, 90, 13)
_OCTAGON = whole("M0-46L31-46L46-31L46 31L31 46L0 46")
_LOBED = whole(
    "M0-48L7-44L30-44C42-53 53-42 44-30L44-7L48 0L44 7L44 30C53 42 42 53 30 44L7 44L0 48"
)
_ARCH = whole("M0-47C12-38 41-38 41-10L41 39Q41 46 34 46L0 46")
_LEATHER: Colour = (98, 56, 40)
_CORNERS = [(x, y) for x in (-38, 38) for y in (-38, 38)]


def _glazed(outline: str, glaze: Colour) -> str:
    light = radial("glaze", (0, -4), 46, (0, lighter(glaze, 0.2), 1), (1, glaze, 1))
    return (
        light
        + fill(outline, darker(glaze, 0.3))
        + edged(star(0, 0, 43), "glaze", lighter(glaze, 0.16), 1)
    )


def _rim(outline: str, metal: Colour, width: float) -> str:
    shine = linear("rim", (-30, -45), (30, 45), lighter(metal, 0.6), metal, darker(metal, 0.2))
    return shine + line(outline, darker(metal, 0.7), width + 2.4) + line(outline, "rim", width)


def _common(glaze: Colour) -> str:
    return _glazed(_SQUARE, glaze) + _rim(_SQUARE, lighter(glaze, 0.36), 2.4)


def _uncommon(glaze: Colour) -> str:
    studs = "".join(star(x, y, 7, 4, 0.6) for x, y in _CORNERS)
    return _glazed(_OCTAGON, glaze) + _rim(_OCTAGON, STEEL, 4) + solid(studs, FIRUZEH)


def _rare(glaze: Colour) -> str:
    jewels = edged(dots(_CORNERS, 5.4), SCARLET, GILT, 2)
    glints = fill(dots([(x - 1.4, y - 1.4) for x, y in _CORNERS], 1.4), PEARL)
    return place(_glazed(_LOBED, glaze) + _rim(_LOBED, GILT, 4.4) + jewels + glints, 0, 0, 0.98)


def _legendary(glaze: Colour) -> str:
    tips = ring(0, 0, 41, 32, 0.5)
    rays = "".join(polygon([(0, 0), tips[n], tips[n + 1]]) for n in range(0, 32, 2))
    flare = solid("M0-67Q3-52 13-41H-13Q-3-52 0-67", SCARLET) + brass("M0-60L7-41H-7Z")
    return (
        around(flare, 4, 45)
        + brass(scallops(0, 0, 43, 49.4, 24))
        + fill(circle(0, 0, 41), darker(glaze, 0.6))
        + fill(rays, glaze)
        + _rim(circle(0, 0, 41.4), GILT, 2.4)
        + spark(-38, -38, 11)
        + spark(40, 34, 8)
    )


FRAMES = {"common": _common, "uncommon": _uncommon, "rare": _rare, "legendary": _legendary}


def charm_tile(thing: str, build: str, rarity: str) -> str:
    return FRAMES[rarity](GLAZES[build]) + thing


def provision_tile(thing: str) -> str:
    return (
        fill(_ARCH, darker(_LEATHER, 0.3))
        + fill(circle(0, 5, 33), _LEATHER)
        + _rim(_ARCH, SAND, 3.4)
        + place(thing, 0, 5, 0.92)
    )


def tray(thing: str) -> str:
    """For the bazaar's other wares."""
    outline = circle(0, 0, 46)
    return _glazed(outline, (26, 52, 112)) + _rim(outline, OLD_GOLD, 3.4) + thing


def veil(is_provision: bool) -> str:
    """A screen with a keyhole."""
    outline, wood = _ARCH if is_provision else _SQUARE, lighter(TILE, 0.16)
    y = 5 if is_provision else 0
    keyhole = circle(0, -5, 7) + "M0-8L7 14H-7Z"
    screen = (
        fill(petals(0, 0, 20, 37, 16), wood)
        + edged(star(0, 0, 26), TILE, OLD_GOLD, 1.6)
        + fill(keyhole, MIST)
    )
    return edged(outline, darker(TILE, 0.3), wood, 2.4) + place(screen, 0, y)


def hollow(is_provision: bool) -> str:
    outline = _ARCH if is_provision else _SQUARE
    return (
        fill(outline, NIGHT, 0.5)
        + line(outline, MIST, 2, 0.4)
        + line(star(0, 4 if is_provision else 0, 16), MIST, 1.8, 0.3)
    )
