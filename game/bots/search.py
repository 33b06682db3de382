"""`expert`'s search: play each likely card out in the same sampled worlds, and compare."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.bots.arrays import Shares, Weights
from game.bots.bot import luck
from game.bots.holdings import CARDS_UNDER, number_of
from game.bots.lookahead import CHOOSING, IMPARTIAL, Lookahead
from game.bots.network import POINTS_PER_LOGIT, ranked_options
from game.bots.seen import seen_from
from game.bots.tells import play_in_sight
from game.bots.worlds import Sample, likely_worlds
from game.rules import Card, SeatView

CANDIDATES = 4
POLICY_PLAYOUTS = 25  # the policy's opinion counts like so many playouts
DOUBT = 0.3  # and for this much beside any number of them, since the others may play otherwise


@dataclass(frozen=True, slots=True)
class Effort:
    reach: float  # a card so many logits under the policy's best is not tried
    waves: tuple[int, ...]  # deals that are weighed against the plays so far
    playouts: int  # for each card
    tricks: int  # and how far they go

    @staticmethod
    def at(tricks_left: int) -> "Effort":
        """The policy errs most late in a round. Longer playouts add more noise than truth."""
        if tricks_left > 10:
            return Effort(9, (48, 64, 112), 160, 3)
        return Effort(25, (64, 96, 160), 224, tricks_left if tricks_left <= 6 else 4)


class Search:
    def __init__(self, weights: Weights, view: SeatView) -> None:
        self._weights, self._view = weights, view
        self._seen = seen_from(weights, view)
        self._effort = Effort.at(int(self._seen.tricks_left[0]))
        self._lookahead = Lookahead(weights, view, self._seen)
        self._outcomes: dict[int, Shares] = {}

    def best(self) -> Card:
        logits = ranked_options(self._weights, self._seen)
        least = max(logits.values()) - self._effort.reach
        cards = [card for card, logit in logits.items() if logit > least][:CANDIDATES]
        best = cards[0]
        if len(cards) > 1:
            points = self.outcomes(cards).mean(axis=1) / self._lookahead.point_worth
            trust = POINTS_PER_LOGIT * (DOUBT + POLICY_PLAYOUTS * self.sample.spread)
            best = cards[np.argmax(points + [trust * logits[card] for card in cards])]
        return CARDS_UNDER[self._view.trump][best]

    def option_for(self, card: Card) -> int:
        return int(self._seen.option_for(np.array([number_of(card, self._view.trump)]))[0])

    @cached_property
    def sample(self) -> Sample:
        rng = np.random.default_rng(luck(0, self._view))
        worlds = likely_worlds(self._weights, self._view, self._effort.waves, rng)
        return worlds.drawn(self._effort.playouts, rng)

    def outcomes(self, cards: Sequence[int]) -> Shares:
        """(card, playout): the seat's chance of the match after each card."""
        if fresh := [card for card in cards if card not in self._outcomes]:
            self._outcomes.update(zip(fresh, self.after(fresh, self._effort.tricks), strict=True))
        return np.array([self._outcomes[card] for card in cards])

    def after(self, cards: Sequence[int], tricks: int) -> Shares:
        """Like `outcomes`, but played on for so many tricks."""
        size = len(self.sample)
        batch = self.sample.batch.take(np.tile(np.arange(size), len(cards)))
        play_in_sight(self._weights, batch, np.repeat(cards, size))
        chances = self._lookahead.chances(batch, tricks, self.sample.habits, CHOOSING)
        by_card: Shares = chances[self._view.seat].astype(float).reshape(-1, size)
        return by_card

    def chances(self) -> Shares:
        """Each seat's chance of the match."""
        batch = self.sample.batch.take(np.arange(len(self.sample)))
        by_playout = self._lookahead.chances(
            batch, self._effort.tricks, self.sample.habits, IMPARTIAL
        )
        chances: Shares = by_playout.mean(axis=1, dtype=float)
        return chances
