"""A run as it is stored, and what a list needs to know of it."""

from __future__ import annotations

import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from uuid import uuid4

from game.caravan.attempt import Ending
from game.caravan.content.provisions import PROVISIONS
from game.caravan.effects.events import Origin, Source
from game.caravan.roads import LEG, STOPS, City, city_at
from game.caravan.run import Run


def new_key() -> str:
    return uuid4().hex[-12:]


@dataclass(frozen=True, slots=True)
class SavedRun:
    run: Run
    day: date | None = None  # of a daily caravan
    is_repeat: bool = False  # its number had been played before
    stood_in: bool = False  # a weaker bot played an opponent's card
    is_fork: bool = False  # another window went another way, and that run is the one that counts
    is_unchecked: bool = False  # begun while the disk could not say whether it is a repeat
    is_carried_over: bool = False  # from the old Caravan, and the player has not been told yet
    started: float = field(default_factory=time.time)
    key: str = field(default_factory=new_key)

    # The store's own bookkeeping. Each copy that is made or loaded is a new writer.
    writer: str = field(default_factory=new_key, compare=False)
    saves: Mapping[str, int] = field(default_factory=dict)  # how many, by each writer
    try_keys: Mapping[int, str] = field(default_factory=dict)  # of the earlier tries, by serial
    played_a_try_out: bool = False

    @property
    def counts(self) -> bool:
        return self.outcome.counts

    @property
    def outcome(self) -> Outcome:
        run = self.run
        endings = {attempt.ending for attempt in run.tries}
        return Outcome(
            key=self.key,
            started=self.started,
            day=self.day,
            is_repeat=self.is_repeat,
            stood_in=self.stood_in,
            is_fork=self.is_fork,
            is_unchecked=self.is_unchecked,
            played_a_try_out=self.played_a_try_out or bool(endings & {Ending.PAID, Ending.MISSED}),
            number=run.number,
            road=run.road,
            traveller=run.kit.traveller,
            twist=run.kit.twist,
            score=run.score,
            endless_score=run.endless_score,
            stops_paid=run.stops_paid,
            glasses=run.glasses,
            charms=run.kit.charm_keys,
            is_over=run.is_over,
            met=_met_in(run),
        )

    def follows(self, other: SavedRun) -> bool:
        """Whether it has every save that the other has, so that keeping it alone loses nothing."""
        return all(self.saves.get(writer, 0) >= saves for writer, saves in other.saves.items())


@dataclass(frozen=True, slots=True)
class Outcome:
    """A line of a list. It can be read without the run's cards."""

    key: str
    started: float
    day: date | None
    is_repeat: bool
    stood_in: bool
    is_fork: bool
    is_unchecked: bool
    played_a_try_out: bool
    number: int
    road: int
    traveller: str
    twist: str | None
    score: int
    endless_score: int
    stops_paid: int
    glasses: int
    charms: tuple[str, ...]
    is_over: bool
    met: frozenset[Source]

    @property
    def is_finished(self) -> bool:
        return self.stops_paid >= STOPS

    @property
    def is_first_try(self) -> bool:
        return not (self.is_repeat or self.is_fork or self.is_unchecked)

    @property
    def counts(self) -> bool:
        """Only such a run is ranked, earns feats and opens a road."""
        return self.is_first_try and not self.stood_in

    @property
    def is_played(self) -> bool:
        """To its end. Giving up every try is not playing."""
        return self.is_finished or (self.played_a_try_out and not self.glasses)

    @property
    def next_stop(self) -> int:
        return self.stops_paid

    @property
    def next_city(self) -> City:
        return city_at(self.next_stop)


def _met_in(run: Run) -> frozenset[Source]:
    """A boss is met once his rule is on the map."""
    wares = {*run.seen, *run.kit.charm_keys, *run.kit.provisions}
    return frozenset(
        {
            Source(Origin.TRAVELLER, run.kit.traveller),
            *(Source(Origin.BOSS, key) for key in run.bosses[: run.stop_index // LEG + 1]),
            *(Source(Origin.PROVISION if it in PROVISIONS else Origin.CHARM, it) for it in wares),
        }
    )
