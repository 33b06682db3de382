"""A round of self-play at each table, in which cards are rated by the chance of the match."""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES
from game.bots.race import ENDINGS, Stakes
from tools.training import engine
from tools.training.deals import random_deals

PRIDE = 0.1  # the share of a card's worth that is plain points, so a decided match is played well
# A manner is a seat's noise in logits, and how far it goes by rules of thumb. A seat is steady in
# its forks: one that expects to slip later would shun the cards that need good play to pay.
STEADY = ((0, 0), (1, 0))
# Most company is loose, as people are, so that its plays are not trusted too far.
LOOSE = ((2.5, 0), (4, 0), (4, 0), (2.5, 0.25), (4, 0.25), (2.5, 0.5), (4, 0.5), (2.5, 1))


def random_manners(rng: np.random.Generator, size: int) -> Floats:
    """(table, 2, seat), with at least one steady seat at each table."""
    manners = rng.choice(np.array(STEADY + LOOSE, np.float32), (size, PLACES))
    manners[np.arange(size), rng.integers(PLACES, size=size)] = rng.choice(STEADY, size)
    return manners.swapaxes(1, 2)


def play_round(
    weights: Weights, seed: list[int], needs: Ints, dealer: Ints, patience: int = 0
) -> engine.Played:
    """The gains are on the scale of points."""
    rng = np.random.default_rng(seed)
    deals = random_deals(rng, needs, dealer)
    stakes = Stakes(weights, needs, deals.points_left, dealer)
    worths = stakes.chances.transpose(2, 0, 1) * ((1 - PRIDE) / stakes.point_worth)
    worths[:2] += PRIDE * ENDINGS[:, None]
    worths[2] -= PRIDE * ENDINGS.sum(axis=0)  # less a constant, which no gain depends on
    seeds = rng.integers(1 << 62, size=len(dealer))
    manners = random_manners(rng, len(dealer))
    return engine.play_tables(weights, deals, manners, worths.swapaxes(0, 1), seeds, patience)
