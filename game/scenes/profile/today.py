"""Today's games, a calendar of the days played, and the streak."""

from dataclasses import dataclass
from datetime import date
from functools import partial

from game.art.caravan.travellers import traveller_portrait
from game.art.emblems import Emblem, emblem
from game.art.portraits import Mood
from game.caravan.effects.events import Origin
from game.caravan.progress.unlocks import daily_run
from game.i18n.calendar import WEEK, day_and_month, month_and_year, month_of, weekday_names
from game.play.match.numbers import daily_number, day_of
from game.play.today import Day, first_tries, longest_streak, streak
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.storage.matches.saved_match import Category
from game.ui.controls.widgets import Action, Button, Control, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, LAPIS, MIST, NIGHT, SAFFRON
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import CAPTION, HEADING, ROW, SMALL, STRONG
from game.words.caravan.content import sentence_of
from game.words.matches import category_meaning
from game.words.today import (
    caravan_result,
    caravan_terms,
    match_result,
    puzzle_result,
    shared_result,
    streak_words,
)

_MOST_WEEKS = 6
_MOST_OPEN = 4  # daily caravans that are looked through, for one of another day
_ROW, _DETAIL = 122, 50  # heights


@dataclass(frozen=True)
class _Earlier:
    """An unfinished game of another day. It still counts for that day."""

    day: date
    finish: Action


@dataclass(frozen=True)
class _Game:
    """One of the day's games, as its row shows it."""

    key: str
    emblem: Emblem
    name: str
    state: str
    is_tried: bool  # what is played now does not count
    is_open: bool
    play: Action
    earlier: _Earlier | None = None
    detail: str = ""  # what is particular to the day


class TodaySheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.new_day()
        waiting = (game for game in self._games() if game.is_open or not game.is_tried)
        self.focus.key = next((game.key for game in waiting), "copy")

    def new_day(self) -> None:
        self._today = self._shown = date.today()  # `_shown` is a day of the calendar's month
        self.resume()

    def resume(self) -> None:
        store, number = self.context.store, daily_number(self._today)
        self._days = first_tries(store)
        self._day = self._days.get(self._today, Day())
        self._streak = streak(self._days, self._today)
        match, caravans = store.unfinished(True), self.context.caravans
        self._is_match_open = match is not None and match.match.seed == number
        self._earlier_match = None if self._is_match_open else match
        self._is_match_seen = store.has_seen(number)
        self._kit = daily_run(number).kit
        self._caravan = caravans.first_try(self._today)
        self._is_caravan_open = caravans.open_daily(self._today) is not None
        begun = caravans.open_runs(daily=True, limit=_MOST_OPEN)
        self._earlier_caravan = next((it for it in begun if it.day != self._today), None)

    def title(self) -> str:
        return self.language.say("Today, {date}", date=day_and_month(self.language, self._today))

    def prompt(self) -> str:
        return self.language.say("Everyone gets the same cards today. Only your first try counts.")

    def _games(self) -> list[_Game]:
        language, day = self.language, self._day
        say, is_begun = language.say, day.match is not None and day.match.is_open
        match = say("To 20, against your chosen opponents.")
        if day.match:
            match = match_result(language, day.match)
        elif self._is_match_seen:
            match = category_meaning(language, Category.REPLAY)
        earlier_match = None
        if (begun := self._earlier_match) and (when := day_of(begun.match.seed)):
            earlier_match = _Earlier(when, self.go.link(to.RESUME, begun))
        twist = self._kit.twist or ""
        caravan = caravan_terms(language, self._kit.traveller, twist)
        if self._caravan:
            caravan = caravan_result(language, self._caravan)
        earlier_caravan = None
        if (left := self._earlier_caravan) and left.day:
            earlier_caravan = _Earlier(left.day, partial(self._travel_on, left.key))
        puzzle = say("One ending, with all hands open.")
        if day.puzzle:
            puzzle = puzzle_result(language, day.puzzle)
        return [
            _Game(
                "match",
                Emblem.MATCH,
                say("Daily match"),
                match,
                self._is_match_seen and not is_begun,
                self._is_match_open,
                self.go.link(to.DAILY_MATCH),
                earlier_match,
            ),
            _Game(
                "caravan",
                Emblem.CARAVAN,
                say("Daily caravan"),
                caravan,
                self._caravan is not None,
                self._is_caravan_open,
                self.go.link(to.DAILY_CARAVAN),
                earlier_caravan,
                sentence_of(language, Origin.TWIST, twist),
            ),
            _Game(
                "puzzle",
                Emblem.PUZZLE,
                say("Daily puzzle"),
                puzzle,
                day.puzzle is not None,
                False,
                self.go.link(to.DAILY_PUZZLE),
            ),
        ]

    def _travel_on(self, key: str) -> None:
        if saved := self.context.caravans.load(key):
            self.go(to.RESUME_CARAVAN, saved)

    def _rows(self) -> list[tuple[_Game, Box]]:
        rows, top = [], 38.0
        for game in self._games():
            rows.append((game, self.body.part(0, top, 600, _ROW + _DETAIL * bool(game.detail))))
            top += rows[-1][1].h + 10
        return rows

    @property
    def _calendar(self) -> Box:
        return self.body.part(620, 6, 420, 524)

    def contents(self) -> list[Control]:
        say, day = self.language.say, self._day
        controls: list[Control] = []
        for game, row in self._rows():
            label = say("Again, for fun") if game.is_tried else say("Play")
            box = row.part(_ROW + 4, row.h - 47, 210, 38)
            tone = Tone.PLAIN if game.is_tried else Tone.LEADING
            label = say("Continue") if game.is_open else label
            controls.append(Button(game.key, box, label, game.play, tone, note=game.name))
            if earlier := game.earlier:
                label = say("Finish {date}", date=day_and_month(self.language, earlier.day))
                box, key = box.part(box.w + 12, 0, 226, box.h), f"{game.key}:earlier"
                controls.append(Button(key, box, label, earlier.finish, note=game.name))
        has_result = bool(self._caravan or day.puzzle or (day.match and not day.match.is_open))
        box, label = self.body.part(150, 486, 300, 46), say("Copy the result for a friend")
        month, top = month_of(self.language, self._shown), self._calendar.band(116, 36, margin=16)
        return [
            *controls,
            Button("copy", box, label, self._copy, enabled=has_result),
            Button(
                "earlier",
                top.part(0, 0, 52, top.h),
                say("Earlier month"),
                partial(self._show, month.day_before),
                Tone.OPTION,
                Icon.BACK,
                icon_only=True,
                enabled=min(self._days, default=self._today) <= month.day_before,
            ),
            Button(
                "later",
                top.part(top.w - 52, 0, 52, top.h),
                say("Later month"),
                partial(self._show, month.day_after),
                Tone.OPTION,
                Icon.FORWARD,
                icon_only=True,
                enabled=month.day_after <= self._today,
            ),
        ]

    def _show(self, day: date) -> None:
        self._shown = day

    def _copy(self) -> None:
        saved_match = self.context.store.load(self._day.match.key) if self._day.match else None
        match = saved_match.match if saved_match else None
        day, caravan = self._day, self._caravan
        self.copy(shared_result(self.language, self._today, day, match, caravan, self._streak))

    def fill(self, canvas: Canvas) -> None:
        canvas.text(self.prompt(), self.body.part(0, 2, 600, 32), SMALL)
        for game, row in self._rows():
            canvas.shape(row, ROW)
            picture = partial(emblem, game.emblem)
            if game.emblem is Emblem.CARAVAN:
                picture = partial(traveller_portrait, self._kit.traveller, Mood.CALM)
            canvas.art(picture, (row.x + _ROW / 2 + 2, row.centre[1]), _ROW * 0.82)
            words = row.part(_ROW + 4, 0, row.w - _ROW - 18, row.h)
            name = HEADING._replace(size=30, align=Align.START)
            with canvas.read_together(words):
                canvas.text(game.name, words.band(3, 40), name)
                style = STRONG.tinted(SAFFRON) if game.is_tried else SMALL._replace(size=18)
                canvas.text(game.state, words.band(42, 30), style.aligned(Align.START))
                if game.detail:
                    style = CAPTION._replace(size=16, colour=IVORY, align=Align.START)
                    canvas.text(game.detail, words.band(72, _DETAIL - 4), style)
        canvas.shape(self._calendar, ROW._replace(opacity=0.35))
        self._draw_streak(canvas, self._calendar.band(10, 96, margin=16))
        self._draw_month(canvas, self._calendar.band(116, 366, margin=16))
        with canvas.described_as(""):
            self._draw_legend(canvas, self._calendar.band(486, 28, margin=70))

    def _draw_streak(self, canvas: Canvas, box: Box) -> None:
        language, longest = self.language, longest_streak(self._days)
        words = language.say("Finish one of today's games to start a streak.")
        if self._streak and not self._day.is_played:
            words = language.say("Finish one of today's games to keep it going.")
        elif self._streak:
            words = language.count("Your longest: {n} day", "Your longest: {n} days", longest)
        style = HEADING._replace(size=40, colour=SAFFRON if self._streak else MIST)
        heading = (
            streak_words(language, self._streak) if self._streak else language.say("No streak yet")
        )
        canvas.text(heading, box.band(2, 58), style)
        canvas.text(words, box.band(62, 28), SMALL)

    def _draw_month(self, canvas: Canvas, box: Box) -> None:
        language, month = self.language, month_of(self.language, self._shown)
        canvas.text(month_and_year(language, self._shown), box.band(0, 36, margin=60), HEADING)
        days = [self._days.get(when, Day()) for when in month.days]
        played, won = sum(day.is_played for day in days), sum(day.is_won for day in days)
        sentence = language.say("Days played: {played}; won: {won}", played=played, won=won)
        cells = [it for week in box.band(74, 292).rows(_MOST_WEEKS) for it in week.columns(WEEK)]
        with canvas.described_as(sentence, box):
            for name, cell in zip(
                weekday_names(language), box.band(46, 26).columns(WEEK), strict=True
            ):
                canvas.text(name, cell, CAPTION)
            for number, (when, day) in enumerate(zip(month.days, days, strict=True), 1):
                self._draw_day(canvas, number, when, day, cells[month.blanks + number - 1])

    def _draw_day(self, canvas: Canvas, number: int, when: date, day: Day, cell: Box) -> None:
        ink = IVORY if when <= self._today else MIST
        if day.is_won:
            canvas.icon(Icon.STAR, cell.centre, 46, SAFFRON)
            ink = LAPIS
        elif day.is_played:
            canvas.dot(cell.centre, 18, AQUA)
            ink = NIGHT
        if when == self._today:
            canvas.shape(cell.inset(2, 0), Skin(None, IVORY, radius=10, line=2))
        style = STRONG._replace(size=17, colour=ink) if when <= self._today else SMALL
        canvas.text(self.language.number(number), cell, style)

    def _draw_legend(self, canvas: Canvas, box: Box) -> None:
        say, (won, played) = self.language.say, box.columns(2)
        canvas.icon(Icon.STAR, (won.x + 24, won.centre[1]), 22, SAFFRON)
        canvas.dot((played.x + 24, played.centre[1]), 8, AQUA)
        for cell, words in ((won, say("Won")), (played, say("Played"))):
            canvas.text(words, cell.part(42, 0, cell.w - 42, cell.h), CAPTION.aligned(Align.START))
