"""Where a caravan sets out: the three roads and the high scores."""

from functools import partial

from game.art.emblems import medal
from game.art.teahouse.title import title
from game.caravan.journey import HIGH_SCORES, Outcome
from game.caravan.roads import ROADS
from game.scenes.caravan.route import map_backdrop
from game.scenes.caravan.scenery import ROAD_VIEWS, draw_skyline, draw_train, start_backdrop
from game.scenes.caravan.show import Cue, Show
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tile, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import GOLD, IVORY, MIST, PANEL, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING, NUMBER, PLATE, ROW, SMALL, STRONG
from game.ui.drawing.tween import ease_out
from game.words.caravan import city_name, road_name
from game.words.matches import level_names

_INTRO = Box(32, 298, 768, 72)
_ROADS = Box(32, 382, 768, 238)
_BUTTONS = Box(32, 636, 768, 60)
_SCORES = Box(820, 298, 428, 398)
_WALK = 2.4  # seconds


class CaravanStart(Show):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        caravans = context.caravans
        self._open, self._best = caravans.open_roads(), caravans.high_scores()
        self._finished = {it.road for it in caravans.outcomes() if it.is_finished}
        self._unfinished = caravans.unfinished()
        self._road = self._open[-1]
        self.start(_WALK, [Cue(0, Sound.CAMEL_BELLS, is_main=True)], holds_enter=False)

    def title(self) -> str:
        return self.language.say("Caravan")

    def prompt(self) -> str:
        return self.language.say(
            "Seven cities, one round in each. Make the goal to travel on; miss it, and one of "
            "your three glasses of tea is spilled. Spend your coins on charms along the way."
        )

    def draw_ahead(self) -> None:
        map_backdrop(self.screen.stage).begin()

    def controls(self) -> list[Control]:
        roads = zip(ROADS, _ROADS.columns(len(ROADS), 12), strict=True)
        rows = zip(self._best, self._score_rows(), strict=False)
        return [
            *self._buttons(),
            *(self._road_tile(road, box) for road, box in roads),
            *(self._score_tile(rank, *row) for rank, row in enumerate(rows, 1)),
            Button(
                "back", Box(32, 24, 128, 38), self.language.say("Back"), self.back, icon=Icon.BACK
            ),
            self.language_button(Box(1136, 24, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language, stage = self.language, canvas.stage
        canvas.backdrop(start_backdrop(stage).picture())
        canvas.art(partial(title, self.title(), language.rtl), (416, 92), 400)
        draw_train(canvas, (530, 292), 108, 380 * (1 - ease_out(self.share(0, _WALK))))
        canvas.shape(_INTRO, PLATE)
        canvas.text(self.prompt(), _INTRO.inset(18, 4), BODY._replace(size=18))
        canvas.shape(_SCORES, PLATE)
        canvas.text(language.say("Best caravans"), _SCORES.band(6, 42), HEADING.tinted(SAFFRON))
        if not self._best:
            canvas.art(partial(medal, False), _SCORES.band(70, 170).centre, 150)
            words = language.say("Your ten best runs will stand here. Every coin you earn counts.")
            canvas.text(words, _SCORES.band(250, 90, margin=50), SMALL._replace(size=18))
            return
        with canvas.described_as(""):
            for rank, row in list(enumerate(self._score_rows(), 1))[len(self._best) :]:
                canvas.shape(row, ROW._replace(opacity=0.25, radius=8))
                canvas.text(language.number(rank), row.part(4, 0, 36, row.h), SMALL)

    def _buttons(self) -> list[Control]:
        say, go = self.language.say, self.go
        first, second, third = _BUTTONS.columns(3, 12)
        set_out = go.link(to.NEW_CARAVAN, self._road)
        by_number = go.link(to.CARAVAN_NUMBER, self._road)
        numbered = Button("numbered", third.inset(0, 7), say("Run by number"), by_number)
        if (journey := self._unfinished) is None:
            wide = first._replace(w=second.end - first.x)
            return [Button("set_out", wide, say("Set out"), set_out, Tone.LEADING), numbered]
        city = city_name(self.language, journey.run.stop.city)
        resume = go.link(to.RESUME_CARAVAN, journey)
        return [
            Button("continue", first, say("On to {city}", city=city), resume, Tone.LEADING),
            Button("set_out", second.inset(0, 7), say("New caravan"), set_out),
            numbered,
        ]

    def _road_tile(self, road: int, box: Box) -> Control:
        is_chosen = road == self._road
        return Tile(
            f"road:{road}",
            box,
            road_name(self.language, road),
            partial(self._draw_road, road),
            partial(self._choose, road),
            Skin(TILE, SAFFRON, line=3) if is_chosen else Skin(PANEL, GOLD, line=1),
            chosen=is_chosen,
            note=self._about(road),
        )

    def _choose(self, road: int) -> None:
        if road in self._open:
            self._road = road
        else:
            self.screen.sounds.play(Sound.ILLEGAL)
            self.context.toasts.answer(lambda _language: self._about(road))

    def _about(self, road: int) -> str:
        language, stops = self.language, ROADS[road].stops
        if road not in self._open:
            return language.say("Finish {road} to open it.", road=road_name(language, road - 1))
        first, last = (level_names(language)[stop.level] for stop in (stops[0], stops[-1]))
        return language.say("Opponents: {first} to {last}", first=first, last=last)

    def _draw_road(self, road: int, canvas: Canvas, box: Box) -> None:
        is_open, view = road in self._open, box.band(9, 128, margin=9)
        draw_skyline(canvas, ROAD_VIEWS[road], view, is_grey=not is_open)
        if not is_open:
            canvas.dot(view.centre, 32, PANEL)
            canvas.icon(Icon.LOCK, view.centre, 36, IVORY)
        elif road in self._finished:
            canvas.dot((view.x + 22, view.y + 22), 16, SAFFRON)
            canvas.icon(Icon.CHECK, (view.x + 22, view.y + 22), 18, PANEL)
        ink = SAFFRON if road == self._road else IVORY if is_open else MIST
        canvas.text(road_name(self.language, road), box.band(141, 40, 8), HEADING.tinted(ink))
        canvas.text(self._about(road), box.band(180, 52, margin=10), SMALL)

    def _score_rows(self) -> list[Box]:
        return _SCORES.band(52, 336, margin=10).rows(HIGH_SCORES, 3)

    def _score_tile(self, rank: int, outcome: Outcome, box: Box) -> Control:
        language = self.language
        label = language.say(
            "Place {rank}: {score} on {road}",
            rank=rank,
            score=outcome.score,
            road=road_name(language, outcome.road),
        )
        paint = partial(self._draw_score, rank, outcome)
        look_back = partial(self._look_back, outcome)
        return Tile(f"best:{rank}", box, label, paint, look_back, ROW._replace(radius=8))

    def _draw_score(self, rank: int, outcome: Outcome, canvas: Canvas, row: Box) -> None:
        language, ink = self.language, SAFFRON if rank == 1 else IVORY
        canvas.text(language.number(rank), row.part(4, 0, 36, row.h), STRONG.tinted(ink))
        score = NUMBER._replace(size=22, colour=ink, align=Align.END)
        canvas.text(language.number(outcome.score), row.part(40, 1, 84, row.h), score)
        road = road_name(language, outcome.road)
        canvas.text(road, row.part(140, 0, 150, row.h), CAPTION.aligned(Align.START))
        for stop in range(len(ROADS[outcome.road].stops)):
            colour = SAFFRON if stop < outcome.stops_made else PANEL
            canvas.icon(Icon.STAR, (row.x + 302 + 15 * stop, row.centre[1]), 13, colour)

    def _look_back(self, outcome: Outcome) -> None:
        if journey := self.context.caravans.load(outcome.key):
            self.go(to.RESUME_CARAVAN, journey)
