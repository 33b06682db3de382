"""Looking for a way to win a missed try. It gives way to all else that the worker is asked."""

from game.bots.opponents import Level
from game.caravan.analysis.way_to_win import Way, find_way
from game.caravan.attempt import Attempt
from game.play.worker.thinker import Job, Thinker, Urgency


def true_way(missed: Attempt) -> Way | None:
    """None where damaged weights would let a weaker bot's cards pass for the opponents'."""
    from game.bots.trained import has_intact_weights  # NumPy, so only in the worker

    needs_weights = missed.stop.level not in (Level.EASY, Level.MEDIUM)
    return None if needs_weights and not has_intact_weights() else find_way(missed)


class WaySearch:
    def __init__(self, missed: Attempt, thinker: Thinker) -> None:
        self.way: Way | None = None  # it stays None if the worker cannot search
        self._thinker = thinker
        self._job: Job[Way | None] | None = thinker.submit(Urgency.REVIEW, true_way, missed)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def update(self) -> bool:
        """Call once a frame. True when the search has just ended."""
        self._thinker.poll()
        if self._job is None or not self._job.done:
            return False
        self.way, self._job = self._job.result, None
        return True

    def close(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
