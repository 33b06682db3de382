"""`expert`'s search: play each likely card out in the same sampled worlds, and compare."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Shares, Weights
from game.bots.bot import luck
from game.bots.forks import Playouts
from game.bots.holdings import CARDS_UNDER, number_of
from game.bots.lookahead import Lookahead
from game.bots.network import POINTS_PER_LOGIT, ranked_options
from game.bots.seen import seen_from
from game.bots.worlds import Sample, Worlds
from game.rules import Card, SeatView
from game.rules.view import HAND_SIZE

BEATEN = 2.0  # a card so many standard errors behind gets no further look
POLICY_PLAYOUTS = 25  # the policy's opinion counts like so many playouts
DOUBT = 0.2  # and for this much beside any number of them, since the others may play otherwise
FAIR_LOOK = 1  # the one after which any two cards are compared, when no choice hangs on it
MOST_WORK = 12_000  # choices rated by the policy: a look that would pass this is cut down


class Look(NamedTuple):
    """A close choice is looked at again, with more worlds and more playouts."""

    cards: int  # at most
    waves: tuple[int, ...]  # more deals, which are weighed against the plays so far
    playouts: int  # for each card, with those of the looks before


class Effort(NamedTuple):
    reach: float  # a card so many logits under the policy's best is not tried
    looks: tuple[Look, ...]
    tricks: int  # how far the playouts go
    is_forked: bool

    @staticmethod
    def at(tricks_left: int) -> "Effort":
        """The policy errs most late in a round. Longer playouts add more noise than truth."""
        looks = Look(4, (48, 48, 64), 80), Look(3, (192,), 256), Look(2, (160,), 512)
        if tricks_left > 10:
            return Effort(9, looks, 3, is_forked=False)
        if tricks_left > 8:
            return Effort(25, looks, 4, is_forked=False)
        looks = Look(4, (48, 48, 64), 80), Look(3, (160,), 208), Look(2, (96,), 352)
        return Effort(25, looks, tricks_left if tricks_left <= 6 else 4, is_forked=True)


class Search:
    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._seen = seen_from(weights, view)
        self._effort = Effort.at(int(self._seen.tricks_left[0]))
        self._lookahead = Lookahead(weights, view, self._seen)
        self._samples: list[Sample] = []  # by look
        self._playouts: dict[tuple[int, int], Playouts] = {}  # by card and look

    def best(self) -> Card:
        logits = ranked_options(self._weights, self._seen)
        least = max(logits.values()) - self._effort.reach
        cards = [card for card, logit in logits.items() if logit > least]
        tried: list[list[int]] = []  # by look
        for look, (most, _, _) in enumerate(self._effort.looks):
            cards = cards[:most]
            if tried and len(cards) > 1:
                fewest = 2 if look <= FAIR_LOOK else 1  # the first look alone is too thin
                cards = cards[: max(self._affordable(tried), fewest)]
            if len(cards) > 1:
                tried.append(cards)
                cards = self._contenders({card: logits[card] for card in cards}, look)
        return CARDS_UNDER[self._view.trump][cards[0]]

    def _affordable(self, tried: Sequence[Sequence[int]]) -> int:
        """How many cards the next look can try within MOST_WORK, to judge by the looks before."""
        work = [[self._playouts[card, at].work for card in cards] for at, cards in enumerate(tried)]
        sample, looks = self.sample(len(tried) - 1), self._effort.looks[: len(tried) + 1]
        deals = [sum(look.waves) for look in looks]
        worlds = len(sample.odds) * sum(deals) / sum(deals[:-1])
        others_plays = len(self._view.plays) - (HAND_SIZE - len(self._view.hand))
        spare = MOST_WORK - worlds * others_plays - sum(np.sum(each) for each in work)
        each_card = np.mean(work[-1]) * (looks[-1].playouts - len(sample))  # 0 if all is forced
        return int(spare / max(each_card, 1))

    def _contenders(self, logits: Mapping[int, float], look: int) -> list[int]:
        """Those of the cards that may still prove best after the look, best first."""
        cards, sample = [*logits], self.sample(look)
        points = self.outcomes(cards, look) / self._lookahead.point_worth
        trust = POINTS_PER_LOGIT * (DOUBT + POLICY_PLAYOUTS * sample.spread)
        scores = points.mean(axis=1) + trust * np.array([*logits.values()])
        order = np.argsort(-scores, kind="stable")
        errors = [sample.noise(row - points[order[0]]) for row in points]
        return [cards[at] for at in order if scores.max() - scores[at] <= BEATEN * errors[at]]

    def option_for(self, card: Card) -> int:
        return int(self._seen.option_for(np.array([number_of(card, self._view.trump)]))[0])

    @cached_property
    def _worlds(self) -> Worlds:
        return Worlds(self._weights, self._view, np.random.default_rng(luck(0, self._view)))

    def sample(self, look: int = FAIR_LOOK) -> Sample:
        """It begins with the sample of the look before."""
        for _, waves, playouts in self._effort.looks[len(self._samples) : look + 1]:
            self._worlds.deal(waves)
            self._samples.append(self._worlds.drawn(playouts))
        return self._samples[look]

    def outcomes(self, cards: Sequence[int], look: int = FAIR_LOOK) -> Shares:
        """(card, playout): the seat's chance of the match after each card."""
        effort, looks = self._effort, range(look + 1)
        for each in looks:
            if fresh := [card for card in cards if (card, each) not in self._playouts]:
                added = self.sample(each).after(len(self.sample(each - 1)) if each else 0)
                played = self._lookahead.playouts(added, fresh, effort.tricks, effort.is_forked)
                self._playouts.update(zip(((card, each) for card in fresh), played, strict=True))
        by_card = ([self._playouts[card, each] for each in looks] for card in cards)
        return np.array([Playouts.joined(parts).improved for parts in by_card])

    def after_the_trick(self, cards: Sequence[int]) -> Shares:
        """Like `outcomes`, but as the value network rates the hands that this trick leaves."""
        played = self._lookahead.playouts(self.sample(), cards, tricks=1, is_forked=False)
        return np.array([each.chances for each in played])

    def chances(self) -> Shares:
        """Each seat's chance of the match."""
        by_playout = self._lookahead.chances(self.sample(), self._effort.tricks)
        chances: Shares = by_playout.mean(axis=1, dtype=float)
        return chances
