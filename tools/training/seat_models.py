"""How the seats at training's tables play: (noise in logits, medium share)."""

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch.rounds import PLACES
from game.bots.network.model import STEADY_NOISE

# A seat is steady in its forks: one that expects to slip later would shun the cards that need good
# play to pay.
STEADY = ((0, 0), (STEADY_NOISE, 0))
# Most seats are loose, as people are, so that their plays are not trusted too far. A loose seat
# ignores the evidence of the others' plays.
LOOSE = ((2.5, 0), (4, 0), (4, 0), (2.5, 0.25), (4, 0.25), (2.5, 0.5), (4, 0.5), (2.5, 1))


def random_seat_models(rng: np.random.Generator, size: int) -> Floats:
    """(table, 2, seat), with at least one steady seat at each table."""
    seat_models = rng.choice(np.array(STEADY + LOOSE, np.float32), (size, PLACES))
    seat_models[np.arange(size), rng.integers(PLACES, size=size)] = rng.choice(STEADY, size)
    return seat_models.swapaxes(1, 2)
