"""`expert`'s search: play each likely card out in the same sampled worlds, and compare."""

from functools import cached_property

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import CARDS_UNDER, PLACES, PLAYS, Batch, needs_of, number_of
from game.bots.bot import luck
from game.bots.network import CHUNK, ValuePass, best_cards, logits_of
from game.bots.race import Stakes, chances_before_deal
from game.bots.worlds import Worlds, likely_worlds
from game.rules import Card, SeatView

DEALS = 768
WORLDS = 160
CANDIDATES = 4
TRICKS_AHEAD = 2
TRUST = 0.001


class Search:
    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._seen = Batch.seen_from(view)

    def best(self) -> Card:
        logits = logits_of(self._weights, self._seen)[0]
        cards = np.argsort(-logits, kind="stable")[: min(CANDIDATES, np.isfinite(logits).sum())]
        if len(cards) > 1:
            worth = self.outcomes(cards)[self._view.seat] @ self.worlds.shares
            cards = cards[np.argsort(-worth - TRUST * logits[cards], kind="stable")]
        return CARDS_UNDER[self._view.trump][int(cards[0])]

    def option_for(self, card: Card) -> int:
        return int(self._seen.option_for(number_of(card, self._view.trump))[0])

    @cached_property
    def worlds(self) -> Worlds:
        rng = np.random.default_rng(luck(0, self._view))
        return likely_worlds(self._weights, self._view, DEALS, rng).thinned(WORLDS, rng)

    def outcomes(self, cards: Ints) -> Floats:
        """(seat, card, world): each seat's chance of the match after each card."""
        size = len(self.worlds)
        batch = self.worlds.batch.take(np.tile(np.arange(size), len(cards)))
        batch.play(cards.repeat(size))
        return self.played_on(batch).reshape(PLACES, len(cards), size)

    def played_on(self, batch: Batch) -> Floats:
        view, weights = self._view, self._weights
        stop = (len(view.tricks) + 1 + TRICKS_AHEAD) * PLACES
        while batch.played < (stop if stop < PLAYS - 2 * PLACES else PLAYS):
            batch.play(best_cards(weights, batch))
        if batch.played == PLAYS:
            return chances_before_deal(
                weights, batch.by_seat(batch.needs), np.array(view.dealer + 1)
            )
        needs = np.array(needs_of(view.totals, view.target))[:, None]
        points = self._seen.points_left + sum(view.scores)
        stakes = Stakes(weights, needs, points, np.array([view.dealer]))
        parts = []
        for start in range(0, len(batch), CHUNK):
            part = batch.take(np.arange(start, min(start + CHUNK, len(batch))))
            done = ValuePass(weights, part)
            scores = (needs + part.by_seat(done.points - part.needs)).astype(np.float32)
            parts.append(stakes.expected(scores[:, None], done.variance[None])[:, 0])
        return np.concatenate(parts, axis=1)
