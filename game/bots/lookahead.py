"""Sampled worlds played on by the policy, and what they are then worth to each seat."""

import numpy as np

from game.bots.arrays import Floats, Weights
from game.bots.batch import Batch, needs_of
from game.bots.bot import luck
from game.bots.network import CHUNK, ValuePass, chosen_cards, whims_for
from game.bots.race import Stakes, chances_before_deal
from game.rules import SeatView

WHIM = 2.0  # the other seats' noise, in logits: nobody can say which of two close cards they choose


class Lookahead:
    def __init__(self, weights: Weights, view: SeatView, seen: Batch) -> None:
        self._weights, self._seat, self._seed = weights, view.seat, luck(1, view)
        self._tricks_left = int(seen.tricks_left[0])
        self._dealer = np.array([view.dealer])
        self._needs = np.array(needs_of(view.totals, view.target))[:, None]
        points = seen.points_left + sum(view.scores)
        self._stakes = Stakes(weights, self._needs, points, self._dealer)

    @property
    def point_worth(self) -> float:
        return float(self._stakes.point_worth[self._seat, 0, 0])

    def chances(self, batch: Batch, tricks: int, copies: int = 1) -> Floats:
        """(seat, round), once `tricks` tricks are taken, counting the view's. Plays on `batch`.

        The batch holds the worlds `copies` times over, and each copy meets the same luck.
        """
        rng = np.random.default_rng(self._seed)
        while batch.tricks_left[0] > self._tricks_left - tricks:
            whims = np.tile(WHIM * whims_for(len(batch) // copies, rng), (copies, 1))
            whims[batch.to_play == self._seat] = 0
            batch.play(chosen_cards(self._weights, batch, whims))
        if batch.tricks_left[0] == 0:
            return chances_before_deal(self._weights, batch.by_seat(batch.needs), self._dealer + 1)
        chunks = np.split(np.arange(len(batch)), range(CHUNK, len(batch), CHUNK))
        return np.concatenate([self._forecast(batch.take(chunk)) for chunk in chunks], axis=1)

    def _forecast(self, batch: Batch) -> Floats:
        done = ValuePass(self._weights, batch)
        scores = (self._needs + batch.by_seat(done.points - batch.needs)).astype(np.float32)
        return self._stakes.expected(scores[:, None], done.variance[None])[:, 0]
