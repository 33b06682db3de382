"""Gold, ruby and silver: each has its own mark and its own border, as well as a colour."""

from collections.abc import Callable

from pygame import Surface

from game.art.caravan import tiles
from game.art.caravan.things.materials import (
    SCARLET,
    spark,
)
from game.art.cards.deck import CARD_RATIO
from game.art.cards.motifs import small_card
from game.art.drawing.svg import (
    WHITE,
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
    render,
    render_square,
    star,
)
from game.art.people.wardrobe import (
    GILT,
    IRON,
    OLD_GOLD,
    PEARL,
    RUBY,
    STEEL,
)
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_cache = PictureCache(2)


_BORDER = box(1.9, 1.9, 96.2, 136.2, 6.6)  # on a card's grid of 100 by 140
_STUDS = [(x, y) for x in (2, 98) for y in range(14, 130, 8)]
_STUDS += [(x, y) for x in range(14, 90, 8) for y in (2, 138)]


def _ingot() -> str:
    return (
        edged("M-46 30L-30-20L-18-32H20L32-20L46 30Z", OLD_GOLD, darker(OLD_GOLD, 0.7), 8)
        + fill("M-43 27L-28-16H30L43 27Z", GILT)
        + fill("M-28-16L-17-29H19L30-16Z", lighter(GILT, 0.65))
        + fill(star(0, 6, 15), OLD_GOLD)
        + spark(32, -30, 18, WHITE)
    )


def _gem() -> str:
    return (
        edged("M-45-12L-24-38H24L45-12L0 44Z", SCARLET, darker(RUBY, 0.7), 8)
        + fill("M-42-12L-23-35L-14-12ZM0-35L14-12H-14Z", (255, 176, 186))
        + fill("M14-12H42L0 40ZM23-35L14-12L0-35Z", darker(RUBY, 0.2))
        + line("M-41-12H41M-14-12L0 38L14-12", PEARL, 2.6)
    )


def _dirham() -> str:
    return (
        edged(circle(0, 0, 41), STEEL, darker(IRON, 0.6), 8)
        + fill("M-27 27A38 38 0 0 1 27-27Z", WHITE, 0.8)
        + line(circle(0, 0, 29), IRON, 3)
        + fill(petals(0, 0, 0, 25, 6), darker(IRON, 0.2))
    )


# The mark, the border's colour, and the studs along it.
GILDINGS: dict[str, tuple[Callable[[], str], Colour, str]] = {
    "gold": (
        _ingot,
        (226, 158, 30),
        fill("".join(box(x - 1.2, y - 1.2, 2.4, 2.4) for x, y in _STUDS), lighter(GILT, 0.7)),
    ),
    "ruby": (_gem, RUBY, fill("".join(star(x, y, 2, 4, 0.6) for x, y in _STUDS), PEARL)),
    "silver": (_dirham, (140, 158, 186), fill(dots(_STUDS, 1.2), WHITE)),
}


def gilding_mark(key: str, size: int) -> Surface:
    return _cache.get((key, size), lambda: render_square(GILDINGS[key][0](), size))


def gilding_overlay(key: str, height: int, is_knave: bool = False) -> Surface:
    """To lay over a card's face. The mark is under the index, or under a knave's cost."""
    mark, metal, studs = GILDINGS[key]

    def draw() -> Surface:
        body = line(_BORDER, metal, 3.8) + studs + place(mark(), 16, 121 if is_knave else 66, 0.23)
        return render(body, (round(height * CARD_RATIO), height), (0, 0, 100, 140))

    return _cache.get((key, height, is_knave), draw)


def gilding_for_sale(key: str, size: int) -> Surface:
    mark, metal, _ = GILDINGS[key]

    def draw() -> Surface:
        face = line(box(-18, -26, 36, 52, 3), metal, 4) + place(mark(), 0, 0, 0.3)
        card = place(small_card(None, face), 0, 0, 1.2, 10)
        return render_square(tiles.tray(card + spark(-31, -8, 8) + spark(32, 12, 6)), size)

    return _cache.get(("for sale", key, size), draw)
