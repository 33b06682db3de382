"""The map with the caravan on it. Its points run left to right in every language."""

from collections.abc import Sequence
from functools import partial

from game.art.caravan import road
from game.art.caravan.map import CASPIAN_SEA, GREAT_DESERT, PERSIAN_GULF, waypoint
from game.art.portraits import Mood, boss_character, portrait
from game.caravan.roads import LEG, STOPS, Stop
from game.i18n.language import Language
from game.scenes.caravan.common.figures import draw_figure
from game.scenes.caravan.common.scenery import draw_camel, map_backdrop
from game.ui.drawing.canvas import Canvas, TextStyle
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, MIST, NIGHT, POMEGRANATE, SAFFRON
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.text import Face
from game.ui.drawing.tween import mix
from game.words.aloud import listed, named
from game.words.caravan.numbers import amount
from game.words.caravan.places import city_name

_WATER, _SAND = TextStyle(14, Face.BOLD, IVORY), TextStyle(14, Face.BOLD, (122, 68, 30))
_CLEAR_OF_THE_FRAME = 16  # along the road, which starts under the map's border


def on_map(stage: Stage, point: Point) -> Point:
    """In reading order, as the canvas takes it."""
    x, y = stage.mirror_point(road.MIDDLE)
    return stage.mirror_point((x + point[0], y + point[1]))


def draw_route(
    canvas: Canvas, language: Language, lap: Sequence[Stop], ahead: int, walked: float
) -> None:
    """`walked` is the share of the way to the stop whose index is `ahead`."""
    stage, place = canvas.stage, ahead % STOPS
    canvas.backdrop(map_backdrop(stage).picture())
    distance = mix(road.HALTS[place - 1] if place else 0, road.HALTS[place], walked)
    with canvas.unannounced(), canvas.described_as(_tolls_ahead(language, lap[place:])):
        for name, point, style in (
            (language.say("Caspian Sea"), CASPIAN_SEA, _WATER),
            (language.say("Persian Gulf"), PERSIAN_GULF, _WATER),
            (language.say("Dasht-e Kavir"), GREAT_DESERT, _SAND),
        ):
            canvas.text(name, Box.around(on_map(stage, point), 100, 20), style)
        for step in range(4, int(distance), 11):
            canvas.dot(on_map(stage, road.on_road(step)), 2.6, SAFFRON)
        _draw_camels(canvas, distance, road.HALTS[place] - distance)
        for stop in lap:
            _draw_marker(canvas, stop, ahead)
            _draw_plate(canvas, language, stop, ahead)


def _tolls_ahead(language: Language, stops: Sequence[Stop]) -> str:
    tolls = (
        named(language, city_name(language, it.city), amount(language, it.toll)) for it in stops
    )
    return language.say("The tolls ahead. {tolls}", tolls=listed(language, tolls))


def _draw_marker(canvas: Canvas, stop: Stop, ahead: int) -> None:
    """A boss shows his face from the start of his leg."""
    centre = on_map(canvas.stage, road.STOPS[stop.city])
    if stop.knave and stop.index // LEG <= ahead // LEG:
        mood = Mood.STUNG if stop.index < ahead else Mood.CALM
        canvas.art(partial(portrait, boss_character(stop.knave), mood), centre, road.MARKER)
    elif stop.knave:
        canvas.art(partial(waypoint, POMEGRANATE), centre, 36)
    else:
        colour = SAFFRON if stop.index <= ahead else IVORY
        canvas.art(partial(waypoint, colour), centre, road.MARKER if stop.index == ahead else 26)


def _draw_plate(canvas: Canvas, language: Language, stop: Stop, ahead: int) -> None:
    box = Box.around(on_map(canvas.stage, road.LABELS[stop.city]), *road.LABEL)
    is_next, is_paid = stop.index == ahead, stop.index < ahead
    edge = NIGHT if is_next else CORAL if stop.boss and not is_paid else None
    canvas.shape(box, Skin(SAFFRON if is_next else LAPIS, edge, radius=9))
    name = TextStyle(14, Face.BOLD, LAPIS if is_next else MIST if is_paid else IVORY)
    canvas.text(city_name(language, stop.city), box.band(2, 19, margin=3), name)
    toll = TextStyle(16, Face.BOLD, LAPIS if is_next else MIST if is_paid else SAFFRON)
    draw_figure(canvas, language, stop.toll, box.band(21, 19, margin=3), toll)
    if is_paid:
        canvas.dot((box.end - 3, box.y + 3), 9, SAFFRON)
        canvas.icon(Icon.CHECK, (box.end - 3, box.y + 3), 11, LAPIS)


def _draw_camels(canvas: Canvas, distance: float, to_go: float) -> None:
    spots = [(place, distance - place * road.CAMEL_SPACING) for place in range(road.CAMELS)]
    for place, along in sorted(spots, key=lambda spot: road.on_road(spot[1])[1]):
        if along > _CLEAR_OF_THE_FRAME:
            feet = road.on_road(along)
            leftwards = road.on_road(along + 4)[0] < feet[0] - 1
            draw_camel(canvas, place, on_map(canvas.stage, feet), road.CAMEL, to_go, leftwards)
