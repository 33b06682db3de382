"""The one place to learn: the rules, the lessons, the puzzles and the player's own mistakes."""

from datetime import date
from functools import partial

from game.art.portraits import Character, Mood, portrait
from game.coach.lessons import LESSONS
from game.i18n.calendar import day_and_month
from game.puzzles.book import Book
from game.puzzles.themes import PuzzleTheme
from game.rules.cards import parse_cards
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.scenes.common.stars import draw_rungs, draw_stars, level_words
from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore
from game.table.cards.pictures import draw_fan
from game.ui.controls.widgets import Button, Control, Tile, Tone
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, NIGHT, SAFFRON, TILE
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import CAPTION, HEADING, ROW, SMALL, STRONG
from game.words.coach.lessons import lesson_title
from game.words.puzzles import mistakes_due, puzzle_theme_name

_EMBLEMS = ("8D 2D 5D", "AC KC 2D", "JC JD JH", "AD 7D JD", "AH JH 8H", "4C AC JH")
_PANEL = ROW._replace(opacity=0.35)
_THEME = Skin(TILE, radius=9)
_SECTION = HEADING._replace(size=28, align=Align.START)


class LearnSheet(Sheet):
    def __init__(self, context: Context, book: Book) -> None:
        super().__init__(context)
        self._book = book
        self.resume()

    def resume(self) -> None:
        store, today, done = self.context.store, date.today(), self.context.settings.lessons_done
        self._ladder = PuzzleStore(store.documents).ladder()
        self._due = len(MistakeStore(store).due(today))
        days = [reminder.due for reminder in MistakeStore(store).reminders()]
        self._put_right = days.count(None)
        self._next_due = min(filter(None, days), default=None)
        self._tallies = {theme: self._tally(theme) for theme in PuzzleTheme}
        if self.focus.key in (None, "mistake", *done):
            lesson = next((it.key for it in LESSONS if it.key not in done), "puzzle")
            self.focus.key = "mistake" if self._due else lesson

    def new_day(self) -> None:
        self.resume()

    def title(self) -> str:
        return self.language.say("Learn")

    @property
    def _puzzles(self) -> Box:
        return self.body.part(0, 232, 712, 300)

    @property
    def _mistakes(self) -> Box:
        return self.body.part(726, 232, 314, 300)

    def contents(self) -> list[Control]:
        say = self.language.say
        rules = self.body.part(self.body.w - 220, 0, 220, 40)
        puzzle = self._puzzles.part(self._puzzles.w - 246, 20, 230, 56)
        mistake = self._mistakes.band(232, 52, margin=32)
        has_puzzles = bool(self._book.listings)
        return [
            *self._lessons(),
            Button("how_to_play", rules, say("How to play"), self.go.link(to.HOW_TO_PLAY)),
            Button(
                "puzzle",
                puzzle,
                say("Next puzzle"),
                self.go.link(to.PUZZLE, None),
                Tone.LEADING,
                enabled=has_puzzles,
            ),
            *self._themes(),
            Button(
                "mistake",
                mistake,
                say("Put it right"),
                self.go.link(to.MISTAKE),
                Tone.LEADING,
                enabled=bool(self._due),
                note=self._mistakes_words(),
            ),
        ]

    def fill(self, canvas: Canvas) -> None:
        say = self.language.say
        width = canvas.measure(say("Lessons"), _SECTION) + 18
        canvas.text(say("Lessons"), self.body.part(0, 0, width, 42), _SECTION)
        words = say("Each lesson takes under a minute. A wrong card costs nothing.")
        canvas.text(words, self.body.part(width, 4, 800 - width, 36), SMALL.aligned(Align.START))
        self._draw_puzzles(canvas, self._puzzles)
        self._draw_mistakes(canvas, self._mistakes)

    def _lessons(self) -> list[Control]:
        cells = self.body.band(50, 168).columns(len(LESSONS), 10)
        return [
            Tile(
                lesson.key,
                cell,
                lesson_title(self.language, lesson.key),
                partial(self._draw_lesson, index),
                self.go.link(to.LESSON, index),
            )
            for index, (lesson, cell) in enumerate(zip(LESSONS, cells, strict=True))
        ]

    def _themes(self) -> list[Control]:
        rows = self._puzzles.band(132, 152, margin=16).rows(2, 8)
        cells = [cell for row in rows for cell in row.columns(len(PuzzleTheme) // 2, 8)]
        return [
            Tile(
                f"theme:{theme}",
                cell,
                puzzle_theme_name(self.language, theme),
                partial(self._draw_theme, theme),
                self.go.link(to.PUZZLE, theme),
                _THEME,
                enabled=bool(self._tallies[theme][1]),
                note=self._tally_words(theme),
            )
            for theme, cell in zip(PuzzleTheme, cells, strict=True)
        ]

    def _tally(self, theme: PuzzleTheme) -> tuple[int, int]:
        """Solved, and in all."""
        ids = {it.id for it in self._book.listings if it.theme is theme}
        return len(ids & self._ladder.solved), len(ids)

    def _tally_words(self, theme: PuzzleTheme) -> str:
        solved, total = self._tallies[theme]
        return self.language.say("{solved} of {total} solved", solved=solved, total=total)

    def _mistakes_words(self) -> str:
        language = self.language
        if self._due:
            return mistakes_due(language, self._due)
        if self._next_due is None:
            return language.say("Review a match, and its clear errors come back here a day later.")
        if self._next_due <= date.today():
            return language.say("The next one comes back when its match is over.")
        return language.say(
            "The next one comes back on {date}.", date=day_and_month(language, self._next_due)
        )

    def _draw_lesson(self, index: int, canvas: Canvas, box: Box) -> None:
        key, cards = LESSONS[index].key, parse_cards(_EMBLEMS[index])
        draw_fan(canvas, cards, (box.centre[0], box.y + 60), 88, self.context.settings)
        title = lesson_title(self.language, key)
        canvas.text(title, box.band(116, 48, margin=6), STRONG._replace(size=18))
        is_done, corner = key in self.context.settings.lessons_done, (box.x + 17, box.y + 17)
        canvas.dot(corner, 13, AQUA if is_done else NIGHT)
        if is_done:
            canvas.icon(Icon.CHECK, corner, 16, NIGHT)
        else:
            number = self.language.number(index + 1)
            canvas.text(number, Box.around(corner, 26, 26), STRONG._replace(size=16))

    def _draw_puzzles(self, canvas: Canvas, box: Box) -> None:
        language, ladder = self.language, self._ladder
        canvas.shape(box, _PANEL)
        canvas.text(language.say("Puzzles"), box.part(18, 22, 190, 50), _SECTION._replace(size=34))
        level = box.part(230, 12, 190, 72)
        canvas.text(level_words(language, ladder), level.band(0, 26), STRONG._replace(size=17))
        draw_stars(canvas, level.band(28, 26, margin=16), ladder.level)
        draw_rungs(canvas, level.band(61, 6, margin=20), ladder)
        words = language.say("They grow harder as you solve them. Or practise one idea:")
        canvas.text(words, box.band(94, 30, margin=18), SMALL.aligned(Align.START))

    def _draw_theme(self, theme: PuzzleTheme, canvas: Canvas, box: Box) -> None:
        solved, total = self._tallies[theme]
        name = puzzle_theme_name(self.language, theme)
        canvas.text(name, box.band(5, 30, margin=4), STRONG._replace(size=17))
        canvas.text(self._tally_words(theme), box.band(35, 20, margin=4), CAPTION)
        canvas.bar(box.band(59, 5, margin=14), solved / max(total, 1), AQUA)

    def _draw_mistakes(self, canvas: Canvas, box: Box) -> None:
        language = self.language
        canvas.shape(box, _PANEL._replace(edge=SAFFRON, opacity=0.6) if self._due else _PANEL)
        canvas.text(language.say("Your own mistakes"), box.band(12, 44, margin=12), HEADING)
        coach = partial(portrait, Character.COACH, Mood.THINKING if self._due else Mood.PLEASED)
        canvas.art(coach, (box.centre[0], box.y + 100), 84)
        style = STRONG.tinted(SAFFRON) if self._due else SMALL.tinted(IVORY)
        canvas.text(self._mistakes_words(), box.band(146, 56, margin=14), style)
        if self._put_right:
            words = language.say("Put right so far: {count}", count=self._put_right)
            canvas.text(words, box.band(203, 22, margin=14), CAPTION)
