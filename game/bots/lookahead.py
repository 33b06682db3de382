"""Sampled worlds played on, and what they are then worth to each seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Floats, Weights
from game.bots.batch import PLACES, Batch, needs_of
from game.bots.bot import luck
from game.bots.forks import Forks, Playouts
from game.bots.network import CHUNK, ValuePass
from game.bots.race import Stakes, chances_before_deal
from game.bots.tables import Tables
from game.bots.worlds import Sample
from game.rules import SeatView


class Whims(NamedTuple):
    """The seats' noise in playouts, in logits."""

    own: float
    others: float


CHOOSING = Whims(0, 2.5)  # nobody can say which of two close cards the others will choose
IMPARTIAL = Whims(1, 1)  # for chances that must favour no seat


class Lookahead:
    """`tricks` is always how many are taken before the rating, counting the view's own."""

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

    def chances(self, sample: Sample, tricks: int) -> Floats:
        """(seat, playout), whatever card is played next."""
        tables = self._tables(sample, 1, IMPARTIAL)
        while tables.batch.tricks_left[0] > self._tricks_left - tricks:
            tables.play(tables.ratings().argmax(axis=1))
        return self._rated(tables)

    def playouts(
        self, sample: Sample, cards: Sequence[int], tricks: int, is_forked: bool
    ) -> list[Playouts]:
        """For each of the seat's cards. All meet the same worlds and the same luck."""
        tables, forks = self._tables(sample, len(cards), CHOOSING), Forks(len(cards) * len(sample))
        tables.play(np.repeat(cards, len(sample)))
        while (left := int(tables.batch.tricks_left[0])) > self._tricks_left - tricks:
            ratings = tables.ratings()
            played = ratings.argmax(axis=1)
            if is_forked:
                turn, is_own = (
                    left * PLACES + tables.batch.place,
                    tables.batch.to_play == self._seat,
                )
                rounds, seconds = forks.make(turn, is_own, ratings)
                tables.copy(rounds)
                played = np.append(played, seconds)
            tables.play(played)
        chances = self._rated(tables)[self._seat]
        return forks.playouts(chances, tables.work, self.point_worth, len(cards))

    def _tables(self, sample: Sample, copies: int, noise: Whims) -> Tables:
        # Squared, since it is the safer error to take a seat for a better player than it is.
        habits = sample.habits**2
        manners = np.array([np.full_like(habits, noise.others), habits], np.float32)
        manners[0, self._seat], manners[1, self._seat] = noise.own, 0
        rng = np.random.default_rng([self._seed, len(sample)])  # each look has its own luck
        return Tables(self._weights, sample.batch, manners.transpose(2, 0, 1), copies, rng)

    def _rated(self, tables: Tables) -> Floats:
        batch, manners = tables.batch, tables.manners
        if batch.tricks_left[0] == 0:
            return chances_before_deal(self._weights, batch.by_seat(batch.needs), self._dealer + 1)
        chunks = np.split(np.arange(len(batch)), range(CHUNK, len(batch), CHUNK))
        forecasts = [self._forecast(batch.take(chunk), manners[chunk]) for chunk in chunks]
        return np.concatenate(forecasts, axis=1)

    def _forecast(self, batch: Batch, manners: Floats) -> Floats:
        done = ValuePass(self._weights, batch, manners)
        scores = (self._needs + batch.by_seat(done.points - batch.needs)).astype(np.float32)
        return self._stakes.expected(scores[:, None], done.variance[None])[:, 0]
