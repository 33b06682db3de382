"""The opponents' cards in one game, and who plays them when the worker cannot."""

import logging

from game.bots.levels import bot_card
from game.bots.opponents import Level, Opponent
from game.notices import Notice, Trouble
from game.play.worker.thinker import Job, Thinker, Urgency
from game.rules import Card, SeatView

STAND_IN = Level.MEDIUM
_QUICK_LEVELS = (Level.EASY, Level.MEDIUM)  # they need no network, and fit in a frame

_log = logging.getLogger(__name__)


def own_card(opponent: Opponent, view: SeatView) -> Card | None:
    """None where damaged weights would let a weaker bot's card pass for the opponent's."""
    from game.bots.trained import has_intact_weights  # NumPy, so only in the worker

    return bot_card(opponent.key, view) if has_intact_weights() else None


class BotTurns:
    """Once `stand_in_played`, the player has been told, and the game must not count."""

    def __init__(self, thinker: Thinker) -> None:
        self.stand_in_played = False
        self._thinker = thinker
        self._turn: tuple[Opponent, SeatView, Job[Card | None] | None] | None = None

    def ask(self, opponent: Opponent, view: SeatView) -> None:
        """A quick level does without the worker, so it never waits for one that hangs."""
        self.cancel()
        is_quick = opponent.level in _QUICK_LEVELS
        job = None if is_quick else self._thinker.submit(Urgency.BOT, own_card, opponent, view)
        self._turn = opponent, view, job

    def take(self) -> Card | None:
        """The card that was asked for, once. It always comes in the end."""
        if self._turn is None:
            return None
        opponent, view, job = self._turn
        if job is not None and not job.done:
            return None
        self._turn = None
        if job is None:
            return bot_card(opponent.key, view)
        return job.result or self._stand_in(opponent, view)

    def cancel(self) -> None:
        if self._turn is not None and (job := self._turn[-1]):
            job.cancel()
        self._turn = None

    def _stand_in(self, opponent: Opponent, view: SeatView) -> Card:
        if len(view.legal_plays) > 1 and not self.stand_in_played:
            self.stand_in_played = True
            _log.warning("%s stands in for %s (%s)", STAND_IN, opponent.key, opponent.level)
            self._thinker.notify(Notice(Trouble.STAND_IN))
        return bot_card(STAND_IN, view)
