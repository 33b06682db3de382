"""The note that opens over one of the caravan's belongings."""

from math import ceil

from game.i18n.language import Language
from game.ui.controls.widgets import Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import WIDTH, Box
from game.ui.drawing.palette import IVORY, LAPIS, SAFFRON
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import BODY, CAPTION, HEADING
from game.ui.drawing.text import LEADING
from game.ui.drawing.tween import clamp

_WIDTH, _MARGIN = 400, 16
_WORDS = BODY._replace(size=17, colour=LAPIS)
_RAGGED = 0.88  # of a line that wrapped words fill


def draw_note(canvas: Canvas, language: Language, about: Control, is_for_sale: bool) -> None:
    room = (_WIDTH - 2 * _MARGIN) * _RAGGED
    lines = sum(ceil(canvas.measure(it, _WORDS) / room) for it in about.note.split("\n"))
    words = lines * _WORDS.size * canvas.zoom * LEADING
    height = 50 + words + 24 * is_for_sale
    x = clamp(about.box.centre[0] - _WIDTH / 2, 12, WIDTH - _WIDTH - 12)
    box = Box(x, about.box.y - height - 12, _WIDTH, height)
    canvas.cover(box, Skin(IVORY, SAFFRON, radius=14, line=2))
    canvas.icon(Icon.STAR, (about.box.centre[0], box.bottom), 20, IVORY)
    canvas.text(about.label, box.band(6, 34, _MARGIN), HEADING._replace(size=23, colour=LAPIS))
    canvas.text(about.note, box.band(40, words, _MARGIN), _WORDS)
    if is_for_sale:
        hint = language.say("Select it to sell it.")
        canvas.text(hint, box.band(height - 32, 22, _MARGIN), CAPTION.tinted(LAPIS))
