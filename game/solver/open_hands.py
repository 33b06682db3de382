"""The solver for open hands: what a seat can be sure of, and how a round can end.

Inside, a card is its place in `DECK` and a hand is a mask of such bits. The rules themselves are
not written again here: the tables are filled by asking `game.rules`.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from operator import add

from game.rules import Card, Rules, Suit
from game.rules.cards import DECK
from game.rules.scoring import TRICK_POINTS
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick, beats
from game.solver.position import Position

PointsToCome = tuple[int, ...]  # by seat, the points still to be added to the round's scores

_Hands = tuple[int, ...]
_Table = tuple[int, ...]  # the cards of the trick so far
_PLACES = {card: place for place, card in enumerate(DECK)}
_NO_GAINS = frozenset({(0,) * len(SEATS)})


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << _PLACES[card] for card in cards)


@cache
def _tables(trump: Suit) -> tuple[list[int], list[int]]:
    """For each card: the cards that follow it when it is led, and the cards that beat it."""
    following = [_mask(Trick(0, trump, (card,)).allows(DECK)) for card in DECK]
    beating = [_mask(other for other in DECK if beats(other, card, trump)) for card in DECK]
    return following, beating


class Solver:
    """For the positions of one round. It remembers each that it has solved."""

    def __init__(self, rules: Rules, turned_up: Card) -> None:
        self._following, self._beating = _tables(turned_up.suit)
        self._costs = [rules.cost(card) for card in DECK]
        kitty = rules.kitty(turned_up)
        self._kitty_cost = rules.cost(kitty) if kitty else 0
        self._worst = -sum(rules.costs)
        self._bounds: dict[tuple[_Hands, int, int], tuple[int, int]] = {}
        self._gains: dict[tuple[_Hands, int], frozenset[PointsToCome]] = {}

    def sure_points(self, position: Position, seat: int) -> int:
        """The most that `seat` can be sure to add, whatever the other two do."""
        return self._most(*_unpack(position), seat)

    def sure_points_by_card(self, position: Position, seat: int) -> dict[Card, int]:
        """The same after each legal card, whoever is to play. The trick on the table counts."""
        hands, leader, table = _unpack(position)
        return {
            card: self._most(*_after(hands, leader, table, _PLACES[card]), seat)
            for card in position.legal_plays
        }

    def gains_by_card(self, position: Position) -> dict[Card, frozenset[PointsToCome]]:
        """Every way in which the round can end after each legal card, whatever anyone plays."""
        hands, leader, table = _unpack(position)
        return {
            card: self._all_gains(*_after(hands, leader, table, _PLACES[card]))
            for card in position.legal_plays
        }

    def _most(self, hands: _Hands, leader: int, table: _Table, seat: int) -> int:
        goal = 0
        while self._reaches(hands, leader, table, seat, goal + 1):
            goal += 1
        while not self._reaches(hands, leader, table, seat, goal):
            goal -= 1
        return goal

    def _reaches(self, hands: _Hands, leader: int, table: _Table, seat: int, goal: int) -> bool:
        if len(table) == len(SEATS):
            taker, points = self._take(hands, leader, table)
            return self._reaches_from_lead(hands, taker, seat, goal - points * (taker == seat))
        if not hands[left_of(leader, len(table))]:
            return goal <= 0
        lines = (
            self._reaches(*_after(hands, leader, table, card), seat, goal)
            for card in self._choices(hands, leader, table)
        )
        return any(lines) if left_of(leader, len(table)) == seat else all(lines)

    def _reaches_from_lead(self, hands: _Hands, leader: int, seat: int, goal: int) -> bool:
        key = hands, leader, seat
        widest = self._worst, hands[leader].bit_count() * TRICK_POINTS
        least, most = self._bounds.get(key, widest)
        if not least < goal <= most:
            return goal <= least
        reached = self._reaches(hands, leader, (), seat, goal)
        self._bounds[key] = (goal, most) if reached else (least, goal - 1)
        return reached

    def _all_gains(self, hands: _Hands, leader: int, table: _Table) -> frozenset[PointsToCome]:
        if not table and hands[leader].bit_count() == 1:  # the last trick plays itself
            table = tuple(hands[left_of(leader, place)].bit_length() - 1 for place in SEATS)
            taker, points = self._take((0,) * len(SEATS), leader, table)
            return frozenset({tuple(points * (seat == taker) for seat in SEATS)})
        if len(table) < len(SEATS):
            lines = (
                self._all_gains(*_after(hands, leader, table, card))
                for card in self._choices(hands, leader, table)
            )
            return frozenset().union(*lines) or _NO_GAINS
        taker, points = self._take(hands, leader, table)
        if (hands, taker) not in self._gains:
            self._gains[hands, taker] = self._all_gains(hands, taker, ())
        gained = [points * (seat == taker) for seat in SEATS]
        return frozenset(tuple(map(add, later, gained)) for later in self._gains[hands, taker])

    def _take(self, hands: _Hands, leader: int, table: _Table) -> tuple[int, int]:
        """Who takes a full trick, and what it is worth."""
        winning = 0
        for place, card in enumerate(table):
            if self._beating[table[winning]] >> card & 1:
                winning = place
        cost = sum(self._costs[card] for card in table) + (0 if hands[leader] else self._kitty_cost)
        return left_of(leader, winning), TRICK_POINTS - cost

    def _choices(self, hands: _Hands, leader: int, table: _Table) -> Iterator[int]:
        """The legal cards, with one standing for all that no cost and no other card tells apart."""
        hand = hands[left_of(leader, len(table))]
        legal = (table and hand & self._following[table[0]]) or hand
        others = sum(hands) - hand + sum(1 << card for card in table)
        kinds = set()
        while legal:
            card = legal.bit_length() - 1
            legal -= 1 << card
            kind = self._following[card], others & self._beating[card], self._costs[card]
            if kind not in kinds:
                kinds.add(kind)
                yield card


def _unpack(position: Position) -> tuple[_Hands, int, _Table]:
    table = tuple(_PLACES[card] for card in position.trick.cards)
    return tuple(map(_mask, position.hands)), position.trick.leader, table


def _after(hands: _Hands, leader: int, table: _Table, card: int) -> tuple[_Hands, int, _Table]:
    kept = ~(1 << card)
    return (hands[0] & kept, hands[1] & kept, hands[2] & kept), leader, (*table, card)
