"""Rollouts to a horizon, and what they are then worth to each seat."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Floats, Weights
from game.bots.batch.rounds import PLACES, Batch, needs_of
from game.bots.network.model import CHUNK, ValuePass
from game.bots.network.win_chance import EndingChances, chances_before_deal
from game.bots.search.rollouts import Rollouts
from game.bots.search.runner_up import Forks, Outcomes
from game.bots.search.sampling import Sample
from game.rules import SeatView
from game.rules.scoring import TRICK_POINTS


class Noise(NamedTuple):
    """The seats' noise in rollouts, in logits."""

    own: float
    others: float


CHOOSING = Noise(0, 2.5)  # nobody can say which of two close cards the others will choose
IMPARTIAL = Noise(1, 1)  # for chances that must favour no seat


class Played(NamedTuple):
    """One card's rollouts, measured in two ways."""

    chances: Outcomes  # of winning the match
    scores: Outcomes  # in this round


class Simulator:
    """`tricks` is always how many are taken before the rating, counting the view's own."""

    def __init__(self, weights: Weights, view: SeatView, position: Batch, seed: int) -> None:
        self._weights, self._seat, self._seed = weights, view.seat, seed
        self._tricks_left = int(position.tricks_left[0])
        self._dealer = np.array([view.dealer])
        self._needs = np.array(needs_of(view.totals, view.target))[:, None]
        points = position.points_left + sum(view.scores)
        self._endings = EndingChances(weights, self._needs, points, self._dealer, view.rules)

    @property
    def point_worth(self) -> float:
        return float(self._endings.point_worth[self._seat, 0, 0])

    def chances(self, sample: Sample, tricks: int, card: int | None) -> Floats:
        """(seat, rollout), after the card, or else after whichever the policy plays."""
        rollouts = self._rollouts(sample, 1, IMPARTIAL)
        if card is not None:
            rollouts.play(np.full(len(sample), card))
        while rollouts.batch.tricks_left[0] > self._tricks_left - tricks:
            rollouts.play(rollouts.ratings().argmax(axis=1))
        chances: Floats = self._rated(rollouts)[0]
        return chances

    def outcomes(
        self, sample: Sample, cards: Sequence[int], tricks: int, is_forked: bool
    ) -> list[Played]:
        """For each of the seat's cards. All meet the same worlds and the same random numbers."""
        rollouts = self._rollouts(sample, len(cards), CHOOSING)
        forks = Forks(len(cards) * len(sample))
        rollouts.play(np.repeat(cards, len(sample)))
        while (left := int(rollouts.batch.tricks_left[0])) > self._tricks_left - tricks:
            ratings = rollouts.ratings()
            played = ratings.argmax(axis=1)
            if is_forked:
                turn = left * PLACES + rollouts.batch.place
                is_own = rollouts.batch.to_play == self._seat
                rounds, seconds = forks.make(turn, is_own, ratings)
                rollouts.copy(rounds)
                played = np.append(played, seconds)
            rollouts.play(played)
        chances, scores = self._rated(rollouts)[:, self._seat]
        by_chance = forks.outcomes(chances, rollouts.work, self.point_worth, len(cards))
        return list(map(Played, by_chance, forks.outcomes(scores, rollouts.work, 1, len(cards))))

    def trick_odds(self, sample: Sample, card: int) -> tuple[float, float]:
        """How often the card takes this trick, and how often it takes it with a costly knave."""
        rollouts = self._rollouts(sample, 1, CHOOSING)
        batch = rollouts.batch
        needs = batch.by_seat(batch.needs)[self._seat]
        rollouts.play(np.full(len(sample), card))
        while batch.place:
            rollouts.play(rollouts.ratings().argmax(axis=1))
        takes = batch.leader == self._seat
        pays = needs - batch.by_seat(batch.needs)[self._seat] < TRICK_POINTS
        return float(takes.mean()), float((takes & pays).mean())

    def _rollouts(self, sample: Sample, copies: int, noise: Noise) -> Rollouts:
        # Squared, since it is the safer error to take a seat for a better player than it is.
        shares = sample.medium_shares**2
        seat_models = np.array([np.full_like(shares, noise.others), shares], np.float32)
        seat_models[0, self._seat], seat_models[1, self._seat] = noise.own, 0
        rng = np.random.default_rng([self._seed, len(sample)])  # each look draws its own
        return Rollouts(self._weights, sample.batch, seat_models.transpose(2, 0, 1), copies, rng)

    def _rated(self, rollouts: Rollouts) -> Floats:
        """(2, seat, rollout): the chances of the match, and the round's scores."""
        batch, seat_models = rollouts.batch, rollouts.seat_models
        if batch.tricks_left[0] == 0:
            needs = batch.by_seat(batch.needs)
            chances = chances_before_deal(self._weights, needs, self._dealer + 1)
            return np.array([chances, self._needs - needs], np.float32)
        chunks = np.split(np.arange(len(batch)), range(CHUNK, len(batch), CHUNK))
        forecasts = [self._forecast(batch.take(chunk), seat_models[chunk]) for chunk in chunks]
        return np.concatenate(forecasts, axis=2)

    def _forecast(self, batch: Batch, seat_models: Floats) -> Floats:
        forward = ValuePass(self._weights, batch, seat_models)
        scores = (self._needs + batch.by_seat(forward.points - batch.needs)).astype(np.float32)
        chances = self._endings.expected(scores[:, None], forward.variance[None])[:, 0]
        return np.array([chances, scores])
