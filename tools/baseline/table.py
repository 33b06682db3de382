"""One round as an array of numbers, for compiled code.

Cards are numbered as in game/bots/batch/bitboards.py. It knows the standard rules only.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import numba
import numpy as np

from game.bots.arrays import Ints
from game.bots.batch.bitboards import (
    KNAVE,
    RANKS,
    SUITS,
    WHOLE_SUIT,
    costs_under,
    deck_of,
    number_of,
)
from game.bots.batch.rounds import PLACES
from game.rules import SeatView
from game.rules.scoring import TRICK_POINTS
from game.rules.seats import left_of

# Where things are in the array. The first three have a cell for each seat, COSTS one for each suit.
HANDS, VOIDS, SCORES, COSTS = 0, 3, 6, 9
TO_PLAY, PLACE, LED, TOP, TAKER, PENALTY, SIZE = range(13, 20)

KNAVES = sum(1 << suit * RANKS + KNAVE for suit in range(SUITS))
_COUNTS = np.bitwise_count(np.arange(WHOLE_SUIT + 1)).astype(np.int8)

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


def compiled(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Inlined, and with no counting of references: calls would take most of the time."""
    options: dict[str, Any] = {"_nrt": False, "error_model": "numpy", "forceinline": True}
    fast: Callable[_Arguments, _Result] = numba.njit(**options)(function)
    return fast


def table_of(view: SeatView) -> Ints:
    """With every unseen card on the seat's left."""
    if not view.rules.is_standard:
        raise ValueError("the baseline plays by the standard rules only")
    table = np.zeros(SIZE, np.int64)
    table[COSTS : COSTS + SUITS] = costs_under(view.trump, view.rules)
    table[TO_PLAY] = left_of(view.dealer)
    for card in view.plays:
        play(table, number_of(card, view.trump))
    for seat, cards in ((view.seat, view.hand), (left_of(view.seat), view.unseen)):
        table[HANDS + seat] = deck_of(cards, view.trump)
    return table


@compiled
def cards_of(suit: int) -> int:
    return WHOLE_SUIT << suit * RANKS


@compiled
def holding(cards: int, suit: int) -> int:
    return cards >> suit * RANKS & WHOLE_SUIT


@compiled
def count(ranks: int) -> int:
    return int(_COUNTS[ranks & WHOLE_SUIT])


@compiled
def lowest_rank(ranks: int) -> int:
    return count((ranks & -ranks) - 1)


@compiled
def size(cards: int) -> int:
    return (
        count(cards) + count(cards >> RANKS) + count(cards >> 2 * RANKS) + count(cards >> 3 * RANKS)
    )


@compiled
def lowest(cards: int) -> int:
    return size((cards & -cards) - 1)


@compiled
def legal_cards(table: Ints) -> int:
    hand = int(table[HANDS + table[TO_PLAY]])
    following = hand & cards_of(table[LED]) if table[PLACE] else 0
    return following if following else hand


@compiled
def winners(table: Ints) -> int:
    """Every card that beats the best one in the trick."""
    top = int(table[TOP])
    return cards_of(top // RANKS) & -2 << top | (WHOLE_SUIT if top >= RANKS else 0)


@compiled
def play(table: Ints, card: int) -> None:
    seat, suit = table[TO_PLAY], card // RANKS
    table[HANDS + seat] &= ~(1 << card)
    if KNAVES >> card & 1:
        table[PENALTY] += table[COSTS + suit]
    if table[PLACE] == 0:
        table[LED] = suit
    elif suit != table[LED]:
        table[VOIDS + seat] |= cards_of(table[LED])
    if table[PLACE] == 0 or winners(table) >> card & 1:
        table[TOP], table[TAKER] = card, seat
    table[PLACE] += 1
    table[TO_PLAY] = (seat + 1) % PLACES
    if table[PLACE] == PLACES:
        table[SCORES + table[TAKER]] += TRICK_POINTS - table[PENALTY]
        table[TO_PLAY], table[PLACE], table[PENALTY] = table[TAKER], 0, 0
