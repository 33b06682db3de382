"""A round of self-play at each table, in which cards are rated by the chance of the match."""

import numpy as np

from game.bots.arrays import Ints, Weights
from game.bots.network.win_chance import EndingChances
from game.rules.house_rules import STANDARD
from tools.training import engine
from tools.training.deals import random_deals
from tools.training.engine.build import ENDINGS
from tools.training.seat_models import random_seat_models

POINTS_SHARE = 0.1  # of a card's worth is plain points, so that a decided match is played well


def play_round(
    weights: Weights, seed: list[int], needs: Ints, dealer: Ints, extra_depth: int = 0
) -> engine.PlayedRounds:
    """The gains are on the scale of points."""
    rng = np.random.default_rng(seed)
    deals = random_deals(rng, needs, dealer)
    endings = EndingChances(weights, needs, deals.points_left, dealer, STANDARD)
    worths = endings.chances.transpose(2, 0, 1) * ((1 - POINTS_SHARE) / endings.point_worth)
    worths[:2] += POINTS_SHARE * ENDINGS[:, None]
    worths[2] -= POINTS_SHARE * ENDINGS.sum(axis=0)  # less a constant, which no gain depends on
    seeds = rng.integers(1 << 62, size=len(dealer))
    seat_models = random_seat_models(rng, len(dealer))
    return engine.play_tables(
        weights, deals, seat_models, worths.swapaxes(0, 1), seeds, extra_depth
    )
