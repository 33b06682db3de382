"""A lesson being played: it checks the player's card and plays the scripted replies."""

from collections import deque

from game.coach.lessons import Lesson
from game.coach.remark import Note, Remark
from game.rules.cards import Card
from game.rules.seats import PLAYER
from game.rules.step import Happening, Step, steps_of


class LessonPlay:
    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._tasks = deque(lesson.tasks)
        self.match = lesson.start()
        self.steps = deque([Step(Happening.JUMP, self.match)])
        self.remark = self._go_on()

    @property
    def is_done(self) -> bool:
        return not self._tasks

    def play(self, card: Card) -> bool:
        """False for a wrong or illegal card: only the remark changes, and it says why."""
        round_ = self.match.round
        if self.is_done or card not in round_.hands[PLAYER]:
            return False
        fault = self._tasks[0].fault_of(card) if card in round_.legal_plays else Note.MUST_FOLLOW
        if fault is not None:
            self.remark = self._remark(fault, card)
            return False
        self._tasks.popleft()
        self._put_down(card)
        self.remark = self._go_on()
        return True

    def _go_on(self) -> Remark:
        """Play the replies, up to the next task or to the end of the last one's trick."""
        while self.match.round.to_play != PLAYER if self._tasks else self.match.round.trick.cards:
            self._put_down(self._lesson.reply(self.match.round))
        return self._remark(self._tasks[0].note if self._tasks else self._lesson.praise)

    def _put_down(self, card: Card) -> None:
        self.steps.extend(steps_of(self.match, card))
        self.match = self.steps[-1].match

    def _remark(self, note: Note, card: Card | None = None) -> Remark:
        trick, leader = self.match.round.trick, self.match.standings[0]
        if not trick.cards:
            return Remark(note, card, leader=leader)
        knave = max(trick.knaves, key=self.match.rules.cost, default=None)
        return Remark(note, card, trick.winning_card, trick.led, trick.taker, knave, leader)
