"""How the seats at training's tables play: (noise in logits, share of rules of thumb)."""

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch import PLACES
from game.bots.network import STEADY_WHIM

# A seat is steady in its forks: one that expects to slip later would shun the cards that need good
# play to pay.
STEADY = ((0, 0), (STEADY_WHIM, 0))
# Most company is loose, as people are, so that its plays are not trusted too far. A loose seat
# takes no hints from the others' plays.
LOOSE = ((2.5, 0), (4, 0), (4, 0), (2.5, 0.25), (4, 0.25), (2.5, 0.5), (4, 0.5), (2.5, 1))


def random_manners(rng: np.random.Generator, size: int) -> Floats:
    """(table, 2, seat), with at least one steady seat at each table."""
    manners = rng.choice(np.array(STEADY + LOOSE, np.float32), (size, PLACES))
    manners[np.arange(size), rng.integers(PLACES, size=size)] = rng.choice(STEADY, size)
    return manners.swapaxes(1, 2)
