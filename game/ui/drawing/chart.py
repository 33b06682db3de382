"""A line chart. Time runs left to right in every language, or a rise would look like a fall."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import MIST, TILE, Colour, blend
from game.ui.drawing.styles import SMALL
from game.ui.drawing.tween import mix

_GRID = blend(TILE, MIST, 0.22)
_LABEL = SMALL._replace(size=14)


@dataclass(frozen=True)
class Chart:
    canvas: Canvas
    box: Box  # with its labels
    across: tuple[float, float]
    up: tuple[float, float]
    heads_columns: bool = False  # then it must run their way, which is the language's

    @property
    def way(self) -> int:
        """Whether later times lie further along the canvas, 1, or back, -1."""
        return -1 if self.canvas.stage.rtl and not self.heads_columns else 1

    @property
    def _plot(self) -> Box:
        return self.box.part(48 if self.way > 0 else 16, 10, self.box.w - 64, self.box.h - 36)

    def spot(self, x: float, y: float) -> Point:
        """Where a value lies, for the canvas."""
        plot = self._plot
        along = (x - self.across[0]) / (self.across[1] - self.across[0] or 1)
        high = (y - self.up[0]) / (self.up[1] - self.up[0] or 1)
        return plot.x + plot.w * (along if self.way > 0 else 1 - along), plot.bottom - plot.h * high

    def level(self, y: float, label: str, colour: Colour = _GRID) -> None:
        start, end = self.spot(self.across[0], y), self.spot(self.across[1], y)
        self.canvas.line([start, end], colour)
        box = Box.around((start[0] - 27 * self.way, start[1]), 42, 18)
        self.canvas.text(label, box, _LABEL.aligned(Align.END if self.way > 0 else Align.START))

    def mark(self, x: float, label: str) -> None:
        foot = self.spot(x, self.up[0])
        self.canvas.text(label, Box.around((foot[0], foot[1] + 17), 32, 18), _LABEL)

    def upright(self, x: float, colour: Colour = _GRID) -> None:
        self.canvas.line([self.spot(x, self.up[0]), self.spot(x, self.up[1])], colour)

    def trace(
        self, values: Sequence[Point], colour: Colour, width: float, share: float = 1
    ) -> Point:
        """Draw a share of the line, and say where it ends."""
        spots = [self.spot(*value) for value in values]
        whole, part = divmod(share * (len(spots) - 1), 1)
        drawn = spots[: int(whole) + 1]
        if part:
            (x, y), (to_x, to_y) = drawn[-1], spots[len(drawn)]
            drawn.append((mix(x, to_x, part), mix(y, to_y, part)))
        self.canvas.line(drawn, colour, width)
        return drawn[-1]
