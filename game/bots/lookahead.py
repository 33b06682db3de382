"""Sampled worlds played on, and what they are then worth to each seat."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Floats, Ints, Shares, Weights
from game.bots.batch import Batch, needs_of
from game.bots.bot import luck
from game.bots.habits import blended
from game.bots.network import CHUNK, STEADY_WHIM, ValuePass, best_cards, whims_for
from game.bots.race import Stakes, chances_before_deal
from game.bots.tells import play_in_sight
from game.rules import SeatView


class Whims(NamedTuple):
    """The seats' noise in playouts, in logits."""

    own: float
    others: float


CHOOSING = Whims(0, 2.5)  # nobody can say which of two close cards the others will choose
IMPARTIAL = Whims(1, 1)  # for chances that must favour no seat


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

    def chances(self, batch: Batch, tricks: int, habits: Shares, noise: Whims) -> Floats:
        """(seat, round), once `tricks` tricks are taken, counting the view's. Plays on `batch`.

        `habits` is (seat, world). The batch may hold the worlds several times over, and each copy
        meets the same luck.
        """
        rng = np.random.default_rng(self._seed)
        worlds, rounds = habits.shape[1], np.arange(len(batch))
        # Squared, since it is the safer error to take a seat for a better player than it is.
        manners = np.array([np.full_like(habits, noise.others), habits**2], np.float32)
        manners[0, self._seat], manners[1, self._seat] = noise.own, 0
        manners = manners.transpose(2, 0, 1)[rounds % worlds]
        while batch.tricks_left[0] > self._tricks_left - tricks:
            whim, habit = manners[rounds, :, batch.to_play].T
            whims = np.tile(whims_for(worlds, rng), (len(batch) // worlds, 1))
            # As in training, a loose seat takes no hints from the plays.
            known = replace(batch, leans=batch.leans * (whim <= STEADY_WHIM))
            play_in_sight(self._weights, batch, self._cards(known, habit, whims * whim[:, None]))
        if batch.tricks_left[0] == 0:
            return chances_before_deal(self._weights, batch.by_seat(batch.needs), self._dealer + 1)
        chunks = np.split(rounds, range(CHUNK, len(batch), CHUNK))
        forecasts = [self._forecast(batch.take(chunk), manners[chunk]) for chunk in chunks]
        return np.concatenate(forecasts, axis=1)

    def _cards(self, batch: Batch, habits: Floats, whims: Floats) -> Ints:
        def in_their_manner(rounds: Ints, logits: Floats) -> Floats:
            rows, options = np.nonzero(np.isfinite(logits) & (habits[rounds, None] > 0))
            some, cells = rounds[rows], (rows, options)
            logits[cells] = blended(batch, some, options, logits[cells], habits[some])
            return logits + whims[rounds]

        return best_cards(self._weights, batch, in_their_manner)

    def _forecast(self, batch: Batch, manners: Floats) -> Floats:
        done = ValuePass(self._weights, batch, manners)
        scores = (self._needs + batch.by_seat(done.points - batch.needs)).astype(np.float32)
        return self._stakes.expected(scores[:, None], done.variance[None])[:, 0]
