"""How the match stands, as the networks' inputs. Changing any of it means training them again."""

from collections.abc import Sequence
from math import exp, sqrt, tanh

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch import PLACES, Batch
from game.rules.view import HAND_SIZE

RACE_INPUTS = 16

# Of the three seats' shortfalls: each on two scales, and then the others' less the own.
_STANDINGS = np.vstack([np.eye(PLACES) / 4, np.eye(PLACES) / 16, [[-1, 1, 0], [-1, 0, 1]]])
_STANDINGS[-2:] /= 4


def race_inputs(batch: Batch) -> Floats:
    """(round, RACE_INPUTS), for the seat that is to play and then the next two."""
    needs = batch.needs.take(range(batch.place, batch.place + PLACES), axis=0, mode="wrap")
    short = needs - batch.points_left / PLACES
    least = short.min(axis=0)
    spread = np.sqrt(2.5 * np.maximum(least, 0) + (2 + 0.6 * batch.tricks_left))
    odds = np.exp((least - short) / spread)
    inputs = np.ones((RACE_INPUTS, len(batch)), np.float32)
    # How much more the left threatens than the right.
    inputs[0] = np.tanh((short[2] - short[1]) / (2 * spread)) * 2
    inputs[1:4] = odds * (PLACES / odds.sum(axis=0)) - 1
    inputs[4:12] = np.tanh(_STANDINGS @ short)
    inputs[12] = np.tanh(least / 2)
    inputs[13] = 4 / spread
    inputs[14] = batch.tricks_left * (2 / HAND_SIZE) - 1
    return inputs.T


def race_inputs_of_one(needs: Sequence[int], points_left: int, tricks_left: int) -> Floats:
    """The same for one round, in plain numbers. `needs` start with the seat that is to play."""
    own, left, right = short = [need - points_left / PLACES for need in needs]
    least = min(short)
    spread = sqrt(2.5 * max(least, 0) + (2 + 0.6 * tricks_left))
    odds = [exp((least - each) / spread) for each in short]
    inputs = [
        tanh((right - left) / (2 * spread)) * 2,
        *(each * (PLACES / sum(odds)) - 1 for each in odds),
        *(tanh(each / scale) for scale in (4, 16) for each in short),
        tanh((left - own) / 4),
        tanh((right - own) / 4),
        tanh(least / 2),
        4 / spread,
        tricks_left * (2 / HAND_SIZE) - 1,
        1,
    ]
    return np.array([inputs], np.float32)
