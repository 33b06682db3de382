"""What a card would bring, when the player is last to the trick."""

from collections.abc import Mapping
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
    points_left: int | None  # if it costs points, which takings that count them as 1 would hide
    fires: frozenset[Source]

    @property
    def hurts(self) -> bool:
        return not self.pays and (self.change < 0 or self.points_left is not None)

    def words(self, language: Language) -> str:
        return f"{self.figure(language)}. {self.outcome(language)}"

    def figure(self, language: Language) -> str:
        return signed_amount(language, self.change) if self.change else language.say("No change")

    def outcome(self, language: Language) -> str:
        return preview_words(language, self.takings, self.pays, self.points_left)


def previews_of(attempt: Attempt) -> dict[Card, Preview]:
    """Empty unless the player is last."""
    return {
        card: Preview(
            after.takings,
            after.takings - attempt.takings,
            after.is_paid,
            after.tally.points if after.tally.points < attempt.tally.points else None,
            frozenset(event.source for event in after.events[len(attempt.events) :]),
        )
        for card in attempt.round.legal_plays
        if (after := attempt.preview(card))
    }


def standing_out(previews: Mapping[Card, Preview]) -> list[Card]:
    """Those that hurt, pay the toll, or bring more than the least that a safe card does."""
    least = min((it.change for it in previews.values() if not it.hurts), default=0)
    return [card for card, it in previews.items() if it.hurts or it.pays or it.change > least]


def draw_pip(canvas: Canvas, preview: Preview, pose: Pose) -> None:
    """A small sign over a card that stands out, so that none need be sought."""
    (fill, ink), at = _colours(preview), canvas.stage.mirror_point(over_index(pose))
    sign = Icon.MINUS if preview.hurts else Icon.CHECK if preview.pays else Icon.PLUS
    canvas.shape(Box.around(at, 24, 24), Skin(fill, NIGHT, radius=12))
    canvas.icon(sign, at, 15, ink)


def draw_preview(
    canvas: Canvas, language: Language, preview: Preview, pose: Pose, turn: str
) -> None:
    """Over its card. Where nothing would change, it goes on saying whose `turn` it is."""
    figure, (fill, ink) = preview.figure(language), _colours(preview)
    is_news = preview.change != 0 or preview.hurts or preview.pays
    after = preview.outcome(language) if is_news else turn
    x, _ = canvas.stage.mirror_point(over_index(pose))
    large = NUMBER._replace(size=28 if preview.change else 20, colour=ink)
    small, room = (
        STRONG._replace(size=17, colour=IVORY if is_news else SAFFRON),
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
    if preview.hurts:
        return IVORY, POMEGRANATE
    if preview.pays:
        return SAFFRON, LAPIS
    return AQUA if preview.change else MIST, NIGHT
