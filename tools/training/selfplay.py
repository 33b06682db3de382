"""One round at every table, with forks: copies in which a seat plays another card.

A fork goes on beside its table for a few tricks, with the same hands and the same luck. So the
difference between the two is the worth of that one card, with little noise.
"""

from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES, PLAYS, Batch
from game.bots.holdings import CARDS, highest_of
from game.bots.network import CHUNK, Turn, ValuePass, rated_options, whims_for
from tools.training.deals import random_deals

WHIMS = (0.5, 1.5, 3, 4)  # a seat's noise, in logits: no habit may be trusted too far
CURIOSITY = 4.0  # a card rated so many logits lower gets 1/e as many forks
LEAST_FORKS = 0.1  # a card that is wrongly thought hopeless must still be tried
LATE, EARLY, EARLY_FORKS = 9, 14, 0.45  # the policy has most to learn with few tricks left
HIGHEST_OF_EQUALS = 0.4  # people do not always play the lowest
REACHES = (1, 2, 3)  # tricks that a fork is played for, before the value rates it
ENDING = 5  # with so few tricks left, it is played to the end


@dataclass(frozen=True, slots=True)
class Forecast:
    """Of the tables, between two tricks."""

    done: ValuePass
    leader: Ints
    scores: Floats  # (seat, table), at the round's end


@dataclass(frozen=True, slots=True)
class Forks:
    """Those of one play."""

    before: Batch
    tables: Ints
    cards: Ints  # (2, fork): the table's and the fork's
    stops: Ints  # the tricks that are left where each is rated


class SelfPlay:
    def __init__(
        self, weights: Weights, rng: np.random.Generator, needs: Ints, dealer: Ints
    ) -> None:
        self._weights, self._rng, self._needs, self._size = weights, rng, needs, len(dealer)
        self._whims = rng.choice(np.array(WHIMS, np.float32), needs.shape)
        # The tables come first in the batch, then the forks that are still being played.
        self._batch = random_deals(rng, needs, dealer)
        self._tables = np.arange(self._size)
        self._stops, self._numbers = np.full((2, self._size), -1)
        self._count = 0
        self.points = self._batch.points_left
        self.forecasts: dict[int, Forecast] = {}  # by the tricks left
        self.forks: list[Forks] = []
        # By fork, in their order: the scores that it is heading for, and their variance.
        self.fork_scores = np.zeros((PLACES, PLAYS * self._size), np.float32)
        self.fork_variance = np.zeros(PLAYS * self._size, np.float32)
        for _ in range(PLAYS):
            if self._batch.place == 0 and self._batch.tricks_left[0] > 1:
                self._forecast()
            self._play()
        scores = needs[:, self._tables] - self._batch.by_seat(self._batch.needs)
        self.scores: Ints = scores[:, : self._size]
        self.fork_scores[:, self._numbers[self._size :]] = scores[:, self._size :]

    def _value(self, rounds: Ints) -> Forecast:
        batch = self._batch.take(rounds)
        done = ValuePass(self._weights, batch)
        scores = self._needs[:, self._tables[rounds]] + batch.by_seat(done.points - batch.needs)
        return Forecast(done, batch.leader, scores.astype(np.float32))

    def _forecast(self) -> None:
        left = int(self._batch.tricks_left[0])
        self.forecasts[left] = self._value(np.arange(self._size))
        stopping = np.flatnonzero(self._stops == left)
        for start in range(0, len(stopping), CHUNK):
            rounds = stopping[start : start + CHUNK]
            forecast = self._value(rounds)
            self.fork_scores[:, self._numbers[rounds]] = forecast.scores
            self.fork_variance[self._numbers[rounds]] = forecast.done.variance
        self._keep(np.flatnonzero(self._stops != left))

    def _keep(self, rounds: Ints) -> None:
        self._batch, self._tables = self._batch.take(rounds), self._tables[rounds]
        self._stops, self._numbers = self._stops[rounds], self._numbers[rounds]

    def _play(self) -> None:
        batch, turn = self._batch, Turn.of(self._batch)
        cards, whims = turn.lowest, self._whims[batch.to_play, self._tables]
        luck = whims_for(self._size, self._rng)
        ratings = np.full((self._size, CARDS), -np.inf, np.float32)
        for rounds, rated in rated_options(self._weights, batch, turn):
            ratings[rounds[rounds < self._size]] = rated[rounds < self._size]
            rated += whims[rounds, None] * luck[self._tables[rounds]]
            cards[rounds] = rated.argmax(axis=1)
        choosing = turn.open_rounds[turn.open_rounds < self._size]
        cards = np.append(cards, self._fork(choosing, ratings[choosing], cards[choosing]))
        is_high = self._rng.random(self._size) < HIGHEST_OF_EQUALS
        highest = highest_of(self._batch.equals_of(cards))
        self._batch.play(np.where(is_high[self._tables], highest, cards))

    def _fork(self, tables: Ints, ratings: Floats, played: Ints) -> Ints:
        """Adds forks to the batch, and gives their cards."""
        rng, rows = self._rng, np.arange(len(tables))
        odds = np.exp((ratings - ratings[rows, played, None]).astype(float) / CURIOSITY)
        odds[rows, played] = 0
        ladder = odds.cumsum(axis=1)
        tried = (ladder > rng.random((len(rows), 1)) * ladder[:, -1:]).argmax(axis=1)
        left, size = int(self._batch.tricks_left[0]), len(self._batch)
        interest = np.minimum(LEAST_FORKS + 2 * ladder[:, -1], 1)
        interest *= np.interp(left, (LATE, EARLY), (1, EARLY_FORKS))
        forking = rng.random(len(rows)) < interest
        tables, cards = tables[forking], np.stack([played, tried])[:, forking]
        stops = (left - rng.choice(REACHES, len(tables))) * (left > ENDING)
        self.forks.append(Forks(self._batch.take(tables), tables, cards, stops))
        self._keep(np.append(np.arange(size), tables))
        self._stops[size:], self._numbers[size:] = stops, self._count + np.arange(len(tables))
        self._count += len(tables)
        forked: Ints = cards[1]
        return forked
