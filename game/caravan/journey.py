"""A run as the player set out on it, and what is remembered of it afterwards."""

from __future__ import annotations

import time
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date
from uuid import uuid4

from game.caravan.deals import Deal
from game.caravan.roads import ROADS
from game.caravan.run import Run

HIGH_SCORES = 10
DAILY_ROAD = 1  # open to everyone, so that friends can compare


def new_key() -> str:
    return uuid4().hex


@dataclass(frozen=True, slots=True)
class Journey:
    run: Run
    day: date | None = None  # of a daily caravan
    is_repeat: bool = False  # its number had been played before
    stood_in: bool = False  # a weaker bot played a card or set a goal
    ahead: tuple[Deal, ...] = ()  # found before they are needed
    started: float = field(default_factory=time.time)
    key: str = field(default_factory=new_key)

    @property
    def outcome(self) -> Outcome:
        run = self.run
        return Outcome(
            key=self.key,
            started=self.started,
            day=self.day,
            is_repeat=self.is_repeat,
            stood_in=self.stood_in,
            number=run.number,
            road=run.road,
            score=run.score,
            stops_made=run.stops_made,
            glasses=run.glasses,
            charms=run.charms,
        )


@dataclass(frozen=True, slots=True)
class Outcome:
    """A line of the high scores."""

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

    @property
    def is_finished(self) -> bool:
        return self.stops_made == len(ROADS[self.road].stops)

    @property
    def counts(self) -> bool:
        """Whether it was played on the player's own, against the stated opponents."""
        return not self.is_repeat and not self.stood_in


def high_scores(outcomes: Iterable[Outcome]) -> tuple[Outcome, ...]:
    """Best first. Of equal scores, the earlier stands higher."""
    ranked = (outcome for outcome in outcomes if outcome.counts and outcome.score)
    return tuple(sorted(ranked, key=lambda each: (-each.score, each.started))[:HIGH_SCORES])


def open_roads(outcomes: Iterable[Outcome]) -> tuple[int, ...]:
    furthest = max((outcome.road for outcome in outcomes if outcome.is_finished), default=0)
    return tuple(road for road in ROADS if road <= furthest + 1)
