"""The end of a match: the podium, the race, and what it earned."""

import math
from random import Random

from game.art.cards.suits import suit_sign
from game.art.portraits import Mood
from game.art.teahouse.cloth import table_cloth
from game.rules import Suit
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.scenes.match.flow import leave_table
from game.scenes.match.victory.earnings import SLIDE_IN, Earnings
from game.storage.matches.saved_match import SavedMatch
from game.table.cast import SEAT_COLOURS
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.chart import Chart
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, CORAL, GOLD, IVORY, LAPIS, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, NUMBER, PLATE, SMALL, STRONG, TITLE
from game.ui.drawing.tween import ease_in_out, overshoot, progress
from game.words.aloud import listed, named
from game.words.commentary import figures_by_name
from game.words.matches import match_title

_PODIUM = Box(70, 150, 560, 320)
_RACE = Box(676, 150, 540, 320)
_RISING, _CONFETTI = 1.6, 5.0  # seconds
_SIGNS = 70


class Victory(Page):
    def __init__(self, context: Context, saved_match: SavedMatch, practice: bool) -> None:
        super().__init__(context)
        self._saved_match, self._match, self._practice = saved_match, saved_match.match, practice
        self._cast = context.cast(saved_match.opponents, saved_match.name)
        self._won = self._match.winner == PLAYER
        self.earnings = None if practice else Earnings(context, saved_match)
        self._clock = 0.0
        self.screen.sounds.play(Sound.WIN if self._won else Sound.LOSE)

    @property
    def is_moving(self) -> bool:
        return self._clock < (
            _CONFETTI if self._won and not self.screen.reduced_motion else _RISING + SLIDE_IN
        )

    def update(self, seconds: float) -> bool:
        if not self.is_moving:
            return False
        if self.earnings and self._clock < _RISING <= self._clock + seconds:
            self.earnings.announce(self.screen.sounds)
        self._clock += seconds
        return True

    def back(self) -> None:
        leave_table(self.context, self._practice)

    def controls(self) -> list[Control]:
        say = self.language.say
        leave, again, review = Box(170, 622, 940, 60).columns(3, 24)
        language = self.language_button(Box(1136, 32, 112, 38))
        if self._practice:
            return [
                Button("leave", again, say("Back to the review"), self.back, Tone.LEADING),
                language,
            ]
        look = self.go.link(to.REVIEW_MATCH, self._saved_match.record)
        onward = Button("again", again, say("Play again"), self.go.link(to.NEW_MATCH), Tone.LEADING)
        if self._saved_match.daily:
            onward = Button("again", again, say("Today's games"), self._to_today, Tone.LEADING)
        return [
            onward,
            Button("review", review.inset(24, 7), say("Review the match"), look),
            Button("leave", leave.inset(24, 7), say("Main menu"), self.back),
            Button(
                "feats", Box(32, 32, 128, 38), say("Feats"), self.go.link(to.FEATS), icon=Icon.STAR
            ),
            language,
        ]

    def _to_today(self) -> None:
        self.go.menu()
        self.go(to.TODAY)

    def title(self) -> str:
        language, winner = self.language, self._match.winner
        assert winner is not None
        if self._won:
            return language.say("You win!")
        return language.say("{name} wins", name=self._cast.name(language, winner))

    def prompt(self) -> str:
        if not self._won:
            return self.language.say("Not this time. Have a glass of tea and try again.")
        return self.language.count(
            "Well played: it took you {n} round.",
            "Well played: it took you {n} rounds.",
            len(self._match.rounds),
        )

    def paint(self, canvas: Canvas) -> None:
        canvas.backdrop(table_cloth(canvas.stage.size, self.context.settings.theme))
        if self._won and self.is_moving and not self.screen.reduced_motion:
            self._draw_confetti(canvas)  # first, so that it hides no words
        style = TITLE._replace(size=68) if self._won else TITLE._replace(size=54, colour=IVORY)
        canvas.text(self.title(), Box(240, 22, 800, 86), style)
        canvas.text(self.prompt(), Box(240, 106, 800, 34), BODY)
        with canvas.described_as(self._podium_in_words(), _PODIUM):
            self._draw_podium(canvas)
        with canvas.described_as(self._race_in_words(), _RACE):
            self._draw_race(canvas)
        if self.earnings:
            self.earnings.draw(
                canvas, self.language, self._clock - _RISING, self.screen.reduced_motion
            )

    def _draw_podium(self, canvas: Canvas) -> None:
        language, match = self.language, self._match
        second, first, third = _PODIUM.columns(3, 8)
        for seat, column in zip(match.standings, (first, second, third), strict=True):
            rank = sum(total > match.totals[seat] for total in match.totals)
            risen = overshoot(progress(self._clock, 0.25 * (2 - rank), 0.6))
            height = 60 + round((116, 76, 44)[rank] * risen / 2) * 2
            block = column.band(column.h - height, height)
            canvas.shape(
                block, Skin(SEAT_COLOURS[seat] if rank == 0 else TILE, GOLD, radius=10, line=2)
            )
            ink = LAPIS if rank == 0 else IVORY
            name = self._cast.name(language, seat)
            canvas.text(name, block.band(12, 34, margin=6), STRONG._replace(size=21, colour=ink))
            if risen > 0.9:
                total = language.number(match.totals[seat])
                canvas.text(total, block.band(46, 56), NUMBER._replace(size=46, colour=ink))
            if rank == 0:
                canvas.icon(
                    Icon.STAR,
                    (block.centre[0], block.bottom - 38 * risen),
                    44 * (risen > 0.9),
                    LAPIS,
                )
            size = 136 if rank == 0 else 108
            mood = Mood.PLEASED if rank == 0 else Mood.STUNG if self._won else Mood.CALM
            self._cast.draw(canvas, seat, (column.centre[0], block.y - size / 2 + 6), size, mood)

    def _podium_in_words(self) -> str:
        language, match = self.language, self._match
        names = [self._cast.name(language, seat) for seat in match.standings]
        totals = figures_by_name(language, names, [match.totals[it] for it in match.standings])
        return named(language, language.say("Total"), totals)

    def _race_in_words(self) -> str:
        language = self.language
        totals = listed(language, (language.number(it[PLAYER]) for it in self._match.race[1:]))
        return language.say("Your total after each round: {totals}", totals=totals)

    def _draw_race(self, canvas: Canvas) -> None:
        language, match = self.language, self._match
        canvas.shape(_RACE, PLATE)
        words = match_title(language, match.seed, self._saved_match.daily)
        words = language.say("{match}, round by round", match=words)
        canvas.text(words, _RACE.band(10, 28, margin=12), SMALL)
        race = match.race
        low, high = min(map(min, race)), max(map(max, race))
        chart = Chart(
            canvas, _RACE.band(42, 270, margin=18), (0, len(race) - 1), (low - 1, high + 1)
        )
        step = 5 * (1 + (high - low) // 40)
        for total in range(-(-low // step) * step, high + 1, step):
            if abs(total - match.target) * 2 > step:
                chart.level(total, language.number(total))
        chart.level(match.target, language.number(match.target), SAFFRON)
        for done in range(0, len(race), 1 + len(race) // 12):
            chart.mark(done, language.number(done))
        share = ease_in_out(progress(self._clock, 0, _RISING))
        for seat in reversed(match.standings):
            points = [(done, totals[seat]) for done, totals in enumerate(race)]
            end = chart.trace(points, SEAT_COLOURS[seat], 3.5, share)
            is_hidden = seat == match.standings[2] and match.totals.count(match.totals[seat]) > 1
            end = end[0] - 28 * chart.way * share * is_hidden, end[1]
            canvas.dot(end, 17, SEAT_COLOURS[seat])
            self._cast.draw(canvas, seat, end, 30)

    def _draw_confetti(self, canvas: Canvas) -> None:
        window, chance = canvas.stage.window, Random(self._match.seed)
        for sign in range(_SIGNS):
            x, delay, sway = chance.random(), chance.uniform(0, 2), chance.uniform(0, math.tau)
            fallen = (self._clock - delay) / chance.uniform(2, _CONFETTI - 2)
            colour = (SAFFRON, CORAL, AQUA, IVORY, CORAL)[sign % 5]
            picture = suit_sign(
                tuple(Suit)[sign % 4], canvas.stage.pixels(18 + sign % 3 * 7), colour
            )
            x = window.x + x * window.w + 26 * math.sin(sway + 3 * self._clock)
            canvas.picture(picture, (x, window.y - 30 + fallen * (window.h + 60)))
