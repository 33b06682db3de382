"""The map with the caravan on it. Its points run left to right in every language."""

from functools import partial

from game.art.caravan.map import (
    CASPIAN_SEA,
    GREAT_DESERT,
    PERSIAN_GULF,
    iran,
    waypoint,
)
from game.art.caravan.road import MILESTONES, STOPS, on_road
from game.art.drawing.backdrop import Plan
from game.art.portraits import Mood, boss_character, portrait
from game.caravan.roads import City, Stop
from game.caravan.run import Run
from game.i18n.language import Language
from game.scenes.caravan.scenery import CAMELS, draw_camel
from game.ui.drawing.canvas import Canvas, TextStyle
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.palette import IVORY, NIGHT, SAFFRON
from game.ui.drawing.styles import ON_SAFFRON, PLATE, SAFFRON_BADGE
from game.ui.drawing.text import Face
from game.ui.drawing.tween import mix
from game.words.caravan import city_name

_MIDDLE = (384, 352)  # in reading order
_CAMEL, _SPACING = 60, 50
# The leader halts short of each city, but just past the first, so that the whole train is in Iran.
_HALTS = [MILESTONES[0] + 34, *(milestone - 42 for milestone in MILESTONES[1:])]
_LABELS = {  # from each city to its name, clear of the road
    City.TABRIZ: (-4, 33),
    City.QAZVIN: (-48, 32),
    City.KASHAN: (-58, 4),
    City.ISFAHAN: (-66, 6),
    City.YAZD: (-30, 32),
    City.KERMAN: (62, -12),
    City.SHIRAZ: (-10, 36),
}
_WATER, _SAND = TextStyle(15, Face.BOLD, IVORY), TextStyle(14, Face.BOLD, (122, 68, 30))


def map_backdrop(stage: Stage) -> Plan:
    return iran.plan(stage.size, stage.mirror_point(_MIDDLE))


def on_map(stage: Stage, point: Point) -> Point:
    """In reading order, as the canvas takes it."""
    x, y = stage.mirror_point(_MIDDLE)
    return stage.mirror_point((x + point[0], y + point[1]))


def draw_route(canvas: Canvas, language: Language, run: Run, walked: float) -> None:
    """`walked` is the share of the way to the run's stop."""
    stage, index = canvas.stage, run.stop_index
    canvas.backdrop(map_backdrop(stage).picture())
    distance = mix(_HALTS[index - 1] if index else 0, _HALTS[index], walked)
    with canvas.described_as(""):
        for name, point, style in (
            (language.say("Caspian Sea"), CASPIAN_SEA, _WATER),
            (language.say("Persian Gulf"), PERSIAN_GULF, _WATER),
            (language.say("Dasht-e Kavir"), GREAT_DESERT, _SAND),
        ):
            canvas.text(name, Box.around(on_map(stage, point), 130, 26), style)
        for step in range(4, int(distance), 11):
            canvas.dot(on_map(stage, on_road(step)), 2.6, SAFFRON)
        for stop in run.stops:
            _draw_stop(canvas, stop, index)
        _draw_camels(canvas, distance, _HALTS[index] - distance)
        for stop in run.stops:
            _draw_name(canvas, language, stop.city, stop.index == index)


def _draw_stop(canvas: Canvas, stop: Stop, ahead: int) -> None:
    centre, is_next = on_map(canvas.stage, STOPS[stop.city]), stop.index == ahead
    if is_next:
        canvas.art(partial(waypoint, SAFFRON), centre, 60 if stop.boss else 42)
    if stop.boss:
        mood = Mood.STUNG if stop.index < ahead else Mood.CALM
        canvas.art(partial(portrait, boss_character(stop.boss.suit), mood), centre, 42)
    elif not is_next:
        canvas.art(partial(waypoint, SAFFRON if stop.index < ahead else IVORY), centre, 28)


def _draw_camels(canvas: Canvas, distance: float, to_go: float) -> None:
    spots = [(place, distance - place * _SPACING) for place in range(CAMELS)]
    for place, along in sorted(spots, key=lambda spot: on_road(spot[1])[1]):
        if along > 0:
            x, y = on_road(along)
            leftwards = on_road(along + 4)[0] < x - 1
            draw_camel(canvas, place, on_map(canvas.stage, (x, y + 4)), _CAMEL, to_go, leftwards)


def _draw_name(canvas: Canvas, language: Language, city: City, is_next: bool) -> None:
    (x, y), (dx, dy) = STOPS[city], _LABELS[city]
    box = Box.around(on_map(canvas.stage, (x + dx, y + dy)), 100, 26)
    if is_next:
        canvas.tag(city_name(language, city), box, ON_SAFFRON, SAFFRON_BADGE._replace(edge=NIGHT))
    else:
        canvas.tag(city_name(language, city), box, ON_SAFFRON.tinted(IVORY), PLATE)
