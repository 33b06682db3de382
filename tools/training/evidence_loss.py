"""The loss of the plays' evidence, which learns where the unseen cards really were."""

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch.bitboards import EACH_RANK, RANKS, SUITS
from game.bots.batch.rounds import EACH_PLACE, PLACES, PLAYS
from game.bots.network.inputs.card_odds import CardOdds
from game.bots.network.inputs.play_evidence import EVIDENCE_CELLS, Plays, cells_of
from tools.training.engine import PlayedRounds, batch_of

TABLES = 192  # of a step's: every card is an example, so these are plenty
LAST_TURN = PLAYS - 2 * PLACES


def evidence_loss_gradient(played: PlayedRounds) -> Floats:
    """The gradient of the log loss of every seat's card odds, at each of its turns."""
    positions, cards = played.positions[:TABLES], played.cards[:TABLES]
    rounds, gradient = np.arange(len(cards)), np.zeros(EVIDENCE_CELLS)
    # By seat: the gradient at its evidence, from all the turns after this one.
    by_seat = np.zeros((len(cards), PLACES, SUITS, RANKS), np.float32)
    for turn in reversed(range(LAST_TURN + 1)):
        batch = batch_of(positions[:, turn])
        own, left, right = (batch.to_play + EACH_PLACE) % PLACES
        cells = cells_of(Plays.of(batch, cards[:, turn]))
        by_cell = np.broadcast_to(by_seat[rounds, own].transpose(1, 2, 0), cells.shape)
        gradient += np.bincount(cells.ravel(), by_cell.ravel(), EVIDENCE_CELLS)
        odds = CardOdds.of(batch, *batch.free_slots)
        is_left = batch.hands[(batch.place + 1) % PLACES, :, None] >> EACH_RANK & 1
        errors = (odds.sides - odds.unseen * (2 * is_left - 1)).transpose(2, 0, 1)
        by_seat[rounds, left] += errors
        by_seat[rounds, right] -= errors
    return gradient.astype(np.float32)
