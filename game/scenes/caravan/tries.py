"""The rounds of a run that has ended, to choose one for the review."""

from functools import partial

from game.caravan.attempt import Try
from game.caravan.journey import Journey
from game.scenes.caravan.scenery import draw_skyline
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import AQUA, CORAL
from game.ui.styles import BODY, SMALL, STRONG
from game.ui.widgets import Control, Tile
from game.words.caravan import city_name

_COLUMNS, _FEWEST_ROWS = 3, 3


class TriesSheet(Sheet):
    def __init__(self, context: Context, journey: Journey) -> None:
        super().__init__(context)
        self._journey = journey

    def title(self) -> str:
        return self.language.say("Review the run")

    def prompt(self) -> str:
        return self.language.say("Pick a round, and the coach goes through your cards.")

    def fill(self, canvas: Canvas) -> None:
        canvas.text(self.prompt(), self.body.band(0, 36), BODY)

    def contents(self) -> list[Control]:
        tries = [each for each in enumerate(self._journey.run.tries) if each[1].round.tricks]
        count = max(_FEWEST_ROWS, -(-len(tries) // _COLUMNS))
        rows = self.body.band(48, self.body.h - 48).rows(count, 10)
        cells = [cell for row in rows for cell in row.columns(_COLUMNS, 10)]
        return [
            Tile(
                f"try:{index}",
                cell,
                city_name(self.language, attempt.stop.city),
                partial(self._draw_try, attempt),
                partial(self._review, index),
                note=self._result(attempt),
            )
            for (index, attempt), cell in zip(tries, cells, strict=False)
        ]

    def _result(self, attempt: Try) -> str:
        if not attempt.round.is_over:
            return self.language.say("Given up")
        return self.language.count(
            "{n} point, for a goal of {goal}",
            "{n} points, for a goal of {goal}",
            attempt.points,
            goal=attempt.goal,
        )

    def _draw_try(self, attempt: Try, canvas: Canvas, box: Box) -> None:
        city, middle = attempt.stop.city, box.h / 2
        draw_skyline(canvas, city, box.part(6, 6, 140, box.h - 12), is_grey=not attempt.is_made)
        words = box.part(158, 0, box.w - 166, box.h)
        canvas.text(
            city_name(self.language, city), words.band(middle - 28, 30), STRONG.aligned(Align.START)
        )
        style = SMALL._replace(colour=AQUA if attempt.is_made else CORAL, align=Align.START)
        canvas.text(self._result(attempt), words.band(middle + 2, min(44, middle - 2)), style)

    def _review(self, index: int) -> None:
        self.go.review(self._journey.record(index, self.context.settings.name))
