"""The runs that ended in the old Caravan, of seven stops. Their scores are on another scale."""

from collections.abc import Mapping
from dataclasses import asdict, astuple, dataclass
from datetime import date
from functools import reduce
from typing import Any

from game.caravan.roads import City
from game.rules import Card, Round, Rules
from game.rules.cards import parse_cards, serialise_cards
from game.storage.caravans.kinds import day_labels
from game.storage.database.kinds import Kind, first

OLD_STOPS = 7


@dataclass(frozen=True, slots=True)
class OldTry:
    city: City
    goal: int
    points: int  # charms included
    is_made: bool
    # As text, so that a list need not replay it.
    rules: tuple[Any, ...]
    dealer: int
    hands: tuple[str, ...]
    turned_up: str
    plays: str

    @staticmethod
    def of(city: City, goal: int, points: int, round_: Round) -> "OldTry":
        hands, is_made = (
            tuple(map(serialise_cards, round_.dealt)),
            round_.is_over and points >= goal,
        )
        cards = hands, str(round_.turned_up), serialise_cards(round_.plays)
        return OldTry(city, goal, points, is_made, astuple(round_.rules), round_.dealer, *cards)

    @property
    def round(self) -> Round:
        hands, turned_up = list(map(parse_cards, self.hands)), Card.parse(self.turned_up)
        dealt = Round.from_hands(hands, turned_up, self.dealer, Rules(*self.rules))
        return reduce(Round.play, parse_cards(self.plays), dealt)


@dataclass(frozen=True, slots=True)
class OldRun:
    key: str
    started: float
    day: date | None
    is_repeat: bool
    stood_in: bool
    number: int
    road: int
    score: int
    stops_made: int
    glasses: int
    charms: tuple[str, ...]
    tries: tuple[OldTry, ...]
    marks: Mapping[str, int]  # towards the Caravan's feats, by today's goals

    @property
    def is_finished(self) -> bool:
        return self.stops_made == OLD_STOPS

    @property
    def counts(self) -> bool:
        return not self.is_repeat and not self.stood_in


def _labels(it: OldRun) -> dict[str, float]:
    """The days and roads go by the old rules, so that what was earned stays."""
    labels: dict[str, float] = {"score": it.score if it.counts else -1 / (it.score + 1)}
    if it.is_finished:
        labels["finished"] = it.road
    if it.day:  # any other number deals new cards now, but a day has only one first try
        labels[f"number/{it.number}"] = 0
    if not it.is_repeat:
        labels |= day_labels(it.day, it.is_finished or not it.glasses, it.is_finished and it.counts)
    return labels


def _serialise(old: OldRun) -> dict[str, Any]:
    return asdict(old) | {"day": old.day and old.day.isoformat()}


def _parse_try(stored: Any) -> OldTry:
    rebuilt = {name: tuple(stored[name]) for name in ("rules", "hands")}
    return OldTry(**stored | rebuilt | {"city": City(stored["city"])})


def _parse(stored: Any) -> OldRun:
    rebuilt = {
        "day": stored["day"] and date.fromisoformat(stored["day"]),
        "charms": tuple(stored["charms"]),
        "tries": tuple(map(_parse_try, stored["tries"])),
    }
    return OldRun(**stored | rebuilt)


OLD_RUN = Kind[OldRun]("old_run", _parse, _serialise, merge=first, labels=_labels)
