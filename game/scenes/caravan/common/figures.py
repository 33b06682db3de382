"""A number of any size, in a box that may be too narrow for its usual form."""

from game.i18n.language import Language
from game.ui.drawing.canvas import SMALLEST_TEXT, Canvas, TextStyle
from game.ui.drawing.layout import Box
from game.words.caravan.numbers import IN_FULL, amount, as_power

_SQUEEZE = 0.72  # how much smaller than its style the canvas will set a text


def draw_figure(
    canvas: Canvas,
    language: Language,
    number: int,
    box: Box,
    style: TextStyle,
    is_gain: bool = False,
) -> None:
    """As a short power of ten if it has to be. A screen reader gets the usual form either way."""
    words = language.signed(number) if is_gain and number < IN_FULL else amount(language, number)
    least = style._replace(size=max(SMALLEST_TEXT, style.size * _SQUEEZE) / canvas.zoom)
    fits = number < 1000 or canvas.measure(words, least) <= box.w
    with canvas.described_as(words, box):
        canvas.text(words if fits else as_power(language, number, figures=2), box, style)
