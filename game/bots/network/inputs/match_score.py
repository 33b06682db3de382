"""How the match stands, as the networks' inputs."""

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch.rounds import PLACES, Batch
from game.rules.view import HAND_SIZE

MATCH_INPUTS = 16
LEFT_THREAT = 0  # the input that says how much nearer to winning the left is than the right

# Of the three seats' shortfalls: each on two scales, and then the others' less the own.
_STANDINGS = np.vstack([np.eye(PLACES) / 4, np.eye(PLACES) / 16, [[-1, 1, 0], [-1, 0, 1]]])
_STANDINGS[-2:] /= 4


def match_inputs(batch: Batch) -> Floats:
    """(round, MATCH_INPUTS), for the seat that is to play and then the next two."""
    needs = batch.needs.take(range(batch.place, batch.place + PLACES), axis=0, mode="wrap")
    short = needs - batch.points_left / PLACES
    least = short.min(axis=0)
    spread = np.sqrt(2.5 * np.maximum(least, 0) + (2 + 0.6 * batch.tricks_left))
    odds = np.exp((least - short) / spread)
    inputs = np.ones((MATCH_INPUTS, len(batch)), np.float32)
    inputs[LEFT_THREAT] = np.tanh((short[2] - short[1]) / (2 * spread)) * 2
    inputs[1:4] = odds * (PLACES / odds.sum(axis=0)) - 1
    inputs[4:12] = np.tanh(_STANDINGS @ short)
    inputs[12] = np.tanh(least / 2)
    inputs[13] = 4 / spread
    inputs[14] = batch.tricks_left * (2 / HAND_SIZE) - 1
    return inputs.T
