"""The player's results at puzzles. Each is written once, so two windows cannot undo each other."""

from dataclasses import asdict, replace
from datetime import date
from typing import Any

from game.puzzles.ladder import REMEMBERED_DAYS, FirstTry, Ladder, PuzzleResult
from game.puzzles.puzzle import Puzzle
from game.storage.database.documents import Documents

_TRIED, _SOLVED, _DAILY = "puzzle-tried", "puzzle-solved", "puzzle-daily"


class PuzzleStore:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def ladder(self) -> Ladder:
        tries = self._documents.every(_TRIED, _parse).values()
        return Ladder(tuple(tries), frozenset(self._documents.every(_SOLVED, int).values()))

    def dailies(self) -> dict[date, FirstTry]:
        return {first.day: first for first in self._documents.every(_DAILY, _parse).values()}

    def note(self, puzzle: Puzzle, result: PuzzleResult, day: date, is_daily: bool = False) -> None:
        """Only the first result counts for the level, and only a day's first for that day."""
        documents, key = self._documents, str(puzzle.id)
        this = FirstTry(puzzle.id, puzzle.difficulty, day, result)
        earlier = documents.get(_TRIED, key, _parse)
        if is_daily and documents.get(_DAILY, day.isoformat(), _parse) is None:
            is_repeat = earlier is not None and (day - earlier.day).days < REMEMBERED_DAYS
            documents.put(_DAILY, day.isoformat(), _serialise(replace(this, is_repeat=is_repeat)))
        if earlier is None:
            documents.put(_TRIED, key, _serialise(this))
        if result is PuzzleResult.SOLVED:
            documents.put(_SOLVED, key, puzzle.id)


def _serialise(first: FirstTry) -> dict[str, object]:
    return asdict(first) | {"day": first.day.isoformat()}


def _parse(fields: Any) -> FirstTry:
    return FirstTry(
        int(fields["id"]),
        int(fields["difficulty"]),
        date.fromisoformat(fields["day"]),
        PuzzleResult(fields["result"]),
        bool(fields["is_repeat"]),
    )
