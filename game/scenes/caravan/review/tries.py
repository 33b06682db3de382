"""The review of a run's tries, or of its last."""

from collections.abc import Sequence
from functools import partial

from game.caravan.attempt import Attempt
from game.scenes.caravan.review.sheet import HEADLINE, TrySheet
from game.scenes.common.context import Context
from game.storage.caravans.saved_run import SavedRun
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.ui.input.events import Command, Event, page_turn
from game.words.caravan.review import try_words


def review_run(context: Context, saved: SavedRun) -> "CaravanReview | None":
    if saved.run.tries:
        return CaravanReview(context, saved.run.tries)
    context.toasts.answer(lambda language: language.say("No trick was played."))
    return None


def review_last_try(context: Context, saved: SavedRun) -> "CaravanReview":
    return CaravanReview(context, saved.run.tries[-1:])


class CaravanReview(TrySheet):
    def __init__(self, context: Context, tries: Sequence[Attempt]) -> None:
        super().__init__(context, tries[0])
        self._tries, self._at = tries, 0

    def title(self) -> str:
        return self.language.say("What each trick paid")

    def headline(self) -> str:
        return try_words(self.language, self.attempt)

    def contents(self) -> list[Control]:
        say = self.language.say

        def turn(key: str, x: float, label: str, icon: Icon, step: int) -> Control:
            return Button(
                key,
                Box(x, HEADLINE.y + 1, 164, 38),
                label,
                partial(self._turn, step),
                icon=icon,
                enabled=0 <= self._at + step < len(self._tries),
                shortcut=Command.PAGE_DOWN if step > 0 else Command.PAGE_UP,
            )

        turns = [
            turn("earlier_try", 120, say("Earlier try"), Icon.BACK, -1),
            turn("later_try", 996, say("Later try"), Icon.FORWARD, 1),
        ]
        return [*super().contents(), *(turns if len(self._tries) > 1 else ())]

    def handle(self, event: Event) -> bool:
        if step := page_turn(event):
            self._turn(step)
        return bool(step) or super().handle(event)

    def _turn(self, step: int) -> None:
        if 0 <= self._at + step < len(self._tries):
            self._at += step
            self.attempt, self.place = self._tries[self._at], 0
            self.screen.sounds.play(Sound.FLIP)
