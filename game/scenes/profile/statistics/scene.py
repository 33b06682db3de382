"""How the player has done at each level, and their personal records."""

from game.bots import LEVELS
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.scenes.profile.statistics.trends import Trend, draw_trend, trend_names
from game.storage.matches.saved_match import Category
from game.storage.matches.statistics import Best, accuracies, personal_bests, statistics
from game.ui.controls.widgets import Control, options, tabs
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import SAFFRON
from game.ui.drawing.styles import HEADING, NUMBER, ROW, SMALL, STRONG
from game.words.bests import best_mark, best_name
from game.words.matches import category_meaning, category_names, level_names


class StatisticsSheet(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trend = Trend.FORM
        self._bests = personal_bests(context.store)
        decided = (it for it in context.store.page(0, 3) if it.winner is not None or it.conceded)
        last = next(decided, None)
        if last and last.level in LEVELS and last.category is not Category.STAND_IN:
            self._show(last.level, last.category)
        else:
            self._show(context.settings.level, Category.OWN)
        self.focus.key = f"level:{self._level}"

    def _show(self, level: str, category: Category) -> None:
        self._level, self._category = level, category
        self.figures = statistics(self.context.store, level, category)
        self.reviewed = accuracies(self.context.store, level, category)

    def _show_trend(self, trend: Trend) -> None:
        self._trend = trend

    @property
    def _trends(self) -> Box:
        return self.body.part(0, 204, 690, 330)

    def title(self) -> str:
        return self.language.say("Statistics")

    def prompt(self) -> str:
        return category_meaning(self.language, self._category)

    def contents(self) -> list[Control]:
        language, body = self.language, self.body
        return [
            *options(
                "level",
                body.part(0, 6, 440, 44),
                level_names(language),
                self._level,
                lambda it: self._show(it, self._category),
                group=language.say("Level"),
            ),
            *options(
                "category",
                body.part(body.w - 570, 6, 570, 44),
                category_names(language),
                self._category,
                lambda it: self._show(self._level, it),
                group=language.say("Matches"),
            ),
            *tabs(
                "trend",
                self._trends.band(4, 42, margin=16),
                trend_names(language),
                self._trend,
                self._show_trend,
            ),
        ]

    def fill(self, canvas: Canvas) -> None:
        language, figures, body = self.language, self.figures, self.body
        say, number = language.say, language.number
        canvas.text(self.prompt(), body.band(54, 26), SMALL.aligned(Align.END))
        cells = {
            say("Wins"): say("{wins} of {played}", wins=figures.wins, played=figures.played),
            say("Winning streak"): number(figures.streak),
            say("Longest streak"): number(figures.best_streak),
            say("Points a round"): number(figures.points_a_round, 1),
            say("Knaves taken"): number(figures.knaves_taken),
            say("Knaves given"): number(figures.knaves_given),
        }
        for cell, (label, value) in zip(
            body.band(86, 108).columns(6, 10), cells.items(), strict=True
        ):
            canvas.shape(cell, ROW)
            with canvas.read_together(cell):
                canvas.text(label, cell.band(66, 30, margin=6), SMALL)
                canvas.text(value, cell.band(12, 54, margin=6), NUMBER)
        canvas.shape(self._trends, ROW._replace(opacity=0.35))
        chart = self._trends.band(54, 270, margin=16)
        draw_trend(canvas, language, chart, self._trend, figures, self.reviewed)
        self._draw_bests(canvas, body.part(700, 204, 340, 330))

    def _draw_bests(self, canvas: Canvas, box: Box) -> None:
        language = self.language
        canvas.shape(box, ROW._replace(opacity=0.35))
        canvas.text(language.say("Personal records"), box.band(10, 32, margin=12), STRONG)
        for best, row in zip(Best, box.band(50, 272, margin=12).rows(len(Best)), strict=True):
            mark = best_mark(language, best, self._bests[best]) if best in self._bests else "–"
            with canvas.read_together(row):
                canvas.text(best_name(language, best), row.band(6, 28), SMALL)
                canvas.text(mark, row.band(34, 46), HEADING._replace(size=30, colour=SAFFRON))
