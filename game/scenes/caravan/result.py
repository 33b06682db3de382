"""The end of a try, over the dimmed table: coins counted out, or a glass spilled."""

import math
from functools import partial
from typing import NamedTuple

from game.art.caravan.bazaar import bazaar
from game.art.caravan.charms import charm_picture
from game.art.caravan.tokens import Glass, coin, flame, glass
from game.art.cards.knaves import knave_medal
from game.caravan.bazaar import GLASSES
from game.caravan.moves import Act
from game.play.caravan import LiveRun
from game.rules import Suit
from game.rules.seats import PLAYER
from game.scenes.caravan.meters import heat_of
from game.scenes.caravan.postcard import POSTCARD, draw_postcard
from game.scenes.caravan.scenery import ending_backdrop
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.count_out import CountOut
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point, centred
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, MIST, SAFFRON
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, HEADING, NUMBER, ROW, SMALL, STRONG
from game.ui.drawing.tween import ease_out, progress
from game.words.aloud import named
from game.words.caravan_table import (
    glasses_left,
    miss_words,
    points_against_goal,
    points_explained,
    takings_lines,
)

# Table seconds.
_START, _A_LINE, _TALLY, _SPILL = 0.35, 0.45, 0.7, 1.0
_TICK = 0.07
GLASS, _PICTURE = 170, 38  # sizes
_ROWS = 5  # there is room for more, but then they shrink
_VERDICT, _MAIN = Box(128, 130, 596, 72), Box(128, 210, 596, 366)


class _Count(NamedTuple):
    lines: int  # that have appeared
    coins: int  # counted so far


