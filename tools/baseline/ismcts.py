"""Single-observer information-set MCTS (Cowling, Powley and Whitehouse, 2012).

Each playout deals the unseen cards anew, to fit the voids, and walks one shared tree by UCB with
availability counts. Every seat plays for its own score in the round.
"""

import math
from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Ints
from game.bots.batch import CARDS, CARDS_UNDER, PLACES, SUITS
from game.bots.bot import choices, luck
from game.rules import Card, SeatView
from game.rules.seats import left_of
from tools.baseline.playout import rule_of_thumb
from tools.baseline.table import (
    HANDS,
    SCORES,
    SIZE,
    TO_PLAY,
    VOIDS,
    compiled,
    legal_cards,
    length,
    lowest,
    play,
    table_of,
)

PLAYOUTS = 10_000
EXPLORATION = 4.0  # UCB's constant, in points

# A node of the tree is a row of these. The root is row 0, so 0 also stands for "none".
_CARD, _SEAT, _PARENT, _CHILD, _SIBLING, _TRIED, _VISITS, _AVAILABLE, _POINTS, _FIELDS = range(10)
_MODULUS, _MULTIPLIER = 2**31 - 1, 48271  # Park and Miller's generator


@dataclass(frozen=True, slots=True)
class BaselinePlayer:
    seed: int = 0
    playouts: int = PLAYOUTS

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        tree = np.zeros((self.playouts + 1, _FIELDS), np.int64)
        dice = np.array([1 + luck(self.seed, view) % (_MODULUS - 1)])
        left_size = view.hand_sizes[left_of(view.seat)]
        _grow(tree, table_of(view), np.empty(SIZE, np.int64), left_size, dice, EXPLORATION)
        first_cards = tree[1:][tree[1:, _PARENT] == 0]
        return CARDS_UNDER[view.trump][int(first_cards[first_cards[:, _VISITS].argmax(), _CARD])]


@compiled
def _grow(
    tree: Ints, seen: Ints, table: Ints, left_size: int, dice: Ints, exploration: float
) -> None:
    """One playout for each spare row of the tree."""
    for spare in range(1, len(tree)):
        deal_unseen(seen, table, left_size, dice)
        node = 0
        while node != spare and legal_cards(table):
            legal = legal_cards(table)
            untried = legal & ~tree[node, _TRIED]
            chosen = _select(tree, node, legal, exploration)
            if untried:
                chosen = spare
                _add(tree, node, spare, _any_card(untried, dice), table[TO_PLAY])
            node = chosen
            play(table, tree[node, _CARD])
        while table[HANDS + table[TO_PLAY]]:
            play(table, rule_of_thumb(table))
        while node:
            tree[node, _VISITS] += 1
            tree[node, _POINTS] += table[SCORES + tree[node, _SEAT]]
            node = tree[node, _PARENT]


@compiled
def _select(tree: Ints, node: int, legal: int, exploration: float) -> int:
    best, best_bound = 0, -math.inf
    child = tree[node, _CHILD]
    while child:
        if legal >> tree[child, _CARD] & 1:
            tree[child, _AVAILABLE] += 1
            visits = tree[child, _VISITS]
            doubt = math.sqrt(math.log(tree[child, _AVAILABLE]) / visits)
            bound = tree[child, _POINTS] / visits + exploration * doubt
            if bound > best_bound:
                best, best_bound = child, bound
        child = tree[child, _SIBLING]
    return best


@compiled
def _add(tree: Ints, parent: int, node: int, card: int, seat: int) -> None:
    tree[node, _CARD], tree[node, _SEAT], tree[node, _AVAILABLE] = card, seat, 1
    tree[node, _PARENT], tree[node, _SIBLING] = parent, tree[parent, _CHILD]
    tree[parent, _CHILD] = node
    tree[parent, _TRIED] |= 1 << card


@compiled
def deal_unseen(seen: Ints, table: Ints, left_size: int, dice: Ints) -> None:
    """Fill `table` with a copy of `seen` in which the unseen cards are shared out."""
    for cell in range(SIZE):
        table[cell] = seen[cell]
    left, right = (seen[TO_PLAY] + 1) % PLACES, (seen[TO_PLAY] + 2) % PLACES
    unseen = seen[HANDS + left]
    hand = unseen & seen[VOIDS + right]
    loose = unseen & ~hand & ~seen[VOIDS + left]
    room, waiting = left_size - _count(hand), _count(loose)
    for card in range(CARDS):
        if loose >> card & 1:
            goes_left = int(_roll(dice, waiting) < room)
            hand |= goes_left << card
            room, waiting = room - goes_left, waiting - 1
    table[HANDS + left], table[HANDS + right] = hand, unseen ^ hand


@compiled
def _any_card(cards: int, dice: Ints) -> int:
    for _ in range(_roll(dice, _count(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def _count(cards: int) -> int:
    count = 0
    for suit in range(SUITS):
        count += length(cards, suit)
    return count


@compiled
def _roll(dice: Ints, sides: int) -> int:
    dice[0] = dice[0] * _MULTIPLIER % _MODULUS
    return int(dice[0]) * sides >> 31
