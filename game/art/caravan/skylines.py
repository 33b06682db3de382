"""A city's skyline: as a picture, as a whole backdrop, and beyond the table's far edge."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.caravan import north, south
from game.art.drawing.backdrop import Backdrop, lay_light, lay_shapes, opaque, stage
from game.art.drawing.svg import WHITE, Point, box, fill, linear, radial, render
from game.art.drawing.themes import THEMES
from game.art.drawing.tints import greyed
from game.art.teahouse.cloth import BORDER, lay_border, lay_cloth, lay_hem
from game.preferences import Theme
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

TABLE_EDGE = 250  # on the stage

_NIGHT: Colour = (56, 56, 100)

_cache = PictureCache(2)


class Skyline(NamedTuple):
    shapes: Callable[[], str]
    sky: tuple[Colour, Colour, Colour]  # from high up down to the horizon
    dimmed: Colour  # what it is multiplied by behind the play: the brighter the hour, the darker


SKYLINES = {
    "tabriz": Skyline(
        north.tabriz, ((74, 84, 164), (226, 140, 164), (255, 212, 160)), (132, 126, 160)
    ),
    "qazvin": Skyline(
        north.qazvin, ((58, 150, 200), (140, 208, 222), (240, 240, 206)), (112, 122, 152)
    ),
    "kashan": Skyline(
        north.kashan, ((30, 100, 200), (86, 168, 232), (196, 228, 240)), (112, 118, 152)
    ),
    "isfahan": Skyline(south.isfahan, ((8, 12, 48), (20, 34, 100), (56, 74, 156)), (170, 166, 196)),
    "yazd": Skyline(south.yazd, ((84, 40, 110), (226, 92, 88), (255, 190, 92)), (146, 130, 160)),
    "kerman": Skyline(
        south.kerman, ((34, 124, 140), (150, 196, 170), (255, 216, 140)), (124, 122, 150)
    ),
    "shiraz": Skyline(south.shiraz, ((22, 14, 62), (74, 36, 116), (196, 84, 124)), (150, 142, 176)),
}


def skyline(size: tuple[int, int], city: str, is_grey: bool = False) -> Surface:
    """The whole landmark, in a picture of any shape with round corners."""

    def draw() -> Surface:
        scale = min(size[0] / 700, size[1] / 380)
        picture = render(fill(box(0, 0, *size, min(size) // 16), WHITE), size, (0, 0, *size))
        view = opaque(size)
        _lay_view(view, city, size[0] / 2, size[1] - 64 * scale, scale)
        picture.blit(view, special_flags=pygame.BLEND_RGB_MULT)
        return greyed(picture) if is_grey else picture

    return _cache.get((size, city, is_grey), draw)


@Backdrop
def city_backdrop(picture: Surface, city: str, foot: Point, zoom: float) -> None:
    """It fills the window. The landmark stands at `foot` on the stage, and the rest is dim."""
    size = picture.size
    left, top, unit = stage(size)
    _lay_view(picture, city, left + foot[0] * unit, top + foot[1] * unit, unit * zoom)
    view = (-left / unit - foot[0], -top / unit - foot[1], size[0] / unit, size[1] / unit)
    everything = box(view[0] - 99, view[1] - 99, view[2] + 200, view[3] + 200)
    stops = (0.3, WHITE, 1), (0.55, (140, 116, 170), 1), (1, (76, 62, 122), 1)
    dusk = radial("dusk", (0, -110), 900, *stops) + fill(everything, "dusk")
    dusk += radial("night", (0, -4000), 4200, (0.958, _NIGHT, 0), (1, _NIGHT, 1)) + fill(
        everything, "night"
    )
    lay_light(picture, dusk, view, pygame.BLEND_RGB_MULT)


@Backdrop
def stop_cloth(cloth: Surface, city: str, theme: Theme) -> None:
    size = cloth.size
    _, top, unit = stage(size)
    lay_cloth(cloth, THEMES[theme], medallion=False)
    edge = round(top + TABLE_EDGE * unit)
    view = cloth.subsurface(0, 0, size[0], max(1, edge))
    _lay_view(view, city, size[0] / 2, edge - 14 * unit, unit * 0.47)
    view.fill(SKYLINES[city].dimmed, special_flags=pygame.BLEND_RGB_MULT)
    lay_hem(cloth, Rect(0, edge, size[0], max(2, int(BORDER * unit * 0.7))), THEMES[theme])
    lay_border(cloth, max(2, int(BORDER * unit)), THEMES[theme])


def _lay_view(picture: Surface, city: str, x: float, horizon: float, scale: float) -> None:
    """`x` and `horizon` are where the city's origin falls, in pixels."""
    view = (-x / scale, -horizon / scale, picture.width / scale, picture.height / scale)
    everything = box(view[0] - 99, view[1] - 99, view[2] + 200, view[3] + 200)
    sky = linear("sky", (0, -420), (0, -60), *SKYLINES[city].sky) + fill(everything, "sky")
    lay_light(picture, sky, view)
    lay_shapes(picture, SKYLINES[city].shapes(), view)
