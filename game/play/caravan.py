"""The run being played. It saves each move, asks the bots, and has deals found ahead of need."""

import logging
from collections import deque
from dataclasses import replace

from game.caravan.deals import Deal, Slot, find_deal, quick_playout_scores
from game.caravan.journey import Journey
from game.caravan.moves import Move
from game.caravan.opening import Use
from game.caravan.run import Phase, Run
from game.notices import Notice, Trouble
from game.play.worker.bot_turns import BotTurns
from game.play.worker.thinker import Job, Thinker, Urgency
from game.rules import Card, IllegalPlay
from game.rules.seats import PLAYER
from game.rules.step import Happening, Step, steps_of
from game.storage.caravans import CaravanStore

_log = logging.getLogger(__name__)


def true_deal(slot: Slot) -> Deal | None:
    """None where damaged weights would let a weaker bot's par pass for `hard`'s."""
    from game.bots.trained import has_intact_weights  # NumPy, so only in the worker

    return find_deal(slot) if has_intact_weights() else None


class LiveRun:
    def __init__(self, journey: Journey, thinker: Thinker, store: CaravanStore) -> None:
        self.journey = journey
        self.steps: deque[Step] = deque()
        self._thinker = thinker
        self._store = store
        self._turns = BotTurns(thinker)
        self._deal_jobs: dict[Slot, Job[Deal | None]] = {}
        if self.run.phase in (Phase.OPENING, Phase.PLAYING, Phase.RESULT):
            self.steps.append(Step(Happening.JUMP, self.run.current.match))
        self._think()

    @property
    def run(self) -> Run:
        return self.journey.run

    def do(self, move: Move) -> None:
        """A choice of the player's. Raises IllegalPlay for one that cannot be made now."""
        if isinstance(move, Card) and self._bot_seat is not None:
            raise IllegalPlay(f"{move} cannot be played: it is not the player's turn")
        self._make(move)

    def update(self) -> bool:
        """Call once a frame. True if a bot has played or the cards have been dealt."""
        self._thinker.poll()
        for slot, job in tuple(self._deal_jobs.items()):
            if job.done and job.result is not None:
                del self._deal_jobs[slot]
                self._keep(replace(self.journey, ahead=(*self.journey.ahead, job.result)))
        if card := self._turns.take():
            if self._turns.stand_in_played:
                self.journey = replace(self.journey, stood_in=True)
            self._make(card)
            return True
        if self.run.phase is Phase.DEALING and (deal := self._deal()):
            self._make(deal)
            return True
        return False

    def close(self) -> None:
        """Stop thinking about this run. It is saved already."""
        self._turns.cancel()
        while self._deal_jobs:
            self._deal_jobs.popitem()[1].cancel()

    @property
    def _bot_seat(self) -> int | None:
        """Of the opponent who is to play, if one is."""
        if self.run.phase is not Phase.PLAYING or self.run.current.round.to_play == PLAYER:
            return None
        return self.run.current.round.to_play

    def _make(self, move: Move) -> None:
        before, after = self.run, self.run.after(move)
        ahead = tuple(deal for deal in self.journey.ahead if deal.slot in after.slots_ahead)
        self._keep(replace(self.journey, run=after, ahead=ahead))
        if isinstance(move, Card):
            self.steps.extend(steps_of(before.current.match, move))
        elif isinstance(move, Deal):
            self.steps.append(Step(Happening.DEAL, after.current.match))
        elif isinstance(move, Use) and after.phase is not Phase.DEALING:
            self.steps.append(Step(Happening.JUMP, after.current.match))
        self._think()

    def _keep(self, journey: Journey) -> None:
        self.journey = self._store.save(journey)

    def _think(self) -> None:
        run = self.run
        self._turns.cancel()
        if (seat := self._bot_seat) is not None:
            self._turns.ask(run.stop.bots[seat - 1], run.current.round.view(seat))
        found = {deal.slot for deal in self.journey.ahead}
        wanted = [slot for slot in run.slots_ahead if slot not in found]
        for slot, job in tuple(self._deal_jobs.items()):
            # One that failed ahead of need is asked for again when the table waits for it.
            if slot not in wanted or (job.failed and run.phase is Phase.DEALING):
                self._deal_jobs.pop(slot).cancel()
        for slot in wanted:
            if slot not in self._deal_jobs:
                self._deal_jobs[slot] = self._thinker.submit(Urgency.REVIEW, true_deal, slot)

    def _deal(self) -> Deal | None:
        slot = self.run.slot
        if slot in self._deal_jobs and self._deal_jobs[slot].done:  # and it brought no deal
            if not self.journey.stood_in:
                _log.warning("medium stands in for hard in setting the goal")
                self._thinker.notify(Notice(Trouble.GOAL_STAND_IN))
            self.journey = replace(self.journey, stood_in=True)
            return find_deal(slot, quick_playout_scores)
        return next((deal for deal in self.journey.ahead if deal.slot == slot), None)
