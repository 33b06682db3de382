"""Guesses at the hidden hands: each fits all that a seat has seen, and has its likelihood.

Few even deals explain the plays so far. So the cards are dealt in waves. The first leans as
the tells do, and each later one toward the side on which each card did best in those before. The
shares take the lean out again.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

import numpy as np

from game.bots.arrays import Flags, Ints, Shares, Weights
from game.bots.batch import Batch
from game.bots.holdings import deck_of, number_of
from game.bots.inference import History
from game.rules import SeatView
from game.rules.seats import left_of

_FIRST_LEAN = 0.7  # of the tells'
_RIDGE = 3.0  # keeps a small wave from leaning on chance
_FOCUS = 0.4  # the power of its likelihood by which a world counts in the regression


@dataclass(frozen=True, slots=True)
class Worlds:
    batch: Batch  # all different, at the view's moment
    shares: Shares  # they add up to 1
    odds: Shares  # the chance that each had of being in the sample
    habits: Shares  # (seat, world): see `History.weigh`

    def __len__(self) -> int:
        return len(self.shares)

    def drawn(self, size: int, rng: np.random.Generator) -> Sample:
        """Evenly through the shares, so a likely world comes up several times."""
        picks = np.searchsorted(
            np.cumsum(self.shares[:-1]), (rng.random() + np.arange(size)) / size
        )
        return Sample(self.batch.take(picks), picks, self.odds, self.habits[:, picks])


@dataclass(frozen=True, slots=True)
class Sample:
    """Worlds to play on, which all count the same."""

    batch: Batch
    picks: Ints  # which of the Worlds each is
    odds: Shares  # as in the Worlds
    habits: Shares  # (seat, playout)

    def __len__(self) -> int:
        return len(self.picks)

    @property
    def spread(self) -> float:
        """The variance of a mean over the sample, as a share of that of one playout."""
        return self._variance(np.ones(len(self)))

    def noise(self, values: Shares) -> float:
        """The standard error of the mean of `values`, one for each playout."""
        return float(np.sqrt(self._variance(values - values.mean())))

    def _variance(self, deviations: Shares) -> float:
        # A world's playouts err together as far as it was luck that the world was dealt.
        together = np.bincount(self.picks, deviations, len(self.odds)) ** 2 @ (1 - self.odds)
        return float(together + deviations**2 @ self.odds[self.picks]) / len(self) ** 2


def likely_worlds(
    weights: Weights, view: SeatView, waves: Sequence[int], rng: np.random.Generator
) -> Worlds:
    """`waves` says how many deals to make in each. If so many cover all, each is made once."""
    left, right = left_of(view.seat), left_of(view.seat, 2)
    voids, unseen = view.voids, view.unseen
    must_be_left = [card for card in unseen if card.suit in voids[right]]
    loose = [card for card in unseen if card.suit not in voids[left] | voids[right]]
    numbers = np.array([number_of(card, view.trump) for card in loose], np.int64)
    fixed, room = deck_of(must_be_left, view.trump), view.hand_sizes[left] - len(must_be_left)

    history = History(weights, view)
    bits, first = 1 << numbers, _FIRST_LEAN * history.leans[numbers]
    if comb(len(loose), room) <= sum(waves):
        lefts = np.array([sum(hand, fixed) for hand in combinations(bits.tolist(), room)], np.int64)
        return _weighed(history, lefts, *history.weigh(lefts), odds=np.ones(len(lefts)))
    lefts, fits = np.empty(0, np.int64), np.empty(0)
    dealers, habits = [], []
    for size in waves:
        dealers.append(_Dealer(_leans(lefts[:, None] & bits > 0, fits, first), room))
        dealt = (fixed | dealers[-1].deal(size, rng) @ bits).tolist()
        fresh = np.array(sorted(set(dealt) - set(lefts.tolist())), np.int64)
        if len(fresh):
            lefts = np.append(lefts, fresh)
            fresh_fits, fresh_habits = history.weigh(fresh)
            fits = np.append(fits, fresh_fits)
            habits.append(fresh_habits)
    sides = lefts[:, None] & bits > 0
    odds = -np.expm1(-np.dot(waves, [dealer.chances(sides) for dealer in dealers]))
    return _weighed(history, lefts, fits, np.concatenate(habits, axis=1), odds)


def _weighed(history: History, lefts: Ints, fits: Shares, habits: Shares, odds: Shares) -> Worlds:
    shares = np.exp(fits - fits.max()) / odds
    return Worlds(history.now(lefts), shares / shares.sum(), odds, habits)


def _leans(sides: Flags, fits: Shares, first: Shares) -> Shares:
    """What each card adds to the log of the likelihood by lying on the left: a ridge regression."""
    if not len(fits):
        return first
    focus = np.exp(_FOCUS * (fits - fits.max()))
    focus /= focus.mean()
    centred = sides - focus @ sides / len(fits)
    spread = (centred.T * focus) @ centred + _RIDGE * np.eye(sides.shape[1])
    return np.linalg.solve(spread, (centred.T * focus) @ fits + _RIDGE * first)


class _Dealer:
    """Deals `room` cards to the left. A set's chance goes with the exponential of its leans."""

    def __init__(self, leans: Shares, room: int) -> None:
        self._leans, self._room = leans, room
        # Row n, column k + 1: the weight of all the ways to pick k of the first n cards.
        self._ways = np.zeros((len(leans) + 1, room + 2))
        self._ways[:, 1] = 1
        for card, weight in enumerate(np.exp(leans)):
            self._ways[card + 1, 1:] = self._ways[card, 1:] + weight * self._ways[card, :-1]

    def deal(self, size: int, rng: np.random.Generator) -> Flags:
        """(deal, card): whether the card goes left."""
        rolls = rng.random((len(self._leans), size))
        sides = np.empty(rolls.shape, bool)
        column = np.full(size, self._room + 1)
        for card in reversed(range(len(rolls))):
            sides[card] = rolls[card] * self._ways[card + 1, column] >= self._ways[card, column]
            column -= sides[card]
        return sides.T

    def chances(self, sides: Flags) -> Shares:
        chances: Shares = np.exp(sides @ self._leans) / self._ways[-1, -1]
        return chances
