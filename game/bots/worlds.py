"""Guesses at the hidden hands: each fits all that a seat has seen, and has its likelihood.

Few even deals explain the plays so far. So the cards are dealt in waves. The first leans as
the tells do, and each later one toward the side on which each card did best in those before. The
shares take the lean out again.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import comb

import numpy as np

from game.bots.arrays import Flags, Ints, Shares, Weights
from game.bots.batch import Batch
from game.bots.holdings import deck_of, number_of
from game.bots.inference import History
from game.rules import SeatView
from game.rules.seats import SEATS, left_of

_FIRST_LEAN = 0.7  # of the tells'
_RIDGE = 3.0  # keeps a small wave from leaning on chance
_FOCUS = 0.4  # the power of its likelihood by which a world counts in the regression


@dataclass(frozen=True, slots=True)
class Sample:
    """Worlds to play on, which all count the same."""

    batch: Batch
    picks: Ints  # which of the Worlds each is
    odds: Shares  # the chance that each of the Worlds had of being dealt
    habits: Shares  # (seat, playout): see `History.weigh`

    def __len__(self) -> int:
        return len(self.picks)

    def after(self, first: int) -> Sample:
        """Without so many at its start."""
        kept = np.arange(first, len(self))
        return Sample(self.batch.take(kept), self.picks[kept], self.odds, self.habits[:, kept])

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


class Worlds:
    """Those that have been dealt for one view, all different. More can be added at any time."""

    def __init__(self, weights: Weights, view: SeatView, rng: np.random.Generator) -> None:
        left, right = left_of(view.seat), left_of(view.seat, 2)
        voids, unseen = view.voids, view.unseen
        must_be_left = [card for card in unseen if card.suit in voids[right]]
        loose = [card for card in unseen if card.suit not in voids[left] | voids[right]]
        numbers = np.array([number_of(card, view.trump) for card in loose], np.int64)
        self._fixed, self._bits = deck_of(must_be_left, view.trump), 1 << numbers
        self._room = view.hand_sizes[left] - len(must_be_left)
        self._history, self._rng = History(weights, view), rng
        self._first_leans = _FIRST_LEAN * self._history.leans[numbers]
        self._waves: list[int] = []
        self._dealers: list[_Dealer] = []
        self._lefts, self._picks = np.empty((2, 0), np.int64)
        self._fits, self._odds, self._paid = np.empty((3, 0))
        self._habits = np.empty((len(SEATS), 0))

    def deal(self, waves: Sequence[int]) -> None:
        """So many more in each wave. Once the waves would cover all worlds, each is taken."""
        self._waves += waves
        if comb(len(self._bits), self._room) <= sum(self._waves):
            hands = combinations(self._bits.tolist(), self._room)
            self._add(sum(hand, self._fixed) for hand in hands)
            self._odds = np.ones(len(self._lefts))
            return
        for size in waves:
            dealer = _Dealer(_leans(self._sides, self._fits, self._first_leans), self._room)
            self._add((self._fixed | dealer.deal(size, self._rng) @ self._bits).tolist())
            self._dealers.append(dealer)
        chances = [dealer.chances(self._sides) for dealer in self._dealers]
        self._odds = -np.expm1(-np.dot(self._waves, chances))

    def drawn(self, size: int) -> Sample:
        """The last sample, filled up to `size`. A likely world comes up several times."""
        shares = np.exp(self._fits - self._fits.max()) / self._odds
        paid = np.pad(self._paid, (0, len(shares) - len(self._paid)))
        owed, more = np.maximum(shares * size / shares.sum() - paid, 0), size - len(self._picks)
        owed *= more / owed.sum()
        picks = np.searchsorted(np.cumsum(owed[:-1]), self._rng.random() + np.arange(more))
        self._paid, self._picks = paid + owed, np.append(self._picks, picks)
        batch = self._history.now(self._lefts[self._picks])
        return Sample(batch, self._picks, self._odds, self._habits[:, self._picks])

    @property
    def _sides(self) -> Flags:
        """(world, loose card): whether it is on the left."""
        return self._lefts[:, None] & self._bits > 0

    def _add(self, lefts: Iterable[int]) -> None:
        fresh = np.array(sorted(set(lefts) - set(self._lefts.tolist())), np.int64)
        if len(fresh):
            fits, habits = self._history.weigh(fresh)
            self._lefts, self._fits = np.append(self._lefts, fresh), np.append(self._fits, fits)
            self._habits = np.append(self._habits, habits, axis=1)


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
