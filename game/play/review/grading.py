"""The worker grades one decision at a time. The results gather here, and are stored."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any

from game.coach.accuracy import accuracy, mean_mark
from game.coach.flaws import Flaw, flaw_of
from game.coach.par import par
from game.coach.race import race_chances
from game.coach.verdict import Verdict, judge
from game.play.learn.mistakes import note_mistakes
from game.play.review.stored_grades import load_grades, save_grades
from game.play.review.subject import Decision, Subject
from game.play.worker.thinker import Job, Thinker, Urgency
from game.rules.cards import DECK
from game.rules.seats import PLAYER
from game.storage.matches.accuracies import Accuracy, save_accuracy
from game.storage.matches.store import MatchStore

KEY_DECISIONS = 3

Chances = tuple[float, ...]
Scope = int | None  # a round's index, or None for all of them


@dataclass(frozen=True, slots=True, eq=False)
class _Task:
    round_index: int | None  # None for the chances between the rounds
    submit: Callable[[], Job[Any]]
    keep: Callable[[Any], None]


class Review:
    def __init__(
        self, subject: Subject, thinker: Thinker, store: MatchStore, first_round: int = 0
    ) -> None:
        self.subject, self._thinker, self._store = subject, thinker, store
        self._by_round = [
            tuple(Decision(index, place) for place in played.match.round.turns_of(PLAYER))
            for index, played in enumerate(subject.rounds)
        ]
        self.decisions = tuple(chain.from_iterable(self._by_round))
        self.unavailable = False
        self._grades = [load_grades(store.documents, played) for played in subject.rounds]
        self._flaws: dict[Decision, Flaw] = {}
        self._race: list[Chances] = []
        self._tasks = [
            *(self._verdict_task(it) for it in self.decisions if not self.verdict(it)),
            *(self._par_task(it) for it in range(len(subject.rounds)) if self._lacks_par(it)),
        ]
        ask = partial(thinker.submit, Urgency.REVIEW, race_chances, subject.record.match)
        self._tasks.append(_Task(None, ask, self._race.extend))
        self._job: Job[Any] | None = None  # of the first task
        self._store_accuracy()
        self.prefer(first_round)

    @property
    def is_working(self) -> bool:
        return self._job is not None

    def verdict(self, decision: Decision) -> Verdict | None:
        return self._grades[decision.round_index].verdicts.get(decision.place)

    def flaw(self, decision: Decision) -> Flaw:
        """Of a card that has been graded, beside the best one."""
        if decision not in self._flaws:
            verdict = self._grades[decision.round_index].verdicts[decision.place]
            view = self.subject.before(decision).view(PLAYER)
            self._flaws[decision] = flaw_of(view, verdict.card, verdict.best)
        return self._flaws[decision]

    def par(self, round_index: int) -> int | None:
        return self._grades[round_index].par

    def decisions_in(self, scope: Scope) -> tuple[Decision, ...]:
        return self.decisions if scope is None else self._by_round[scope]

    def verdicts(self, scope: Scope = None) -> dict[Decision, Verdict]:
        """Those that are known so far, in the order of play."""
        return {it: verdict for it in self.decisions_in(scope) if (verdict := self.verdict(it))}

    def progress(self, scope: Scope = None) -> float:
        """From 0 to 1, at which the scope's figures are final."""
        rounds = range(len(self.subject.rounds)) if scope is None else (scope,)
        left = sum(task.round_index in rounds for task in self._tasks)
        return 1 - left / (len(self.decisions_in(scope)) + len(rounds))

    def accuracy(self, scope: Scope = None) -> float | None:
        """None until it is final, or if every card was forced."""
        return accuracy(self.verdicts(scope).values()) if self.progress(scope) == 1 else None

    def against_par(self, scope: Scope = None) -> list[int]:
        """The player's points less par, in each round whose par is known."""
        return [
            played.match.round.scores[PLAYER] - par_points
            for index, played in enumerate(self.subject.rounds)
            if scope in (None, index) and (par_points := self.par(index)) is not None
        ]

    def key_decisions(self, scope: Scope = None) -> list[Decision]:
        """The worst errors, worst first."""
        errors = {it: found for it, found in self.verdicts(scope).items() if found.grade.is_error}
        return sorted(errors, key=lambda it: errors[it].severity, reverse=True)[:KEY_DECISIONS]

    @property
    def chart(self) -> list[tuple[float, Chances]]:
        """The seats' chances at the points known so far, by `chart_x`."""
        points = [(float(done), chances) for done, chances in enumerate(self._race)]
        points += [(chart_x(it), verdict.chances) for it, verdict in self.verdicts().items()]
        return sorted(points)

    def prefer(self, round_index: int) -> None:
        """Work on this round next, then on the later ones, then on the earlier ones."""
        if self.unavailable or not self._tasks:
            return
        running, rounds = self._tasks[0], len(self.subject.rounds)
        self._tasks.sort(
            key=lambda task: (
                -1 if task.round_index is None else (task.round_index - round_index) % rounds
            )
        )
        if self._job is None or self._tasks[0] is not running:
            self.close()
            self._job = self._tasks[0].submit()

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
        task = self._tasks.pop(0)
        task.keep(job.result)
        if (index := task.round_index) is not None:
            save_grades(self._store.documents, self.subject.rounds[index], self._grades[index])
            self._store_accuracy()
        if self._tasks:
            self._job = self._tasks[0].submit()
        return True

    def close(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = None

    def _store_accuracy(self) -> None:
        """For the history and the statistics. That of a match still in play is not final."""
        key, is_final = self.subject.stored_as, self.subject.has_ended and self.progress() == 1
        if key and is_final and (mark := mean_mark(self.verdicts().values())) is not None:
            against_par = self.against_par()
            figures = Accuracy(mark, sum(against_par), len(against_par))
            save_accuracy(self._store, key, figures)

    def _lacks_par(self, index: int) -> bool:
        played = self.subject.rounds[index]
        return played.match.round.is_over and self.par(index) is None

    def _verdict_task(self, decision: Decision) -> _Task:
        subject = self.subject

        def ask() -> Job[Verdict]:
            view, card = subject.before(decision).view(PLAYER), subject.card(decision)
            return self._thinker.submit(Urgency.REVIEW, judge, view, card)

        def keep(verdict: Verdict) -> None:
            self._grades[decision.round_index].verdicts[decision.place] = verdict
            if subject.stored_as:
                graded = decision.round_index, decision.place, verdict
                note_mistakes(self._store, subject.record, [graded])

        return _Task(decision.round_index, ask, keep)

    def _par_task(self, index: int) -> _Task:
        played = self.subject.rounds[index]

        def keep(points: int) -> None:
            self._grades[index].par = points

        ask = partial(self._thinker.submit, Urgency.REVIEW, par, played.match, played.players)
        return _Task(index, ask, keep)


def chart_x(decision: Decision) -> float:
    """Where it lies on the chart, in rounds: strictly inside its own."""
    return decision.round_index + (decision.place + 1) / len(DECK)
