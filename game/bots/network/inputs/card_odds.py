"""Where the unseen cards seem to lie, for the seat that is to play: the policy's inputs on that."""

from typing import NamedTuple

import numpy as np

from game.bots.arrays import Floats, Ints
from game.bots.batch.bitboards import EACH_RANK, EACH_SUIT, KNAVE, RANKS, SUITS, WHOLE_SUIT
from game.bots.batch.rounds import PLACES, Batch

HIGHEST, LOWEST = 4, 2  # so many of a suit's unseen cards are told one by one, and its knave
SUIT_ODDS = HIGHEST + LOWEST + 4
CARD_ODDS = 8
CERTAINTY_CAP = 0.99  # keeps a product of the chances of lacking cards from 0
LEAST_SLOTS = 0.01  # keeps the odds finite when a hand is full
DAMPING = 0.8  # keeps Newton's step short where every card seems placed already

_SIDES = np.array([1, -1], np.float32).reshape(2, 1, 1, 1)  # the left and the right
_UP_TO = np.tri(RANKS, dtype=np.float32)


def _picks() -> Ints:
    """(unseen holding, pick): ranks. Where the holding runs out, a rank that is not in it."""
    held = (np.arange(WHOLE_SUIT + 1) >> EACH_RANK & 1).astype(np.int8)
    highest = np.argsort(-held * (EACH_RANK + 1), axis=0)[:HIGHEST]
    lowest = np.argsort(-held, axis=0, kind="stable")[:LOWEST]
    return np.concatenate([highest, lowest, np.full_like(held[:1], KNAVE)]).T.copy()


_PICKS = _picks()
_SUIT_STARTS = RANKS * EACH_SUIT[..., None]


class CardOdds(NamedTuple):
    holdings: Ints  # (suit, round): the unseen cards
    unseen: Floats  # (suit, rank, round): the same, as ones and zeros
    sides: Floats  # for those: from 1, surely on the left, to -1, surely on the right

    @staticmethod
    def of(batch: Batch, left_slots: Ints, right_slots: Ints) -> "CardOdds":
        """From the plays' evidence, the voids, and `Batch.free_slots`."""
        left, right = (batch.place + 1) % PLACES, (batch.place + 2) % PLACES
        holdings = batch.hands[left] | batch.hands[right]
        unseen = (holdings[:, None] >> EACH_RANK & 1).astype(np.float32)
        pinned = unseen * batch.voids[right, :, None] - unseen * batch.voids[left, :, None]
        is_free = (unseen - np.abs(pinned)).reshape(SUITS * RANKS, -1)
        evidence = (batch.evidence[left] - batch.evidence[right]).reshape(is_free.shape)
        free_slots = np.array([left_slots, right_slots], np.float32) + LEAST_SLOTS
        size = free_slots[0] + free_slots[1]
        evidence += (
            np.log(free_slots[0] / free_slots[1]) / 2 - (evidence * is_free).sum(axis=0) / size
        )
        # One Newton step toward sides that fill both hands exactly.
        sides = np.tanh(evidence) * is_free
        derivative = size + DAMPING - np.square(sides).sum(axis=0)
        evidence += (free_slots[0] - free_slots[1] - sides.sum(axis=0)) / derivative
        return CardOdds(
            holdings, unseen, (np.tanh(evidence) * is_free).reshape(unseen.shape) + pinned
        )

    def inputs(self, led: Ints, suit_rows: Ints, ranks: Ints) -> tuple[Floats, Floats]:
        """For each suit of each round, and for each option."""
        size = len(led)
        suits, rounds = np.divmod(suit_rows, size)
        holds = self.sides * _SIDES + self.unseen
        # (side, suit, rank, round): the log of the chance that the hand has none up to the rank.
        lacks = _UP_TO @ np.log(1 - CERTAINTY_CAP / 2 * holds)
        voids = np.exp(lacks[:, :, -1])
        picks = _PICKS.take(self.holdings, axis=0) + _SUIT_STARTS
        by_suit = np.empty((SUITS, size, SUIT_ODDS), np.float32)
        by_suit[..., :-3] = self.sides.take(picks * size + np.arange(size)[:, None])
        by_suit[..., -3] = self.sides.sum(axis=1) / 2
        by_suit[..., -2:] = voids.transpose(1, 2, 0)
        under = np.exp(lacks.reshape(2, -1).take((suits * RANKS + ranks) * size + rounds, axis=1))
        # Of the card's own suit, the led suit and the trumps.
        wholes = voids.reshape(2, -1).take([suit_rows, led[rounds] * size + rounds, rounds], axis=1)
        by_card = np.concatenate([under, wholes[:, 0] / under, wholes[:, 1], wholes[:, 2]])
        return by_suit.reshape(-1, SUIT_ODDS), by_card.T
