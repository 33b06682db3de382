"""What a card would bring, when the player is last to the trick."""

from typing import NamedTuple

from game.caravan.attempt import Attempt
from game.caravan.effects.events import Source
from game.i18n.language import Language
from game.rules import Card
from game.scenes.caravan.stop.layout import CaravanSeating
from game.table.cards.pose import Pose
from game.table.panels.scoreboard import over_index
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import AQUA, IVORY, LAPIS, MIST, NIGHT, POMEGRANATE, SAFFRON, Colour
from game.ui.drawing.shapes import Icon, Skin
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


def draw_pip(canvas: Canvas, preview: Preview, pose: Pose) -> None:
    """A small sign over each card that would change the takings, so that none need be sought."""
    if preview.change:
        (fill, ink), at = _colours(preview), canvas.stage.mirror_point(over_index(pose))
        sign = Icon.MINUS if preview.change < 0 else Icon.CHECK if preview.pays else Icon.PLUS
        canvas.shape(Box.around(at, 24, 24), Skin(fill, NIGHT, radius=12))
        canvas.icon(sign, at, 15, ink)


def draw_preview(
    canvas: Canvas, language: Language, preview: Preview, pose: Pose, turn: str
) -> None:
    """Over its card. Where nothing would change, it goes on saying whose `turn` it is."""
    figure, (fill, ink) = preview.figure(language), _colours(preview)
    after = preview_words(language, preview.takings, preview.pays) if preview.change else turn
    x, _ = canvas.stage.mirror_point(over_index(pose))
    large = NUMBER._replace(size=28 if preview.change else 20, colour=ink)
    small, room = (
        STRONG._replace(size=17, colour=IVORY if preview.change else SAFFRON),
        CaravanSeating.line,
    )
    first, second = canvas.measure(figure, large) + 26, canvas.measure(after, small) + 26
    second = min(second, room.w - first)
    width = first + second
    box = Box(clamp(x - first / 2, room.x, room.end - width), room.y + 3, width, _HEIGHT)
    canvas.cover(box, Skin(NIGHT, fill, radius=_HEIGHT / 2, line=2))
    canvas.shape(box._replace(w=first), Skin(fill, radius=_HEIGHT / 2))
    canvas.text(figure, box._replace(w=first), large)
    canvas.text(after, box.part(first, 0, second - 6, _HEIGHT), small)


def _colours(preview: Preview) -> tuple[Colour, Colour]:
    """The ground and the ink."""
    if preview.change < 0:
        return IVORY, POMEGRANATE
    if preview.pays:
        return SAFFRON, LAPIS
    return AQUA if preview.change else MIST, NIGHT
