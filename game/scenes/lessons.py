"""The list of lessons."""

from functools import partial

from game.coach.lessons import LESSONS
from game.rules.cards import parse_cards
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.table.card_pictures import draw_fan
from game.ui.canvas import Align, Canvas
from game.ui.layout import Box
from game.ui.palette import AQUA, NIGHT
from game.ui.shapes import Icon
from game.ui.styles import BODY, HEADING, NUMBER
from game.ui.widgets import Button, Control, Tile
from game.words.lessons import lesson_title

_EMBLEMS = ("8D 2D 5D", "AC KC 2D", "JC JD JH", "AD 7D JD", "AH JH 8H", "4C AC JH")


class LessonList(Sheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.resume()

    def resume(self) -> None:
        done = self.context.settings.lessons_done
        if self.focus.key is None or self.focus.key in done:
            self.focus.key = next((it.key for it in LESSONS if it.key not in done), None)

    def title(self) -> str:
        return self.language.say("Learn")

    def fill(self, canvas: Canvas) -> None:
        words = self.language.say("Each lesson takes under a minute. A wrong card costs nothing.")
        canvas.text(words, self.body.part(0, 0, 800, 40), BODY.aligned(Align.START))

    def contents(self) -> list[Control]:
        rows = self.body.band(54, self.body.h - 58).rows(2, 18)
        cells = [cell for row in rows for cell in row.columns(3, 18)]
        lessons = [
            Tile(
                lesson.key,
                cell,
                lesson_title(self.language, lesson.key),
                partial(self._draw, index),
                partial(self.go.lesson, index),
            )
            for index, (lesson, cell) in enumerate(zip(LESSONS, cells, strict=True))
        ]
        box, label = self.body.part(self.body.w - 220, 0, 220, 42), self.language.say("How to play")
        return [*lessons, Button("how_to_play", box, label, self.go.how_to_play)]

    def _draw(self, index: int, canvas: Canvas, box: Box) -> None:
        key = LESSONS[index].key
        cards = parse_cards(_EMBLEMS[index])
        draw_fan(canvas, cards, (box.centre[0], box.y + 90), 134, self.context.manner())
        canvas.text(self.language.number(index + 1), box.part(10, 10, 40, 44), NUMBER)
        canvas.text(lesson_title(self.language, key), box.band(176, 46, margin=12), HEADING)
        if key in self.context.settings.lessons_done:
            canvas.dot((box.end - 30, box.y + 32), 16, AQUA)
            canvas.icon(Icon.CHECK, (box.end - 30, box.y + 32), 20, NIGHT)
