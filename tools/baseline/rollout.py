"""The baseline's rollouts: `medium`'s rules of thumb, compiled, and tested against `medium`.

No seat looks at how the other two hands are split.
"""

import numpy as np

from game.bots import medium
from game.bots.arrays import Ints
from game.bots.batch.bitboards import KNAVE, RANKS, SUITS, WHOLE_SUIT
from game.bots.batch.rounds import PLACES
from game.rules import Rank
from game.rules.scoring import TRICK_POINTS
from tools.baseline.table import (
    COSTS,
    HANDS,
    LED,
    PENALTY,
    PLACE,
    TO_PLAY,
    VOIDS,
    compiled,
    count,
    holding,
    legal_cards,
    lowest,
    lowest_rank,
    winners,
)

_COUNTS = np.arange(RANKS + 1)
_MASTERS = medium.KEPT_MASTER / (1 + _COUNTS) ** 2
_GUARDS = medium.GUARDS / np.maximum(_COUNTS - 1, 1)
_KEPT_RANKS = medium.KEPT_RANK * (_COUNTS + Rank.TWO)
# By a seat's share of a suit, in halves, and a number of cards: the chance that it has none.
_LACKS = np.array([[1.0], [0.5], [0.0]]) ** _COUNTS
# By whether the trick is worth having, and the cards that duck it: how often a seat overtakes.
_OVERTAKES = np.array([medium.FORCED**_COUNTS, np.where(_COUNTS, medium.OVERTAKES, 1.0)])
_KNAVE_BIT = 1 << KNAVE


@compiled
def medium_card(table: Ints) -> int:
    legal = legal_cards(table)
    if not legal & legal - 1:
        return lowest(legal)
    seat, place = table[TO_PLAY], table[PLACE]
    left, right = (seat + 1) % PLACES, (seat + 2) % PLACES
    unseen = table[HANDS + left] | table[HANDS + right]
    takers = winners(table) if place else -1
    best, best_rating = 0, -np.inf
    for suit in range(SUITS):
        own = holding(legal, suit)
        if not own:
            continue
        theirs, taking, cost = holding(unseen, suit), holding(takers, suit), table[COSTS + suit]
        led = 0.0
        if place == 0:
            led = medium.LONG_SUIT * (count(own) - count(theirs))
            led += medium.FLUSHES * cost * (theirs >> KNAVE & 1)
        kept = (own >> KNAVE & 1) * cost * _GUARDS[count(own)] + medium.KEPT_TRUMP * (suit == 0)
        ranks = _worth_rating(own, theirs, taking, place)
        while ranks:
            rank = lowest_rank(ranks)
            ranks &= ranks - 1
            if rank == KNAVE:
                rating = led + medium.KEPT_KNAVE * cost
            else:
                rating = led - kept - _KEPT_RANKS[rank] - _MASTERS[count(theirs >> rank)]
            if taking >> rank & 1:
                rating += _gain(table, unseen, suit, rank, left, right)
            if rating > best_rating:
                best, best_rating = suit * RANKS + rank, rating
    return best


@compiled
def _worth_rating(own: int, theirs: int, taking: int, place: int) -> int:
    """Of the ranks that would gain the same, only the lowest can be the best."""
    losing, winning = own & ~taking & ~_KNAVE_BIT, own & taking & ~_KNAVE_BIT
    if place == PLACES - 1:
        winning &= -winning
    else:
        stops = winning | theirs
        winning &= ~((winning << 1) + (stops ^ WHOLE_SUIT))
    return own & _KNAVE_BIT | losing & -losing | winning


@compiled
def _gain(table: Ints, unseen: int, suit: int, rank: int, left: int, right: int) -> float:
    """The points that the trick is likely to bring to a card that is winning it."""
    place = table[PLACE]
    value = TRICK_POINTS - table[PENALTY] - (rank == KNAVE) * table[COSTS + suit]
    led = table[LED] if place else suit
    following, trumps = holding(unseen, led), holding(unseen, 0)
    over, over_trumps = count(following >> rank), count(trumps if suit else trumps >> rank)
    tops = _OVERTAKES[int(value > 0), count(following) - over] * (suit == led)
    ruffs = _OVERTAKES[1, count(trumps) - over_trumps] * ((led > 0) & (value > 0))
    # Of each suit, the cost of an unseen knave that would fall under this card.
    falling = unseen >> KNAVE & ~(int(suit > 0) | (rank < KNAVE) << suit * RANKS)
    holds, dropped = 1.0, 0.0
    own_voids, other_voids = table[VOIDS + left], table[VOIDS + right]
    for _ in range(PLACES - 1 - place):
        halves = _halves(own_voids, other_voids, led)
        void = _LACKS[halves, count(following)]
        topped = (1 - _LACKS[halves, over]) * tops
        ruffed = (1 - _LACKS[_halves(own_voids, other_voids, 0), over_trumps]) * ruffs
        holds *= 1 - (1 - void) * topped - void * ruffed
        worst = 0
        for each in range(SUITS):
            cost = (falling >> each * RANKS & 1) * table[COSTS + each]
            worst = max(worst, _halves(own_voids, other_voids, each) * cost)
        in_suit = halves * (falling >> led * RANKS & 1) * table[COSTS + led]
        dropped += (in_suit * (1 - void) + void * worst) / 2
        own_voids, other_voids = other_voids, own_voids
    return float(holds * (value - dropped))


@compiled
def _halves(own_voids: int, other_voids: int, suit: int) -> int:
    """Twice the chance that a seat holds any one unseen card of the suit."""
    return (~own_voids >> suit * RANKS & 1) << (other_voids >> suit * RANKS & 1)
