"""All that one seat may know."""

from __future__ import annotations

from dataclasses import dataclass
from operator import add

from game.rules.cards import DECK, Card, Suit, in_order
from game.rules.house_rules import STANDARD, Rules
from game.rules.scoring import scores_of
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick

HAND_SIZE = len(DECK) // len(SEATS)


@dataclass(frozen=True, slots=True)
class SeatView:
    """A seat's own cards and the public history. It holds no hidden card and no seed."""

    seat: int
    hand: tuple[Card, ...]
    turned_up: Card
    dealer: int
    tricks: tuple[Trick, ...]  # the finished ones
    trick: Trick  # the one on the table
    totals: tuple[int, ...]  # before this round
    target: int
    rules: Rules = STANDARD

    @property
    def trump(self) -> Suit:
        return self.turned_up.suit

    @property
    def plays(self) -> tuple[Card, ...]:
        """Every card played in this round, in order."""
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    @property
    def legal_plays(self) -> tuple[Card, ...]:
        """Empty unless it is this seat's turn."""
        return self.trick.allows(self.hand) if self.trick.to_play == self.seat else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return scores_of(self.tricks, self.rules)

    @property
    def running_totals(self) -> tuple[int, ...]:
        """With this round's scores so far."""
        return tuple(map(add, self.totals, self.scores))

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The cards that the other two hold between them."""
        seen = {*self.hand, *self.plays, self.turned_up}
        return in_order(card for card in DECK if card not in seen)

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        played = {self.trick.seat_of(card) for card in self.trick.cards}
        return tuple(HAND_SIZE - len(self.tricks) - (seat in played) for seat in SEATS)

    @property
    def voids(self) -> tuple[frozenset[Suit], ...]:
        """For each seat, the suits that it has failed to follow."""
        voids: list[set[Suit]] = [set() for _ in SEATS]
        for trick in (*self.tricks, self.trick):
            for place, card in enumerate(trick.cards):
                if card.suit != trick.cards[0].suit:
                    voids[left_of(trick.leader, place)].add(trick.cards[0].suit)
        return tuple(map(frozenset, voids))
