"""A city's skyline: as a picture, as a whole backdrop, and beyond the table's far edge."""

from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.art.caravan.cities import centre, east, south, west
from game.art.caravan.cities.landscape import stars
from game.art.drawing.backdrop import Backdrop, lay_light, lay_shapes, opaque, stage
from game.art.drawing.svg import WHITE, box, fill, linear, radial, render
from game.art.drawing.themes import THEMES
from game.art.drawing.tints import greyed
from game.art.teahouse.cloth import BORDER, lay_border, lay_cloth, lay_hem
from game.preferences import Theme
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import Colour

Sky = tuple[Colour, Colour, Colour]  # from high up down to the horizon

TABLE_EDGE = 250  # on the stage

_NIGHT: Colour = (56, 56, 100)

# The endless road comes round again in a stranger light: a sky, and what the land is multiplied by.
_LATER_LAPS: tuple[tuple[Sky, Colour], ...] = (
    (((16, 8, 60), (88, 36, 150), (250, 110, 190)), (226, 190, 255)),
    (((4, 20, 44), (8, 96, 104), (130, 250, 180)), (170, 236, 236)),
    (((36, 4, 30), (150, 20, 48), (255, 150, 60)), (255, 190, 170)),
)

_cache = PictureCache(2)


class Skyline(NamedTuple):
    shapes: Callable[[], str]
    sky: Sky
    dimmed: Colour  # what it is multiplied by behind the play: the brighter the hour, the darker


SKYLINES = {
    "tabriz": Skyline(
        west.tabriz, ((74, 84, 164), (226, 140, 164), (255, 212, 160)), (132, 126, 160)
    ),
    "qazvin": Skyline(
        west.qazvin, ((58, 150, 200), (140, 208, 222), (240, 240, 206)), (112, 122, 152)
    ),
    "hamadan": Skyline(
        west.hamadan, ((34, 44, 112), (92, 108, 190), (226, 190, 214)), (128, 128, 164)
    ),
    "isfahan": Skyline(
        centre.isfahan, ((8, 12, 48), (20, 34, 100), (56, 74, 156)), (170, 166, 196)
    ),
    "kashan": Skyline(
        centre.kashan, ((30, 100, 200), (86, 168, 232), (196, 228, 240)), (112, 118, 152)
    ),
    "semnan": Skyline(
        centre.semnan, ((24, 160, 190), (130, 216, 220), (255, 246, 226)), (110, 118, 150)
    ),
    "nishapur": Skyline(
        east.nishapur, ((10, 26, 72), (18, 86, 126), (120, 206, 180)), (146, 146, 176)
    ),
    "meybod": Skyline(
        east.meybod, ((226, 140, 62), (248, 196, 96), (255, 232, 164)), (122, 114, 150)
    ),
    "yazd": Skyline(east.yazd, ((84, 40, 110), (226, 92, 88), (255, 190, 92)), (146, 130, 160)),
    "kerman": Skyline(
        south.kerman, ((34, 124, 140), (150, 196, 170), (255, 216, 140)), (124, 122, 150)
    ),
    "bam": Skyline(south.bam, ((40, 44, 124), (136, 84, 160), (255, 150, 130)), (146, 134, 168)),
    "shiraz": Skyline(south.shiraz, ((22, 14, 62), (74, 36, 116), (196, 84, 124)), (150, 142, 176)),
}


def skyline(size: tuple[int, int], city: str, is_grey: bool = False, lap: int = 0) -> Surface:
    """The whole landmark, in a picture of any shape with round corners."""

    def draw() -> Surface:
        scale = min(size[0] / 700, size[1] / 380)
        picture = render(fill(box(0, 0, *size, min(size) // 16), WHITE), size, (0, 0, *size))
        view = opaque(size)
        _lay_view(view, city, size[0] / 2, size[1] - 64 * scale, scale, lap)
        picture.blit(view, special_flags=pygame.BLEND_RGB_MULT)
        return greyed(picture) if is_grey else picture

    return _cache.get((size, city, is_grey, lap), draw)


@Backdrop
def city_backdrop(picture: Surface, city: str, foot: Point, zoom: float, lap: int) -> None:
    """It fills the window. The landmark stands at `foot` on the stage, and the rest is dim."""
    size = picture.size
    left, top, unit = stage(size)
    _lay_view(picture, city, left + foot[0] * unit, top + foot[1] * unit, unit * zoom, lap)
    view = (-left / unit - foot[0], -top / unit - foot[1], size[0] / unit, size[1] / unit)
    everything = box(view[0] - 99, view[1] - 99, view[2] + 200, view[3] + 200)
    stops = (0.3, WHITE, 1), (0.55, (140, 116, 170), 1), (1, (76, 62, 122), 1)
    dusk = radial("dusk", (0, -110), 900, *stops) + fill(everything, "dusk")
    dusk += radial("night", (0, -4000), 4200, (0.958, _NIGHT, 0), (1, _NIGHT, 1)) + fill(
        everything, "night"
    )
    lay_light(picture, dusk, view, pygame.BLEND_RGB_MULT)


@Backdrop
def stop_cloth(cloth: Surface, city: str, theme: Theme, lap: int) -> None:
    size = cloth.size
    _, top, unit = stage(size)
    lay_cloth(cloth, THEMES[theme], medallion=False)
    edge = round(top + TABLE_EDGE * unit)
    view = cloth.subsurface(0, 0, size[0], max(1, edge))
    _lay_view(view, city, size[0] / 2, edge - 14 * unit, unit * 0.38, lap)
    view.fill(SKYLINES[city].dimmed, special_flags=pygame.BLEND_RGB_MULT)
    lay_hem(cloth, Rect(0, edge, size[0], max(2, int(BORDER * unit * 0.7))), THEMES[theme])
    lay_border(cloth, max(2, int(BORDER * unit)), THEMES[theme])


def _lay_view(
    picture: Surface, city: str, x: float, horizon: float, scale: float, lap: int
) -> None:
    """`x` and `horizon` are where the city's origin falls, in pixels. The first lap is 0."""
    view = (-x / scale, -horizon / scale, picture.width / scale, picture.height / scale)
    everything = box(view[0] - 99, view[1] - 99, view[2] + 200, view[3] + 200)
    sky, shapes, tint = SKYLINES[city].sky, SKYLINES[city].shapes(), WHITE
    if lap:
        sky, tint = _LATER_LAPS[(lap - 1) % len(_LATER_LAPS)]
        shapes = stars() + shapes
    lay_light(picture, linear("sky", (0, -420), (0, -60), *sky) + fill(everything, "sky"), view)
    lay_shapes(picture, shapes, view)
    if lap:
        picture.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
