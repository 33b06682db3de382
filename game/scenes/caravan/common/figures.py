"""A number of any size, in a box that may be too narrow for its words."""

from fractions import Fraction

from game.i18n.language import Language
from game.ui.drawing.canvas import SMALLEST_TEXT, Align, Canvas, TextStyle
from game.ui.drawing.layout import Box
from game.ui.drawing.text import Face
from game.words.caravan.numbers import IN_FULL, amount, decimal

_SQUEEZE = 0.72  # how much smaller than its style the canvas will set a text
_NAMELESS, _NARROW = 10**15, 120


def draw_figure(
    canvas: Canvas,
    language: Language,
    number: int,
    box: Box,
    style: TextStyle,
    is_gain: bool = False,
) -> None:
    """As a power of ten if it has to be. A screen reader gets the words either way."""
    words = language.signed(number) if is_gain and number < IN_FULL else amount(language, number)
    least = style._replace(size=max(SMALLEST_TEXT, style.size * _SQUEEZE) / canvas.zoom)
    is_cramped = number >= _NAMELESS and box.w < _NARROW  # so that neighbours look alike
    if number < 1000 or (not is_cramped and canvas.measure(words, least) <= box.w):
        canvas.text(words, box, style)
        return
    with canvas.described_as(words, box):
        _draw_power(canvas, language, number, box, least._replace(face=Face.BOLD))


def _draw_power(
    canvas: Canvas, language: Language, number: int, box: Box, style: TextStyle
) -> None:
    """Part by part, since a formula runs left to right in every language."""
    power = len(str(number)) - 1
    head = decimal(language, Fraction(number // 10 ** (power - 1), 10))
    parts = head, "×", language.number(10), language.number(power)
    small = style._replace(size=SMALLEST_TEXT / canvas.zoom)
    styles = style, small, style, small
    widths = [canvas.measure(*each) - 1 for each in zip(parts, styles, strict=True)]
    stage, side = canvas.stage, style.align.value
    x = stage.mirror(box).x + (box.w - sum(widths)) * (1 - side if stage.rtl else side)
    for part, kind, width, rise in zip(parts, styles, widths, (0, 0, 0, 0.3), strict=True):
        cell = Box(x - 1, box.y - rise * style.size, width + 2, box.h)
        canvas.text(part, stage.mirror(cell), kind.aligned(Align.CENTRE))
        x += width
