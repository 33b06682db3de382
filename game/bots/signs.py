"""What a card suggests about the hand that it came from. Nothing here is certain.

A seat's signs in a suit are one number: three sets of ranks and two flags. The functions use only
arithmetic, so they take plain numbers for one round and arrays for many.
"""

from typing import TypeVar

from game.bots.arrays import Ints
from game.bots.holdings import KNAVE, RANKS, WHOLE_SUIT

DENIED = 0  # ranks that would plainly have served the seat better
DUCKED = RANKS  # ranks with which it could have gone up, in second place
UNDER = 2 * RANKS  # ranks below a card that it threw away
LED = 3 * RANKS
DISCARDED = LED + 1

_N = TypeVar("_N", int, Ints)


def signs_of(place: int, card: _N, led: _N, top: _N, penalty: _N) -> tuple[_N, _N]:
    """In the card's suit and in trumps, for a card that answers a trick which stands so."""
    suit, rank, top_suit, top_rank = card // RANKS, card % RANKS, top // RANKS, top % RANKS
    is_plain, is_clean, meets_top = rank != KNAVE, penalty == 0, suit == top_suit
    wins = meets_top & (rank > top_rank) | (suit == 0) & (top_suit > 0)
    loses, discards = wins ^ True, (suit != led) & (suit > 0)
    below, over_top = (1 << rank) - 1, -2 << top_rank & WHOLE_SUIT
    passes = is_plain & is_clean & loses
    passed = DENIED if place == 2 else DUCKED
    in_suit = (passes & meets_top) * over_top << passed | (is_plain & loses) * below << UNDER
    in_suit |= discards * (1 << DISCARDED)
    # Who takes a knave had no card to stay under it with.
    in_suit |= (wins & (suit == led) & (penalty + (rank == KNAVE) > 1)) * (WHOLE_SUIT ^ over_top)
    if place == 2:
        in_suit |= (wins & is_clean & meets_top) * (below & over_top)
    ruffs = (top_suit > 0) * WHOLE_SUIT | over_top
    return in_suit, (passes & discards & (led > 0)) * ruffs << passed
