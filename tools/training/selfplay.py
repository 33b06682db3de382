"""A round of self-play at each table, in which cards are rated by the chance of the match."""

import numpy as np

from game.bots.arrays import Ints, Weights
from game.bots.race import ENDINGS, Stakes
from tools.training import engine
from tools.training.deals import random_deals
from tools.training.manners import random_manners

PRIDE = 0.1  # the share of a card's worth that is plain points, so a decided match is played well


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
