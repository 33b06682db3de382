"""Colours, hair and trimmings that several figures wear."""

from collections.abc import Sequence

from game.art.drawing.svg import darker, dots, edged, fill, line, petals
from game.art.drawing.symmetry import whole
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import Colour, blend

GILT: Colour = (240, 182, 62)
OLD_GOLD: Colour = (190, 126, 38)
PEARL: Colour = (255, 249, 234)
RUBY: Colour = (196, 42, 56)
JADE: Colour = (26, 156, 146)
INDIGO: Colour = (36, 60, 138)
STEEL: Colour = (196, 210, 224)
IRON: Colour = (98, 114, 144)

SHOULDERS = whole("M0 40L9 28C14 33 29 33 35 40C39 45 40 52 40 60L0 60")
HANDLEBAR = whole(
    "M0 9.6C5 7.6 8 11 13 10.6C16 10.2 17.4 8 17 4.6C21 9 19 15 12 15.4C7 15.6 3 14.6 0 12.8"
)
WALRUS = whole("M0 8.6C5 7.4 11 9.4 12.6 16.4C9 15.4 4 15.8 0 13.6")
PARTING = whole("M0-28C14-28 22.6-19 22 0L19 5C18.4-7 9-11 0-20")


def gilded(path: str) -> str:
    return edged(path, GILT, darker(OLD_GOLD, 0.2), 0.8)


def sheen(path: str, hair: Colour, width: float = 0.9) -> str:
    return line(path, blend(hair, (170, 150, 190), 0.3), width)


def flowers(centres: Sequence[Point], radius: float, petal: Colour, heart: Colour) -> str:
    blooms = "".join(petals(x, y, 0, radius, 6) for x, y in centres)
    return fill(blooms, petal) + fill(dots(centres, radius * 0.26), heart)


def beads(start: Point, pull: Point, end: Point, count: int) -> list[Point]:
    """Points along a quadratic curve."""
    shares = (n / (count - 1) for n in range(count))
    return [
        (
            (1 - t) ** 2 * start[0] + 2 * t * (1 - t) * pull[0] + t * t * end[0],
            (1 - t) ** 2 * start[1] + 2 * t * (1 - t) * pull[1] + t * t * end[1],
        )
        for t in shares
    ]
