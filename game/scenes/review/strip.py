"""A row of a round's tricks, to step along."""

from collections.abc import Callable
from dataclasses import dataclass

from game.i18n.language import Language
from game.rules.view import HAND_SIZE
from game.ui.controls.widgets import Control, Role, Touch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.palette import IVORY, MIST, TILE
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, PLATE
from game.ui.input.events import Command, Event, Key


@dataclass(frozen=True)
class Strip(Control):
    role = Role.SLIDER

    language: Language
    tricks: range  # those that can be shown, counted from 0
    current: int
    step: Callable[[int], object]  # so many tricks on, or back
    paint: Callable[[Canvas, Box, int], None]  # what stands under a trick's number

    @property
    def value(self) -> int:
        return self.current + 1

    @property
    def scale(self) -> range:
        return range(self.tricks.start + 1, self.tricks.stop + 1)

    def move_to(self, value: float) -> None:
        if round(value) in self.scale:
            self.step(round(value) - self.value)

    @property
    def _cells(self) -> dict[int, Box]:
        cells = self.box.inset(8, 6).columns(HAND_SIZE, 4)
        return {trick: cells[trick] for trick in self.tricks}

    def drag(self, at: Point) -> None:
        for trick, cell in self._cells.items():
            if cell.x - 2 <= at[0] < cell.end + 2 and trick != self.current:
                self.step(trick - self.current)
                return

    def take(self, event: Event, stage: Stage) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way):
                self.step(1 if (way is Command.RIGHT) != stage.rtl else -1)
            case Key(Command.PRESS):
                self.step(1)
            case Key(Command.HOME) if self.tricks:
                self.step(self.tricks[0] - self.current)
            case Key(Command.END) if self.tricks:
                self.step(self.tricks[-1] - self.current)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.shape(self.box, PLATE)
        self._ring(canvas, touch, PLATE)
        for trick, cell in self._cells.items():
            if trick == self.current:
                canvas.shape(cell.inset(-3, -3), Skin(TILE, IVORY, radius=8, line=2))
            style = CAPTION.tinted(IVORY if trick == self.current else MIST)
            canvas.text(self.language.number(trick + 1), cell.band(0, 20), style)
            self.paint(canvas, cell.band(20, 26), trick)
