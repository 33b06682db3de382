"""The end of a try, over the dimmed table: what paid, or a glass spilled and a way to win."""

import math
from functools import partial

from game.art.caravan.bazaar import bazaar
from game.art.caravan.tokens import Glass, glass
from game.caravan.analysis.way_to_win import Way
from game.caravan.attempt import Ending
from game.caravan.effects.events import FACTORS, Origin, What
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.play.caravan.live import LiveRun
from game.scenes.caravan.common.scenery import ending_backdrop
from game.scenes.caravan.common.things import draw_picture
from game.scenes.caravan.result.earnings import draw_earnings, earnings_of
from game.scenes.caravan.result.last_word import draw_last_word
from game.scenes.caravan.takings.board import draw_board
from game.scenes.caravan.takings.counter import Reading
from game.scenes.caravan.takings.ledger import draw_ledger
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, CORAL, IVORY, MIST, SAFFRON, TILE
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, HEADING, ROW, STRONG
from game.ui.drawing.tween import progress
from game.ui.input.events import Command, Event, Key
from game.words.caravan import result as words
from game.words.caravan.table import glasses_left

LARGE_GLASS = 150  # its size
# Seconds at normal speed.
_START, _A_LINE, _SPILL = 0.3, 0.2, 0.9
_DEAF = 0.35  # real seconds, so that a key meant to hurry the last trick does not go on

_BOARD, _RIVAL = Box(120, 128, 600, 106), Box(750, 128, 410, 106)
_MAIN, _SIDE = Box(120, 244, 600, 344), Box(750, 244, 410, 344)