class Result(CountOut):
    box = centred(1100, 640)

    def __init__(self, context: Context, live: LiveRun) -> None:
        super().__init__(context)
        self.live, self._run, self._attempt = live, live.run, live.run.current
        self._cast = context.cast(self._attempt.stop.opponents)
        self._amounts = [line.coins for line in takings_lines(self.language, self._run)]
        self._counted_at = _START + _A_LINE * len(self._amounts)
        self.length = self._counted_at + (_TALLY if self._attempt.is_made else _SPILL)
        self._patches = Patches()

    def title(self) -> str:
        say = self.language.say
        return say("Goal made!") if self._attempt.is_made else say("Goal missed")

    def prompt(self) -> str:
        return points_against_goal(self.language, self._attempt)

    def contents(self) -> list[Control]:
        say, run = self.language.say, self._run
        leave, onward, review = self.body.band(454, 58, margin=80).columns(3, 8)
        words = say("To the bazaar") if self._attempt.is_made else say("Deal again")
        if run.is_over:
            words = say("End of the road")
        controls: list[Control] = [Button("next", onward, words, self._go_on, Tone.LEADING)]
        if self._attempt.round.turns_of(PLAYER):
            look = self.go.link(to.REVIEW_LAST_TRY, self.live.journey)
            controls.append(Button("review", review.inset(24, 6), say("Review the round"), look))
        if not run.is_over:  # or the high scores and the feats would be missed
            controls.append(Button("leave", leave.inset(24, 6), say("Main menu"), self.go.menu))
        return controls

    def update(self, seconds: float) -> bool:
        self.live.update()
        if not self.is_moving:
            return False
        before, counted = self.clock, self._count
        self.count_on(seconds)
        if before < _START <= self.clock:
            self._draw_ahead()
        play, count = self.screen.sounds.play, self._count
        if count.lines > counted.lines:
            play(Sound.CHAIN, count.lines - 1)
        elif count.coins > counted.coins and before // _TICK < self.clock // _TICK:
            play(Sound.COIN)
        if before < self._counted_at <= self.clock:
            is_spared = self._attempt.saved_by is not None
            play(Sound.COINS if self._attempt.is_made else Sound.BUY if is_spared else Sound.SPILL)
        return True

    def fill(self, canvas: Canvas) -> None:
        with canvas.described_as(""):  # it is the prompt
            canvas.text(self.prompt(), _VERDICT.band(0, 42), HEADING)
        if self._attempt.round.tricks:
            explained = points_explained(self.language, self._attempt)
            canvas.text(explained, _VERDICT.band(42, 30), BODY.tinted(MIST))
        if self._attempt.is_made:
            self._draw_takings(canvas, _MAIN)
        else:
            self._draw_miss(canvas, _MAIN)
        talks = self.context.settings.talk
        postcard = partial(draw_postcard, canvas, self.language, self._cast, self._run, talks)
        self._patches.draw(canvas, POSTCARD, None, postcard)

    @property
    def _count(self) -> _Count:
        shares = self._shares
        coins = sum(
            round(amount * share) for amount, share in zip(self._amounts, shares, strict=True)
        )
        return _Count(sum(share > 0 for share in shares), coins)

    @property
    def _shares(self) -> list[float]:
        """How far each line has been counted."""
        starts = (_START + _A_LINE * place for place in range(len(self._amounts)))
        return [progress(self.clock, start, _A_LINE * 0.8) for start in starts]

    def _draw_ahead(self) -> None:
        if self._run.is_over:
            ending_backdrop(self.screen.stage, self._run.stop.city).begin()
        elif self._attempt.is_made:
            bazaar.plan(self.screen.stage.size).begin()

    def _go_on(self) -> None:
        if not self._run.is_over:
            self.live.do(Act.GO_ON)
        self.go(to.CARAVAN_SCENE, self.live)

    def _draw_takings(self, canvas: Canvas, box: Box) -> None:
        language, run, total = self.language, self._run, sum(self._amounts)
        lines = takings_lines(language, run)
        rows = box.band(0, 256).rows(max(len(lines), _ROWS), 5)
        for (source, words, coins), share, row in zip(lines, self._shares, rows, strict=False):
            canvas.shape(row, ROW, 1 if share else 0.35)
            if share:
                with canvas.read_together(row):
                    canvas.text(
                        words, row.part(58, 0, row.w - 228, row.h), BODY.aligned(Align.START)
                    )
                    figure = NUMBER._replace(size=28, colour=SAFFRON, align=Align.END)
                    amount = language.signed(round(coins * share))
                    canvas.text(amount, row.part(row.w - 170, 0, 116, row.h), figure)
                self._draw_source(canvas, source, (row.x + 30, row.centre[1]))
                canvas.art(coin, (row.end - 30, row.centre[1]), 28)
        banked = progress(self.clock, self._counted_at, _TALLY)
        purse, middle, score = box.band(270, 96).columns(3, 12)
        swell = 0 if self.screen.reduced_motion else 4 * round(3 * math.sin(math.pi * banked))
        canvas.shape(middle.inset(-swell, 6 - swell / 2), Skin(SAFFRON, IVORY, radius=20, line=2))
        big = NUMBER._replace(size=56, colour=LAPIS)
        with canvas.described_as(named(language, language.say("Total"), language.signed(total))):
            canvas.text(language.signed(self._count.coins), middle.inset(12, 8), big)
        to_come = round(total * (1 - ease_out(banked)))
        for cell, caption, figure_now in (
            (purse, language.say("Coins to spend"), run.coins),
            (score, language.say("Score"), run.score),
        ):
            with canvas.read_together(cell):
                canvas.text(caption, cell.band(12, 26), SMALL)
                canvas.text(language.number(figure_now - to_come), cell.band(38, 46), NUMBER)

    def _draw_source(self, canvas: Canvas, source: str, centre: Point) -> None:
        if source in ("goal", "spare_points"):
            canvas.dot(centre, 16, SAFFRON)
            canvas.icon(Icon.CHECK if source == "goal" else Icon.PLUS, centre, 18, LAPIS)
            return
        four_colour = self.context.settings.four_colour
        pictures = {
            "tricks": partial(flame, heat_of(self._attempt.longest_chain)),
            "gifts": partial(knave_medal, Suit.HEARTS, four_colour=four_colour),
            "glasses": partial(glass, Glass.FULL),
        }
        canvas.art(pictures.get(source, partial(charm_picture, source)), centre, _PICTURE)

    def _draw_miss(self, canvas: Canvas, box: Box) -> None:
        language, run, spare = self.language, self._run, self._attempt.saved_by
        spilled = progress(self.clock, self._counted_at, _SPILL)
        shelf = box.band(4, 200, margin=40)
        with canvas.described_as(""):
            for place, cell in enumerate(shelf.columns(GLASSES)):
                is_this_one = place == run.glasses - (spare is not None)
                state = Glass.FULL if place < run.glasses else Glass.EMPTY
                if is_this_one and (spilled < 1 or not spare):
                    state = Glass.SPILLING if spilled else Glass.FULL
                x, y = cell.centre
                if is_this_one and not self.screen.reduced_motion:
                    x += 9 * (1 - spilled) * math.sin(spilled * 34)
                canvas.art(partial(glass, state), (x, y), GLASS)
                if is_this_one and spare and spilled:
                    canvas.art(partial(charm_picture, spare), (cell.end - 24, cell.y + 26), 76)
        left = STRONG._replace(size=24, colour=IVORY if run.glasses > 1 else CORAL)
        words = glasses_left(language, run.glasses) if run.glasses else language.say("No tea left")
        canvas.text(words, box.band(206, 40), left, spilled)
        canvas.text(miss_words(language, run), box.band(250, 112), BODY.tinted(MIST))
