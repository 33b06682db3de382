"""How far a run has come towards each feat that the Caravan alone can earn."""

from collections.abc import Callable
from dataclasses import dataclass

from game.caravan.attempt import Attempt
from game.caravan.effects.taken import tricks_of
from game.caravan.effects.triggers import chain
from game.caravan.roads import LEG, STOPS
from game.caravan.run import Run
from game.rules.scoring import knaves_taken, tricks_taken
from game.rules.seats import PLAYER


@dataclass(frozen=True, slots=True)
class Mark:
    goal: int
    of: Callable[[Run], int]


def _best(measure: Callable[[Attempt], int]) -> Callable[[Run], int]:
    """Among the paid tries."""
    return lambda run: max((measure(it) for it in run.tries if it.is_paid), default=0)


def _stops_on(road: int) -> Callable[[Run], int]:
    return lambda run: min(run.stops_paid, STOPS) if run.road == road else 0


def _stops_paid(run: Run) -> int:
    return run.stops_paid


def _stops_before_a_miss(run: Run) -> int:
    return [*(attempt.is_paid for attempt in run.tries), False].index(False)


def _longest_chain(run: Run) -> int:
    return max((chain(taken) for it in run.tries for taken in tricks_of(it.round, {})), default=0)


def _tricks_lost(attempt: Attempt) -> int:
    return len(attempt.round.tricks) - tricks_taken(attempt.round.tricks, PLAYER)


MARKS = {
    "chain": Mark(7, _longest_chain),
    "steady_hand": Mark(STOPS, _stops_before_a_miss),
    "first_road": Mark(STOPS, _stops_on(1)),
    "second_road": Mark(STOPS, _stops_on(2)),
    "third_road": Mark(STOPS, _stops_on(3)),
    "first_boss": Mark(LEG, _stops_paid),
    "halfway": Mark(STOPS // 2, _stops_paid),
    "far_road": Mark(2 * STOPS, _stops_paid),
    "big_stop": Mark(1_000_000, _best(lambda it: it.takings)),
    "huge_stop": Mark(25_000_000, _best(lambda it: it.takings)),
    "overpaid": Mark(500, _best(lambda it: it.takings // it.toll)),
    "quick_town": Mark(16, _best(lambda it: it.spare_tricks)),
    "knave_catcher": Mark(4, _best(lambda it: len(knaves_taken(it.round.tricks, PLAYER)))),
    "long_loser": Mark(14, _best(_tricks_lost)),
    "gilder": Mark(12, lambda run: len(run.kit.gilded)),
    "saver": Mark(20, lambda run: max([run.coins, *(it.kit.coins for it in run.tries)])),
    "trader": Mark(12, lambda run: run.charms_sold),
    "high_roller": Mark(4, lambda run: sum(it.is_paid and it.is_high_stakes for it in run.tries)),
}
