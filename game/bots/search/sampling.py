"""Worlds: guesses at the hidden hands that fit all that a seat has seen, by importance sampling.

Few uniform deals explain the plays so far, so the cards are dealt in waves. The first is biased by
the plays' evidence, and each later one toward the side on which each card did best in those before.
A world's weight is its likelihood divided by its chance of being dealt, which undoes the bias.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

import numpy as np

from game.bots.arrays import Doubles, Flags, Ints, Weights
from game.bots.batch.bitboards import deck_of, number_of
from game.bots.batch.rounds import Batch
from game.bots.search.likelihood import PlaysSoFar
from game.rules import SeatView
from game.rules.seats import SEATS, left_of

_FIRST_SHARE = 0.7  # of the evidence's log odds, for the first wave
_RIDGE = 3.0  # keeps a small wave from following noise
_FOCUS = 0.4  # the power of its likelihood by which a world counts in the regression


@dataclass(frozen=True, slots=True)
class Sample:
    """Worlds to play on, which all count the same."""

    batch: Batch
    picks: Ints  # which of the Worlds each is
    odds: Doubles  # the chance that each of the Worlds had of being dealt
    medium_shares: Doubles  # (seat, rollout): see `PlaysSoFar.weigh`

    def __len__(self) -> int:
        return len(self.picks)

    def after(self, first: int) -> Sample:
        """Without so many at its start."""
        kept = np.arange(first, len(self))
        return Sample(
            self.batch.take(kept), self.picks[kept], self.odds, self.medium_shares[:, kept]
        )

    @property
    def relative_variance(self) -> float:
        """The variance of a mean over the sample, as a share of that of one rollout."""
        return self._variance(np.ones(len(self)))

    def standard_error(self, values: Doubles) -> float:
        """Of the mean of `values`, one for each rollout."""
        return float(np.sqrt(self._variance(values - values.mean())))

    def _variance(self, deviations: Doubles) -> float:
        # A world's rollouts err together as far as it was luck that the world was dealt.
        together = np.bincount(self.picks, deviations, len(self.odds)) ** 2 @ (1 - self.odds)
        return float(together + deviations**2 @ self.odds[self.picks]) / len(self) ** 2


class Worlds:
    """Those that have been dealt for one view, all different. More can be added at any time."""

    def __init__(self, weights: Weights, view: SeatView, rng: np.random.Generator) -> None:
        left, right = left_of(view.seat), left_of(view.seat, 2)
        voids, unseen = view.voids, view.unseen
        must_be_left = [card for card in unseen if card.suit in voids[right]]
        free = [card for card in unseen if card.suit not in voids[left] | voids[right]]
        numbers = np.array([number_of(card, view.trump) for card in free], np.int64)
        self._fixed, self._bits = deck_of(must_be_left, view.trump), 1 << numbers
        self._free_slots = view.hand_sizes[left] - len(must_be_left)
        self._plays_so_far, self._rng = PlaysSoFar(weights, view), rng
        self._first_log_odds = _FIRST_SHARE * self._plays_so_far.log_odds[numbers]
        self._waves: list[int] = []
        self._proposals: list[_Proposal] = []
        self._left_hands, self._picks = np.empty((2, 0), np.int64)
        self._log_weights, self._odds, self._drawn = np.empty((3, 0))
        self._medium_shares = np.empty((len(SEATS), 0))

    def deal(self, waves: Sequence[int]) -> None:
        """So many more in each wave. Once the waves would cover all worlds, each is taken."""
        self._waves += waves
        if comb(len(self._bits), self._free_slots) <= sum(self._waves):
            hands = combinations(self._bits.tolist(), self._free_slots)
            self._add(sum(hand, self._fixed) for hand in hands)
            self._odds = np.ones(len(self._left_hands))
            return
        for size in waves:
            log_odds = _log_odds(self._sides, self._log_weights, self._first_log_odds)
            proposal = _Proposal(log_odds, self._free_slots)
            self._add((self._fixed | proposal.deal(size, self._rng) @ self._bits).tolist())
            self._proposals.append(proposal)
        chances = [proposal.chances(self._sides) for proposal in self._proposals]
        self._odds = -np.expm1(-np.dot(self._waves, chances))

    def drawn(self, size: int) -> Sample:
        """The last sample, filled up to `size` by systematic resampling, so worlds may repeat."""
        shares = np.exp(self._log_weights - self._log_weights.max()) / self._odds
        drawn = np.pad(self._drawn, (0, len(shares) - len(self._drawn)))
        due, more = np.maximum(shares * size / shares.sum() - drawn, 0), size - len(self._picks)
        due *= more / due.sum()
        picks = np.searchsorted(np.cumsum(due[:-1]), self._rng.random() + np.arange(more))
        self._drawn, self._picks = drawn + due, np.append(self._picks, picks)
        batch = self._plays_so_far.now(self._left_hands[self._picks])
        return Sample(batch, self._picks, self._odds, self._medium_shares[:, self._picks])

    @property
    def _sides(self) -> Flags:
        """(world, free card): whether it is on the left."""
        return self._left_hands[:, None] & self._bits > 0

    def _add(self, left_hands: Iterable[int]) -> None:
        fresh = np.array(sorted(set(left_hands) - set(self._left_hands.tolist())), np.int64)
        if len(fresh):
            log_weights, medium_shares = self._plays_so_far.weigh(fresh)
            self._left_hands = np.append(self._left_hands, fresh)
            self._log_weights = np.append(self._log_weights, log_weights)
            self._medium_shares = np.append(self._medium_shares, medium_shares, axis=1)


def _log_odds(sides: Flags, log_weights: Doubles, first: Doubles) -> Doubles:
    """What each card adds to the log of the likelihood by lying on the left: a ridge regression."""
    if not len(log_weights):
        return first
    focus = np.exp(_FOCUS * (log_weights - log_weights.max()))
    focus /= focus.mean()
    centred = sides - focus @ sides / len(log_weights)
    covariance = (centred.T * focus) @ centred + _RIDGE * np.eye(sides.shape[1])
    return np.linalg.solve(covariance, (centred.T * focus) @ log_weights + _RIDGE * first)


class _Proposal:
    """Fills the left's free slots. A set's chance goes with the exponential of its log odds."""

    def __init__(self, log_odds: Doubles, free_slots: int) -> None:
        self._log_odds, self._free_slots = log_odds, free_slots
        # Row n, column k + 1: the weight of all the ways to pick k of the first n cards.
        self._ways = np.zeros((len(log_odds) + 1, free_slots + 2))
        self._ways[:, 1] = 1
        for card, weight in enumerate(np.exp(log_odds)):
            self._ways[card + 1, 1:] = self._ways[card, 1:] + weight * self._ways[card, :-1]

    def deal(self, size: int, rng: np.random.Generator) -> Flags:
        """(deal, card): whether the card goes left."""
        rolls = rng.random((len(self._log_odds), size))
        sides = np.empty(rolls.shape, bool)
        column = np.full(size, self._free_slots + 1)
        for card in reversed(range(len(rolls))):
            sides[card] = rolls[card] * self._ways[card + 1, column] >= self._ways[card, column]
            column -= sides[card]
        return sides.T

    def chances(self, sides: Flags) -> Doubles:
        chances: Doubles = np.exp(sides @ self._log_odds) / self._ways[-1, -1]
        return chances
