"""`expert`'s search: roll each likely card out in the same sampled worlds, and compare."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Doubles, Weights
from game.bots.batch.bitboards import CARDS_UNDER, number_of
from game.bots.bot import view_seed
from game.bots.network.inputs.play_evidence import position_of
from game.bots.network.model import POINTS_PER_LOGIT
from game.bots.network.policy import option_logits
from game.bots.opponents import Style
from game.bots.search.runner_up import Outcomes
from game.bots.search.sampling import Sample, Worlds
from game.bots.search.simulator import Played, Simulator
from game.bots.styles import bonuses
from game.rules import Card, SeatView
from game.rules.view import HAND_SIZE
from game.solver.sure_results import EXACT_TRICKS, surely_better

BEATEN = 2.0  # a card so many standard errors behind gets no further look
PRIOR_ROLLOUTS = 25  # the policy's opinion counts like so many rollouts
PRIOR_FLOOR = 0.2  # and this much beside any number, since the others may play otherwise
FAIR_LOOK = 1  # the one after which any two cards are compared, when no choice hangs on it
# In choices rated by the policy: a look that would pass this is cut down. It is a count and not a
# time, so that the same view gets the same card on any machine.
MOST_WORK = 12_000
# The value network shares a turned-up knave out evenly, so from here rollouts go to the last trick.
# Earlier, that takes nearly three times as long and picks no better cards.
KITTY_TRICKS = 10


class Look(NamedTuple):
    """A close choice is looked at again, with more worlds and more rollouts."""

    cards: int  # at most
    waves: tuple[int, ...]  # more deals, which are weighed against the plays so far
    rollouts: int  # for each card, with those of the looks before


class Effort(NamedTuple):
    reach: float  # a card so many logits under the policy's best is not tried
    looks: tuple[Look, ...]
    tricks: int  # how far the rollouts go
    is_forked: bool

    @staticmethod
    def at(tricks_left: int) -> "Effort":
        """The policy errs most late in a round, so more of its cards are tried there.

        Shorter rollouts repeat the policy's errors, and longer ones add more noise than they take
        away. The samples are as large as the slowest card and a round's review allow.
        """
        looks = Look(4, (48, 48, 64), 80), Look(3, (192,), 256), Look(2, (160,), 512)
        if tricks_left > 10:
            return Effort(9, looks, 3, is_forked=False)
        if tricks_left > 8:
            return Effort(25, looks, 4, is_forked=False)
        looks = Look(4, (48, 48, 64), 80), Look(3, (160,), 208), Look(2, (96,), 352)
        reach = np.inf if tricks_left <= EXACT_TRICKS else 25
        return Effort(reach, looks, tricks_left if tricks_left <= 6 else 4, is_forked=True)


class Search:
    def __init__(self, weights: Weights, view: SeatView, seed: int = 0) -> None:
        """The game always uses seed 0, so that the coach and `expert` agree."""
        self._weights, self._view = weights, view
        self._worlds_seed = view_seed(2 * seed, view)
        self._position = position_of(weights, view)
        self._tricks_left = int(self._position.tricks_left[0])
        self._has_kitty = bool(self._position.kitty[0])
        self._effort = Effort.at(self._tricks_left)
        if self._has_kitty and self._tricks_left <= KITTY_TRICKS:
            self._effort = self._effort._replace(tricks=self._tricks_left)
        self._simulator = Simulator(weights, view, self._position, view_seed(2 * seed + 1, view))
        self._samples: list[Sample] = []  # by look
        self._outcomes: dict[tuple[int, int], Played] = {}  # by card and look

    def best(self, style: Style | None = None) -> Card:
        """Asked again, with any style, it reuses the worlds and the rollouts that it has."""
        logits, trump = option_logits(self._weights, self._position), self._view.trump
        outdone = {number_of(card, trump) for card in surely_better(self._view)}
        logits = {card: logit for card, logit in logits.items() if card not in outdone}
        bonus = {number_of(card, trump): each for card, each in bonuses(style, self._view).items()}
        tilted = {card: logit + bonus[card] / POINTS_PER_LOGIT for card, logit in logits.items()}
        least = max(tilted.values()) - self._effort.reach
        cards = [card for card in sorted(tilted, key=lambda c: -tilted[c]) if tilted[card] > least]
        tried: list[list[int]] = []  # by look
        for look, (most, _, _) in enumerate(self._effort.looks):
            cards = cards[:most]
            if tried and len(cards) > 1:
                fewest = 2 if look <= FAIR_LOOK else 1  # the first look alone is too thin
                cards = cards[: max(self._affordable(tried), fewest)]
            if len(cards) > 1:
                tried.append(cards)
                cards = self._contenders({card: logits[card] for card in cards}, bonus, look)
        return CARDS_UNDER[trump][cards[0]]

    def _affordable(self, tried: Sequence[Sequence[int]]) -> int:
        """How many cards the next look can try within MOST_WORK, to judge by the looks before."""
        work = [
            [self._outcomes[card, at].chances.work for card in cards]
            for at, cards in enumerate(tried)
        ]
        sample, looks = self.sample(len(tried) - 1), self._effort.looks[: len(tried) + 1]
        deals = [sum(look.waves) for look in looks]
        worlds = len(sample.odds) * sum(deals) / sum(deals[:-1])
        others_plays = len(self._view.plays) - (HAND_SIZE - len(self._view.hand))
        spare = MOST_WORK - worlds * others_plays - sum(np.sum(each) for each in work)
        each_card = np.mean(work[-1]) * (looks[-1].rollouts - len(sample))  # 0 if all is forced
        return int(spare / max(each_card, 1))

    def _contenders(
        self, logits: Mapping[int, float], bonus: Mapping[int, float], look: int
    ) -> list[int]:
        """Those of the cards that may still prove best after the look, best first."""
        cards, sample = [*logits], self.sample(look)
        points = self.points(cards, look)
        prior_weight = POINTS_PER_LOGIT * (PRIOR_FLOOR + PRIOR_ROLLOUTS * sample.relative_variance)
        scores = points.mean(axis=1) + prior_weight * np.array([*logits.values()])
        scores += [bonus[card] for card in cards]
        order = np.argsort(-scores, kind="stable")
        errors = [sample.standard_error(row - points[order[0]]) for row in points]
        return [cards[at] for at in order if scores.max() - scores[at] <= BEATEN * errors[at]]

    def option_for(self, card: Card) -> int:
        return int(self._position.option_for(np.array([number_of(card, self._view.trump)]))[0])

    @cached_property
    def _worlds(self) -> Worlds:
        return Worlds(self._weights, self._view, np.random.default_rng(self._worlds_seed))

    def sample(self, look: int = FAIR_LOOK) -> Sample:
        """It begins with the sample of the look before."""
        for _, waves, rollouts in self._effort.looks[len(self._samples) : look + 1]:
            self._worlds.deal(waves)
            self._samples.append(self._worlds.drawn(rollouts))
        return self._samples[look]

    def outcomes(self, cards: Sequence[int], look: int = FAIR_LOOK) -> Doubles:
        """(card, rollout): the seat's chance of the match after each card."""
        by_card = ([part.chances for part in parts] for parts in self._played(cards, look))
        return np.array([Outcomes.joined(parts).improved for parts in by_card])

    def scores(self, cards: Sequence[int], look: int = FAIR_LOOK) -> Doubles:
        """(card, rollout): the seat's score in this round, in the same rollouts."""
        by_card = ([part.scores for part in parts] for parts in self._played(cards, look))
        return np.array([Outcomes.joined(parts).improved for parts in by_card])

    def _played(self, cards: Sequence[int], look: int) -> list[list[Played]]:
        """By card and look."""
        effort, looks = self._effort, range(look + 1)
        for each in looks:
            if fresh := [card for card in cards if (card, each) not in self._outcomes]:
                added = self.sample(each).after(len(self.sample(each - 1)) if each else 0)
                played = self._simulator.outcomes(added, fresh, effort.tricks, effort.is_forked)
                self._outcomes.update(zip(((card, each) for card in fresh), played, strict=True))
        return [[self._outcomes[card, each] for each in looks] for card in cards]

    def points(self, cards: Sequence[int], look: int = FAIR_LOOK) -> Doubles:
        """The outcomes on the scale of points. Only their differences mean anything."""
        return self.outcomes(cards, look) / self._simulator.point_worth

    def after_the_trick(self, cards: Sequence[int]) -> Doubles:
        """(card, 2): mean chance and score, as the value network rates what this trick leaves."""
        played = self._simulator.outcomes(self.sample(), cards, tricks=1, is_forked=False)
        return np.array([[measure.values.mean() for measure in each] for each in played])

    def trick_odds(self, card: int) -> tuple[float, float]:
        return self._simulator.trick_odds(self.sample(), card)

    def chances(self) -> Doubles:
        """Each seat's chance of the match."""
        # The policy might play a card that is provably wrong, and give the match up for lost.
        card = self.option_for(self.best()) if surely_better(self._view) else None
        tricks = self._tricks_left if self._has_kitty else self._effort.tricks
        by_rollout = self._simulator.chances(self.sample(), tricks, card)
        chances: Doubles = by_rollout.mean(axis=1, dtype=float)
        return chances
