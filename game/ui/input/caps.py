"""What stands on the key and on the pad's button for a command."""

from game.ui.drawing.canvas import Canvas, TextStyle
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, LAPIS, NIGHT
from game.ui.drawing.shapes import Skin
from game.ui.drawing.text import Face
from game.ui.input.events import Command
from game.ui.input.pad_kinds import PadKind
from game.ui.input.pad_signs import CIRCLE, CROSS, SQUARE, TRIANGLE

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
# SDL reports a Nintendo pad's A, B, X and Y by their letters, and not by their places.
_ON_A_PAD = {
    Command.PRESS: ("A", CROSS, "A"),
    Command.BACK: ("B", CIRCLE, "B"),
    Command.UNDO: ("X", SQUARE, "X"),
    Command.HINT: ("Y", TRIANGLE, "Y"),
    Command.LAST_TRICK: ("Select", "Share", "−"),
    Command.PAUSE: ("Start", "Options", "+"),
    Command.PAGE_UP: ("LB", "L1", "L"),
    Command.PAGE_DOWN: ("RB", "R1", "R"),
}
PAD_CAPS = {
    kind: {command: caps[column] for command, caps in _ON_A_PAD.items()}
    for column, kind in enumerate((PadKind.XBOX, PadKind.PLAYSTATION, PadKind.NINTENDO))
}
_LETTERS = TextStyle(14, Face.BOLD, LAPIS)
_BADGE = Skin(IVORY, NIGHT, radius=11, line=1.5)


def draw_pad_cap(canvas: Canvas, cap: str, on: Box) -> None:
    """A badge on a control's upper corner, clear of its label."""
    width = max(22, canvas.measure(cap, _LETTERS) + 10)
    badge = Box(on.x - 4, on.y - 12, width, 22)
    canvas.shape(badge, _BADGE)
    canvas.text(cap, badge, _LETTERS)
