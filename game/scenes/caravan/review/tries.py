"""The review of a run's tries, or of its last."""

from collections.abc import Sequence
from functools import partial

from game.caravan.attempt import Attempt
from game.play.caravan.way_search import WaySearch
from game.scenes.caravan.review.sheet import HEADLINE, TrySheet
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.storage.caravans.saved_run import SavedRun
from game.ui.audio.sound import Sound
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.ui.input.events import Command, Event, page_turn
from game.words.caravan.result import way_words
from game.words.caravan.review import try_words

_WAY = Box(852, 58, 192, 38)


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
        self._search: WaySearch | None = None

    @property
    def is_moving(self) -> bool:
        return self._search is not None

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
        controls = [*super().contents(), *(turns if len(self._tries) > 1 else ())]
        if self.attempt.is_over and not self.attempt.is_paid:
            label = say("Looking…") if self._search else say("A way to win")
            controls.append(Button("way", _WAY, label, self._look_for_a_way, icon=Icon.HINT))
        return controls

    def update(self, seconds: float) -> bool:
        if not (self._search and self._search.update()):
            return False
        missed, way, self._search = self.attempt, self._search.way, None
        if way and way.attempt.is_paid:
            self.go(to.WAY_TO_WIN, missed, way)
        else:
            self.context.toasts.answer(lambda language: way_words(language, missed, way))
        return True

    def leave(self) -> None:
        self._end_search()

    def handle(self, event: Event) -> bool:
        if step := page_turn(event):
            self._turn(step)
        return bool(step) or super().handle(event)

    def _turn(self, step: int) -> None:
        if 0 <= self._at + step < len(self._tries):
            self._end_search()
            self._at += step
            self.attempt, self.place = self._tries[self._at], 0
            self.screen.sounds.play(Sound.FLIP)

    def _look_for_a_way(self) -> None:
        self._search = self._search or WaySearch(self.attempt, self.context.thinker)

    def _end_search(self) -> None:
        if self._search:
            self._search.close()
        self._search = None
