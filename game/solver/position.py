"""The rest of a round with all hands open, and every such position that fits a seat's view."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from game.rules import Card, Round, SeatView
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick


@dataclass(frozen=True, slots=True)
class Position:
    hands: tuple[tuple[Card, ...], ...]
    trick: Trick  # the one on the table

    @staticmethod
    def of(round_: Round) -> Position:
        return Position(round_.hands, round_.trick)

    @property
    def legal_plays(self) -> tuple[Card, ...]:
        return self.trick.allows(self.hands[self.trick.to_play])


def positions_fitting(view: SeatView) -> Iterator[Position]:
    """Each way to share the unseen cards that fits the hands' sizes and the known voids."""
    left, right = left_of(view.seat), left_of(view.seat, 2)
    unseen, voids = view.unseen, view.voids
    must_hold = tuple(card for card in unseen if card.suit in voids[right])
    free = [card for card in unseen if card.suit not in voids[left] | voids[right]]
    for chosen in combinations(free, view.hand_sizes[left] - len(must_hold)):
        held = (*must_hold, *chosen)
        rest = tuple(card for card in unseen if card not in held)
        hands = {view.seat: view.hand, left: held, right: rest}
        yield Position(tuple(hands[seat] for seat in SEATS), view.trick)
