"""The Caravan's documents, and the lists that each run is on.

A run is one document for its whole life, with its latest try. Each earlier try has its own.
"""

import math
from dataclasses import fields, replace
from datetime import date
from operator import or_
from typing import Any

from game.caravan.attempt import Attempt
from game.caravan.effects.events import Origin, Source
from game.caravan.roads import LAST_STOP, STOPS
from game.caravan.snapshot import attempt_from_json, attempt_to_json, run_from_json, run_to_json
from game.storage.caravans.saved_run import Outcome, SavedRun
from game.storage.database.kinds import Kind, first

# A rank is a float, so huge scores may share one. The store settles those by the exact score.
_HIGHEST_RANK = 10**300
_SHARED = {it.name for it in fields(Outcome)} & {it.name for it in fields(SavedRun)}


def day_labels(day: date | None, is_played: bool, is_won: bool) -> dict[str, float]:
    """Of a daily caravan's first try."""
    if day is None:
        return {}
    has = {f"day/{day}": True, "tried": True, "played": is_played, "won": is_won}
    return {label: day.toordinal() for label, has_it in has.items() if has_it}


def _labels(it: Outcome) -> dict[str, float]:
    labels: dict[str, float] = {f"number/{it.number}": -it.started}
    if not it.is_over:  # neither a fork nor a day's second try hides the run that counts
        lists = ("open/daily", f"open/{it.day}") if it.day else ("open",)
        gives_way = not it.is_first_try if it.day else it.is_fork
        labels |= dict.fromkeys(lists, 0 if gives_way else it.started)
    if not it.day:
        labels["own"] = it.started
    if it.is_unchecked:
        labels["unchecked"] = -it.started
    if it.stops_paid:
        labels["paid"] = 0
    if not (it.is_over or it.is_finished):
        return labels
    if it.is_first_try:
        labels |= day_labels(it.day, it.is_played, it.is_finished and it.counts)
    if it.counts and it.score:
        labels[f"score/{it.road}"] = float(min(it.score, _HIGHEST_RANK))
        reach = it.road * LAST_STOP if it.is_finished else it.stops_paid
        labels[f"traveller/{it.traveller}"] = reach + _tie_break(it.score)
    if it.counts and it.is_finished:
        labels["finished"] = it.road
    if it.counts and it.stops_paid > STOPS:
        labels[f"endless/{it.road}"] = it.stops_paid + _tie_break(it.endless_score)
    return labels


def _tie_break(score: int) -> float:
    """Under 1, and higher for a higher score."""
    return 1 - 1 / (1 + math.log(score + 1))


def _serialise_sources(sources: frozenset[Source]) -> str:
    return " ".join(sorted(f"{it.origin}:{it.key}" for it in sources))


def _parse_sources(text: Any) -> frozenset[Source]:
    names = (name.split(":") for name in str.split(text))
    return frozenset(Source(Origin(origin), key) for origin, key in names)


def _serialise(saved: SavedRun) -> dict[str, Any]:
    outcome = saved.outcome
    return {
        "outcome": {it.name: getattr(outcome, it.name) for it in fields(outcome)}
        | {"day": outcome.day and outcome.day.isoformat(), "met": _serialise_sources(outcome.met)},
        "is_carried_over": saved.is_carried_over,
        "saves": dict(saved.saves),
        "try_keys": dict(saved.try_keys),
        "run": run_to_json(saved.run),
    }


def _parse_outcome(stored: Any) -> Outcome:
    outcome = stored["outcome"]
    rebuilt = {
        "day": outcome["day"] and date.fromisoformat(outcome["day"]),
        "charms": tuple(outcome["charms"]),
        "met": _parse_sources(outcome["met"]),
    }
    return Outcome(**outcome | rebuilt)


def _parse(stored: Any) -> SavedRun:
    outcome = _parse_outcome(stored)
    return SavedRun(
        run_from_json(stored["run"]),
        is_carried_over=bool(stored["is_carried_over"]),
        saves={writer: int(saves) for writer, saves in dict(stored["saves"]).items()},
        try_keys={int(serial): str(key) for serial, key in dict(stored["try_keys"]).items()},
        **{name: getattr(outcome, name) for name in _SHARED},
    )


def _further(stored: SavedRun, ours: SavedRun) -> SavedRun | None:
    return ours if ours.follows(stored) else stored if stored.follows(ours) else None


RUN = Kind(
    "run",
    _parse,
    _serialise,
    merge=_further,
    fork=lambda saved, key: replace(saved, key=key, is_fork=True),
    labels=lambda saved: _labels(saved.outcome),
)
# The same documents, for reading a list quickly.
OUTCOME = Kind(RUN.name, _parse_outcome, labels=_labels, upgrades=RUN.upgrades)
TRY = Kind[Attempt]("run_try", attempt_from_json, attempt_to_json, merge=first)
MET = Kind[frozenset[Source]]("caravan_met", _parse_sources, _serialise_sources, merge=or_)
