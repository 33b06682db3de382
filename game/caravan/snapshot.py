"""A run as JSON: facts only, so no change of content alters a past run or stops an open one.

The head has the run and its latest try. The earlier tries never change again, and are kept apart.
"""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import astuple, replace
from fractions import Fraction
from functools import reduce
from typing import Any, TypeVar

from game.bots.opponents import Level
from game.caravan.attempt import Attempt, Ending
from game.caravan.bazaar import Goods, Stall, Ware
from game.caravan.content.charms import CHARMS
from game.caravan.content.gildings import GILDINGS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.effects.events import How, Origin, ScoreEvent, Source, What
from game.caravan.kit import Held, Kit
from game.caravan.roads import LEG, ROADS, Stop
from game.caravan.run import Phase, Run
from game.caravan.scoring import Used
from game.rules import Card, Round, Rules, Suit
from game.rules.cards import parse_cards, serialise_cards

SNAPSHOT_VERSION = 1
Json = dict[str, Any]
T = TypeVar("T")
_COUNTS = ("stop_index", "turn", "glasses", "stops_paid", "score", "endless_score", "charms_sold")
_SIGNS = {How.ADD: "+", How.MULTIPLY: "*", How.DIVIDE: "/"}
_HOWS = {sign: how for how, sign in _SIGNS.items()}


class SnapshotError(ValueError):
    """The document is no run or try; the message says why."""


class NewerSnapshotError(SnapshotError):
    """A newer Knaves wrote it, so it is to be left alone."""


def run_to_json(run: Run) -> Json:
    """The head. `run.tries[:-1]` go through `attempt_to_json`."""
    stall = run.stall
    return {
        "version": SNAPSHOT_VERSION,
        "number": run.number,
        "road": run.road,
        "phase": run.phase.value,
        **{name: getattr(run, name) for name in _COUNTS},
        "kit": _kit_to_json(run.kit),
        "pool": " ".join(sorted(run.pool)),
        "seen": " ".join(sorted(run.seen)),
        "offered": " ".join(run.offered),
        "bosses": " ".join(run.bosses),
        "has_high_stakes": run.has_high_stakes,
        "stakes": list(map(_ware_to_json, run.stakes)),
        "stall": stall
        and {
            "wares": list(map(_ware_to_json, stall.wares)),
            "is_one_choice": stall.is_one_choice,
            "restocks": stall.restocks,
            "charms_sold": stall.charms_sold,
        },
        "current": attempt_to_json(run.current) if run.tries else None,
    }


def run_from_json(head: Mapping[str, Any], earlier: Iterable[Attempt] = ()) -> Run:
    """A run goes on without its earlier tries, too. An open one loses what has been retired."""
    with _reading("run", head):
        current = [attempt_from_json(head["current"])] if head["current"] else []
        before = [it for it in earlier if current and it.serial < current[0].serial]
        counts: Json = {name: _count(head[name]) for name in _COUNTS}
        run = Run(
            number=_typed(head["number"], int),
            road=_count(head["road"]),
            kit=_kit_from_json(head["kit"]),
            pool=frozenset(head["pool"].split()),
            bosses=tuple(head["bosses"].split()),
            has_high_stakes=_typed(head["has_high_stakes"], bool),
            phase=Phase(head["phase"]),
            stall=_stall_from_json(head["stall"]) if head["stall"] else None,
            stakes=tuple(map(_ware_from_json, head["stakes"])),
            seen=frozenset(head["seen"].split()),
            offered=tuple(head["offered"].split()),
            tries=(*sorted(before, key=lambda it: it.serial), *current),
            **counts,
        )
        _check_whole(run)
        return run if run.is_over else _without_the_retired(run)


def attempt_to_json(attempt: Attempt) -> Json:
    stop, round_ = attempt.stop, attempt.round
    return {
        "version": SNAPSHOT_VERSION,
        "serial": attempt.serial,
        "stop": [
            stop.index,
            stop.toll,
            stop.level.value,
            stop.boss,
            stop.knave and stop.knave.value,
        ],
        "kit": _kit_to_json(attempt.kit),
        "rules": list(astuple(round_.rules)),
        "dealer": round_.dealer,
        "hands": [serialise_cards(hand) for hand in round_.dealt],
        "turned_up": str(round_.turned_up),
        "plays": serialise_cards(round_.plays),
        "events": _events_to_json(attempt.events),
        "reward": _events_to_json(attempt.reward),
        "used": [[use.key, use.trick] for use in attempt.used],
        "is_high_stakes": attempt.is_high_stakes,
        "ending": attempt.ending and attempt.ending.value,
        "offered": " ".join(attempt.offered),
    }


def attempt_from_json(fields: Mapping[str, Any]) -> Attempt:
    with _reading("try", fields):
        index, toll, level, boss, knave = fields["stop"]
        hands = list(map(parse_cards, fields["hands"]))
        turned_up, rules = Card.parse(fields["turned_up"]), Rules(*fields["rules"])
        dealt = Round.from_hands(hands, turned_up, fields["dealer"], rules)
        return Attempt(
            Stop(_count(index), _count(toll, 1), Level(level), _key(boss), knave and Suit(knave)),
            _kit_from_json(fields["kit"]),
            reduce(Round.play, parse_cards(fields["plays"]), dealt),
            _events_from_json(fields["events"]),
            tuple(Used(_typed(key, str), _count(trick)) for key, trick in fields["used"]),
            _typed(fields["is_high_stakes"], bool),
            None if fields["ending"] is None else Ending(fields["ending"]),
            _events_from_json(fields["reward"]),
            tuple(fields["offered"].split()),
            _count(fields["serial"]),
        )


