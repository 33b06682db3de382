"""The board: load × points × times = takings, over a bar up to the toll.

It is laid out as parts, so that the sum runs the way the language reads.
"""

from fractions import Fraction
from functools import partial
from typing import NamedTuple

from game.art.caravan.tokens import HOTTEST, flame
from game.caravan.effects.events import LEAST_POINTS, What
from game.i18n.language import Language
from game.scenes.caravan.takings.amounts import COLOURS, VIOLET, draw_fitted, draw_sign
from game.scenes.caravan.takings.counter import Reading
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import (
    CORAL,
    GOLD,
    IVORY,
    LAPIS,
    MIST,
    NIGHT,
    POMEGRANATE,
    SAFFRON,
    TILE,
    Colour,
    blend,
)
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import NUMBER, STRONG
from game.words.caravan import takings as words
from game.words.caravan.numbers import amount

_GAP = 24  # for a sign between two parts
_NEARLY = 0.97  # of the bar: takings that are short never seem to fill it
_HEATS = (1, 2, 5, 10)  # times the toll
_HEAT_COLOURS = (GOLD, SAFFRON, SAFFRON, CORAL, VIOLET)
_LIT: Colour = (0x27, 0x44, 0x9C)
_CAPTION = STRONG._replace(size=14, colour=NIGHT)


class Parts(NamedTuple):
    factors: dict[What, Box]
    takings: Box
    toll: Box  # with its bar


def parts_of(board: Box, has_times: bool) -> Parts:
    row = board.band(8, 64, margin=10)
    widths = {What.LOAD: 150, What.POINTS: 130}
    if has_times:
        widths = {What.LOAD: 108, What.POINTS: 104, What.TIMES: 108}
    factors, x = {}, 0
    for what, width in widths.items():
        factors[what] = row.part(x, 0, width, row.h)
        x += width + _GAP
    return Parts(factors, row.part(x, 0, row.w - x, row.h), board.band(76, 26, margin=10))


def draw_board(
    canvas: Canvas, language: Language, board: Box, reading: Reading, foreseen: int | None = None
) -> None:
    """`foreseen` are the takings that the card in question would bring."""
    parts, heat = parts_of(board, reading.has_times), _heat(reading)
    with canvas.described_as(words.tally_words(language, reading.tally, reading.toll), board):
        skin = Skin(NIGHT, _HEAT_COLOURS[heat], radius=16, line=3 if heat else 1.5, opacity=0.92)
        canvas.shape(board, skin)
        for place, (what, cell) in enumerate(parts.factors.items()):
            _draw_factor(canvas, language, what, cell, reading, reading.swells[place])
            sign = "=" if place == len(parts.factors) - 1 else "×"
            canvas.text(sign, Box(cell.end, cell.y + 8, _GAP, 56), NUMBER._replace(size=26))
        _draw_takings(canvas, language, parts.takings, reading)
        _draw_toll(canvas, language, parts.toll, reading, foreseen)


def _heat(reading: Reading) -> int:
    return sum(reading.takings >= times * reading.toll for times in _HEATS)


def _draw_takings(canvas: Canvas, language: Language, cell: Box, reading: Reading) -> None:
    """The biggest thing on the table. It lights up as it grows."""
    heat, swell = _heat(reading), reading.swells[-1]
    ink = _HEAT_COLOURS[heat] if heat else IVORY
    ground = blend(LAPIS, _LIT, 0.25 * swell)
    edge = SAFFRON if swell else blend(LAPIS, ink, 0.3)
    canvas.shape(cell.inset(-swell, -swell), Skin(ground, edge, radius=11, line=1.5 + swell / 2))
    canvas.text(language.say("Takings"), cell.band(-1, 20), _CAPTION.tinted(MIST))
    style = NUMBER._replace(size=(60 + 3 * swell) / canvas.zoom, colour=ink)
    draw_fitted(canvas, amount(language, reading.takings), cell.band(1, 82, margin=4), style)


def _draw_factor(
    canvas: Canvas, language: Language, what: What, cell: Box, reading: Reading, swell: int
) -> None:
    tally, caption = reading.tally, words.factor_name(language, what)
    is_in_debt = what is What.POINTS and tally.points < 0
    fill = IVORY if is_in_debt else blend(COLOURS[what], IVORY, 0.16 * swell)
    ink = POMEGRANATE if is_in_debt else NIGHT
    canvas.shape(cell.inset(-swell, -swell), Skin(fill, radius=11))
    top, figure = cell.band(1, 20, margin=2), words.factor_figure(language, what, tally)
    if what is What.POINTS and tally.points < LEAST_POINTS and (is_in_debt or tally.load):
        # The large figure is the one that multiplies, so that the sum on the board is true.
        canvas.text(language.say("{points} counts as", points=figure), top, _CAPTION.tinted(ink))
        figure = amount(language, LEAST_POINTS)
    else:
        width = min(canvas.measure(caption, _CAPTION), top.w - 22)
        start = (top.w - width - 20) / 2
        spot = top.x + start + 7, top.centre[1] + 1
        canvas.dot(spot, 9.5, NIGHT)  # the sign has the colour of its cell
        draw_sign(canvas, what, spot, 15)
        canvas.text(caption, top.part(start + 20, 0, width, top.h), _CAPTION)
    style = NUMBER._replace(size=34 + 2 * swell, colour=NIGHT)
    draw_fitted(canvas, figure, cell.band(16, 52, 3), style)


def _draw_toll(
    canvas: Canvas, language: Language, row: Box, reading: Reading, foreseen: int | None
) -> None:
    toll, heat = reading.toll, _heat(reading)
    label = words.toll_words(language, toll)
    style = NUMBER._replace(size=20, align=Align.END)
    width = min(canvas.measure(label, style), row.w / 2)
    canvas.text(label, row.part(row.w - width, 0, width, row.h), style)
    draw_sign(canvas, What.TOLL, (row.end - width - 18, row.centre[1] - 1), 24)
    bar = row.part(0, 1, row.w - width - 38, row.h - 2)
    canvas.shape(bar, Skin(TILE))

    def fill(takings: int, colour: Colour) -> None:
        share = 1 if takings >= toll else min(float(Fraction(takings, toll)), _NEARLY)
        canvas.bar(bar, share, colour, track=None)

    after = reading.takings if foreseen is None else foreseen
    if after != reading.takings:
        fill(max(after, reading.takings), IVORY if after > reading.takings else POMEGRANATE)
    fill(min(after, reading.takings), _HEAT_COLOURS[max(heat, 1)])
    if heat and after >= toll:
        passed = NUMBER._replace(size=20, colour=NIGHT)
        canvas.text(words.passed_words(language, reading.takings // toll), bar.inset(30), passed)
    if heat > 1:
        canvas.art(partial(flame, min(heat - 1, HOTTEST)), (bar.x + 16, bar.y + 6), 34)
