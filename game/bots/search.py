"""`expert`'s search: play each likely card out in the same sampled worlds, and compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.bots.arrays import Shares, Weights
from game.bots.batch import CARDS_UNDER, Batch, number_of
from game.bots.bot import luck
from game.bots.lookahead import Lookahead
from game.bots.network import ranked_options
from game.bots.worlds import Worlds, likely_worlds
from game.rules import Card, SeatView

CANDIDATES = 4
REACH = 16.0  # a card this many logits under the policy's best is not tried
TRUST = 0.003  # what a logit counts for beside the playouts, as a share of chance * (1 - chance)
LEAST_TRUST = 1e-6  # in a match that is as good as decided, the policy outweighs rounding errors


@dataclass(frozen=True, slots=True)
class Effort:
    waves: tuple[int, ...]  # deals that are weighed against the plays so far
    worlds: int  # of those, how many are played on
    tricks: int  # and how far

    @staticmethod
    def at(tricks_left: int) -> "Effort":
        """Nearly all the gain comes late in a round, from playing it to the very end."""
        if tricks_left > 11:
            return Effort((48, 48, 64), 96, 4)
        return Effort((64, 64, 64, 128, 128), 1400 // tricks_left, tricks_left)


class Search:
    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._seen = Batch.seen_from(view)
        self._effort = Effort.at(int(self._seen.tricks_left[0]))
        self._lookahead = Lookahead(weights, view, self._seen)
        self._outcomes: dict[int, Shares] = {}

    def best(self) -> Card:
        logits = ranked_options(self._weights, self._seen)
        least = max(logits.values()) - REACH
        cards = [card for card, logit in logits.items() if logit > least][:CANDIDATES]
        best = cards[0]
        if len(cards) > 1:
            chances = self.outcomes(cards) @ self.worlds.shares
            trust = max(TRUST * chances.max() * (1 - chances.max()), LEAST_TRUST)
            best = cards[np.argmax(chances + [trust * logits[card] for card in cards])]
        return CARDS_UNDER[self._view.trump][best]

    def option_for(self, card: Card) -> int:
        return int(self._seen.option_for(np.array([number_of(card, self._view.trump)]))[0])

    @cached_property
    def worlds(self) -> Worlds:
        rng = np.random.default_rng(luck(0, self._view))
        worlds = likely_worlds(self._weights, self._view, self._effort.waves, rng)
        return worlds.thinned(self._effort.worlds, rng)

    def outcomes(self, cards: Sequence[int]) -> Shares:
        """(card, world): the seat's chance of the match after each card."""
        if fresh := [card for card in cards if card not in self._outcomes]:
            size = len(self.worlds)
            batch = self.worlds.batch.take(np.tile(np.arange(size), len(fresh)))
            batch.play(np.repeat(fresh, size))
            chances = self._lookahead.chances(batch, self._effort.tricks)[self._view.seat]
            self._outcomes.update(zip(fresh, chances.astype(float).reshape(-1, size), strict=True))
        return np.array([self._outcomes[card] for card in cards])

    def chances(self) -> Shares:
        """Each seat's chance of the match."""
        batch = self.worlds.batch.take(np.arange(len(self.worlds)))
        by_world = self._lookahead.chances(batch, self._effort.tricks)
        chances: Shares = by_world @ self.worlds.shares
        return chances
