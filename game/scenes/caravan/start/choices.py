"""The start page's two choices: a road and a traveller."""

from collections.abc import Callable
from functools import partial

from game.art.caravan.road_badges import road_badge
from game.caravan.content.travellers import FIRST_TRAVELLER, TRAVELLERS
from game.caravan.effects.events import Origin, Source
from game.caravan.progress.unlocks import open_travellers
from game.caravan.roads import ROADS, City
from game.feats.definitions import FEAT
from game.feats.progress import FeatProgress
from game.i18n.language import Language
from game.scenes.caravan.common.scenery import draw_skyline
from game.scenes.caravan.common.things import draw_picture
from game.storage.caravans.store import CaravanStore
from game.ui.controls.widgets import Action, Control, Tile
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import AQUA, CORAL, IVORY, MIST, PANEL, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import HEADING, PLATE, SMALL, STRONG
from game.words.caravan.content import name_of, sentence_of
from game.words.caravan.places import road_name
from game.words.caravan.road import about_road, how_to_open, travellers_best

_ROAD = Box(32, 268, 400, 356)
_TRAVELLER = Box(444, 268, 376, 356)
_VIEWS = City.KASHAN, City.ISFAHAN, City.KERMAN  # of the three roads


class RoadChoice:
    """The roads that are open and, once the player has travelled, the next one."""

    def __init__(self, caravans: CaravanStore, shows_next: bool) -> None:
        self._open = caravans.open_roads()
        self._shown = list(ROADS)[: len(self._open) + shows_next]
        self.chosen = self._open[-1]

    @property
    def is_open(self) -> bool:
        return self.chosen in self._open

    def choose(self, road: int) -> None:
        self.chosen = road if road in self._shown else self.chosen

    def controls(self, language: Language, on_choice: Callable[[int], object]) -> list[Control]:
        return [
            _option(
                f"road:{road}",
                cell,
                road_name(language, road),
                partial(self._draw_badge, road),
                partial(on_choice, road),
                road == self.chosen,
                f"{about_road(language, road)}\n{self._lock(language, road)}".strip(),
            )
            for road, cell in zip(self._shown, _cells(_ROAD, len(self._shown)), strict=False)
        ]

    def paint(self, canvas: Canvas, language: Language) -> None:
        road, rank = self.chosen, len(ROADS[self.chosen].ranks)
        _draw_plate(canvas, _ROAD, language.say("Your road") if len(self._shown) == 1 else "")
        view = _ROAD.band(66, 130, margin=12)
        draw_skyline(canvas, _VIEWS[road - rank - 1], view, not self.is_open, lap=rank)
        lock = self._lock(language, road)
        with canvas.read_together(_ROAD):
            _draw_name(canvas, road_name(language, road), _ROAD, self.is_open)
            room = _ROAD.band(236, 84 if lock else 112, margin=12)
            canvas.text(about_road(language, road), room, SMALL._replace(size=17, colour=IVORY))
            if lock:
                _draw_lock(canvas, view.centre, 28)
                canvas.text(lock, _ROAD.band(320, 30, margin=8), SMALL.tinted(CORAL))

    def _lock(self, language: Language, road: int) -> str:
        if road in self._open:
            return ""
        return language.say("Finish {road} to open it.", road=road_name(language, road - 1))

    def _draw_badge(self, road: int, canvas: Canvas, box: Box) -> None:
        canvas.art(partial(road_badge, road, is_grey=road not in self._open), box.centre, 42)


class TravellerChoice:
    """The travellers who are open and, once the player has travelled, the nearest other."""

    def __init__(self, caravans: CaravanStore, feats: FeatProgress, shows_next: bool) -> None:
        self._open = open_travellers(feats.earned_keys)
        self._marks = {
            key: feats.progress(FEAT[it.feat])
            for key, it in TRAVELLERS.items()
            if it.feat and key not in self._open
        }
        nearest = sorted(self._marks, key=lambda key: -self._marks[key].share)
        self._shown = [*self._open, *nearest[:shows_next]]
        self._best = {key: caravans.best_of(key) for key in self._open}
        self.chosen = FIRST_TRAVELLER

    @property
    def is_open(self) -> bool:
        return self.chosen in self._open

    def choose(self, key: str) -> None:
        self.chosen = key if key in self._shown else self.chosen

    def controls(self, language: Language) -> list[Control]:
        return [
            _option(
                f"traveller:{key}",
                cell,
                name_of(language, Origin.TRAVELLER, key),
                partial(self._draw_face, key),
                partial(self.choose, key),
                key == self.chosen,
                f"{sentence_of(language, Origin.TRAVELLER, key)}\n{self._record(language, key)}",
            )
            for key, cell in zip(self._shown, _cells(_TRAVELLER, len(self._shown)), strict=False)
        ]

    def paint(self, canvas: Canvas, language: Language) -> None:
        key, box, is_alone = self.chosen, _TRAVELLER, len(self._shown) == 1
        _draw_plate(canvas, box, language.say("Your traveller") if is_alone else "")
        centre = box.band(66, 130).centre
        draw_picture(canvas, Source(Origin.TRAVELLER, key), centre, 130, not self.is_open)
        with canvas.read_together(box):
            _draw_name(canvas, name_of(language, Origin.TRAVELLER, key), box, self.is_open)
            sentence = sentence_of(language, Origin.TRAVELLER, key)
            canvas.text(sentence, box.band(236, 72, 12), SMALL._replace(size=17, colour=IVORY))
            if not is_alone:
                ink = SMALL._replace(size=15, colour=AQUA if self.is_open else CORAL)
                canvas.text(self._record(language, key), box.band(308, 44, margin=10), ink)
        if not self.is_open:
            _draw_lock(canvas, (centre[0] + 50, centre[1] + 42), 20)

    def _record(self, language: Language, key: str) -> str:
        if key in self._open:
            return travellers_best(language, self._best[key])
        return how_to_open(language, self._marks[key])

    def _draw_face(self, key: str, canvas: Canvas, box: Box) -> None:
        draw_picture(canvas, Source(Origin.TRAVELLER, key), box.centre, 46, key not in self._open)


def _cells(plate: Box, count: int) -> list[Box]:
    """None where there is nothing to choose."""
    width = min(58, (plate.w - 16) / count) * count
    row = plate.part((plate.w - width) / 2, 8, width, 52)
    return row.columns(count, 2) if count > 1 else []


def _option(
    key: str,
    box: Box,
    label: str,
    paint: Callable[[Canvas, Box], None],
    choose: Action,
    is_chosen: bool,
    note: str,
) -> Control:
    skin = Skin(TILE, SAFFRON, radius=10, line=2.5) if is_chosen else Skin(PANEL, radius=10)
    return Tile(key, box, label, paint, choose, skin, is_chosen, note=note)


def _draw_plate(canvas: Canvas, box: Box, heading: str) -> None:
    canvas.shape(box, PLATE._replace(opacity=1))
    if heading:
        canvas.text(heading, box.band(8, 52), STRONG.tinted(MIST))


def _draw_name(canvas: Canvas, name: str, plate: Box, is_open: bool) -> None:
    canvas.text(name, plate.band(198, 40, margin=10), HEADING.tinted(SAFFRON if is_open else MIST))


def _draw_lock(canvas: Canvas, centre: Point, radius: float) -> None:
    canvas.dot(centre, radius, PANEL)
    canvas.icon(Icon.LOCK, centre, radius * 1.1, IVORY)
