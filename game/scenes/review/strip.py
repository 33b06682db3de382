"""The row of a round's decisions, to step along."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.coach.verdict import Grade
from game.i18n.language import Language
from game.rules.view import HAND_SIZE
from game.scenes.review.grades import LOOKS
from game.ui.canvas import Canvas
from game.ui.events import Command, Event, Key
from game.ui.layout import Box, Point, Stage
from game.ui.palette import IVORY, MIST, NIGHT, TILE
from game.ui.shapes import Icon, Skin
from game.ui.styles import CAPTION, PLATE, STRONG
from game.ui.widgets import Control, Role, Touch


@dataclass(frozen=True)
class Strip(Control):
    role = Role.SLIDER

    language: Language
    grades: Sequence[Grade | None]  # one for each trick that the player has played to
    current: int
    step: Callable[[int], object]  # so many decisions on, or back

    @property
    def value(self) -> int:
        return self.current + 1

    @property
    def _cells(self) -> list[Box]:
        return self.box.inset(8, 6).columns(HAND_SIZE, 4)[: len(self.grades)]

    def drag(self, at: Point) -> None:
        for place, cell in enumerate(self._cells):
            if cell.x - 2 <= at[0] <= cell.end + 2 and place != self.current:
                self.step(place - self.current)
                return

    def take(self, event: Event, stage: Stage) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way):
                self.step(1 if (way is Command.RIGHT) != stage.rtl else -1)
            case Key(Command.PRESS):
                self.step(1)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.shape(self.box, PLATE)
        self._ring(canvas, touch, PLATE)
        for place, (cell, grade) in enumerate(zip(self._cells, self.grades, strict=True)):
            chip, is_current = cell.band(20, 26), place == self.current
            if is_current:
                canvas.shape(cell.inset(-3, -3), Skin(TILE, IVORY, radius=8, line=2))
            number = self.language.number(place + 1)
            canvas.text(number, cell.band(0, 20), CAPTION.tinted(IVORY if is_current else MIST))
            if grade is None:
                canvas.shape(chip, Skin(NIGHT, TILE, radius=6))
            else:
                fill, ink, mark = LOOKS[grade]
                canvas.shape(chip, Skin(fill, radius=6))
                if isinstance(mark, Icon):
                    canvas.icon(mark, chip.centre, 16, ink)
                else:
                    canvas.text(f"\u2066{mark}\u2069", chip, STRONG._replace(size=17, colour=ink))
