"""How each grade looks: a word, a mark and a colour, so that colour alone never has to tell."""

from game.coach.verdict import Grade
from game.i18n.language import Language
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import (
    AQUA,
    CORAL,
    IVORY,
    MIST,
    NIGHT,
    POMEGRANATE,
    SAFFRON,
    TILE,
    Colour,
)
from game.ui.drawing.shapes import Icon, Skin
from game.ui.drawing.styles import CAPTION, HEADING, PLATE, STRONG
from game.words.coach.review import grade_name

# The fill, the ink on it, and the mark that chess players know.
LOOKS: dict[Grade, tuple[Colour, Colour, str | Icon]] = {
    Grade.BEST: (AQUA, NIGHT, Icon.STAR),
    Grade.GOOD: (MIST, NIGHT, Icon.CHECK),
    Grade.FORCED: (TILE, IVORY, "–"),
    Grade.INACCURACY: (SAFFRON, NIGHT, "?!"),
    Grade.MISTAKE: (CORAL, NIGHT, "?"),
    Grade.BLUNDER: (POMEGRANATE, IVORY, "??"),
}


def draw_mark(canvas: Canvas, chip: Box, grade: Grade | None) -> None:
    """An empty chip stands for a card that is not graded yet."""
    if grade is None:
        canvas.shape(chip, Skin(NIGHT, TILE, radius=6))
        return
    fill, ink, mark = LOOKS[grade]
    canvas.shape(chip, Skin(fill, radius=6))
    if isinstance(mark, Icon):
        canvas.icon(mark, chip.centre, chip.h * 0.62, ink)
    else:
        style = STRONG._replace(size=max(14, chip.h * 0.64), colour=ink)
        with canvas.described_as(""):
            canvas.text(f"\u2066{mark}\u2069", chip, style)


def draw_grade(canvas: Canvas, language: Language, row: Box, grade: Grade) -> None:
    """The mark, and its name beside it."""
    draw_mark(canvas, row.part(0, (row.h - 30) / 2, 40, 30), grade)
    style = HEADING.aligned(Align.START)
    canvas.text(grade_name(language, grade), row.part(50, 0, row.w - 50, row.h), style)


def draw_legend(canvas: Canvas, language: Language, box: Box) -> None:
    canvas.shape(box, PLATE)
    cells = [cell for row in box.inset(8, 6).rows(2, 4) for cell in row.columns(3, 2)]
    style = CAPTION._replace(colour=IVORY, align=Align.START)
    with canvas.described_as(""):  # the strip names each grade in words
        for grade, cell in zip(LOOKS, cells, strict=True):
            draw_mark(canvas, cell.part(0, 1, 26, cell.h - 2), grade)
            canvas.text(grade_name(language, grade), cell.part(31, 0, cell.w - 31, cell.h), style)
