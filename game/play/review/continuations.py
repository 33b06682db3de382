"""The card played and the better one, each played on to the end of the round."""

from dataclasses import dataclass

from game.coach.continuation import play_on
from game.play.review.subject import Decision, PlayedRound
from game.play.worker.thinker import Thinker, Urgency
from game.rules import Card, Match
from game.rules.seats import PLAYER, SEATS


@dataclass(frozen=True, slots=True)
class Continuation:
    card: Card
    match: Match  # at the end of the round
    points: tuple[int, ...]  # the player's, at the deal and after each trick

    @property
    def fate(self) -> int:
        """1 if the match is won, -1 if it is lost, and else 0."""
        return 0 if self.match.winner is None else 1 if self.match.winner == PLAYER else -1

    @property
    def lead(self) -> int:
        """Of the player over the better placed opponent."""
        totals = self.match.totals
        best = max(totals[seat] for seat in SEATS if seat != PLAYER)
        return totals[PLAYER] - best


class BothContinuations:
    """The same bot takes the player's seat in both, so that only the one card differs."""

    def __init__(
        self, played: PlayedRound, decision: Decision, better: Card, thinker: Thinker
    ) -> None:
        self.cards = played.match.round.plays[decision.place], better
        self.continuations: list[Continuation] = []  # both at once, in the order of `cards`
        self.unavailable = False
        self._played = played
        trick_end = min((decision.trick + 1) * len(SEATS), len(played.match.round.plays))
        starts = played.after(trick_end), played.after(decision.place).play(better)
        self._jobs = [thinker.submit(Urgency.HINT, play_on, it, played.players) for it in starts]

    @property
    def is_working(self) -> bool:
        return bool(self._jobs)

    def update(self) -> bool:
        """Call once a frame, after the thinker's `poll`. True when the work has just ended."""
        if not self._jobs or not all(job.done for job in self._jobs):
            return False
        ends, self._jobs = [job.result for job in self._jobs if job.result], []
        self.unavailable = len(ends) < len(self.cards)
        if not self.unavailable:
            self.continuations = [
                Continuation(card, end, tuple(self._played.points_by_trick(end)))
                for card, end in zip(self.cards, ends, strict=True)
            ]
        return True

    def close(self) -> None:
        while self._jobs:
            self._jobs.pop().cancel()
