"""The player's results at puzzles. Each is written once, so two windows cannot undo each other."""

from dataclasses import asdict, replace
from datetime import date
from typing import Any

from game.puzzles.book import daily_id
from game.puzzles.ladder import REMEMBERED_DAYS, FirstTry, Ladder, PuzzleResult
from game.puzzles.puzzle import Puzzle
from game.storage.database.documents import Documents
from game.storage.database.kinds import Kind, first


def _serialise(tried: FirstTry) -> dict[str, object]:
    return asdict(tried) | {"day": tried.day.isoformat()}


def _parse(fields: Any) -> FirstTry:
    return FirstTry(
        int(fields["id"]),
        int(fields["difficulty"]),
        date.fromisoformat(fields["day"]),
        PuzzleResult(fields["result"]),
        bool(fields["is_repeat"]),
    )


_TRIED = Kind[FirstTry]("puzzle-tried", _parse, _serialise, merge=first)  # by the puzzle's id
_SOLVED = Kind[int]("puzzle-solved", int, merge=first)  # by the puzzle's id
# No first try tells of these, so they are kept twice.
_SOLVED_LATER = Kind[int]("puzzle-solved-later", int, merge=first)
_DAILY = Kind[FirstTry]("puzzle-daily", _parse, _serialise, merge=first)  # by the date


class PuzzleStore:
    """The kinds overlap, so each fills in for a damaged document of another."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def ladder(self) -> Ladder:
        tries = {tried.id: tried for tried in self._documents.every(_TRIED).values()}
        dailies = self._documents.every(_DAILY).values()
        for daily in dailies:
            tries.setdefault(daily.id, daily)
        solved = {it.id for it in (*tries.values(), *dailies) if it.result is PuzzleResult.SOLVED}
        noted = {*self._documents.every(_SOLVED).values()} - solved
        spares = {*self._documents.every(_SOLVED_LATER).values()} - solved
        with self._documents.together():
            for id_ in noted ^ spares:
                self._documents.put(_SOLVED_LATER if id_ in noted else _SOLVED, str(id_), id_)
        return Ladder(tuple(tries.values()), frozenset(solved | noted | spares))

    def dailies(self) -> dict[date, FirstTry]:
        tries = {tried.id: tried for tried in self._documents.every(_TRIED).values()}
        # On its own day, a puzzle is offered only as the daily one.
        dailies = {it.day: it for it in tries.values() if it.id == daily_id(it.day)}
        for daily in self._documents.every(_DAILY).values():
            # The earlier try may have been out of reach when this one was noted.
            days_since = (daily.day - tries.get(daily.id, daily).day).days
            is_repeat = daily.is_repeat or 0 < days_since < REMEMBERED_DAYS
            dailies[daily.day] = replace(daily, is_repeat=is_repeat)
        return dailies

    def note(self, puzzle: Puzzle, result: PuzzleResult, day: date, is_daily: bool = False) -> None:
        """Only the first result counts for the level, and only a day's first for that day."""
        documents, key = self._documents, str(puzzle.id)
        this = FirstTry(puzzle.id, puzzle.difficulty, day, result)
        earlier = documents.get(_TRIED, key)
        is_repeat = earlier is not None and (day - earlier.day).days < REMEMBERED_DAYS
        with documents.together():
            if is_daily:
                noted = self.dailies().get(day, replace(this, is_repeat=is_repeat))
                documents.put(_DAILY, day.isoformat(), noted)
            documents.put(_TRIED, key, this)
            if result is PuzzleResult.SOLVED:
                documents.put(_SOLVED, key, puzzle.id)
                if earlier and earlier.result is not PuzzleResult.SOLVED:
                    documents.put(_SOLVED_LATER, key, puzzle.id)
