"""The Caravan's runs on disk. A stored run is its log, and reading it replays it."""

from collections.abc import Callable
from dataclasses import asdict, replace
from datetime import date
from typing import Any

from game.caravan.charms import CHARMS
from game.caravan.deals import Deal
from game.caravan.journey import Journey, Outcome, high_scores, new_key, open_roads
from game.caravan.moves import Act, parse_move, serialise_move
from game.caravan.roads import ROADS
from game.caravan.run import Run
from game.storage.database.documents import Documents
from game.storage.database.kinds import Kind

_DRAWS = 20


class CaravanStore:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents

    def unfinished(self, daily: bool = False) -> Journey | None:
        """The daily caravan stays open beside the player's own."""
        fitting = [each for each in self._open() if (each.day is not None) == daily]
        return fitting[-1] if fitting else None

    def begin(self, number: int, road: int, day: date | None = None) -> Journey:
        """The open run of the same kind ends where it stands."""
        run, played = Run.new(number, road), self._played()
        for journey in self._open():
            if (journey.day is None) == (day is None):
                self.save(replace(journey, run=journey.run.after(Act.ABANDON)))
        return self.save(Journey(run, day, is_repeat=number in played))

    def unplayed_number(self, draw: Callable[[], int]) -> int:
        played = self._played()
        numbers = (draw() for _ in range(_DRAWS))
        return next((number for number in numbers if number not in played), None) or draw()

    def save(self, journey: Journey) -> Journey:
        """Go on with the journey that this returns."""
        if self._went_on_elsewhere(journey.key, _serialise(journey)["log"]):
            # The other window's run stands. This one has seen its cards, so it cannot be ranked.
            journey = replace(journey, key=new_key(), is_repeat=True)
        self._documents.put(OPEN, journey.key, journey)
        if journey.run.is_over:
            self._file_away(journey)
        return journey

    def load(self, key: str) -> Journey | None:
        """A run that has ended."""
        return self._documents.get(ENDED, key)

    def ended_after(self, bookmark: int) -> list[tuple[int, Journey]]:
        """The next run to have ended, if there is one, with its own bookmark."""
        self._open()
        return self._documents.since(ENDED, bookmark, 1)

    def outcomes(self) -> tuple[Outcome, ...]:
        """Of every run that has ended, oldest first."""
        self._open()
        outcomes = self._documents.every(OUTCOME)
        for key in self._documents.keys(ENDED) - outcomes.keys():
            if journey := self.load(key):  # its outcome was damaged
                outcomes[key] = self._documents.put(OUTCOME, key, journey.outcome)
        return tuple(sorted(outcomes.values(), key=lambda outcome: outcome.started))

    def high_scores(self) -> tuple[Outcome, ...]:
        return high_scores(self.outcomes())

    def open_roads(self) -> tuple[int, ...]:
        return open_roads(self.outcomes())

    def has_made_a_stop(self) -> bool:
        return any(outcome.stops_made for outcome in self.outcomes())

    def _played(self) -> set[int]:
        ended = {outcome.number for outcome in self.outcomes()}
        return ended | {journey.run.number for journey in self._open()}

    def _open(self) -> list[Journey]:
        journeys = self._documents.every(OPEN).values()
        for journey in journeys:
            if journey.run.is_over:  # the game was killed before it could do this
                self._file_away(journey)
        return [journey for journey in journeys if not journey.run.is_over]

    def _file_away(self, journey: Journey) -> None:
        with self._documents.together():
            self._documents.put(ENDED, journey.key, journey)
            self._documents.put(OUTCOME, journey.key, journey.outcome)
            self._documents.delete(OPEN, journey.key)

    def _went_on_elsewhere(self, key: str, log: list[str]) -> bool:
        stored = self._documents.get(_OPEN_LOG, key)
        if stored is None:
            return self._documents.get(OUTCOME, key) is not None
        return bool(stored != log[: len(stored)])


def _serialise(journey: Journey) -> dict[str, Any]:
    return {
        "key": journey.key,
        "started": journey.started,
        "day": _serialise_day(journey.day),
        "is_repeat": journey.is_repeat,
        "stood_in": journey.stood_in,
        "number": journey.run.number,
        "road": journey.run.road,
        "log": list(map(serialise_move, journey.run.log)),
        "ahead": list(map(serialise_move, journey.ahead)),
    }


def _parse(fields: Any) -> Journey:
    number, road = fields["number"], fields["road"]
    log, ahead = (
        [parse_move(str(text), number, road) for text in fields[name]] for name in ("log", "ahead")
    )
    return Journey(
        Run.replay(number, road, log),
        _parse_day(fields["day"]),
        bool(fields["is_repeat"]),
        bool(fields["stood_in"]),
        tuple(deal for deal in ahead if isinstance(deal, Deal)),
        float(fields["started"]),
        str(fields["key"]),
    )


def _serialise_outcome(outcome: Outcome) -> dict[str, Any]:
    return asdict(outcome) | {"day": _serialise_day(outcome.day)}


def _parse_outcome(fields: Any) -> Outcome:
    charms = tuple(fields["charms"])
    if fields["road"] not in ROADS or not CHARMS.keys() >= set(charms):
        raise ValueError("a road or a charm is not known")
    return Outcome(**fields | {"day": _parse_day(fields["day"]), "charms": charms})


def _serialise_day(day: date | None) -> str | None:
    return day.isoformat() if day else None


def _parse_day(text: str | None) -> date | None:
    return None if text is None else date.fromisoformat(text)


# Outcomes repeat what ended runs say, so that lists need no replay.
OPEN = Kind("open_caravan", _parse, _serialise)
ENDED = Kind("caravan", _parse, _serialise)
OUTCOME = Kind("caravan_outcome", _parse_outcome, _serialise_outcome)
_OPEN_LOG = Kind(OPEN.name, lambda fields: fields["log"])
