"""Many rounds at once, as arrays: the fast form of game.rules, and tested against it.

Suits are numbered from the trump, which is 0. A card is 13 * suit + rank, with ranks from 0, and a
holding is one bit a rank. Seats are in their order of play in the current trick (their "places").
The same place is to play in all the rounds of a batch, and the last axis is always the round.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.bots.arrays import Flags, Ints
from game.rules import Card, Rank, SeatView, Suit
from game.rules.cards import DECK
from game.rules.scoring import KNAVE_COSTS, TRICK_POINTS
from game.rules.seats import SEATS, left_of
from game.rules.view import HAND_SIZE

RANKS = len(Rank)
SUITS = len(Suit)
CARDS = len(DECK)
PLACES = len(SEATS)
PLAYS = HAND_SIZE * PLACES
KNAVE = Rank.JACK - Rank.TWO
WHOLE_SUIT = (1 << RANKS) - 1
EACH_SUIT = np.arange(SUITS)[:, None]
EACH_PLACE = np.arange(PLACES)[:, None]
FARTHEST = 60  # a longer race, or a wider gap, is played like one of this many points

_SUITS_FROM = {trump: (trump, *(suit for suit in Suit if suit != trump)) for trump in Suit}
CARDS_UNDER = {
    trump: tuple(Card(rank, suit) for suit in suits for rank in Rank)
    for trump, suits in _SUITS_FROM.items()
}
COSTS_UNDER = {trump: [KNAVE_COSTS[suit] for suit in suits] for trump, suits in _SUITS_FROM.items()}
_TWOS_UNDER = {
    trump: {suit: RANKS * place - Rank.TWO for place, suit in enumerate(suits)}
    for trump, suits in _SUITS_FROM.items()
}


def number_of(card: Card, trump: Suit) -> int:
    return _TWOS_UNDER[trump][card.suit] + card.rank


def deck_of(cards: Iterable[Card], trump: Suit) -> int:
    """A set of cards, one bit a card."""
    return sum(1 << number_of(card, trump) for card in cards)


def needs_of(totals: Sequence[int], target: int) -> list[int]:
    """The target less each total, brought within the range that the networks know."""
    best = max(totals)
    least = max(-FARTHEST, min(target - best, FARTHEST))
    return [least + min(best - total, FARTHEST) for total in totals]


def holdings_of(decks: Ints) -> Ints:
    """Sets of cards (..., round) as holdings (..., suit, round)."""
    return decks[..., None, :] >> RANKS * EACH_SUIT & WHOLE_SUIT


def decks_of(holdings: Ints) -> Ints:
    """The reverse of `holdings_of`."""
    decks: Ints = (holdings << RANKS * EACH_SUIT).sum(axis=-2)
    return decks


def highest_of(decks: Ints) -> Ints:
    """The card with the highest number in each set. A float holds all 52 bits exactly."""
    return np.frexp(decks)[1].astype(np.int64) - 1


@dataclass(slots=True)
class Batch:
    place: int  # of the seat that is to play
    hands: Ints  # (place, suit, round)
    voids: Flags  # (place, suit, round): has failed to follow the suit
    spared: Flags  # (place, suit, round): let pass a chance to drop the suit's knave
    costs: Ints  # (suit, round): of the knaves
    needs: Ints  # (place, round): the target, less the total and the score so far
    tricks_left: Ints  # with the one on the table
    leader: Ints  # the seat in place 0
    led: Ints  # this and the rest describe the trick, once it has been led
    top: Ints  # the card that is winning it
    top_place: Ints
    penalty: Ints  # what the knaves in it cost

    @staticmethod
    def deal(hands: Ints, costs: Ints, needs: Ints, leader: Ints) -> Batch:
        """Before the first card. `hands` and `needs` are by place."""
        voids, spared = np.zeros((2, *hands.shape), bool)
        tricks, trick = np.full_like(leader, HAND_SIZE), np.zeros((4, len(leader)), np.int64)
        return Batch(0, hands, voids, spared, costs, needs, tricks, leader, *trick)

    @staticmethod
    def joined(batches: Sequence[Batch]) -> Batch:
        """Of batches with the same place to play."""
        arrays = (np.concatenate([getattr(b, name) for b in batches], axis=-1) for name in _ARRAYS)
        return Batch(batches[0].place, *arrays)

    @staticmethod
    def seen_from(view: SeatView) -> Batch:
        """One round, with every unseen card on the seat's left: enough for the seat's own turn."""
        twos = _TWOS_UNDER[view.trump]
        costs = COSTS_UNDER[view.trump]
        hand = deck_of(view.hand, view.trump)
        unseen = (1 << CARDS) - 1 ^ hand ^ 1 << number_of(view.turned_up, view.trump)
        voids, spared = np.zeros((2, PLACES, SUITS, 1), bool)
        needs = needs_of(view.totals, view.target)
        for trick in (*view.tricks, view.trick):
            led = top = top_place = penalty = 0
            for place, card in enumerate(trick.cards):
                number = twos[card.suit] + card.rank
                suit, rank = divmod(number, RANKS)
                unseen ^= 1 << number
                at = (trick.leader + place - view.trick.leader) % PLACES
                if rank == KNAVE:
                    penalty += costs[suit]
                if place == 0:
                    led, top = suit, number
                    continue
                if suit != led:
                    voids[at, led] = True
                    if rank != KNAVE:
                        spared[at, 1:] = True
                elif rank != KNAVE and (top // RANKS != led or top % RANKS > KNAVE):
                    spared[at, led] = True
                if number > top if suit == top // RANKS else suit == 0:
                    top, top_place = number, place
            if trick.is_complete:
                needs[left_of(trick.leader, top_place)] -= TRICK_POINTS - penalty
        leader = view.trick.leader
        decks = np.zeros((PLACES, 1), np.int64)
        decks[left_of(view.seat, -leader)], decks[left_of(view.seat, 1 - leader)] = hand, unseen
        return Batch(
            len(view.trick.cards),
            holdings_of(decks),
            voids,
            spared,
            np.array(costs)[:, None],
            np.array([[needs[left_of(leader, place)]] for place in SEATS]),
            *np.array([[HAND_SIZE - len(view.tricks), leader, led, top, top_place, penalty]]).T,
        )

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
    def points_left(self) -> Ints:
        """What the three scores will still rise by, together."""
        costs: Ints = ((self.live >> KNAVE & 1) * self.costs).sum(axis=0)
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
        legal = self.legal
        plain = legal & ~(1 << KNAVE)
        standing = self.live
        if self.place:
            standing |= (self.top // RANKS == EACH_SUIT) << self.top % RANKS
        # The carry runs through the cards that are gone, and stops on the next one standing.
        next_up = (plain << 1) + (standing ^ WHOLE_SUIT) & standing
        return legal & ~(next_up & plain)

    def option_for(self, cards: Ints) -> Ints:
        """In each round, the option that stands for a legal card."""
        return highest_of(decks_of(self.options) & (2 << cards) - 1)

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
            wins = np.where(suit == top_suit, rank > top_rank, suit == 0)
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
        self.needs = self.needs[order, rounds]
        self.needs[0] -= TRICK_POINTS - self.penalty
        self.tricks_left = self.tricks_left - 1
        self.leader = (self.leader + self.top_place) % PLACES
        self.led, self.top, self.top_place, self.penalty = np.zeros((4, size), np.int64)


_ARRAYS = [field.name for field in fields(Batch) if field.name != "place"]
