"""Sampled worlds played on, and what they are then worth to each seat."""

import numpy as np

from game.bots.arrays import Floats, Ints, Shares, Weights
from game.bots.batch import Batch, needs_of
from game.bots.bot import luck
from game.bots.habits import blended
from game.bots.network import CHUNK, Turn, ValuePass, rated_options, whims_for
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

    def chances(self, batch: Batch, tricks: int, habits: Shares) -> Floats:
        """(seat, round), once `tricks` tricks are taken, counting the view's. Plays on `batch`.

        `habits` is (seat, world). The batch may hold the worlds several times over, and each copy
        meets the same luck.
        """
        rng = np.random.default_rng(self._seed)
        worlds, rounds = habits.shape[1], np.arange(len(batch))
        # Squared, since it is the safer error to take a seat for a better player than it is.
        habits = habits**2
        habits[self._seat] = 0
        while batch.tricks_left[0] > self._tricks_left - tricks:
            whims = np.tile(WHIM * whims_for(worlds, rng), (len(batch) // worlds, 1))
            whims[batch.to_play == self._seat] = 0
            batch.play(self._cards(batch, habits[batch.to_play, rounds % worlds], whims))
        if batch.tricks_left[0] == 0:
            return chances_before_deal(self._weights, batch.by_seat(batch.needs), self._dealer + 1)
        chunks = np.split(np.arange(len(batch)), range(CHUNK, len(batch), CHUNK))
        return np.concatenate([self._forecast(batch.take(chunk)) for chunk in chunks], axis=1)

    def _cards(self, batch: Batch, habits: Shares, whims: Floats) -> Ints:
        turn = Turn.of(batch)
        cards = turn.lowest
        for rounds, logits in rated_options(self._weights, batch, turn):
            rows, options = np.nonzero(np.isfinite(logits) & (habits[rounds, None] > 0))
            some, cells = rounds[rows], (rows, options)
            logits[cells] = blended(batch, some, options, logits[cells], habits[some])
            cards[rounds] = (logits + whims[rounds]).argmax(axis=1)
        return cards

    def _forecast(self, batch: Batch) -> Floats:
        done = ValuePass(self._weights, batch)
        scores = (self._needs + batch.by_seat(done.points - batch.needs)).astype(np.float32)
        return self._stakes.expected(scores[:, None], done.variance[None])[:, 0]
