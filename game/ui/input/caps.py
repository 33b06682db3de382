"""What stands on the key and on the pad's button for a command."""

from game.ui.drawing.canvas import Canvas, TextStyle
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, LAPIS, NIGHT
from game.ui.drawing.shapes import Skin
from game.ui.drawing.text import Face
from game.ui.input.events import Command

KEY_CAPS = {
    Command.PRESS: "Enter",
    Command.NEXT: "Tab",
    Command.BACK: "Esc",
    Command.PAUSE: "Esc",
    Command.PAGE_UP: "Page Up",
    Command.PAGE_DOWN: "Page Down",
    Command.HINT: "H",
    Command.UNDO: "U",
    Command.LAST_TRICK: "T",
    Command.TELL_TRICK: "C",
    Command.TELL_SCORES: "S",
    Command.TELL_TRUMP: "R",
    Command.TELL_KNAVES: "K",
    Command.TELL_HAND: "M",
    Command.LANGUAGE: "L",
    Command.HELP: "F1",
    Command.FULL_SCREEN: "F11",
}
PAD_CAPS = {
    Command.PRESS: "A",
    Command.BACK: "B",
    Command.UNDO: "X",
    Command.HINT: "Y",
    Command.LAST_TRICK: "Select",
    Command.PAUSE: "Start",
    Command.PAGE_UP: "LB",
    Command.PAGE_DOWN: "RB",
}
_LETTERS = TextStyle(14, Face.BOLD, LAPIS)
_BADGE = Skin(IVORY, NIGHT, radius=11, line=1.5)


def draw_pad_cap(canvas: Canvas, command: Command, on: Box) -> None:
    """A badge on a control's upper corner, clear of its label."""
    cap = PAD_CAPS[command]
    width = max(22, canvas.measure(cap, _LETTERS) + 10)
    badge = Box(on.x - 4, on.y - 12, width, 22)
    canvas.shape(badge, _BADGE)
    canvas.text(cap, badge, _LETTERS)
