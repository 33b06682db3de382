"""One of the player's mistakes, asked again. They get one card, and the coach grades it."""

from collections import deque
from datetime import date

from game.coach.verdict import Verdict, judge
from game.play.worker.thinker import Job, Thinker, Urgency
from game.puzzles.mistakes import Mistake, Reminder
from game.rules import Card
from game.rules.seats import PLAYER
from game.rules.step import Happening, Step, steps_of
from game.storage.mistakes import MistakeStore


class SecondChance:
    def __init__(
        self, reminder: Reminder, mistake: Mistake, thinker: Thinker, store: MistakeStore
    ) -> None:
        self.reminder, self.mistake = reminder, mistake
        self.match, self.view = mistake.match, mistake.match.view(PLAYER)
        self.steps: deque[Step] = deque()
        self.verdict: Verdict | None = None
        self.gave_up = self.has_no_coach = False
        self._thinker, self._store = thinker, store
        self._job: Job[Verdict] | None = None
        self._back_to_the_position()

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def awaits_card(self) -> bool:
        return self.verdict is None and not self.is_thinking

    @property
    def is_solved(self) -> bool:
        return self.reminder.due is None

    def play(self, card: Card) -> bool:
        if not self.awaits_card or card not in self.view.legal_plays:
            return False
        self.steps.extend(steps_of(self.match, card))
        self.match = self.steps[-1].match
        self._ask(card, gave_up=False)
        return True

    def show_answer(self) -> None:
        """The verdict is then on the card that was played in the match."""
        if self.awaits_card:
            self._ask(self.mistake.card, gave_up=True)

    def update(self) -> bool:
        """Call once a frame. True if the coach has answered."""
        self._thinker.poll()
        job = self._job
        if job is None or not job.done:
            return False
        self._job, self.verdict, self.has_no_coach = None, job.result, job.failed
        if self.verdict:
            is_missed = self.gave_up or self.verdict.grade.is_error
            before = self.reminder
            self.reminder = before.missed(date.today()) if is_missed else before.solved()
            self._store.remind(self.reminder)
        if not self.is_solved:
            self._back_to_the_position()
        return True

    def close(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = None

    def _ask(self, card: Card, gave_up: bool) -> None:
        self.gave_up, self.has_no_coach = gave_up, False
        self._job = self._thinker.submit(Urgency.HINT, judge, self.view, card)

    def _back_to_the_position(self) -> None:
        self.match = self.mistake.match
        self.steps.clear()
        self.steps.append(Step(Happening.JUMP, self.match))
