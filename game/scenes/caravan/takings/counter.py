"""The takings as far as they have been shown: events land on them one by one."""

import math
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from game.caravan.attempt import Attempt
from game.caravan.effects.events import ScoreEvent, Tally, What
from game.ui.drawing.tween import ease_out, progress

_ROLL, _THROB, _LINGER, _FADE = 0.45, 0.32, 1.1, 0.25  # table seconds
_STEPS = 1000  # of a roll. Whole numbers keep takings of any size exact


def up_to(attempt: Attempt, tricks: int) -> Attempt:
    """With only the events of the deal and of its first tricks."""
    events = (it for it in attempt.events if it.trick is None or it.trick < tricks)
    return replace(attempt, events=tuple(events))


class Reading(NamedTuple):
    """All that the board shows."""

    tally: Tally
    takings: int  # on their way to the tally's
    toll: int
    has_times: bool
    swells: tuple[int, ...] = (0, 0, 0, 0)  # of load, points, times and takings, from 0 to 4

    @staticmethod
    def of(attempt: Attempt) -> "Reading":
        has_times = any(event.what is What.TIMES for event in attempt.events)
        return Reading(attempt.tally, attempt.takings, attempt.toll, has_times)


class TakingsCounter:
    def __init__(self, attempt: Attempt) -> None:
        self.shown = attempt  # with only the events that have landed
        self._clock = 0.0
        self.jump(())

    @property
    def is_moving(self) -> bool:
        return self._clock < max(self._struck.values(), default=-math.inf) + _LINGER

    @property
    def reading(self) -> Reading:
        goal = self.settled
        if not self.is_moving:
            return goal
        share = ease_out(progress(self._clock, self._struck.get(None, -math.inf), _ROLL))
        rolled = self._from + (goal.takings - self._from) * round(share * _STEPS) // _STEPS
        swells = tuple(map(self._swell, (What.LOAD, What.POINTS, What.TIMES, None)))
        return goal._replace(takings=rolled, swells=swells)

    @property
    def gain(self) -> tuple[int, float]:
        """Since the mark, and how far it is still in view."""
        fades_at = self._struck.get(None, -math.inf) + _LINGER - _FADE
        return self.settled.takings - self._marked, 1 - progress(self._clock, fades_at, _FADE)

    def mark(self) -> None:
        self._marked = self.settled.takings

    def jump(self, events: Iterable[ScoreEvent]) -> None:
        self.shown = replace(self.shown, events=tuple(events))
        self.settled = Reading.of(self.shown)
        self._from = self._marked = self.settled.takings
        self._struck: dict[What | None, float] = {}  # when; None is for the takings

    def expect_times(self) -> None:
        """The board makes room for it before the first one lands."""
        self.settled = self.settled._replace(has_times=True)

    def land(self, event: ScoreEvent) -> None:
        before, shown = self.settled, self.reading.takings
        self.shown = replace(self.shown, events=(*self.shown.events, event))
        self.settled = Reading.of(self.shown)
        if before.has_times:
            self.expect_times()
        self._struck[event.what] = self._clock
        if self.settled.takings != before.takings:
            self._from, self._struck[None] = shown, self._clock

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        self._clock += seconds
        return was_moving

    def _swell(self, what: What | None) -> int:
        """In steps, because each size of a figure is a picture in the cache."""
        return round(4 * (1 - progress(self._clock, self._struck.get(what, -math.inf), _THROB)))
