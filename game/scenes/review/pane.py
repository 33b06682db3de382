"""What the parts of the review share."""

from typing import Protocol

from game.i18n.language import Language
from game.play.review.grading import Review
from game.play.review.subject import Decision
from game.scenes.common.context import Context
from game.table.cast import Cast
from game.ui.controls.widgets import Action, Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.words.coach.flaws import flaw_words

BODY_BOX = Box(28, 82, 1224, 612)


class Ways(Protocol):
    """From one pane to another. Back returns to the pane that was left."""

    def show_decision(self, decision: Decision) -> None: ...
    def show_round(self, index: int) -> None: ...
    def compare(self, decision: Decision) -> None: ...


class Pane:
    """All that lies under the review's title and tabs."""

    def __init__(self, context: Context, review: Review, ways: Ways) -> None:
        self.context, self.review, self.ways = context, review, ways
        self.subject = review.subject

    @property
    def language(self) -> Language:
        return self.context.screen.language

    @property
    def is_moving(self) -> bool:
        return False

    def cast(self, round_index: int) -> Cast:
        return self.context.cast(self.subject.rounds[round_index].bots, self.subject.name)

    def flaw_words(self, decision: Decision) -> str:
        """What was wrong with a card that has been graded."""
        names = self.cast(decision.round_index).names(self.language)
        return flaw_words(self.language, self.review.flaw(decision), names)

    def prompt(self) -> str:
        return ""

    def controls(self) -> list[Control]:
        return []

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def update(self, seconds: float) -> bool:
        return False

    def turn(self, way: int) -> None:
        """Page Down, or with -1 Page Up."""

    def close(self) -> None:
        """It will not be shown again."""


def arrows(
    row: Box, labels: tuple[str, str], back: Action | None, on: Action | None
) -> list[Control]:
    """One at each end of the row. With no action it is disabled."""
    boxes = row._replace(w=56), row.part(row.w - 56, 0, 56, row.h)
    ends = zip(
        ("earlier", "later"), boxes, labels, (back, on), (Icon.BACK, Icon.FORWARD), strict=True
    )
    return [
        Button(key, box, label, action or _nothing, icon=icon, icon_only=True, enabled=bool(action))
        for key, box, label, action, icon in ends
    ]


def _nothing() -> None:
    pass
