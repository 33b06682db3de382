"""Sampled worlds in play, with the policy in every seat."""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import Batch
from game.bots.habits import habit_ratings
from game.bots.holdings import CARDS, decks_of
from game.bots.network import POINTS_PER_LOGIT, STEADY_WHIM, Turn, rated_options, whims_for
from game.bots.tells import play_in_sight


class Tables:
    """Each world is played at so many tables, which all meet the same luck."""

    def __init__(
        self, weights: Weights, worlds: Batch, manners: Floats, each: int, rng: np.random.Generator
    ) -> None:
        """`manners` is (world, 2, seat): each seat's noise in logits, and then its habit."""
        self._weights, self._manners, self._rng = weights, manners, rng
        self._origins = np.arange(len(worlds) * each)  # a copy has that of its table
        self._lines = np.zeros_like(self._origins)  # equal where the same cards have been played
        self.work = np.zeros_like(self._origins)  # by origin: how many choices the policy has rated
        self.batch = worlds.take(self._worlds)

    @property
    def _worlds(self) -> Ints:
        return self._origins % len(self._manners)

    @property
    def manners(self) -> Floats:
        """(table, 2, seat)"""
        return self._manners[self._worlds]

    def ratings(self) -> Floats:
        """(table, card), by the seat that is to play: -inf for what is no option."""
        whim, habit = self._manners[self._worlds, :, self.batch.to_play].T
        # A seat that has seen the same plays, and holds the same cards, needs rating only once.
        hands = _numbered(decks_of(self.batch.hands[self.batch.place]))
        views = self._lines * len(hands) + hands
        _, firsts, view = np.unique(views, return_index=True, return_inverse=True)
        known = self.batch.take(firsts)
        known.leans *= whim[firsts] <= STEADY_WHIM  # as in training, a loose seat takes no hints
        turn = Turn.of(known)
        np.add.at(self.work, self._origins[firsts[turn.open_rounds]], 1)
        logits, pulls = _opinions(self._weights, known, turn)
        whims = whims_for(len(self._manners), self._rng)[self._worlds]
        ratings: Floats = logits[view] + habit[:, None] * pulls[view] + whim[:, None] * whims
        return ratings

    def copy(self, tables: Ints) -> None:
        """Adds a copy of each, at the end."""
        if len(tables):
            kept = np.append(np.arange(len(self.batch)), tables)
            self.batch = self.batch.take(kept)
            self._origins, self._lines = self._origins[kept], self._lines[kept]

    def play(self, cards: Ints) -> None:
        self._lines = _numbered(self._lines * CARDS + cards)
        play_in_sight(self._weights, self.batch, cards)


def _numbered(values: Ints) -> Ints:
    """From 0, with equal numbers for equal values."""
    return np.unique(values, return_inverse=True)[1]


def _opinions(weights: Weights, batch: Batch, turn: Turn) -> tuple[Floats, Floats]:
    """(round, card): the policy's logits, and how far from them the rules of thumb are."""
    logits = np.full((len(batch), CARDS), -np.inf, np.float32)
    logits[np.arange(len(batch)), turn.lowest] = 0
    pulls = np.zeros_like(logits)
    for rounds, rated in rated_options(weights, batch, turn):
        rows, options = np.nonzero(np.isfinite(rated))
        logits[rounds], cells = rated, (rounds[rows], options)
        pulls[cells] = habit_ratings(batch, *cells) / POINTS_PER_LOGIT - logits[cells]
    return logits, pulls
