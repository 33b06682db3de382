"""Sampled worlds in play, with the policy in every seat."""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.bitboards import CARDS, decks_of
from game.bots.batch.medium_ratings import medium_ratings
from game.bots.batch.rounds import Batch
from game.bots.network.inputs.play_evidence import play_with_evidence
from game.bots.network.model import POINTS_PER_LOGIT, STEADY_NOISE
from game.bots.network.policy import Turn, rated_options


class Rollouts:
    """Each world is rolled out `each` times, always with the same random numbers."""

    def __init__(
        self,
        weights: Weights,
        worlds: Batch,
        seat_models: Floats,
        each: int,
        rng: np.random.Generator,
    ) -> None:
        """`seat_models` is (world, 2, seat): each seat's noise in logits, and its medium share."""
        self._weights, self._seat_models, self._rng = weights, seat_models, rng
        self._origins = np.arange(len(worlds) * each)  # a copy has that of its original
        self._lines = np.zeros_like(self._origins)  # equal where the same cards have been played
        self.work = np.zeros_like(self._origins)  # by origin: how many choices the policy has rated
        self.batch = worlds.take(self._worlds)

    @property
    def _worlds(self) -> Ints:
        return self._origins % len(self._seat_models)

    @property
    def seat_models(self) -> Floats:
        """(rollout, 2, seat)"""
        return self._seat_models[self._worlds]

    def ratings(self) -> Floats:
        """(rollout, card), by the seat that is to play: -inf for what is no option."""
        noise, medium_share = self._seat_models[self._worlds, :, self.batch.to_play].T
        # A seat that has seen the same plays, and holds the same cards, needs rating only once.
        hands = _numbered(decks_of(self.batch.hands[self.batch.place]))
        views = self._lines * len(hands) + hands
        _, firsts, view = np.unique(views, return_index=True, return_inverse=True)
        known = self.batch.take(firsts)
        # As in training, a loose seat ignores the evidence of the plays.
        known.evidence *= noise[firsts] <= STEADY_NOISE
        turn = Turn.of(known)
        np.add.at(self.work, self._origins[firsts[turn.open_rounds]], 1)
        logits, to_medium = _opinions(self._weights, known, turn)
        ratings: Floats = logits[view] + medium_share[:, None] * to_medium[view]
        ratings += noise[:, None] * _gumbel_noise(len(self._seat_models), self._rng)[self._worlds]
        return ratings

    def copy(self, rollouts: Ints) -> None:
        """Adds a copy of each, at the end."""
        if len(rollouts):
            kept = np.append(np.arange(len(self.batch)), rollouts)
            self.batch = self.batch.take(kept)
            self._origins, self._lines = self._origins[kept], self._lines[kept]

    def play(self, cards: Ints) -> None:
        self._lines = _numbered(self._lines * CARDS + cards)
        play_with_evidence(self._weights, self.batch, cards)


def _gumbel_noise(rounds: int, rng: np.random.Generator) -> Floats:
    """With it, the highest logit is a draw from the softmax."""
    noise: Floats = -np.log(rng.standard_exponential((rounds, CARDS), np.float32) + 1e-20)
    return noise


def _numbered(values: Ints) -> Ints:
    """From 0, with equal numbers for equal values."""
    return np.unique(values, return_inverse=True)[1]


def _opinions(weights: Weights, batch: Batch, turn: Turn) -> tuple[Floats, Floats]:
    """(round, card): the policy's logits, and how far from them `medium`'s ratings are."""
    logits = np.full((len(batch), CARDS), -np.inf, np.float32)
    logits[np.arange(len(batch)), turn.lowest] = 0
    to_medium = np.zeros_like(logits)
    for rounds, rated in rated_options(weights, batch, turn):
        rows, options = np.nonzero(np.isfinite(rated))
        logits[rounds], cells = rated, (rounds[rows], options)
        to_medium[cells] = medium_ratings(batch, *cells) / POINTS_PER_LOGIT - logits[cells]
    return logits, to_medium
