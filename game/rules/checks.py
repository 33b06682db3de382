"""Checks on what a script hands to the rules. Each error names the argument and its value."""

import operator
from typing import SupportsIndex

from game.rules.seats import SEATS


def check_whole(name: str, number: SupportsIndex) -> int:
    try:
        return operator.index(number)
    except TypeError:
        raise TypeError(f"{name} must be a whole number, not {number!r:.40}") from None


def check_seat(seat: int) -> int:
    if seat not in SEATS:
        raise ValueError(f"a seat is 0, 1 or 2, not {seat!r:.40}")
    return int(seat)


def check_target(target: int) -> int:
    target = check_whole("the target", target)
    if target < 1:
        raise ValueError(f"the target must be 1 or more, not {target}")
    return target
