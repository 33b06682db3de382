"""The map of Iran with the caravan's road. Its points are stage units from the map's middle."""

import pygame
from pygame import Surface

from game.art.caravan import geography as geo
from game.art.caravan.cities.landscape import dark_cypress, palm
from game.art.caravan.geography import projected
from game.art.caravan.road import LABELS, STOPS, TRACE
from game.art.drawing.backdrop import Backdrop, lay_light, lay_shapes, repeat, stage
from game.art.drawing.svg import (
    BLACK,
    WHITE,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    linear,
    place,
    polygon,
    radial,
    render_square,
    star,
)
from game.art.drawing.themes import THEMES
from game.art.people.wardrobe import GILT, JADE, OLD_GOLD, PEARL, RUBY
from game.art.teahouse.cloth import BORDER, lay_border, star_and_cross
from game.preferences import Theme
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import LAPIS, Colour

_cache = PictureCache(1)

SEA: Colour = (14, 104, 122)
_ROCK: Colour = (176, 108, 78)
_ROAD: Colour = (122, 52, 40)

CASPIAN_SEA, PERSIAN_GULF, GREAT_DESERT = projected("50.9,38.6 49.85,28.75 56.4,35.5")


def waypoint(colour: Colour, size: int) -> Surface:
    body = edged(star(0, 0, 45), colour, darker(_ROAD, 0.5), 8) + fill(circle(0, 0, 13), _ROAD)
    return _cache.get((colour, size), lambda: render_square(body, size))


@Backdrop
def iran(picture: Surface, middle: Point) -> None:
    """It fills the window. `middle` is on the stage, left to right: a map is never mirrored."""
    size = picture.size
    left, top, unit = stage(size)
    view = (-left / unit - middle[0], -top / unit - middle[1], size[0] / unit, size[1] / unit)
    theme = THEMES[Theme.DESERT]
    repeat(picture, star_and_cross(max(4, round(60 * unit)), theme), picture.get_rect(), (0, 0))
    picture.fill((150, 128, 230), special_flags=pygame.BLEND_RGB_MULT)
    lay_shapes(picture, _seas() + _land() + _road() + _ornaments(), view)
    lamp = radial("lamp", (0, 0), 900, (0.42, WHITE, 1), (1, (96, 96, 124), 1))
    lamp += fill(box(view[0] - 99, view[1] - 99, view[2] + 200, view[3] + 200), "lamp")
    lay_light(picture, lamp, view, pygame.BLEND_RGB_MULT)
    lay_border(picture, max(2, int(BORDER * unit)), THEMES[Theme.LAPIS])


def _outline(degrees: str) -> str:
    return polygon(projected(degrees))


def _rounded(degrees: str) -> str:
    points = projected(degrees)
    pairs = list(zip(points, points[1:] + points[:1], strict=True))
    halfway = [f"{(a[0] + b[0]) / 2:.1f} {(a[1] + b[1]) / 2:.1f}" for a, b in pairs]
    curves = (f"Q{x:.1f} {y:.1f} {end}" for (x, y), end in zip(points, halfway, strict=True))
    return f"M{halfway[-1]}{''.join(curves)}"


def _at(degrees: str, body: str, scale: float = 1) -> str:
    """A copy at each place, the nearer over the farther."""
    spots = sorted(projected(degrees), key=lambda spot: spot[1])
    return "".join(place(body, x, y, scale) for x, y in spots)


def _seas() -> str:
    seas = _rounded(geo.CASPIAN) + _rounded(geo.SOUTHERN_SEAS)
    wave = line("M-15 0q5 5 10-2q5 7 10 0q5 7 10 2", lighter(JADE, 0.4), 1.4, 0.7)
    return edged(seas, SEA, lighter(SEA, 0.25), 2) + _at(geo.WAVES, wave)


def _peak(snowy: bool) -> str:
    snow = fill("M0-24L6.6-14L3-16L0-12L-3-16L-6.6-14Z", PEARL) if snowy else ""
    return fill("M-16 0L0-24L16 0Z", _ROCK) + fill("M0-24L16 0H4L1-9L3-14Z", darker(_ROCK)) + snow


def _land() -> str:
    country = _outline(geo.IRAN)
    dune = line("M-13 0Q-4-8 2-4Q6-1 13 0M2-4Q-1-1 1 2", (214, 150, 72), 1.4)
    return (
        linear("land", (-250, -250), (250, 250), (222, 204, 132), (238, 196, 120), (228, 160, 92))
        + place(fill(country, BLACK, 0.4), 3, 7)
        + fill(country, "land")
        + fill(_rounded(geo.UPLANDS), (150, 160, 84), 0.4)
        + fill(_outline(geo.FOREST), (84, 152, 92))
        + fill(_rounded(geo.KAVIR) + _rounded(geo.LUT), (253, 232, 176))
        + edged(_rounded(geo.URMIA), JADE, SEA, 1)
        + line(country, darker(OLD_GOLD, 0.3), 4.4)
        + line(country, lighter(GILT, 0.5), 2)
        + fill(_outline(geo.QESHM) + dots(projected(geo.ISLETS), 2), lighter(GILT, 0.3))
        + _at(geo.DUNES, dune)
        + _at(geo.PEAKS, _peak(False), 0.95)
        + _at(geo.SNOWY_PEAKS, _peak(True), 1.25)
        + _at(geo.DAMAVAND, _peak(True), 1.6)
        + _at(geo.CYPRESSES, dark_cypress((20, 92, 66)), 0.28)
        + _at(geo.PALMS, palm((30, 112, 74), _ROAD), 0.28)
    )


def _road() -> str:
    path = "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in TRACE)
    ties = "".join(polygon([STOPS[city], label]) for city, label in LABELS.items())
    return line(ties, LAPIS, 2.4) + line(path, PEARL, 10, 0.7) + line(path, _ROAD, 6.4)


def _ornaments() -> str:
    dhow = (
        fill("M-22-6H16L28-13Q22 5 10 5H-14Z", (150, 84, 44))
        + fill("M-18-10Q-6-34 18-42Q8-26 12-10Z", PEARL)
        + line("M2-6V-36M-20-4H19", GILT, 1.4)
        + fill("M2-36V-44L-8-41Z", RUBY)
    )
    compass = (
        line(circle(0, 0, 30), GILT, 1.4)
        + line(circle(0, 0, 25), OLD_GOLD, 0.8)
        + place(fill(star(0, 0, 29, 4, 0.3), JADE), 0, 0, 1, 45)
        + fill(star(0, 0, 42, 4, 0.24), GILT)
        + fill("M0-42L7-7L0 0L-7-7Z", RUBY)
        + edged(circle(0, 0, 4), PEARL, OLD_GOLD, 1)
    )
    return _at("52.9,37.7", dhow) + _at("45.8,29", compass, 1.1)
