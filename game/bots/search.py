"""`expert`'s search: play each likely card out in the same sampled worlds, and compare."""

from functools import cached_property

import numpy as np

from game.bots.arrays import Ints, Shares, Weights
from game.bots.batch import CARDS_UNDER, Batch, number_of
from game.bots.bot import luck
from game.bots.lookahead import Lookahead
from game.bots.network import PolicyPass
from game.bots.worlds import Worlds, likely_worlds
from game.rules import Card, SeatView

WAVES = (64, 64, 64, 128, 128)
WORLDS = 160
CANDIDATES = 4
TRICKS_AHEAD = 3
TRUST = 0.001


class Search:
    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._seen = Batch.seen_from(view)
        self._lookahead = Lookahead(weights, view, self._seen)

    def best(self) -> Card:
        logits = PolicyPass(self._weights, self._seen, self._seen.options).logits[0]
        cards = np.argsort(-logits, kind="stable")[: min(CANDIDATES, np.isfinite(logits).sum())]
        if len(cards) > 1:
            worth = self.outcomes(cards) @ self.worlds.shares
            cards = cards[np.argsort(-worth - TRUST * logits[cards], kind="stable")]
        return CARDS_UNDER[self._view.trump][int(cards[0])]

    def option_for(self, card: Card) -> int:
        return int(self._seen.option_for(np.array([number_of(card, self._view.trump)]))[0])

    @cached_property
    def worlds(self) -> Worlds:
        rng = np.random.default_rng(luck(0, self._view))
        return likely_worlds(self._weights, self._view, WAVES, rng).thinned(WORLDS, rng)

    def outcomes(self, cards: Ints) -> Shares:
        """(card, world): the seat's chance of the match after each card."""
        size = len(self.worlds)
        batch = self.worlds.batch.take(np.tile(np.arange(size), len(cards)))
        batch.play(cards.repeat(size))
        chances = self._lookahead.chances(batch, TRICKS_AHEAD)[self._view.seat]
        return chances.reshape(len(cards), size).astype(np.float64)

    def chances(self) -> Shares:
        """Each seat's chance of the match."""
        batch = self.worlds.batch.take(np.arange(len(self.worlds)))
        chances: Shares = self._lookahead.chances(batch, TRICKS_AHEAD) @ self.worlds.shares
        return chances
