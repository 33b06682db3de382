"""Many rounds at once, as arrays: the fast form of game.rules, and tested against it.

Cards are numbered as in bitboards.py. Seats are in their order of play in the current trick (their
"places"). The same place is to play in all the rounds of a batch, and the last axis is always the
round.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.bots.arrays import Flags, Floats, Ints
from game.bots.batch.bitboards import (
    EACH_SUIT,
    KNAVE,
    RANKS,
    SUITS,
    WHOLE_SUIT,
    decks_of,
    highest_of,
)
from game.rules.scoring import TRICK_POINTS
from game.rules.seats import SEATS
from game.rules.view import HAND_SIZE

PLACES = len(SEATS)
EACH_PLACE = np.arange(PLACES)[:, None]
FARTHEST = 60  # a longer race, or a wider gap, is played like one of this many points


def needs_of(totals: Sequence[int], target: int) -> list[int]:
    """The target less each total, brought within the range that the networks know."""
    best = max(totals)
    least = max(-FARTHEST, min(target - best, FARTHEST))
    return [least + min(best - total, FARTHEST) for total in totals]


def beats(cards: Ints, top: Ints) -> Flags:
    return np.where(cards // RANKS == top // RANKS, cards > top, cards < RANKS)


def _lowest_of_equals(legal: Ints, standing: Ints) -> Ints:
    """Two cards are equal if no standing card lies between them, and neither is a knave."""
    plain = legal & ~(1 << KNAVE)
    # The carry runs through the cards that are gone, and stops on the next one standing.
    next_up = (plain << 1) + (standing ^ WHOLE_SUIT) & standing
    return legal & ~(next_up & plain)


@dataclass(slots=True)
class Batch:
    place: int  # of the seat that is to play
    hands: Ints  # (place, suit, round)
    voids: Flags  # (place, suit, round): has failed to follow the suit
    spared: Flags  # (place, suit, round): let pass a chance to drop the suit's knave
    evidence: Floats  # (place, suit, rank, round): that it holds the card; see play_evidence.py
    costs: Ints  # (suit, round): of the knaves
    needs: Ints  # (place, round): the target, less the total and the score so far
    tricks_left: Ints  # with the one on the table
    leader: Ints  # the seat in place 0
    led: Ints  # this and the rest describe the trick, once it has been led
    top: Ints  # the card that is winning it
    top_place: Ints
    penalty: Ints  # what the knaves in it cost
    kitty: Ints  # the cost of a turned-up knave that goes with the last trick, or else 0

    @staticmethod
    def deal(hands: Ints, costs: Ints, needs: Ints, leader: Ints, kitty: Ints | int = 0) -> Batch:
        """Before the first card. `hands` and `needs` are by place."""
        voids, spared = np.zeros((2, *hands.shape), bool)
        evidence = np.zeros((PLACES, SUITS, RANKS, len(leader)), np.float32)
        led, top, top_place, penalty = np.zeros((4, len(leader)), np.int64)
        return Batch(
            *(0, hands, voids, spared, evidence, costs, needs, np.full_like(leader, HAND_SIZE)),
            *(leader, led, top, top_place, penalty, np.full_like(leader, kitty)),
        )

    @staticmethod
    def joined(batches: Sequence[Batch]) -> Batch:
        """Of batches with the same place to play."""
        arrays = (np.concatenate([getattr(b, name) for b in batches], axis=-1) for name in _ARRAYS)
        return Batch(batches[0].place, *arrays)

    def __len__(self) -> int:
        return len(self.leader)

    @property
    def to_play(self) -> Ints:
        return (self.leader + self.place) % PLACES

    @property
    def live(self) -> Ints:
        """The cards still in hand, (suit, round)."""
        live: Ints = self.hands[0] | self.hands[1] | self.hands[2]
        return live

    @property
    def free_slots(self) -> tuple[Ints, Ints]:
        """Of the next hand and the one after.

        That is the hand's size, less the cards that it must hold because the other opponent is out
        of their suit.
        """
        left, right = (self.place + 1) % PLACES, (self.place + 2) % PLACES
        unseen = np.bitwise_count(self.hands[left] | self.hands[right])
        pinned = (self.voids * unseen).sum(axis=1, dtype=np.int64)
        return (
            self.tricks_left - (pinned[right] + (left < self.place)),
            self.tricks_left - (pinned[left] + (right < self.place)),
        )

    @property
    def points_left(self) -> Ints:
        """What the three scores will still rise by, together."""
        costs: Ints = ((self.live >> KNAVE & 1) * self.costs).sum(axis=0)
        costs += self.kitty * (self.tricks_left > 1)  # in the last trick it is part of the penalty
        return self.tricks_left * TRICK_POINTS - self.penalty - costs

    @property
    def legal(self) -> Ints:
        hand: Ints = self.hands[self.place]
        if self.place == 0:
            return hand
        following = hand * (self.led == EACH_SUIT)
        return np.where(following.any(axis=0), following, hand)

    @property
    def options(self) -> Ints:
        """The legal cards, with only the lowest of any that are as good as each other."""
        standing = self.live
        if self.place:
            standing |= (self.top // RANKS == EACH_SUIT) << self.top % RANKS
        return _lowest_of_equals(self.legal, standing)

    def option_for(self, cards: Ints) -> Ints:
        """In each round, the option that stands for a legal card."""
        return highest_of(decks_of(self.options) & (2 << cards) - 1)

    def equals_of(self, options: Ints) -> Ints:
        """In each round, the deck of legal cards that one of the options stands for."""
        higher = decks_of(self.options) & -2 << options
        equals: Ints = decks_of(self.legal) & -1 << options & (higher & -higher) - 1
        return equals

    def would_win(self, rounds: Ints, cards: Ints) -> Flags:
        """Whether each card would be winning the trick of its round."""
        return beats(cards, self.top[rounds]) | (self.place == 0)

    def by_seat(self, by_place: np.ndarray[Any, Any]) -> np.ndarray[Any, Any]:
        """Reorder (place, round) as (seat, round)."""
        return by_place[(EACH_PLACE - self.leader) % PLACES, np.arange(len(self))]

    def take(self, rounds: Ints) -> Batch:
        """A copy of the given rounds, which may repeat."""
        arrays = (getattr(self, name).take(rounds, axis=-1) for name in _ARRAYS)
        return Batch(self.place, *arrays)

    def play(self, cards: Ints) -> None:
        """Play one legal card in each round."""
        place = self.place
        suit, rank = np.divmod(cards, RANKS)
        in_suit = suit == EACH_SUIT
        self.hands[place] ^= in_suit << rank
        self.penalty = self.penalty + (rank == KNAVE) * self.costs[suit, np.arange(len(self))]
        if place == 0:
            self.led, self.top, self.top_place = suit, cards, np.zeros_like(cards)
        else:
            top_suit, top_rank = np.divmod(self.top, RANKS)
            is_led, follows = self.led == EACH_SUIT, suit == self.led
            over_knave = (top_suit != self.led) | (top_rank > KNAVE)
            self.voids[place] |= is_led & ~follows
            could_drop = (is_led & follows & over_knave) | ((EACH_SUIT > 0) & ~follows)
            self.spared[place] |= could_drop & (rank != KNAVE)
            wins = beats(cards, self.top)
            self.top = np.where(wins, cards, self.top)
            self.top_place = np.where(wins, place, self.top_place)
        self.place = (place + 1) % PLACES
        if self.place == 0:
            self._gather_trick()

    def _gather_trick(self) -> None:
        size = len(self)
        order, rounds = (self.top_place + EACH_PLACE) % PLACES, np.arange(size)
        cells = (order[:, None] * SUITS + EACH_SUIT) * size + rounds
        self.hands = self.hands.take(cells)
        self.voids = self.voids.take(cells)
        self.spared = self.spared.take(cells)
        starts = np.arange(SUITS * RANKS).reshape(SUITS, RANKS, 1) * size
        self.evidence = self.evidence.take(
            (order * self.evidence[0].size + rounds)[:, None, None] + starts
        )
        self.needs = self.needs[order, rounds]
        self.needs[0] -= TRICK_POINTS - self.penalty
        self.leader = (self.leader + self.top_place) % PLACES
        self.begin_trick(self.tricks_left - 1)

    def begin_trick(self, tricks_left: Ints) -> None:
        self.tricks_left, self.penalty = tricks_left, self.kitty * (tricks_left == 1)
        self.led, self.top, self.top_place = np.zeros((3, len(self)), np.int64)


_ARRAYS = [field.name for field in fields(Batch) if field.name != "place"]