class ResultSheet(Sheet):
    """One press goes on, even while it is being counted out."""

    has_back = False

    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self.live, self._run, self._attempt = live, live.run, live.run.current
        self._cast = context.cast(self._attempt.stop.opponents)
        self._lines = len(earnings_of(self._attempt)) if self._attempt.is_paid else 0
        self._length = _START + (_A_LINE * self._lines if self._attempt.is_paid else _SPILL)
        self._search = None if self._attempt.is_paid else live.search_way()
        self._clock = self._age = 0.0
        self._patches = Patches()

    @property
    def is_moving(self) -> bool:
        is_searching = self._search is not None and self._search.is_working
        return self._clock < self._length or self._age < _DEAF or is_searching

    def title(self) -> str:
        say = self.language.say
        if self._attempt.ending is Ending.GIVEN_UP:
            return say("You gave this try up")
        return say("Toll paid!") if self._attempt.is_paid else say("Short of the toll")

    def back(self) -> None:
        self.focus.key = "leave"

    def contents(self) -> list[Control]:
        say, run, go = self.language.say, self._run, self.go
        leave, onward, review = Box(200, 602, 880, 58).columns(3, 8)
        label = words.onward_words(self.language, run)
        controls: list[Control] = [Button("next", onward, label, self._go_on, Tone.LEADING)]
        if way := self._way_that_pays:
            box, show = _SIDE.band(276, 48, margin=70), go.link(to.WAY_TO_WIN, self._attempt, way)
            controls.append(Button("way", box, say("Show me"), show, icon=Icon.EYE))
        if self._attempt.round.tricks:
            look = go.link(to.REVIEW_LAST_TRY, self.live.saved)
            controls.append(Button("review", review.inset(24, 6), say("Review the round"), look))
        if run.phase is Phase.RESULT:  # or the high scores and the feats would be missed
            controls.append(Button("leave", leave.inset(24, 6), say("Main menu"), go.menu))
        return controls

    def handle(self, event: Event) -> bool:
        is_press = isinstance(event, Key) and event.command is Command.PRESS
        return (is_press and self._age < _DEAF) or super().handle(event)

    def update(self, seconds: float) -> bool:
        changed = self._search is not None and self._search.update()
        before, counted, play = self._clock, self._counted, self.screen.sounds.play
        self._age += seconds
        self._clock = min(self._clock + seconds * self.context.settings.pace, self._length)
        if before < _START <= self._clock:
            self._draw_ahead()
            if not self._attempt.is_paid:
                play(Sound.SPILL)
        if self._counted > counted:
            play(Sound.COIN)
        if before < self._length <= self._clock:
            if self._attempt.is_paid:
                play(Sound.COINS)
            elif words.refilled_by(self._attempt):
                play(Sound.BUY)
        return changed or self._clock > before

    def fill(self, canvas: Canvas) -> None:
        language, run, attempt = self.language, self._run, self._attempt
        keep = partial(self._patches.draw, canvas)
        keep(_BOARD, None, partial(draw_board, canvas, language, _BOARD, Reading.of(attempt)))
        if attempt.is_paid:
            keep(_MAIN, None, partial(self._draw_what_paid, canvas))
            keep(_SIDE, self._counted, partial(self._draw_coins, canvas))
        else:
            self._draw_glasses(canvas, _MAIN.band(0, 160))
            keep(_MAIN.band(164, 180), None, partial(self._draw_why, canvas))
            keep(_SIDE, self._way_words, partial(self._draw_way, canvas))
        talks = self.context.settings.talk
        keep(
            _RIVAL, None, partial(draw_last_word, canvas, language, self._cast, run, talks, _RIVAL)
        )

    @property
    def _counted(self) -> int:
        return math.ceil(self._lines * progress(self._clock, _START, self._length - _START or 1))

    @property
    def _way_that_pays(self) -> Way | None:
        way = self._search.way if self._search else None
        return way if way and way.attempt.is_paid else None

    @property
    def _way_words(self) -> str:
        assert self._search
        if self._search.is_working:
            return self.language.say("Looking for one in these same cards…")
        return words.way_words(self.language, self._attempt, self._search.way)

    def _draw_ahead(self) -> None:
        if self._run.phase is not Phase.RESULT:
            ending_backdrop(self.screen.stage, self._run.stop).begin()
        elif self._attempt.is_paid:
            bazaar.plan(self.screen.stage.size).begin()

    def _go_on(self) -> None:
        if self.live.run.phase is Phase.RESULT:
            self.live.do(Act.GO_ON)
        self.go(to.CARAVAN_SCENE, self.live)

    def _draw_what_paid(self, canvas: Canvas) -> None:
        attempt, shown = self._attempt, (*FACTORS, What.TOLL, What.GROWTH, What.GILDED)
        _draw_heading(canvas, self.language.say("What paid"), _MAIN)
        events = [it for it in (*attempt.events, *attempt.reward) if it.what in shown]
        added = {source: attempt.added_by(source) for source in {it.source for it in events}}
        events.sort(key=lambda it: 0 if it.source.origin is Origin.BASIC else -added[it.source])
        draw_ledger(canvas, self.language, events, _MAIN.band(32, _MAIN.h - 32))

    def _draw_coins(self, canvas: Canvas) -> None:
        _draw_heading(canvas, self.language.say("Coins"), _SIDE)
        box = _SIDE.band(32, _SIDE.h - 34)
        draw_earnings(canvas, self.language, self._attempt, self._run.coins, box, self._counted)

    def _draw_glasses(self, canvas: Canvas, shelf: Box) -> None:
        run, refiller = self._run, words.refilled_by(self._attempt)
        spilled = progress(self._clock, _START, _SPILL) if self._clock < self._length else 1
        for place in range(run.most_glasses):
            x, y = shelf.centre
            x += (place - (run.most_glasses - 1) / 2) * (LARGE_GLASS + 10)
            is_this_one = place == run.glasses - (refiller is not None)
            state = Glass.FULL if place < run.glasses else Glass.EMPTY
            if is_this_one and (spilled < 1 or not refiller):
                state = Glass.SPILLING if spilled else Glass.FULL
            if is_this_one and not self.screen.reduced_motion:
                x += 9 * (1 - spilled) * math.sin(spilled * 34)
            canvas.art(partial(glass, state), (x, y), LARGE_GLASS)
            if is_this_one and refiller and spilled:
                draw_picture(canvas, refiller, (x + 56, shelf.y + 34), 64)

    def _draw_why(self, canvas: Canvas) -> None:
        language, run = self.language, self._run
        left = glasses_left(language, run.glasses) if run.glasses else language.say("No tea left")
        style = STRONG._replace(size=22, colour=IVORY if run.glasses > 1 else CORAL)
        canvas.text(left, _MAIN.band(164, 36), style)
        why = words.miss_words(language, run)
        canvas.text(why, _MAIN.band(202, 142), BODY._replace(size=19, colour=MIST))

    def _draw_way(self, canvas: Canvas) -> None:
        is_found = self._way_that_pays is not None
        canvas.shape(_SIDE, Skin(TILE, AQUA, line=2, opacity=0.55) if is_found else ROW)
        colour = AQUA if is_found else MIST
        canvas.icon(Icon.HINT, (_SIDE.centre[0], _SIDE.y + 42), 44, colour)
        canvas.text(self.language.say("A way to win"), _SIDE.band(72, 42), HEADING.tinted(colour))
        canvas.text(self._way_words, _SIDE.band(116, 152, margin=22), BODY._replace(size=19))


def _draw_heading(canvas: Canvas, heading: str, over: Box) -> None:
    style = STRONG._replace(size=18, colour=SAFFRON, align=Align.START)
    canvas.text(heading, over.band(0, 30, margin=4), style)
