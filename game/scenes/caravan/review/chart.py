"""A try's takings, trick by trick, under its toll. Each column opens its trick."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from game.caravan.attempt import Attempt
from game.i18n.language import Language
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE
from game.ui.controls.widgets import Control, Item, Role, Touch
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.palette import AQUA, CORAL, IVORY, MIST, NIGHT, SAFFRON, TILE, Colour, blend
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, ROW, STRONG
from game.ui.drawing.tween import clamp
from game.ui.input.events import Command, Event, Key
from game.words.caravan.takings import toll_words

CHART = Box(120, 166, 1040, 128)
COLUMNS = CHART.inset(8, 4).columns(HAND_SIZE)
_FOOT, _HEAD = 24, 6
_MISSED = blend(MIST, NIGHT, 0.45)


@dataclass(frozen=True)
class TrickList(Control):
    role = Role.LIST

    labels: Sequence[str]  # of the tricks that were played
    current: int
    show: Callable[[int], object]

    def items(self) -> list[Item]:
        def item(place: int, label: str) -> Item:
            show = partial(self.show, place)
            return Item(f"trick:{place}", COLUMNS[place], label, show, place == self.current, show)

        return [item(*it) for it in enumerate(self.labels)]

    def drag(self, at: Point) -> None:
        self._go_to(int((at[0] - COLUMNS[0].x) // COLUMNS[0].w))

    def take(self, event: Event, stage: Stage) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way):
                self._go_to(self.current + (1 if (way is Command.RIGHT) != stage.rtl else -1))
            case Key(Command.HOME | Command.END as end):
                self._go_to(0 if end is Command.HOME else HAND_SIZE)
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self._ring(canvas, touch, ROW)

    def _go_to(self, place: int) -> None:
        place = int(clamp(place, 0, len(self.labels) - 1))
        if place != self.current:
            self.show(place)


def draw_chart(
    canvas: Canvas, language: Language, attempt: Attempt, current: int, missed: Attempt | None
) -> None:
    """With a `missed` try beside it, for a way to win."""
    takings, others = _takings(attempt), _takings(missed) if missed else []
    top, room = max([attempt.toll, *takings, *others]), COLUMNS[0].h - _FOOT - _HEAD
    floor = COLUMNS[0].bottom - _FOOT

    def bar(x: float, width: float, figure: int, colour: Colour) -> None:
        height = max(room * float(Fraction(figure, top)), 3)
        canvas.shape(Box(x, floor - height, width, height), Skin(colour, radius=3))

    canvas.shape(CHART, Skin(NIGHT, TILE))
    canvas.shape(COLUMNS[current], Skin(TILE, IVORY, radius=8, line=2))
    for place, column in enumerate(COLUMNS):
        inner = column.inset(9)
        if place < len(others):
            bar(inner.x, 10, others[place], _MISSED)
        ink = _MISSED
        if place < len(takings):
            is_own = attempt.round.tricks[place].taker == PLAYER
            has_fallen = place > 0 and takings[place] < takings[place - 1]
            colour = CORAL if has_fallen else SAFFRON if is_own else blend(SAFFRON, NIGHT, 0.5)
            gap = 12 if missed else 0
            bar(inner.x + gap, inner.w - gap, takings[place], colour)
            ink = SAFFRON if is_own else MIST
        style = STRONG._replace(size=15, colour=ink)
        canvas.text(language.number(place + 1), column.band(column.h - _FOOT, _FOOT), style)
    y = floor - room * float(Fraction(attempt.toll, top))
    canvas.rule((CHART.x + 8, y), (CHART.end - 8, y), AQUA, 1.5)
    label = Box(CHART.x + 12, clamp(y - 11, CHART.y + 3, floor - 24), 260, 22)
    style = CAPTION._replace(colour=NIGHT, align=Align.START)
    canvas.tag(toll_words(language, attempt.toll), label, style, Skin(AQUA))


def _takings(attempt: Attempt) -> list[int]:
    return [attempt.tally_after(trick + 1).takings for trick in range(len(attempt.round.tricks))]
