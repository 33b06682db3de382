"""The coach rates the player's legal cards one by one, while the player thinks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.notices import Notice, Trouble
from game.play.worker.thinker import Job, Thinker, Urgency
from game.rules import Card, SeatView

if TYPE_CHECKING:
    from game.coach.comparison import Comparison


def comparison_for(view: SeatView, card: Card) -> Comparison:
    from game.coach.comparison import compare  # only the worker pays for this import

    return compare(view, card)


class Comparer:
    def __init__(self, thinker: Thinker) -> None:
        self.found: dict[Card, Comparison] = {}
        self._thinker = thinker
        self._view: SeatView | None = None
        self._job: Job[Comparison] | None = None
        self._left: list[Card] = []
        self._has_failed = False

    @property
    def is_busy(self) -> bool:
        return bool(self._left)

    def turn_to(self, view: SeatView | None) -> None:
        """With None, or with no choice of cards, it rests."""
        if view == self._view:
            return
        if self._job:
            self._job.cancel()
        legal = view.legal_plays if view else ()
        self._view, self._job, self.found = view, None, {}
        self._left = [*legal] if len(legal) > 1 else []

    def update(self, first: Card | None) -> bool:
        """Call once a frame, after the thinker's poll. True if a card has been settled."""
        job, is_settled = self._job, False
        if job and job.done:
            self._job, is_settled = None, True
            if job.result:
                self.found[job.result.card] = job.result
                self._left.remove(job.result.card)
            else:
                self._give_up()
        if self._left and self._job is None:
            card = first if first in self._left else self._left[0]
            self._job = self._thinker.submit(Urgency.REVIEW, comparison_for, self._view, card)
        return is_settled

    def _give_up(self) -> None:
        """For this turn. The player is told the first time."""
        self._left = []
        if not self._has_failed:
            self._has_failed = True
            self._thinker.notify(Notice(Trouble.NO_COMPARISON))
