"""Load × points = takings, in words."""

from functools import partial

from game.art.caravan.icons import icon
from game.i18n.language import Language
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, LAPIS
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import CAPTION, HEADING, STRONG


def draw_formula(canvas: Canvas, language: Language, box: Box) -> None:
    """For a newcomer, who meets these words on the charms before the table has taught them."""
    say, row = language.say, Box.around(box.centre, 760, 50)
    parts = (
        ("load", say("Load"), say("the cards in your tricks"), row.part(6, 0, 220, 50), "×"),
        (
            "points",
            say("Points"),
            say("+1 a trick, less for knaves"),
            row.part(256, 0, 240, 50),
            "=",
        ),
        ("toll", say("Takings"), say("they must reach the toll"), row.part(526, 0, 230, 50), ""),
    )
    sentence = say(
        "Takings are load times points. Load is the cards in your tricks. A trick gives a point, "
        "and a knave costs points."
    )
    with canvas.described_as(sentence, row):
        canvas.shape(row, Skin(IVORY, radius=10))
        for key, name, meaning, part, sign in parts:
            canvas.art(partial(icon, key), (part.x + 20, part.centre[1]), 34)
            words = part.part(44, 0, part.w - 44, part.h)
            style = CAPTION._replace(colour=LAPIS, align=Align.START)
            canvas.text(name, words.band(2, 26), style._replace(size=17, face=STRONG.face))
            canvas.text(meaning, words.band(26, 21), style)
            canvas.text(sign, Box(part.end, part.y, 30, part.h), HEADING.tinted(LAPIS))
