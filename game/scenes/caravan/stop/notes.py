"""Things on the table that explain themselves when they are pointed at or focused."""

from dataclasses import dataclass

from game.ui.controls.widgets import Action, Control, Touch
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import HEIGHT, WIDTH, Box
from game.ui.drawing.palette import GOLD, IVORY, LAPIS
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import BODY, STRONG
from game.ui.drawing.text import LEADING
from game.ui.drawing.tween import clamp

_WIDTH, _MARGIN, _GAP = 350, 14, 10
_NAME = STRONG._replace(size=18, colour=LAPIS, align=Align.START)
_SENTENCE = BODY._replace(size=16, colour=LAPIS, align=Align.START)


@dataclass(frozen=True)
class Spot(Control):
    """The scene draws the thing itself. Its `note` is the sentence."""

    action: Action = lambda: None

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        self._ring(canvas, touch, Skin(None, radius=10))


def draw_note(canvas: Canvas, spot: Spot) -> None:
    """Under it in the top half of the table, and over it in the other."""
    width = _WIDTH - 2 * _MARGIN
    lines = canvas.count_lines(spot.note, width, _SENTENCE)
    height = 46 + lines * canvas.zoom * _SENTENCE.size * LEADING
    x = clamp(spot.box.centre[0] - _WIDTH / 2, 24, WIDTH - 24 - _WIDTH)
    is_high = spot.box.centre[1] < HEIGHT / 2
    box = Box(x, spot.box.bottom + _GAP if is_high else spot.box.y - _GAP - height, _WIDTH, height)
    canvas.cover(box, Skin(IVORY, GOLD, radius=14, line=2))
    with canvas.described_as(""):  # the control has the same words
        canvas.text(spot.label, box.band(7, 28, _MARGIN), _NAME)
        canvas.text(spot.note, box.band(35, height - 42, _MARGIN), _SENTENCE)