@contextmanager
def _reading(name: str, fields: Mapping[str, Any]) -> Iterator[None]:
    try:
        if _count(fields["version"], 1) > SNAPSHOT_VERSION:
            raise NewerSnapshotError(f"a newer Knaves wrote this {name}")
        yield
    except SnapshotError:
        raise
    except KeyError as error:
        raise SnapshotError(f"this {name} lacks {error}") from None
    except (ValueError, TypeError, AttributeError, IndexError, ZeroDivisionError) as error:
        raise SnapshotError(f"this {name} is damaged: {error}") from None


def _typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(f"{value!r:.40} is no {kind.__name__}")
    return value


def _count(value: object, least: int = 0) -> int:
    if (number := _typed(value, int)) < least:
        raise ValueError(f"{number} is under {least}")
    return number


def _key(value: object) -> str | None:
    return None if value is None else _typed(value, str)


def _check_whole(run: Run) -> None:
    """That the parts fit the phase, so that the run can go on."""
    if run.road not in ROADS or run.stop_index >= len(run.bosses) * LEG:
        raise ValueError(f"road {run.road} has no stop {run.stop_index + 1}")
    if run.is_over:
        return
    if not run.glasses or (run.stall is None) == (run.phase in (Phase.BAZAAR, Phase.PRIZE)):
        raise ValueError(f"its glasses or wares do not fit the phase {run.phase}")
    if run.phase not in (Phase.BAZAAR, Phase.ROAD):
        is_playing = run.phase is Phase.PLAYING
        if not run.tries or is_playing == (run.current.is_over or run.current.round.is_over):
            raise ValueError(f"its try does not fit the phase {run.phase}")


def _kit_to_json(kit: Kit) -> Json:
    return {
        "traveller": kit.traveller,
        "charms": [list(astuple(held)) for held in kit.charms],
        "provisions": " ".join(kit.provisions),
        "gilded": {str(card): key for card, key in kit.gilded},
        "coins": kit.coins,
        "ranks": " ".join(kit.ranks),
        "twist": kit.twist,
    }


def _kit_from_json(fields: Mapping[str, Any]) -> Kit:
    return Kit(
        _typed(fields["traveller"], str),
        tuple(
            Held(_typed(key, str), *(_typed(number, int) for number in numbers))
            for key, *numbers in fields["charms"]
        ),
        tuple(fields["provisions"].split()),
        tuple((Card.parse(card), _typed(key, str)) for card, key in fields["gilded"].items()),
        _count(fields["coins"]),
        tuple(fields["ranks"].split()),
        _key(fields["twist"]),
    )


def _ware_to_json(ware: Ware) -> list[Any]:
    return [ware.goods.value, ware.key, ware.price, serialise_cards(ware.cards), ware.is_sold]


def _ware_from_json(fields: list[Any]) -> Ware:
    goods, key, price, cards, sold = fields
    return Ware(
        Goods(goods), _typed(key, str), _count(price), parse_cards(cards), _typed(sold, bool)
    )


def _stall_from_json(fields: Mapping[str, Any]) -> Stall:
    return Stall(
        tuple(map(_ware_from_json, fields["wares"])),
        _typed(fields["is_one_choice"], bool),
        _count(fields["restocks"]),
        _count(fields["charms_sold"]),
    )


def _events_to_json(events: Iterable[ScoreEvent]) -> list[str]:
    """Such as "charm sword load +70 3 2D": the last two are the trick and the card."""
    return [
        f"{it.source.origin} {it.source.key} {it.what} {_SIGNS[it.how]}{it.amount}"
        + ("" if it.trick is None else f" {it.trick} {it.card}")
        for it in events
    ]


def _events_from_json(lines: Iterable[str]) -> tuple[ScoreEvent, ...]:
    return tuple(map(_event, lines))


def _event(line: str) -> ScoreEvent:
    origin, key, what, change, *place = line.split()
    how, (above, _, below) = _HOWS[change[0]], change[1:].partition("/")
    amount = Fraction(int(above), int(below)) if below else int(above)
    if how is not How.ADD and amount <= 0:
        raise ValueError(f"{change} is no factor")
    trick, card = (int(place[0]), Card.parse(place[1])) if place else (None, None)
    return ScoreEvent(Source(Origin(origin), key), What(what), how, amount, trick, card)


def _without_the_retired(run: Run) -> Run:
    """A retired charm is bought back at its full price."""
    known: dict[Goods, Mapping[str, object]] = {
        Goods.CHARM: CHARMS,
        Goods.PROVISION: PROVISIONS,
        Goods.GILDING: GILDINGS,
    }

    def still_made(wares: tuple[Ware, ...]) -> tuple[Ware, ...]:
        return tuple(it for it in wares if it.goods not in known or it.key in known[it.goods])

    kit = replace(
        run.kit,
        charms=tuple(held for held in run.kit.charms if held.key in CHARMS),
        provisions=tuple(key for key in run.kit.provisions if key in PROVISIONS),
        coins=run.coins + sum(held.price for held in run.kit.charms if held.key not in CHARMS),
    )
    stall = run.stall and replace(run.stall, wares=still_made(run.stall.wares))
    return replace(run, kit=kit, stall=stall, stakes=still_made(run.stakes))
