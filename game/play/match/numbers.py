"""A match's number: typed, drawn at random, or taken from the date."""

import random
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date

MAX_DIGITS = 9


def digits_in(text: str) -> str:
    """Persian, Arabic or Latin digits as Latin ones, or "" if the text is no number.

    Direction marks, as in pasted text, are passed over.
    """
    digits = "".join(mark for mark in text if unicodedata.category(mark) != "Cf").strip()
    return "".join(str(int(digit)) for digit in digits) if digits.isdecimal() else ""


def fresh_number() -> int:
    """Six digits: short enough to read out to a friend, and never a daily match's number."""
    return random.randrange(100_000, 1_000_000)


def daily_number(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_of(number: int) -> date | None:
    """The day whose daily match has this number."""
    try:
        return date(number // 10_000, number // 100 % 100, number % 100)
    except (ValueError, OverflowError):
        return None


@dataclass
class Numbers:
    """Where new games get their numbers."""

    asked_for: int | None = None  # on the command line, for the next new match
    draw: Callable[[], int] = fresh_number
