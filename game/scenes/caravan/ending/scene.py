"""The arrival in Shiraz and the end of a run: the score counted out, its rank, and what next."""

from random import Random

from game.art.caravan.bazaar import bazaar
from game.art.caravan.tokens import coin
from game.caravan.moves import Act
from game.caravan.roads import LAST_STOP
from game.caravan.run import Phase
from game.play.caravan.gains import gains_of
from game.play.caravan.live import LiveRun
from game.scenes.caravan.common.figures import draw_figure
from game.scenes.caravan.common.scenery import draw_train, ending_backdrop
from game.scenes.caravan.common.show import Cue, Show
from game.scenes.caravan.ending.accounts import accounts_of, charms_of, draw_bars, draw_build
from game.scenes.caravan.ending.news import draw_news
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.ui.audio.sound import NOTES, Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, NUMBER, ON_SAFFRON, PLATE, SAFFRON_BADGE, SMALL, TITLE
from game.ui.drawing.tween import ease_out, overshoot
from game.words.caravan.numbers import amount
from game.words.caravan.places import city_name
from game.words.caravan.runs import run_title, why_unranked

_SCORE = Box(24, 24, 500, 262)
_BUTTONS = Box(150, 644, 980, 60)
_FIRST, _EACH = 0.5, 0.2  # seconds, before the count and for each stop of it
_SHOWER, _COINS = 2.2, 40


