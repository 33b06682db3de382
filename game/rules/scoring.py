"""What tricks and knaves are worth, and who has won."""

from collections.abc import Iterable, Sequence

from game.rules.cards import Card
from game.rules.house_rules import Rules
from game.rules.seats import SEATS
from game.rules.trick import Trick

TRICK_POINTS = 1
DEFAULT_TARGET = 20


def trick_value(trick: Trick, rules: Rules) -> int:
    return TRICK_POINTS - sum(map(rules.cost, trick.knaves))


def scores_of(tricks: Iterable[Trick], rules: Rules) -> tuple[int, ...]:
    scores = [0 for _ in SEATS]
    for trick in tricks:
        scores[trick.taker] += trick_value(trick, rules)
    return tuple(scores)


def tricks_taken(tricks: Iterable[Trick], seat: int) -> int:
    return sum(trick.taker == seat for trick in tricks)


def knaves_taken(tricks: Iterable[Trick], seat: int) -> tuple[Card, ...]:
    """In the order in which they fell."""
    return tuple(knave for trick in tricks if trick.taker == seat for knave in trick.knaves)


def leaders(totals: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat in SEATS if totals[seat] == max(totals))


def winner_of(totals: Sequence[int], target: int) -> int | None:
    """The seat alone at the top on `target` or more. A tie there plays on."""
    top = leaders(totals)
    return top[0] if len(top) == 1 and totals[top[0]] >= target else None
