"""A puzzle being played. The worker defends, and knows every card's worth before it is played."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from game.play.worker.thinker import Job, Thinker, Urgency
from game.puzzles.defence import PerfectPlay, defend, play_to_the_end
from game.puzzles.ladder import PuzzleResult
from game.puzzles.puzzle import Puzzle
from game.rules import Card, Match
from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import PLAYER
from game.rules.step import Happening, Step, steps_of


class State(Enum):
    SOLVING = auto()
    FAILING = auto()  # a wrong card is being played out
    OVER = auto()  # the goal was reached
    NO_WORKER = auto()
    DAMAGED = auto()  # the solver disagrees with the file


class Slip(NamedTuple):
    card: Card
    points: int  # all that the player could be sure of after it
    before: Match
    sure: dict[Card, int]  # as it was before the card


class PuzzlePlay:
    def __init__(
        self, puzzle: Puzzle, thinker: Thinker, report: Callable[[PuzzleResult], None]
    ) -> None:
        """`report` hears of each result at once, so that leaving cannot undo it."""
        self.puzzle = puzzle
        self.steps: deque[Step] = deque()
        self.state, self.shows_answer = State.SOLVING, False
        self.match = self._start = Match(0, DEFAULT_TARGET, (puzzle.round,))
        self.slip: Slip | None = None  # the player's last card, if it was wrong
        self._sure: dict[Card, int] = {}
        self._thinker, self._report = thinker, report
        self._job: Job[PerfectPlay] | None = None
        self.retry()

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    @property
    def is_at_start(self) -> bool:
        return self.match is self._start

    @property
    def awaits_card(self) -> bool:
        return self.state is State.SOLVING and not self.is_thinking

    @property
    def right_cards(self) -> tuple[Card, ...]:
        """Those that still reach the goal."""
        return tuple(card for card, points in self._sure.items() if points >= self.puzzle.goal)

    def play(self, card: Card) -> bool:
        if not self.awaits_card or card not in self._sure:
            return False
        self.slip = None
        if card not in self.right_cards:
            self.slip = Slip(card, self._sure[card], self.match, self._sure)
            self.state = State.FAILING
            self._report(PuzzleResult.FAILED)
        self._put_down(card)
        self._ask()
        return True

    def retry(self) -> None:
        self.slip = None
        self._jump(self._start, {})
        self._ask()

    def take_back(self) -> None:
        """To the position before the wrong card."""
        if self.slip and self.state is State.FAILING:
            self._jump(self.slip.before, self.slip.sure)

    def show_answer(self) -> None:
        self.take_back()
        self.slip, self.shows_answer = None, True
        self._report(PuzzleResult.SHOWN)

    def update(self) -> bool:
        """Call once a frame. True if the worker has answered."""
        self._thinker.poll()
        job = self._job
        if job is None or not job.done:
            return False
        self._job = None
        if job.result is None:
            self.state = State.NO_WORKER
            return True
        for card in job.result.cards:
            self._put_down(card)
        self._sure = job.result.sure
        if self.is_at_start and not self._is_proved:
            self.state = State.DAMAGED
        elif self.state is State.SOLVING and not self.match.round.hands[PLAYER]:
            self.state = State.OVER
            if not self.shows_answer:
                self._report(PuzzleResult.SOLVED)
        return True

    def close(self) -> None:
        if self._job is not None:
            self._job.cancel()
        self._job = None

    @property
    def _is_proved(self) -> bool:
        is_most = max(self._sure.values()) == self.puzzle.goal
        return is_most and set(self.right_cards) == set(self.puzzle.best)

    def _jump(self, match: Match, sure: dict[Card, int]) -> None:
        self.close()
        self.state, self.match, self._sure = State.SOLVING, match, sure
        self.steps.clear()
        self.steps.append(Step(Happening.JUMP, match))

    def _put_down(self, card: Card) -> None:
        self.steps.extend(steps_of(self.match, card))
        self.match, self._sure = self.steps[-1].match, {}

    def _ask(self) -> None:
        if self.state is State.FAILING:
            self._job = self._thinker.submit(Urgency.BOT, play_to_the_end, self.match.round)
        else:
            self._job = self._thinker.submit(Urgency.BOT, defend, self.puzzle, self.match.round)
