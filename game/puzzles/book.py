"""The shipped puzzles, and which of them belongs to which day."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date

from game.puzzles.puzzle import Listing
from game.resources import ASSETS
from game.rules.json_files import decode

PUZZLE_FILE = ASSETS / "puzzles.jsonl"
PUZZLE_COUNT = 360  # their ids run from 1, in no order of theme or difficulty
_IDS = range(1, PUZZLE_COUNT + 1)


@dataclass(frozen=True, slots=True)
class Book:
    listings: tuple[Listing, ...]

    @property
    def is_whole(self) -> bool:
        return len(self.listings) == PUZZLE_COUNT

    def daily(self, day: date) -> Listing | None:
        return next((it for it in self.listings if it.id == daily_id(day)), None)


def read_book() -> Book:
    """Every line that can be read. A missing file is an empty book."""
    listings: dict[int, Listing] = {}
    with suppress(OSError):
        for line in decode(PUZZLE_FILE.read_bytes()).splitlines():
            with suppress(ValueError, RecursionError):
                listing = Listing.parse(line)
                listings.setdefault(listing.id, listing)
    return Book(tuple(listings[id_] for id_ in _IDS if id_ in listings))


def daily_id(day: date) -> int:
    return _IDS[day.toordinal() % PUZZLE_COUNT]


def days_until_daily(id_: int, today: date) -> int:
    return (id_ - daily_id(today)) % PUZZLE_COUNT
