"""Score events, and the number that a list of them comes to."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction

from game.rules import Card

Number = int | Fraction  # never a float, so takings are exact at any size
LEAST_POINTS = 1


class What(StrEnum):
    """What an event changes."""

    LOAD = auto()
    POINTS = auto()
    TIMES = auto()
    TOLL = auto()
    COINS = auto()
    GROWTH = auto()  # of the charm that is the event's source
    GLASSES = auto()
    GILDED = auto()  # so many cards are gilded at random
    RARE_CHARMS = auto()  # so many are given at random
    # These hold for as long as their source does.
    CHARM_SLOTS = auto()
    PROVISION_SLOTS = auto()
    CHARMS_ON_SALE = auto()
    CHARM_PRICE = auto()
    GILDING_PRICE = auto()
    FREE_CHARMS = auto()  # in each bazaar
    SLEEPING_CHARMS = auto()  # the dearest first
    NO_PROVISIONS = auto()
    NO_GILDING = auto()
    FIRST_LEAD = auto()


FACTORS = (What.LOAD, What.POINTS, What.TIMES)


class How(StrEnum):
    ADD = auto()  # the amount may be negative
    MULTIPLY = auto()
    DIVIDE = auto()


class Origin(StrEnum):
    """The table in which a source's key is found."""

    BASIC = auto()
    CHARM = auto()
    GILDING = auto()
    PROVISION = auto()
    BOSS = auto()
    TRAVELLER = auto()
    RANK = auto()
    TWIST = auto()


@dataclass(frozen=True, slots=True)
class Source:
    origin: Origin
    key: str


@dataclass(frozen=True, slots=True)
class ScoreEvent:
    source: Source
    what: What
    how: How
    amount: Number
    trick: int | None = None  # from 0; None for what happens outside the tricks
    card: Card | None = None  # the one in that trick that it is about


def total(events: Iterable[ScoreEvent], what: What) -> int:
    """The sum of the additions."""
    return int(sum(it.amount for it in events if it.what is what and it.how is How.ADD))


def factor(events: Iterable[ScoreEvent], what: What) -> Number:
    """The product of the multiplyings and dividings."""
    product: Number = 1
    for event in events:
        if event.what is what and event.how is not How.ADD:
            product *= event.amount if event.how is How.MULTIPLY else 1 / Fraction(event.amount)
    return product


@dataclass(frozen=True, slots=True)
class Tally:
    """Load × points × times. Load and points are sums and times a product, so no order matters."""

    load: int = 0
    points: int = 0  # as they stand, even under 1
    times: Number = 1

    @staticmethod
    def of(events: Iterable[ScoreEvent]) -> Tally:
        return Tally().after(events)

    def after(self, events: Iterable[ScoreEvent]) -> Tally:
        events = tuple(events)
        return Tally(
            self.load + total(events, What.LOAD),
            self.points + total(events, What.POINTS),
            self.times * factor(events, What.TIMES),
        )

    @property
    def counted_points(self) -> int:
        return max(self.points, LEAST_POINTS)

    @property
    def takings(self) -> int:
        return math.floor(max(self.load, 0) * self.counted_points * self.times)
