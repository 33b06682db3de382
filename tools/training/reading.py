"""What the tells should learn from rounds of self-play: where the unseen cards really were."""

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch import EACH_PLACE, PLACES, PLAYS
from game.bots.holdings import EACH_RANK, RANKS, SUITS
from game.bots.hunches import Hunch
from game.bots.tells import TELLS, Plays, cells_of
from tools.training.engine import Played, batch_of

TABLES = 192  # of a step's: every card is a lesson, so these are plenty
LAST_TURN = PLAYS - 2 * PLACES


def tells_lesson(played: Played) -> Floats:
    """The gradient of the log loss of every seat's hunches, at each of its turns."""
    moments, cards = played.moments[:TABLES], played.cards[:TABLES]
    rounds, gradient = np.arange(len(cards)), np.zeros(TELLS)
    # By seat: the slope at its leans, from all the turns after this one.
    slopes = np.zeros((len(cards), PLACES, SUITS, RANKS), np.float32)
    for turn in reversed(range(LAST_TURN + 1)):
        batch = batch_of(moments[:, turn])
        own, left, right = (batch.to_play + EACH_PLACE) % PLACES
        cells = cells_of(Plays.of(batch, cards[:, turn]))
        slope = np.broadcast_to(slopes[rounds, own].transpose(1, 2, 0), cells.shape)
        gradient += np.bincount(cells.ravel(), slope.ravel(), TELLS)
        hunch = Hunch.of(batch, *batch.rooms)
        is_left = batch.hands[(batch.place + 1) % PLACES, :, None] >> EACH_RANK & 1
        errors = (hunch.sides - hunch.unseen * (2 * is_left - 1)).transpose(2, 0, 1)
        slopes[rounds, left] += errors
        slopes[rounds, right] -= errors
    return gradient.astype(np.float32)
