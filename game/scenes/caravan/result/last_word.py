"""Beside a try's result: the boss has the last word, or whoever sits in his seat."""

from game.art.portraits import Mood
from game.caravan.content.bosses import BOSS_SEAT
from game.caravan.run import Run
from game.i18n.language import Language
from game.table.bubble import quip_words, repertoire_of
from game.table.cast import Cast
from game.table.reactions.talk import Quip, Repertoire
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY, LAPIS
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import HEADING, STRONG
from game.words.aloud import quoted
from game.words.caravan.places import stop_title
from game.words.talk import Occasion

RIVAL = 104  # the size of his portrait


def last_word(run: Run, repertoire: Repertoire) -> Quip | None:
    """The lines take turns, so that a stop played again does not end on the same one."""
    occasion = Occasion.LOST if run.current.is_paid else Occasion.WON
    lines = repertoire(BOSS_SEAT, occasion)
    return Quip(BOSS_SEAT, occasion, (run.number + run.current.serial) % lines) if lines else None


def draw_last_word(
    canvas: Canvas, language: Language, cast: Cast, run: Run, talks: bool, box: Box
) -> None:
    mood = Mood.STUNG if run.current.is_paid else Mood.PLEASED
    cast.draw(canvas, BOSS_SEAT, (box.x + RIVAL / 2, box.centre[1]), RIVAL, mood)
    bubble = box.part(RIVAL + 24, 10, box.w - RIVAL - 24, box.h - 20)
    quip = last_word(run, repertoire_of(language, cast)) if talks else None
    if quip is None:
        canvas.text(stop_title(language, run.current.stop), bubble, HEADING)
        return
    words = quip_words(language, cast, quip)
    with canvas.described_as(quoted(language, cast.name(language, BOSS_SEAT), words), box):
        canvas.shape(bubble, Skin(IVORY, radius=18))
        canvas.dot((bubble.x - 1, bubble.centre[1] + 12), 9, IVORY)
        canvas.dot((bubble.x - 16, bubble.centre[1] + 18), 4, IVORY)
        canvas.text(words, bubble.inset(14, 5), STRONG._replace(size=18, colour=LAPIS))
