"""The ladder of eight roads: their cities, opponents and tolls, and the endless road beyond."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction

from game.bots.opponents import Level, Pair, pair_at
from game.caravan.content.bosses import BOSSES, knave_key
from game.caravan.content.ranks import RANKS
from game.caravan.effects.events import Number
from game.caravan.luck import shuffled
from game.rules import Rules, Suit
from game.rules.house_rules import STANDARD


class City(StrEnum):
    TABRIZ = auto()
    QAZVIN = auto()
    HAMADAN = auto()
    ISFAHAN = auto()
    KASHAN = auto()
    SEMNAN = auto()
    NISHAPUR = auto()
    MEYBOD = auto()
    YAZD = auto()
    KERMAN = auto()
    BAM = auto()
    SHIRAZ = auto()


STOPS = len(City)
LEG = 3  # stops, of which the last is a boss
LAST_STOP = 4 * STOPS  # of the endless road
# Each endless stop multiplies the toll by the rise, which itself rises.
ENDLESS_RISE, ENDLESS_QUICKENING = Fraction("1.3"), Fraction("1.04")


@dataclass(frozen=True, slots=True)
class Stop:
    index: int  # from 0
    toll: int
    level: Level
    boss: str | None = None  # the key of his rule
    knave: Suit | None = None  # which of the four he is

    @property
    def city(self) -> City:
        return city_at(self.index)

    @property
    def rules(self) -> Rules:
        return BOSSES[self.boss].rules if self.boss in BOSSES else STANDARD

    @property
    def bots(self) -> Pair:
        """Who chooses the cards. A boss plays like the opponent whose seat he has taken."""
        return pair_at(self.level)

    @property
    def opponents(self) -> Pair:
        """Who is seen at the table."""
        first, second = self.bots
        return first, replace(second, key=knave_key(self.knave)) if self.knave else second


@dataclass(frozen=True, slots=True)
class Road:
    number: int
    levels: tuple[Level, ...]  # of each leg
    tolls: tuple[int, ...]
    ranks: tuple[str, ...] = ()

    def stop(self, index: int, boss: str | None, scale: Number = 1) -> Stop:
        level = self.levels[min(index, STOPS - 1) // LEG]
        toll = self._usual_toll(index) * scale
        if boss not in BOSSES:  # a town, or a rule that has been retired
            return Stop(index, rounded(toll), level, boss, Suit.SPADES if boss else None)
        rule = BOSSES[boss]
        return Stop(index, rounded(toll * Fraction(rule.toll, 100)), level, boss, rule.suit)

    def _usual_toll(self, index: int) -> Number:
        if index < STOPS:
            return self.tolls[index]
        beyond = index + 1 - STOPS
        return self.tolls[-1] * ENDLESS_RISE**beyond * ENDLESS_QUICKENING ** (beyond * beyond)


def city_at(index: int) -> City:
    """The endless road passes the same cities again."""
    return tuple(City)[index % STOPS]


def is_boss_stop(index: int) -> bool:
    return index % LEG == LEG - 1


def rounded(toll: Number) -> int:
    """To two figures."""
    unit: int = 10 ** max(len(str(int(toll))) - 2, 1)
    return round(Fraction(toll) / unit) * unit


def draw_bosses(number: int, road: int, lap: int) -> tuple[str, ...]:
    """The four knaves in any order, each with one of his rules."""
    by_knave: dict[Suit, str] = {}
    for key in shuffled(BOSSES, number, road, "rules", lap):
        by_knave.setdefault(BOSSES[key].suit, key)
    return tuple(by_knave[suit] for suit in shuffled(by_knave, number, road, "knaves", lap))


def _levels(names: str) -> tuple[Level, ...]:
    return tuple(map(Level, names.split()))


# Tuned with tools.caravan. A boss's toll is far enough above the town's to rise under any rule.
_SPRING = Road(
    1,
    _levels("easy easy medium medium"),
    (150, 300, 450, 800, 1000, 1500, 1800, 2200, 3200, 4000, 5000, 7500),
)
_SILK = Road(
    2,
    _levels("medium medium hard hard"),
    (250, 400, 600, 1100, 1400, 2000, 2800, 3500, 5000, 7000, 8500, 12_000),
)
_DESERT = Road(
    3,
    _levels("hard hard hard hard"),
    (400, 550, 800, 1400, 1800, 2800, 4000, 5500, 8000, 12_000, 15_000, 22_000),
)
_RANKED = (
    replace(_DESERT, number=_DESERT.number + rank, ranks=tuple(RANKS)[:rank])
    for rank in range(1, len(RANKS) + 1)
)
ROADS = {road.number: road for road in (_SPRING, _SILK, _DESERT, *_RANKED)}
