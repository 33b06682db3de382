"""The three roads: who sits at each stop, under which rules, and how high the goal is set."""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum

from game.bots.opponents import Level, Pair, pair_at
from game.rules import Rules, Suit
from game.rules.house_rules import STANDARD


class City(StrEnum):
    TABRIZ = "tabriz"
    QAZVIN = "qazvin"
    KASHAN = "kashan"
    ISFAHAN = "isfahan"
    YAZD = "yazd"
    KERMAN = "kerman"
    SHIRAZ = "shiraz"


@dataclass(frozen=True, slots=True)
class Boss:
    """A knave who takes a seat and bends a rule."""

    suit: Suit
    rules: Rules

    @property
    def key(self) -> str:
        return f"knave_of_{self.suit.name.lower()}"


BOSS_SEAT = 2
BOSSES = {
    City.QAZVIN: Boss(Suit.SPADES, Rules(last_trick_takes_turned_up=True)),
    City.ISFAHAN: Boss(Suit.CLUBS, Rules(3, 3, 3, 3)),
    City.KERMAN: Boss(Suit.DIAMONDS, Rules(1, 2, 3, 4)),
    City.SHIRAZ: Boss(Suit.HEARTS, Rules(8, 6, 4, 2)),
}


@dataclass(frozen=True, slots=True)
class Stop:
    city: City
    level: Level
    offset: float  # of the goal, from par

    @property
    def index(self) -> int:
        return tuple(City).index(self.city)

    @property
    def boss(self) -> Boss | None:
        return BOSSES.get(self.city)

    @property
    def rules(self) -> Rules:
        return self.boss.rules if self.boss else STANDARD

    @property
    def bots(self) -> Pair:
        """Who chooses the cards. A boss plays like the opponent whose seat he has taken."""
        return pair_at(self.level)

    @property
    def opponents(self) -> Pair:
        """Who is seen at the table."""
        first, second = self.bots
        return first, replace(second, key=self.boss.key) if self.boss else second


@dataclass(frozen=True, slots=True)
class Road:
    number: int
    stops: tuple[Stop, ...]
    glass_bonus: int  # coins for each glass that is still full at the end


def _road(number: int, levels: str, offsets: tuple[float, ...], glass_bonus: int) -> Road:
    stops = zip(City, map(Level, levels.split()), offsets, strict=True)
    return Road(number, tuple(Stop(*stop) for stop in stops), glass_bonus)


# Tuned with tools.caravan. The first road stays gentle until its last two bosses: an even slope
# that troubled `medium` let hardly any run of `easy` through.
ROADS = {
    road.number: road
    for road in (
        _road(1, "easy easy easy easy medium medium medium", (-5, -4.5, -4, -3.5, -2, 0.5, 1), 200),
        _road(2, "medium medium medium hard hard hard hard", (-2, -1.5, -1, -0.5, 0, 0.5, 1), 500),
        _road(3, "hard hard hard hard hard hard expert", (-0.5, 0, 0, 0.5, 1, 1, 1), 1000),
    )
}
