"""What a card would bring, when the player is last to the trick."""

from typing import NamedTuple

from game.caravan.attempt import Attempt
from game.caravan.effects.events import Source
from game.i18n.language import Language
from game.rules import Card
from game.scenes.caravan.stop.layout import CaravanSeating
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, LAPIS, MIST, NIGHT, POMEGRANATE, SAFFRON
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import NUMBER, STRONG
from game.ui.drawing.tween import clamp
from game.words.caravan.takings import preview_words, signed_amount

_HEIGHT = 42


class Preview(NamedTuple):
    takings: int
    change: int
    pays: bool  # it ends the try, with the toll paid
    fires: frozenset[Source]

    def words(self, language: Language) -> str:
        after = preview_words(language, self.takings, self.pays)
        return f"{self.figure(language)}. {after}"

    def figure(self, language: Language) -> str:
        return signed_amount(language, self.change) if self.change else language.say("No change")


def previews_of(attempt: Attempt) -> dict[Card, Preview]:
    """Empty unless the player is last."""
    return {
        card: Preview(
            after.takings,
            after.takings - attempt.takings,
            after.is_paid,
            frozenset(event.source for event in after.events[len(attempt.events) :]),
        )
        for card in attempt.round.legal_plays
        if (after := attempt.preview(card))
    }


def draw_preview(canvas: Canvas, language: Language, preview: Preview, x: float) -> None:
    """Over its card, which is at `x` in reading order."""
    figure, after = preview.figure(language), preview_words(language, preview.takings, preview.pays)
    fill, ink = (AQUA, NIGHT) if preview.change > 0 else (MIST, NIGHT)
    if preview.pays or preview.change < 0:
        fill, ink = (SAFFRON, LAPIS) if preview.pays else (IVORY, POMEGRANATE)
    large = NUMBER._replace(size=28 if preview.change else 20, colour=ink)
    small, room = STRONG._replace(size=16, colour=IVORY), CaravanSeating.line
    first, second = canvas.measure(figure, large) + 26, canvas.measure(after, small) + 26
    width = first + second
    box = Box(clamp(x - first / 2, room.x, room.end - width), room.y + 6, width, _HEIGHT)
    canvas.cover(box, Skin(NIGHT, fill, radius=_HEIGHT / 2, line=2))
    canvas.shape(box._replace(w=first), Skin(fill, radius=_HEIGHT / 2))
    canvas.text(figure, box._replace(w=first), large)
    canvas.text(after, box.part(first, 0, second - 6, _HEIGHT), small)
