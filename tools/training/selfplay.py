"""One round at every table, and what the networks should learn from it.

The policy follows the gradient of each seat's chance of the match. The value, which sees all the
hands, takes the luck of the deal out of that signal, and learns the points still to come.
"""

from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import EACH_PLACE, PLACES, PLAYS, Batch
from game.bots.network import PolicyPass, Turn, ValuePass, softmax
from game.bots.race import Stakes, chances_before_deal
from game.rules.view import HAND_SIZE
from tools.training.deals import random_deals
from tools.training.gradients import Gradients

POLICY_TRACE = 0.65  # lambda, for each trick
VALUE_TRACE = 0.7
VARIANCE_WEIGHT = 0.2
SCORE_SPREAD = 3.3  # the standard deviation of a round's score
LEAST_SWING = 0.03  # keeps a match that is all but decided from being magnified without end


@dataclass(frozen=True, slots=True)
class _Decision:
    done: PolicyPass
    trick: int
    rounds: Ints
    seats: Ints
    shares: Floats  # of each option
    cards: Ints


@dataclass(frozen=True, slots=True)
class _Forecast:
    done: ValuePass
    leader: Ints
    scores: Floats  # (seat, round), at the round's end


class SelfPlay:
    def __init__(
        self, weights: Weights, rng: np.random.Generator, needs: Ints, dealer: Ints
    ) -> None:
        self._weights = weights
        self._decisions: list[_Decision] = []
        self._forecasts: list[_Forecast] = []
        batch = random_deals(rng, needs, dealer)
        self._stakes = Stakes(weights, needs, batch.points_left, dealer)
        for _ in range(PLAYS):
            if batch.place == 0 and batch.tricks_left[0] > 1:
                done = ValuePass(weights, batch)
                scores = needs + batch.by_seat(done.points - batch.needs)
                self._forecasts.append(_Forecast(done, batch.leader, scores.astype(np.float32)))
            batch.play(self._choose(batch, rng))
        self.needs: Ints = batch.by_seat(batch.needs)
        self.chances = chances_before_deal(weights, self.needs, dealer + 1)
        self._scores = (needs - self.needs).astype(np.float32)

    @property
    def value_error(self) -> float:
        """The root of the mean square, in points, over all the tricks."""
        errors = [forecast.scores - self._scores for forecast in self._forecasts]
        return float(np.sqrt(np.square(errors).mean()))

    def gradients(self, exploration: float) -> dict[str, Floats]:
        """`exploration` is what one nat of the policy's entropy is worth, in points."""
        gradients = Gradients(self._weights)
        self._teach_value(gradients)
        self._teach_policy(gradients, exploration)
        return gradients.sums

    def _choose(self, batch: Batch, rng: np.random.Generator) -> Ints:
        turn = Turn.of(batch)
        cards, rounds = turn.lowest, turn.open_rounds
        if len(rounds):
            done = PolicyPass(self._weights, batch.take(rounds), turn.options.take(rounds, axis=1))
            options = done.inputs.rounds, done.inputs.numbers
            shares = softmax(done.logits, axis=1)[options]
            done.logits[options] += rng.gumbel(size=len(shares))
            cards[rounds] = done.logits.argmax(axis=1)
            trick, seats = HAND_SIZE - int(batch.tricks_left[0]), batch.to_play[rounds]
            self._decisions.append(_Decision(done, trick, rounds, seats, shares, cards[rounds]))
        return cards

    def _teach_value(self, gradients: Gradients) -> None:
        aim = self._scores
        rounds = np.arange(aim.shape[1])
        for forecast in reversed(self._forecasts):
            slope = np.empty((len(rounds), PLACES + 1), np.float32)
            seats = (forecast.leader + EACH_PLACE) % PLACES
            slope[:, :PLACES] = (forecast.scores - aim)[seats, rounds].T
            surprise = np.square(forecast.scores - self._scores).mean(axis=0)
            slope[:, PLACES] = VARIANCE_WEIGHT * (1 - surprise / (forecast.done.variance + 0.05))
            gradients.add_value(forecast.done, np.clip(slope, -8, 8))
            aim = VALUE_TRACE * aim + (1 - VALUE_TRACE) * forecast.scores

    def _advantages(self) -> Floats:
        """(seat, round, trick): what each trick did for a seat's chance, on the scale of points."""
        scores = np.stack([forecast.scores for forecast in self._forecasts], axis=2)
        variance = np.stack([forecast.done.variance for forecast in self._forecasts], axis=1)
        chances = self._stakes.expected(scores, variance)
        even = np.broadcast_to(scores[..., :1].mean(axis=0), (*self._scores.shape, 1))
        wide = np.full(even.shape[1:], SCORE_SPREAD**2, np.float32)
        swing = self._stakes.expected(even, wide, 2) - self._stakes.expected(even, wide) ** 2
        advantages = np.empty_like(chances)
        aim = self.chances
        for trick in reversed(range(chances.shape[2])):
            advantages[..., trick] = aim - chances[..., trick]
            aim = POLICY_TRACE * aim + (1 - POLICY_TRACE) * chances[..., trick]
        scaled: Floats = advantages * SCORE_SPREAD / np.sqrt(np.abs(swing) + LEAST_SWING**2)
        return scaled

    def _teach_policy(self, gradients: Gradients, exploration: float) -> None:
        advantages = self._advantages()
        for decision in self._decisions:
            inputs, shares = decision.done.inputs, decision.shares
            advantage = advantages[decision.seats, decision.rounds, decision.trick]
            chosen = inputs.numbers == decision.cards[inputs.rounds]
            logs = np.log(shares + 1e-20)
            entropy = -np.bincount(inputs.rounds, shares * logs)
            slope = advantage[inputs.rounds] * (shares - chosen)
            slope += exploration * shares * (logs + entropy[inputs.rounds])
            # Denormal numbers would slow every product that they reach.
            slope[np.abs(slope) < 1e-8] = 0
            gradients.add_policy(decision.done, slope)
