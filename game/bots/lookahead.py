"""Sampled worlds played on by the policy, and what they are then worth to each seat."""

import numpy as np

from game.bots.arrays import Floats, Weights
from game.bots.batch import Batch, needs_of
from game.bots.network import CHUNK, ValuePass, best_cards
from game.bots.race import Stakes, chances_before_deal
from game.rules import SeatView


class Lookahead:
    def __init__(self, weights: Weights, view: SeatView, seen: Batch) -> None:
        self._weights = weights
        self._tricks_left = int(seen.tricks_left[0])
        self._dealer = np.array([view.dealer])
        self._needs = np.array(needs_of(view.totals, view.target))[:, None]
        points = seen.points_left + sum(view.scores)
        self._stakes = Stakes(weights, self._needs, points, self._dealer)

    def chances(self, batch: Batch, tricks: int) -> Floats:
        """(seat, world), once `tricks` tricks are taken, counting the view's. Plays on `batch`."""
        while batch.tricks_left[0] > self._tricks_left - tricks:
            batch.play(best_cards(self._weights, batch))
        if batch.tricks_left[0] == 0:
            return chances_before_deal(self._weights, batch.by_seat(batch.needs), self._dealer + 1)
        chunks = np.split(np.arange(len(batch)), range(CHUNK, len(batch), CHUNK))
        return np.concatenate([self._forecast(batch.take(chunk)) for chunk in chunks], axis=1)

    def _forecast(self, batch: Batch) -> Floats:
        done = ValuePass(self._weights, batch)
        scores = (self._needs + batch.by_seat(done.points - batch.needs)).astype(np.float32)
        return self._stakes.expected(scores[:, None], done.variance[None])[:, 0]
