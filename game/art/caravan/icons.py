"""Small signs for the numbers of a run and for the bazaar's offers, within 50 of the origin."""

from collections.abc import Callable

from pygame import Surface

from game.art.caravan.things.materials import (
    FIRUZEH,
    SAND,
    SCARLET,
    brass,
    gleam,
    rod,
    solid,
)
from game.art.caravan.tokens import flame_shape
from game.art.drawing.svg import (
    around,
    box,
    darker,
    edged,
    fill,
    lighter,
    line,
    oval,
    place,
    render_square,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import (
    CHESTNUT,
    KOHL,
)
from game.art.people.wardrobe import (
    GILT,
    INDIGO,
    JADE,
    OLD_GOLD,
    PEARL,
)
from game.ui.drawing.cache import PictureCache

_cache = PictureCache(1)


def _load() -> str:
    """A bale of striped cloth, knotted at the top."""
    cloth = whole("M0-22C26-26 46-8 46 18C46 40 30 45 0 45")
    ears = pair("M0-20C2-40 18-48 34-42C30-28 18-20 0-20")
    return (
        edged(ears + cloth, FIRUZEH, darker(JADE, 0.6), 4)
        + line(pair("M8-16Q34 2 30 38"), JADE, 7)
        + rod("M0-20V43M-44 16Q0 26 44 16", SAND, 6)
        + solid(oval(0, -21, 12, 7), SAND)
    )


def _points() -> str:
    return edged(star(0, 4, 50, 5, 0.5), GILT, darker(OLD_GOLD, 0.6), 4) + fill(
        star(0, 4, 26, 5, 0.5), lighter(GILT, 0.65)
    )


def _times() -> str:
    return edged(star(0, 0, 47), (150, 84, 220), darker(INDIGO, 0.5), 4) + line(
        "M-16-16L16 16M16-16L-16 16", PEARL, 12
    )


def _toll() -> str:
    """A gate with its bar down."""
    gate = whole("M0-30L12-30L12-42L24-42L24-32L33-32L33-42L45-42L45 44L0 44")
    return (
        edged(gate, SAND, CHESTNUT, 4)
        + fill(whole("M0-20C10-12 26-12 26 6L26 46L0 46"), KOHL)
        + rod("M-42 20H42", PEARL, 12)
        + fill("".join(f"M{x} 26l6-12h12l-6 12Z" for x in (-38, -9, 20)), SCARLET)
    )


def _new_wares() -> str:
    arrow = rod("M-34-10A36 36 0 0 1 22-28", FIRUZEH, 9) + solid("M38-8L10-15L33-42Z", FIRUZEH)
    return around(arrow, 2) + brass(star(0, 0, 17))


def _high_stakes() -> str:
    """Two piles of coins, one twice the other, on fire."""
    edge = edged(box(-20, -6, 40, 12, 6), GILT, darker(OLD_GOLD, 0.6), 2.6) + gleam("M-12-1H-2")
    coins = [(-22, 40 - n * 12) for n in range(2)] + [(20, 40 - n * 12) for n in range(4)]
    return place(flame_shape(2), 0, -8, 0.86) + "".join(place(edge, x, y) for x, y in coins)


ICONS: dict[str, Callable[[], str]] = {
    "load": _load,
    "points": _points,
    "times": _times,
    "toll": _toll,
    "new_wares": _new_wares,
    "high_stakes": _high_stakes,
}


def icon(key: str, size: int) -> Surface:
    return _cache.get((key, size), lambda: render_square(ICONS[key](), size))
