"""What several scenes show: backdrops, a city's picture and the camel train."""

from functools import partial

from game.art.caravan.bosses import den
from game.art.caravan.camels import walking_camel
from game.art.caravan.map import iran
from game.art.caravan.road import CAMELS, MIDDLE
from game.art.caravan.skylines import city_backdrop, skyline
from game.art.drawing.backdrop import Plan
from game.caravan.roads import STOPS, City, Stop
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point, Stage

BOSS_SPOT = (330, 330)
_STRIDE = 0.07  # the way that one picture of a step covers, in camels' heights


def lap_of(stop_index: int) -> int:
    """0 on the road itself, and from 1 on the endless road."""
    return stop_index // STOPS


def start_backdrop(stage: Stage) -> Plan:
    return city_backdrop.plan(stage.size, City.YAZD, stage.mirror_point((940, 262)), 0.72, 0)


def map_backdrop(stage: Stage) -> Plan:
    return iran.plan(stage.size, stage.mirror_point(MIDDLE))


def ending_backdrop(stage: Stage, stop: Stop) -> Plan:
    foot = stage.mirror_point((900, 270))
    return city_backdrop.plan(stage.size, stop.city, foot, 0.72, lap_of(stop.index))


def den_backdrop(stage: Stage) -> Plan:
    return den.plan(stage.size, stage.mirror_point(BOSS_SPOT))


def draw_skyline(canvas: Canvas, city: City, box: Box, is_grey: bool = False, lap: int = 0) -> None:
    canvas.picture(skyline(canvas.stage.rect(box).size, city, is_grey, lap), box.centre)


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
