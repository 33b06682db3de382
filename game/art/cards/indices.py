"""The cards' letters and digits: even strokes, narrow enough for a tight fan."""

from game.art.drawing.svg import line, place
from game.ui.drawing.palette import Colour

# The width and the strokes of each sign, 16 high.
_SIGNS = {
    "0": (7.4, "M0 4.4C0-1.5 7.4-1.5 7.4 4.4V11.6C7.4 17.5 0 17.5 0 11.6Z"),
    "1": (3, "M0 2.2L3 0V16"),
    "2": (10, "M.2 3.8C.8-1.4 9.8-1.4 9.8 4.2C9.8 8 3.4 11 .2 16H10.2"),
    "3": (10, "M.8 0H9.4L4.2 6.3C12 5.8 12 16.1 4.8 16.1C2.6 16.1 .9 15.1 0 13.4"),
    "4": (11.4, "M8.6 16V0H7.8L0 11.6H11.6"),
    "5": (10, "M9.2 0H1.8L1 7.2C5 4.4 10.2 6.2 10.2 10.8C10.2 16.8 2.4 17.6 0 13.6"),
    "6": (10.4, "M8.4 .3C3.4-1 0 3.6 0 10.6C0 18 10.4 17.8 10.4 11C10.4 5 1.6 4.6 0 10.6"),
    "7": (10, "M0 0H10.2Q5 7.4 3.6 16"),
    "8": (10.4, "M5.2 7.4C-.6 7-.6-.1 5.2-.1S11 7 5.2 7.4C-1.7 7.8-1.7 16.1 5.2 16.1S12 8 5.2 7.4"),
    "9": (10.4, "M2 15.7C7 17 10.4 12.4 10.4 5.4C10.4-2 0-1.8 0 5C0 11 8.8 11.4 10.4 5.4"),
    "J": (9, "M4 0H9V11.2C9 17.4 .4 17.6 0 12.2"),
    "Q": (12.4, "M6.2-.1C-2-.1-2 16 6.2 16S14.4-.1 6.2-.1M7 11.4L12.8 17.4"),
    "K": (11, "M0 0V16M10.4 0L0 10M4.2 6.4L11.2 16"),
    "A": (13, "M0 16L6.1 0H6.9L13 16M2.2 11.4H10.8"),
    "−": (6, "M0 8.6H6"),
}
_GAP = 5.2


def lettering(text: str, x: float, y: float, height: float, colour: Colour) -> str:
    """The text, centred on a point."""
    body, left = "", 0.0
    for sign in text:
        width, strokes = _SIGNS[sign]
        body += place(line(strokes, colour, 3.5), left, 0)
        left += width + _GAP
    scale = height / 16
    return place(body, x - (left - _GAP) * scale / 2, y - height / 2, scale)
