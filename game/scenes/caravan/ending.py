"""The end of a run: the score counted out stop by stop, its rank, and what it opened."""

from collections.abc import Callable
from functools import partial
from math import pi, sin
from random import Random

from game.art.caravan.tokens import Glass, coin, glass
from game.caravan.journey import Journey
from game.caravan.roads import ROADS, Stop
from game.feats.progress import FeatProgress
from game.play.caravan import LiveRun
from game.scenes.caravan.purse import draw_coins
from game.scenes.caravan.scenery import ROAD_VIEWS, draw_skyline, draw_train, ending_backdrop
from game.scenes.caravan.show import Cue, Show
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.trophies import WON_PLATE, draw_gain, draw_more_feats
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, MIST, NIGHT, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import (
    BODY,
    CAPTION,
    HEADING,
    NUMBER,
    ON_SAFFRON,
    PLATE,
    SAFFRON_BADGE,
    SMALL,
    STRONG,
    TITLE,
)
from game.ui.drawing.tween import ease_out, overshoot
from game.words.aloud import named
from game.words.caravan import city_name, road_name, run_title

_SCORE = Box(40, 32, 450, 282)
_STOPS = Box(40, 354, 1200, 142)
_GAINS = Box(40, 505, 1200, 116)
_PLATES = 4
_FIRST, _EACH = 0.7, 0.36  # seconds, before the count and for each stop of it
_SHOWER, _COINS = 2.6, 46


