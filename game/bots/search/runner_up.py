"""A rollout is forked at the seat's next close choice, to try the runner-up.

In an ending the policy now and then misses the one card that works, and then it underrates every
card that leads there. `expert` will search again at that turn, and would not miss it.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Doubles, Flags, Floats, Ints
from game.bots.batch.bitboards import CARDS
from game.bots.network.model import POINTS_PER_LOGIT

CLOSE = 10  # in logits
PRIOR_FORKS = 6  # the policy's opinion of a choice counts like so many forks of it


class Outcomes(NamedTuple):
    """Of one card's rollouts. The last three are 0 for a rollout that was not forked."""

    values: Doubles  # the seat's chances or scores, with the policy's best card at every turn
    work: Ints  # how many choices the policy rated for it
    choices: Ints  # names the turn and the two cards
    rated: Doubles  # what the runner-up adds to the value, by the policy
    found: Doubles  # and in this rollout

    @staticmethod
    def joined(parts: Sequence["Outcomes"]) -> "Outcomes":
        return Outcomes(*map(np.concatenate, zip(*parts, strict=True)))

    @property
    def improved(self) -> Doubles:
        """The values, with the runner-up wherever it seems better.

        A choice is judged over all the worlds that bring it, since the seat cannot tell them apart.
        """
        _, choice, forks = np.unique(self.choices, return_inverse=True, return_counts=True)
        surprise = np.bincount(choice, self.found - self.rated) / (forks + PRIOR_FORKS)
        improved: Doubles = self.values + np.maximum(self.rated + surprise[choice], 0)
        return improved


class Forks:
    """Of one batch of rollouts. The copies are added at its end, in the order of their making."""

    def __init__(self, size: int) -> None:
        self._choices, self._gaps = np.zeros(size, np.int64), np.zeros(size)
        self._copied = np.empty(0, np.int64)

    def make(self, turn: int, is_own: Flags, ratings: Floats) -> tuple[Ints, Ints]:
        """The rounds that are to be copied now, and the card that each copy plays."""
        rounds = np.flatnonzero(is_own[: len(self._choices)] & (self._choices == 0))
        ratings, each = ratings[rounds], np.arange(len(rounds))
        best = ratings.argmax(axis=1)
        ratings -= ratings[each, best, None]
        ratings[each, best] = -np.inf
        second, gaps = ratings.argmax(axis=1), ratings.max(axis=1)
        rounds, best, second, gaps = (them[gaps > -CLOSE] for them in (rounds, best, second, gaps))
        self._choices[rounds], self._gaps[rounds] = (turn * CARDS + best) * CARDS + second, gaps
        self._copied = np.append(self._copied, rounds)
        return rounds, second

    def outcomes(
        self, values: Floats, work: Ints, point_worth: float, cards: int
    ) -> list[Outcomes]:
        """For each card, from the seat's value at the end of each round and each copy."""
        own, copies = np.split(values.astype(float), [len(self._choices)])
        found = np.zeros_like(own)
        found[self._copied] = copies - own[self._copied]
        columns = own, work, self._choices, self._gaps * POINTS_PER_LOGIT * point_worth, found
        by_card = zip(*(np.split(column, cards) for column in columns), strict=True)
        return [Outcomes(*parts) for parts in by_card]
