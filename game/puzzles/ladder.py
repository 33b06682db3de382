"""The player's results, the level that they add up to, and the puzzle that comes next."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from enum import StrEnum, auto

from game.puzzles.book import days_until_daily
from game.puzzles.puzzle import DIFFICULTIES, Listing

RUNGS_A_LEVEL = 3
TOP_RUNG = RUNGS_A_LEVEL * len(DIFFICULTIES)
REMEMBERED_DAYS = 180  # a daily puzzle that the player met more recently than this is a repeat
_SPARED_DAYS = 30  # the daily puzzles of these coming days are the last new ones to be offered


class PuzzleResult(StrEnum):
    SOLVED = auto()
    FAILED = auto()  # a wrong card
    SHOWN = auto()  # the player asked for the answer


@dataclass(frozen=True, slots=True)
class FirstTry:
    id: int
    difficulty: int
    day: date
    result: PuzzleResult
    is_repeat: bool = False  # a day's first try, at a puzzle that the player had met before


@dataclass(frozen=True, slots=True)
class Ladder:
    tries: tuple[FirstTry, ...] = ()  # oldest first
    solved: frozenset[int] = frozenset()  # at any try

    @property
    def rung(self) -> int:
        """Up for a solve and down for a miss, unless that was to be expected at this level."""
        rung = 0
        for first in self.tries:
            if first.result is PuzzleResult.SOLVED:
                rung += first.difficulty >= _level_at(rung)
            else:
                rung -= first.difficulty <= _level_at(rung)
            rung = max(0, min(rung, TOP_RUNG))
        return rung

    @property
    def level(self) -> int:
        return _level_at(self.rung)

    def next_among(
        self, listings: Iterable[Listing], today: date, after: int | None = None
    ) -> Listing | None:
        """New before missed before solved, then the nearest to the player's level.

        Today's daily puzzle is left out, and those of the coming days are left for last.
        """
        level, tried = self.level, {first.id for first in self.tries}

        def order(it: Listing) -> tuple[int, ...]:
            if it.id in tried:  # these take turns, so that none comes back at once
                return 1, it.id in self.solved, it.id <= (after or 0), it.id
            days = days_until_daily(it.id, today)
            return 0, days < _SPARED_DAYS, abs(it.difficulty - level), it.difficulty, -days

        choices = (it for it in listings if days_until_daily(it.id, today))
        return min(choices, key=order, default=None)


def _level_at(rung: int) -> int:
    return DIFFICULTIES[min(rung // RUNGS_A_LEVEL, len(DIFFICULTIES) - 1)]