class EndingScene(Show):
    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        run = live.run
        self._live, self._run, self._stop, self._outcome = live, run, run.stop, live.saved.outcome
        self._accounts, self._charms = accounts_of(run), charms_of(run)
        self._paid = sum(bool(account.takings) for account in self._accounts)
        self.gains = gains_of(live.saved, context.store)
        if run.is_finished:
            context.stop_offering_lessons()  # or the menu would still greet a newcomer
        self._is_won = run.is_finished and (not run.is_endless or run.stops_paid == LAST_STOP)
        self._counted = _FIRST + _EACH * self._paid
        self.start(self._counted + (_SHOWER if self._is_won else 0.9), self._soundtrack())

    def title(self) -> str:
        say, run = self.language.say, self._run
        if run.stops_paid == LAST_STOP:
            return say("The end of the endless road!")
        if self._is_won:
            return say("The caravan has arrived!")
        return say("The road ends in {city}", city=city_name(self.language, self._stop.city))

    def prompt(self) -> str:
        say, run = self.language.say, self._run
        if run.phase is Phase.ARRIVED:
            return say(
                "Your win is kept. You may go on, with ever higher tolls, as far as stop {last}.",
                last=LAST_STOP,
            )
        if run.stops_paid == LAST_STOP:
            return say("All {last} tolls are paid. There is no stop beyond this.", last=LAST_STOP)
        if run.is_endless:
            return say(
                "You paid {stops} tolls. The road to Shiraz scored {score}.",
                stops=run.stops_paid,
                score=amount(self.language, run.score),
            )
        return ""

    def back(self) -> None:
        self.go.menu()

    def draw_ahead(self) -> None:
        bazaar.plan(self.screen.stage.size).begin()

    def controls(self) -> list[Control]:
        say, go = self.language.say, self.go
        before, middle, after = _BUTTONS.columns(3, 16)
        before, after = before.inset(16, 7), after.inset(16, 7)
        if self._run.phase is Phase.ARRIVED:
            lead = Button("endless", middle, say("The endless road"), self._go_on, Tone.LEADING)
            aside = Button("finish", before, say("End the journey here"), self._finish)
        else:
            label = say("The next road") if self.gains.opened_road else say("Set out again")
            lead = Button("again", middle, label, self._again, Tone.LEADING)
            aside = Button("choose", before, say("Roads and travellers"), go.link(to.CARAVAN))
        look = go.link(to.REVIEW_RUN, self._live.saved)
        can_review = any(attempt.round.tricks for attempt in self._run.tries)
        return [
            lead,
            Button("review", after, say("Review the run"), look, enabled=can_review),
            aside,
            Button("leave", Box(824, 24, 160, 38), say("Main menu"), self.back),
            Button(
                "feats",
                Box(996, 24, 128, 38),
                say("Feats"),
                go.link(to.CARAVAN_FEATS),
                icon=Icon.STAR,
            ),
            self.language_button(Box(1136, 24, 112, 38)),
        ]

    def paint(self, canvas: Canvas) -> None:
        language = self.language
        canvas.backdrop(ending_backdrop(canvas.stage, self._stop).picture())
        if self._is_won and self.has_come(4):
            draw_train(canvas, (790, 292), 76, 300 * (1 - ease_out(self.share(0, self._counted))))
        self._draw_score(canvas)
        if self.has_come(2):
            draw_bars(canvas, language, self._accounts, self._count_of)
        if self.has_come(3):
            draw_build(canvas, language, self._charms, self._run.kit.charm_keys)
        draw_news(
            canvas,
            language,
            self.gains,
            self.context.settings.theme,
            lambda place: self.share(self._counted + 0.1 + 0.12 * place, 0.3),
        )
        if self._is_won and self.is_moving:
            self._draw_shower(canvas)

    def _soundtrack(self) -> list[Cue]:
        opening = Cue(0, Sound.WIN if self._is_won else Sound.LOSE, is_main=True)
        count = (
            Cue(_FIRST + _EACH * place, Sound.POINT, place * NOTES // len(self._accounts))
            for place in range(self._paid)
        )
        gains = self.gains
        is_news = gains.opened_road or any(it.is_earned for it in gains.feats)
        last = Sound.FEAT if is_news else Sound.RECORD if gains.place == 1 else Sound.COINS
        return [opening, *count, Cue(self._counted, last)]

    def _count_of(self, place: int) -> float:
        return self.share(_FIRST + _EACH * place, _EACH * 1.4)

    def _standing(self) -> str:
        say, place = self.language.say, self.gains.place
        if place == 1:
            return say("A new high score!")
        if place:
            return say("No. {rank} in your high scores", rank=place)
        return why_unranked(self.language, self._outcome) or say(
            "Not among your ten best this time."
        )

    def _draw_score(self, canvas: Canvas) -> None:
        language, run, prompt = self.language, self._run, self.prompt()
        canvas.shape(_SCORE, PLATE._replace(opacity=0.95))
        title = TITLE if self._is_won else TITLE.tinted(IVORY)
        canvas.text(self.title(), _SCORE.band(8, 54, margin=14), title)
        canvas.text(run_title(language, self._outcome), _SCORE.band(60, 26, margin=14), SMALL)
        score = run.score + run.endless_score
        to_come = sum(
            account.takings * round(100 * (1 - self._count_of(place))) // 100
            for place, account in enumerate(self._accounts)
        )
        box = _SCORE.band(84 if prompt else 100, 80, margin=20)
        with canvas.described_as(
            language.say("Score: {score}", score=amount(language, score)), box
        ):
            style = NUMBER._replace(size=68, colour=SAFFRON)
            draw_figure(canvas, language, score - to_come, box, style)
        shown = self.share(self._counted, 0.3)
        foot = _SCORE.band((164 if prompt else 200) - 20 * (1 - overshoot(shown)), 38, margin=14)
        if self.gains.place:
            canvas.tag(self._standing(), foot, ON_SAFFRON._replace(size=18), SAFFRON_BADGE, shown)
        else:
            canvas.text(self._standing(), foot, SMALL, shown)
        canvas.text(prompt, _SCORE.band(205, 50, margin=16), BODY._replace(size=16), shown)

    def _draw_shower(self, canvas: Canvas) -> None:
        window, chance = canvas.stage.window, Random(self._run.number)
        for number in range(_COINS):
            x, delay = chance.random(), chance.uniform(0, _SHOWER / 2)
            if 0 < (fallen := self.share(self._counted + delay, _SHOWER / 2)) < 1:
                y = window.y - 30 + fallen**1.5 * (window.h + 60)
                canvas.art(coin, (window.x + x * window.w, y), 24 + number % 3 * 9)

    def _go_on(self) -> None:
        self._live.do(Act.ENDLESS)
        self.go(to.CARAVAN_SCENE, self._live)

    def _finish(self) -> None:
        """The page stays, since all that it tells is still true."""
        self._live.do(Act.END)
        self._run, self.focus.key = self._live.run, "again"
        gains_of(self._live.saved, self.context.store)

    def _again(self) -> None:
        """A daily caravan's traveller may not be open yet."""
        if self._outcome.day:
            self.go(to.CARAVAN)
        else:
            self.go(
                to.NEW_CARAVAN, self.gains.opened_road or self._run.road, self._run.kit.traveller
            )
