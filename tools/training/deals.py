"""Random deals under the standard rules, straight into a batch."""

import numpy as np

from game.bots.arrays import Ints
from game.bots.batch.bitboards import CARDS, RANKS, costs_under, holdings_of
from game.bots.batch.rounds import EACH_PLACE, PLACES, Batch
from game.rules import Suit
from game.rules.house_rules import STANDARD

_COSTS = np.array([costs_under(trump, STANDARD) for trump in Suit]).T


def random_deals(rng: np.random.Generator, needs: Ints, dealer: Ints) -> Batch:
    """One for each dealer. `needs` is (seat, round)."""
    size = len(dealer)
    rounds = np.arange(size)
    order = rng.random((CARDS, size))
    order[rng.integers(RANKS, size=size), rounds] = 2  # the last card is of suit 0: the trump
    cards = order.argsort(axis=0)[:-1].reshape(PLACES, -1, size)
    hands = holdings_of((1 << cards).sum(axis=1))
    costs = _COSTS.take(rng.integers(len(Suit), size=size), axis=1)
    leader = (dealer + 1) % PLACES
    return Batch.deal(hands, costs, needs[(leader + EACH_PLACE) % PLACES, rounds], leader)
