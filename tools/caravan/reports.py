"""The tool's lines and lists."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from itertools import cycle
from statistics import fmean

from game.bots.opponents import Level
from game.caravan.attempt import Attempt
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS
from game.caravan.content.gildings import GILDINGS
from game.caravan.content.travellers import FIRST_TRAVELLER
from game.caravan.effects.events import What
from game.caravan.kit import Held, Kit
from game.caravan.roads import STOPS
from game.caravan.run import Run
from game.rules.cards import parse_cards
from game.rules.record import serialise_round
from tools.caravan.appraisal import appraiser_for

# Charms are weighed as they are half-way along a road, after a few stops in hand.
_STOPS_HELD = 4
_GILDED = tuple(zip(parse_cards("QC KH AD 5S 9D 3H 7C"), cycle(GILDINGS)))
_MIDWAY = Kit(FIRST_TRAVELLER, gilded=_GILDED[:-_STOPS_HELD], coins=6)


def serialise_run(run: Run, level: str) -> str:
    head = {"number": run.number, "road": run.road, "bot": level, "traveller": run.kit.traveller}
    stops = list(map(_stop, run.tries))
    return json.dumps(head | {"finished": run.is_finished, "score": run.score, "stops": stops})


def _stop(attempt: Attempt) -> dict[str, object]:
    tally = attempt.tally
    return {
        "stop": attempt.stop.index + 1,
        "city": attempt.stop.city,
        "boss": attempt.stop.boss,
        "toll": attempt.toll,
        "load": tally.load,
        "points": tally.points,
        "times": int(tally.times) if tally.times.denominator == 1 else float(tally.times),
        "takings": tally.takings,
        "paid": attempt.is_paid,
        "charms": attempt.kit.charm_keys,
        "offered": attempt.offered,
        "rules": asdict(attempt.round.rules),
        "round": serialise_round(attempt.round),
    }


def summary(runs: Sequence[Run], name: str) -> str:
    finished = sum(run.is_finished for run in runs)
    tries = [attempt for run in runs for attempt in run.tries]
    towns = [len(attempt.round.tricks) for attempt in tries if not attempt.stop.boss]
    return (
        f"{name} finished {finished} of {len(runs)} runs ({finished / len(runs):.0%}), "
        f"paid {fmean(attempt.is_paid for attempt in tries):.0%} of its tolls, "
        f"took {fmean(towns):.1f} tricks a town, "
        f"and scored {fmean(run.score for run in runs):.0f} a run"
    )


def stops(runs: Sequence[Run]) -> Iterator[str]:
    yield "stop  tries  missed  tricks  coins left"
    for index in sorted({it.stop.index for run in runs for it in run.tries}):
        tries = [it for run in runs for it in run.tries if it.stop.index == index]
        yield (
            f"{index + 1:4} {len(tries):6} {fmean(not it.is_paid for it in tries):7.0%} "
            f"{fmean(len(it.round.tricks) for it in tries):7.1f} "
            f"{fmean(it.kit.coins for it in tries):11.1f}"
        )


def shares(runs: Sequence[Run]) -> Iterator[str]:
    """Of the winning builds that hold each charm."""
    offered = fmean(len(run.seen & CHARMS.keys()) for run in runs)
    yield f"a run offers {offered:.1f} of {len(CHARMS)} charms"
    wins = [run for run in runs if run.is_finished]
    kits = [next(it.kit for it in run.tries[::-1] if it.stop.index == STOPS - 1) for run in wins]
    held = Counter(key for kit in kits for key in kit.charm_keys)
    for key, count in held.most_common():
        yield f"{key:12} {count / len(wins):4.0%}"


def bosses(runs: Sequence[Run]) -> Iterator[str]:
    """Each rule's misses, against those that the mean at the same stops would give."""
    by_stop: dict[int, list[Attempt]] = defaultdict(list)
    for attempt in (it for run in runs for it in run.tries if it.stop.boss):
        by_stop[attempt.stop.index].append(attempt)
    means = {index: fmean(not it.is_paid for it in tries) for index, tries in by_stop.items()}
    yield "rule            tries  missed  against the mean"
    for key in BOSSES:
        tries = [it for at_stop in by_stop.values() for it in at_stop if it.stop.boss == key]
        missed, usual = (
            sum(not it.is_paid for it in tries),
            sum(means[it.stop.index] for it in tries),
        )
        yield f"{key:15} {len(tries):5} {missed:7} " + (f"{missed / usual:17.2f}" if usual else "")


def worth(player: str) -> Iterator[str]:
    """How many times over each charm multiplies the takings, alone and beside its best partner."""
    appraiser = appraiser_for(player, Level.HARD)
    held = {
        key: appraiser.aged(Held(key, it.price), 0 if it.lasts else _STOPS_HELD)
        for key, it in CHARMS.items()
    }

    def measure(*keys: str) -> tuple[float, float]:
        kit = replace(_MIDWAY, charms=tuple(held[key] for key in keys))
        gilds = any(it.what is What.GILDED for key in keys for it in CHARMS[key].effects)
        return appraiser.worth(replace(kit, gilded=_GILDED) if gilds else kit)

    plain, plain_coins = measure()
    alone = {key: measure(key) for key in CHARMS}
    partners = [key for key, charm in CHARMS.items() if not charm.copies]  # it would suit them all
    yield "charm        rarity     alone  coins  with its best partner"
    for key, charm in CHARMS.items():
        gains = {it: measure(key, it)[0] - alone[it][0] for it in partners if it != key}
        partner = max(gains, key=lambda it: gains[it])
        takings, coins = alone[key]
        yield (
            f"{key:12} {charm.rarity:9} {math.exp(takings - plain):6.2f} "
            f"{coins - plain_coins:6.1f} {math.exp(gains[partner]):5.2f} {partner}"
        )
