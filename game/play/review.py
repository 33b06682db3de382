"""The review of a match: the worker grades one decision at a time, and the results gather here."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from game.coach.par import par
from game.coach.race import race_chances
from game.coach.verdict import Verdict, accuracy, judge
from game.play.thinker import Job, Thinker, Urgency
from game.rules.cards import DECK
from game.rules.record import Record
from game.rules.seats import PLAYER

COSTLIEST = 3

Chances = tuple[float, ...]


@dataclass(frozen=True, slots=True, order=True)
class Decision:
    round_index: int
    place: int  # of the player's card in that round's plays

    @property
    def x(self) -> float:
        """Where it lies on the chart, in rounds: strictly inside its own."""
        return self.round_index + (self.place + 1) / len(DECK)


@dataclass(frozen=True, slots=True, eq=False)
class _Errand:
    round_index: int | None  # None for the whole match
    submit: Callable[[], Job[Any]]
    keep: Callable[[Any], None]


class Review:
    def __init__(self, record: Record, thinker: Thinker, first_round: int = 0) -> None:
        self._record, self._thinker = record, thinker
        rounds = record.match.rounds
        self.decisions = tuple(
            Decision(index, place)
            for index, round_ in enumerate(rounds)
            for place in round_.turns_of(PLAYER)
        )
        self.verdicts: dict[Decision, Verdict] = {}
        self.par: dict[int, int] = {}
        self.unavailable = False
        self._race: list[Chances] = []
        self._errands = [
            _Errand(None, self._ask_race, self._race.extend),
            *(self._verdict_errand(decision) for decision in self.decisions),
            *(self._par_errand(index) for index, round_ in enumerate(rounds) if round_.is_over),
        ]
        self._errand_count = len(self._errands)
        self._job: Job[Any] | None = None  # of the first errand
        self.prefer(first_round)

    @property
    def progress(self) -> float:
        return 1 - len(self._errands) / self._errand_count

    @property
    def accuracy(self) -> float | None:
        """Of the decisions graded so far."""
        return accuracy(self.verdicts.values())

    @property
    def costliest(self) -> tuple[Decision, ...]:
        """The worst errors, worst first."""
        errors = sorted(place for place, verdict in self.verdicts.items() if verdict.grade.is_error)
        return tuple(sorted(errors, key=lambda error: -self.verdicts[error].loss)[:COSTLIEST])

    @property
    def chart(self) -> list[tuple[float, Chances]]:
        """The seats' chances at the points known so far, from left to right."""
        points = [(float(done), chances) for done, chances in enumerate(self._race)]
        points += [(decision.x, verdict.chances) for decision, verdict in self.verdicts.items()]
        return sorted(points)

    def prefer(self, round_index: int) -> None:
        """Work on this round next, then on the later ones, then on the earlier ones."""
        if self.unavailable or not self._errands:
            return
        running, rounds = self._errands[0], len(self._record.match.rounds)
        self._errands.sort(
            key=lambda errand: (
                -1 if errand.round_index is None else (errand.round_index - round_index) % rounds
            )
        )
        if self._job is None or self._errands[0] is not running:
            self.close()
            self._job = self._errands[0].submit()

    def update(self) -> bool:
        """Call once a frame. True if there is something new to show."""
        self._thinker.poll()
        job = self._job
        if job is None or not job.done:
            return False
        self._job = None
        if job.failed:
            self.unavailable = True
            return True
        self._errands.pop(0).keep(job.result)
        if self._errands:
            self._job = self._errands[0].submit()
        return True

    def close(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = None

    def _ask_race(self) -> Job[tuple[Chances, ...]]:
        return self._thinker.submit(Urgency.REVIEW, race_chances, self._record.match)

    def _verdict_errand(self, decision: Decision) -> _Errand:
        def ask() -> Job[Verdict]:
            match = self._record.match
            view = match.rewind(decision.round_index, decision.place).view(PLAYER)
            card = match.rounds[decision.round_index].plays[decision.place]
            return self._thinker.submit(Urgency.REVIEW, judge, view, card)

        return _Errand(decision.round_index, ask, partial(self.verdicts.__setitem__, decision))

    def _par_errand(self, index: int) -> _Errand:
        def ask() -> Job[int]:
            match = self._record.match.rewind(index, 0)
            seats = zip(self._record.opponents, self._record.players, strict=True)
            players = [opponent or level for opponent, level in seats]
            return self._thinker.submit(Urgency.REVIEW, par, match, players)

        return _Errand(index, ask, partial(self.par.__setitem__, index))
