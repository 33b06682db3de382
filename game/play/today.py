"""Each day's games as the player first tried them, and the run of days that they played."""

from dataclasses import dataclass
from datetime import date, timedelta
from itertools import count

from game.play.match.numbers import day_of
from game.puzzles.ladder import FirstTry, PuzzleResult
from game.rules.seats import PLAYER
from game.storage.caravans.store import CaravanStore, Reached
from game.storage.matches.saved_match import Category, Summary
from game.storage.matches.store import MatchStore
from game.storage.puzzles import PuzzleStore


@dataclass(frozen=True, slots=True)
class Day:
    match: Summary | None = None  # it may still be open
    caravan: Reached | None = None  # once it has ended
    puzzle: FirstTry | None = None

    @property
    def is_played(self) -> bool:
        """Whether one of its games was played to the end. Giving up keeps no streak alive."""
        match, caravan, puzzle = self.match, self.caravan, self.puzzle
        return bool(
            (match and match.winner is not None)
            or caravan in (Reached.PLAYED, Reached.WON)
            or (puzzle and puzzle.result is not PuzzleResult.SHOWN)
        )

    @property
    def is_won(self) -> bool:
        match, caravan, puzzle = self.match, self.caravan, self.puzzle
        return bool(
            (match and match.winner == PLAYER and match.category is Category.OWN)
            or caravan is Reached.WON
            or (puzzle and puzzle.result is PuzzleResult.SOLVED and not puzzle.is_repeat)
        )


def first_tries(store: MatchStore) -> dict[date, Day]:
    matches = {day: it for it in store.dailies() if not it.replay and (day := day_of(it.seed))}
    caravans = CaravanStore(store.documents).days()
    puzzles = PuzzleStore(store.documents).dailies()
    days = {*matches, *caravans, *puzzles}
    return {day: Day(matches.get(day), caravans.get(day), puzzles.get(day)) for day in days}


def streak(days: dict[date, Day], today: date) -> int:
    """Days in a row. Until today is over, not having played yet does not break it."""
    played = _played(days)
    return _run_up_to(today, played) or _run_up_to(today - timedelta(1), played)


def longest_streak(days: dict[date, Day]) -> int:
    played = _played(days)
    ends = (day for day in played if day + timedelta(1) not in played)
    return max((_run_up_to(end, played) for end in ends), default=0)


def _played(days: dict[date, Day]) -> set[date]:
    return {when for when, day in days.items() if day.is_played}


def _run_up_to(last: date, played: set[date]) -> int:
    return next(back for back in count() if last - timedelta(back) not in played)