class Ending(Show):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        journey, caravans = live.journey, context.caravans
        self._journey, self._run = journey, journey.run
        self._takings = [it.takings.total for it in self._run.tries if it.takings]
        best = [outcome.key for outcome in caravans.high_scores()]
        self.rank = best.index(journey.key) + 1 if journey.key in best else None
        self.opened = _road_opened_by(journey, context)
        self.gains = FeatProgress(context.store).count_caravan(journey)
        if self._run.is_finished and not context.settings.offered_lessons:
            context.change(offered_lessons=True)  # or the menu would still greet a newcomer
        self._counted = _FIRST + _EACH * len(self._takings)
        self.start(self._counted + (_SHOWER if self._run.is_finished else 1), self._soundtrack())

    def title(self) -> str:
        if self._run.is_finished:
            return self.language.say("The caravan has arrived!")
        city = city_name(self.language, self._run.stop.city)
        return self.language.say("The road ends in {city}", city=city)

    def prompt(self) -> str:
        say = self.language.say
        if self.rank == 1:
            return say("Your best caravan yet!")
        if self.rank:
            return say("Number {rank} among your best caravans", rank=self.rank)
        if self._journey.is_repeat:
            return say("Not ranked: you had played this number before.")
        if self._journey.stood_in:
            return say("Not ranked: a weaker bot had to stand in.")
        return say("Not among your ten best this time.")

    def back(self) -> None:
        self.go.menu()

    def controls(self) -> list[Control]:
        say, go = self.language.say, self.go
        leave, again, review = Box(170, 632, 940, 60).columns(3, 24)
        look = go.link(to.REVIEW_RUN, self._journey)
        can_review = any(attempt.round.tricks for attempt in self._run.tries)
        return [
            Button("again", again, say("New caravan"), go.link(to.CARAVAN), Tone.LEADING),
            Button("review", review.inset(24, 7), say("Review the run"), look, enabled=can_review),
            Button("leave", leave.inset(24, 7), say("Main menu"), self.back),
            Button("feats", Box(996, 24, 128, 38), say("Feats"), go.link(to.FEATS), icon=Icon.STAR),
            self.language_button(Box(1136, 24, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        stage, run = canvas.stage, self._run
        canvas.backdrop(ending_backdrop(stage, run.stop.city).picture())
        if run.is_finished:
            draw_train(canvas, (760, 348), 84, 420 * (1 - ease_out(self.share(0, self._counted))))
        self._draw_score(canvas)
        for stop, box in zip(run.stops, _STOPS.columns(len(run.stops), 8), strict=True):
            with canvas.described_as(self._stop_in_words(stop), box):
                self._draw_stop(canvas, stop, box)
        self._draw_gains(canvas)
        if run.is_finished and self.is_moving:
            self._draw_shower(canvas)

    def _soundtrack(self) -> list[Cue]:
        opening = Cue(0, Sound.WIN if self._run.is_finished else Sound.LOSE, is_main=True)
        count = [
            Cue(_FIRST + _EACH * stop, Sound.CHAIN, stop) for stop in range(len(self._takings))
        ]
        if any(gain.is_earned for gain in self.gains) or self.opened:
            return [opening, *count, Cue(self._counted, Sound.FEAT)]
        return [opening, *count, Cue(self._counted, Sound.RECORD if self.rank else Sound.COINS)]

    def _draw_score(self, canvas: Canvas) -> None:
        language, run = self.language, self._run
        canvas.shape(_SCORE, PLATE._replace(opacity=0.95))
        title = TITLE if run.is_finished else TITLE.tinted(IVORY)
        canvas.text(self.title(), _SCORE.band(12, 58, margin=14), title)
        canvas.text(run_title(language, self._journey), _SCORE.band(70, 28, margin=14), SMALL)
        score = sum(round(coins * self._count_of(stop)) for stop, coins in enumerate(self._takings))
        box = _SCORE.band(106, 104, margin=20)
        with canvas.described_as(language.say("Score: {score}", score=run.score), box):
            draw_coins(
                canvas, language.number(score), box, NUMBER._replace(size=76, colour=SAFFRON)
            )
        shown = self.share(self._counted, 0.3)
        foot = _SCORE.band(218 - 24 * (1 - overshoot(shown)), 46, margin=14)
        if self.rank:
            canvas.tag(self.prompt(), foot, ON_SAFFRON._replace(size=20), SAFFRON_BADGE, shown)
        else:
            canvas.text(self.prompt(), foot, BODY._replace(size=17), shown)

    def _stop_in_words(self, stop: Stop) -> str:
        """Nothing for one that was not made."""
        if stop.index >= len(self._takings):
            return ""
        coins = self.language.count("{n} coin.", "{n} coins.", self._takings[stop.index])
        return named(self.language, city_name(self.language, stop.city), coins)

    def _count_of(self, stop: int) -> float:
        return self.share(_FIRST + _EACH * stop, _EACH * 0.8)

    def _draw_stop(self, canvas: Canvas, stop: Stop, box: Box) -> None:
        language, share = self.language, self._count_of(stop.index)
        is_made = stop.index < len(self._takings) and share > 0
        box = box.band(-14 * sin(share * pi) * is_made, box.h)
        tries = [attempt for attempt in self._run.tries if attempt.stop.index == stop.index]
        view = box.band(5, 80, margin=5)
        canvas.shape(box, PLATE if is_made else PLATE._replace(edge=None))
        draw_skyline(canvas, stop.city, view, is_grey=not is_made)
        misses = sum(attempt.is_over and not attempt.is_made for attempt in tries)
        for miss in range(min(misses, 4)):
            spot = view.x + 20 + 37 * miss, view.y + 20
            canvas.dot(spot, 18, NIGHT)
            canvas.art(partial(glass, Glass.SPILLING), (spot[0], spot[1] - 6), 34)
        name = STRONG._replace(size=16, colour=IVORY if is_made else MIST)
        canvas.text(city_name(language, stop.city), box.band(86, 25), name)
        if is_made:
            coins = language.number(self._takings[stop.index])
            draw_coins(canvas, coins, box.band(110, 28), NUMBER._replace(size=21, colour=SAFFRON))

    def _draw_gains(self, canvas: Canvas) -> None:
        language, theme = self.language, self.context.settings.theme
        plates: list[Callable[[Box], None]] = [
            partial(draw_gain, canvas, language, gain, theme) for gain in self.gains
        ]
        if self.opened:
            plates.insert(0, partial(self._draw_opened, canvas, self.opened))
        earned = bool(self.opened) + sum(gain.is_earned for gain in self.gains)
        if earned > _PLATES:
            plates[_PLATES - 1] = partial(draw_more_feats, canvas, language, earned - _PLATES + 1)
        cells = _GAINS.columns(_PLATES, 10)
        shift = (_GAINS.end - cells[min(len(plates), _PLATES) - 1].end) / 2
        for place, (plate, cell) in enumerate(zip(plates, cells, strict=False)):
            if come := ease_out(self.share(self._counted + 0.2 + 0.12 * place, 0.3)):
                plate(cell.part(shift, 16 * (1 - come), cell.w, cell.h))

    def _draw_opened(self, canvas: Canvas, road: int, box: Box) -> None:
        canvas.shape(box, WON_PLATE)
        draw_skyline(canvas, ROAD_VIEWS[road], box.part(8, 8, 112, box.h - 16))
        words = box.part(126, 0, box.w - 134, box.h)
        canvas.text(
            self.language.say("A new road is open!"), words.band(12, 30), CAPTION.tinted(IVORY)
        )
        name = HEADING._replace(size=22, colour=SAFFRON)
        canvas.text(road_name(self.language, road), words.band(40, 56), name)

    def _draw_shower(self, canvas: Canvas) -> None:
        window, chance = canvas.stage.window, Random(self._run.number)
        for number in range(_COINS):
            x, delay = chance.random(), chance.uniform(0, _SHOWER / 2)
            if 0 < (fallen := self.share(self._counted + delay, _SHOWER / 2)) < 1:
                y = window.y - 30 + fallen**1.5 * (window.h + 60)
                canvas.art(coin, (window.x + x * window.w, y), 24 + number % 3 * 9)


def _road_opened_by(journey: Journey, context: Context) -> int | None:
    """The next road, if this was the first run to finish its own."""
    road = journey.run.road
    finishers = [it.key for it in context.caravans.outcomes() if it.is_finished and it.road >= road]
    return road + 1 if finishers == [journey.key] and road + 1 in ROADS else None
