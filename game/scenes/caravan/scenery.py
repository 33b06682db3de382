"""A city's picture and the camel train, as several scenes show them."""

from functools import partial

from game.art.caravan.camels import walking_camel
from game.art.caravan.skylines import skyline
from game.caravan.roads import City
from game.ui.canvas import Canvas
from game.ui.layout import Box, Point

ROAD_VIEWS = {1: City.KASHAN, 2: City.ISFAHAN, 3: City.KERMAN}  # the picture of each road
CAMELS = 3
_STRIDE = 0.07  # the way that one picture of a step covers, in camels' heights


def draw_skyline(canvas: Canvas, city: City, box: Box, is_grey: bool = False) -> None:
    canvas.picture(skyline(canvas.stage.rect(box).size, city, is_grey), box.centre)


def draw_camel(
    canvas: Canvas, place: int, feet: Point, size: float, to_go: float, leftwards: bool
) -> None:
    """Its legs follow the way that is left `to_go`, so it always halts on all four feet."""
    stride = 2 + place % 2 * 4 - round(to_go / (size * _STRIDE))
    picture = partial(walking_camel, place, stride, leftwards)
    canvas.art(picture, (feet[0], feet[1] - size / 2), size)


def draw_train(canvas: Canvas, halt: Point, size: float, to_go: float) -> None:
    """It walks the way that the language reads, and its leader stops at `halt`."""
    for place in reversed(range(CAMELS)):
        feet = halt[0] - to_go - place * size * 0.98, halt[1]
        draw_camel(canvas, place, feet, size, to_go, canvas.stage.rtl)
