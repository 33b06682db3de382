"""What the coach says of one card."""

from game.coach.verdict import Grade, Verdict
from game.i18n.language import Language
from game.scenes.review.grades import draw_grade
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, CORAL, TILE
from game.ui.drawing.styles import BODY, CAPTION, SMALL, STRONG
from game.words.cards import card_name
from game.words.coach.review import cost_words

VERDICT = Box(884, 130, 368, 492)
_SPEECH = BODY._replace(size=18, align=Align.START)


def draw_verdict(
    canvas: Canvas, language: Language, verdict: Verdict, flaw: str, reason: str
) -> None:
    """`flaw` is said only of an error."""
    box, say = VERDICT.inset(18), language.say
    draw_grade(canvas, language, box.part(0, 12, 186, 40), verdict.grade)
    played = say("You played {card}", card=card_name(language, verdict.card))
    canvas.text(
        played, box.part(186, 10, box.w - 186, 44), STRONG._replace(size=17, align=Align.END)
    )
    canvas.text(cost_words(language, verdict), box.band(56, 46), SMALL.aligned(Align.START))
    parts = []
    if verdict.grade.is_error:
        parts.append((say("What was wrong"), CORAL, flaw, 104))
    if verdict.grade is not Grade.FORCED:
        parts.append((say("The coach's hint here"), AQUA, reason, 112))
    y = 108
    for heading, colour, words, height in parts:
        canvas.fill(box.band(y, 1), TILE)
        canvas.text(
            heading, box.band(y + 6, 22), CAPTION._replace(colour=colour, align=Align.START)
        )
        canvas.text(words, box.band(y + 27, height), _SPEECH)
        y += height + 31
