"""Single-observer information-set MCTS (Cowling, Powley and Whitehouse, 2012).

Each rollout deals the unseen cards anew, to fit the voids, and walks one shared tree by UCB with
availability counts. Every seat plays for its own score in the round.
"""

import math
from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Doubles, Ints
from game.bots.batch.bitboards import CARDS_UNDER
from game.bots.batch.rounds import PLACES
from game.bots.bot import choices, view_seed
from game.rules import Card, SeatView
from game.rules.seats import left_of
from tools.baseline.rollout import medium_card
from tools.baseline.table import (
    HANDS,
    SCORES,
    SIZE,
    TO_PLAY,
    VOIDS,
    compiled,
    legal_cards,
    lowest,
    play,
    size,
    table_of,
)

ROLLOUTS = 10_000
EXPLORATION = 2.0  # the constant of UCB, in points: about the best of 1.5 to 12 against `medium`

# A node of the tree is a row of these. The root is row 0, so 0 also stands for "none".
_CARD, _SEAT, _PARENT, _CHILD, _SIBLING, _TRIED, _VISITS, _AVAILABLE, _POINTS, _FIELDS = range(10)
_MODULUS, _MULTIPLIER = 2**31 - 1, 48271  # Park and Miller's generator


@dataclass(frozen=True, slots=True)
class BaselinePlayer:
    seed: int = 0
    rollouts: int = ROLLOUTS

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        tree = np.zeros((self.rollouts + 1, _FIELDS), np.int64)
        rng_state = np.array([1 + view_seed(self.seed, view) % (_MODULUS - 1)])
        logs = EXPLORATION**2 * np.log(np.arange(self.rollouts + 2).clip(1))
        left_size = view.hand_sizes[left_of(view.seat)]
        _grow(tree, table_of(view), np.empty(SIZE, np.int64), left_size, rng_state, logs)
        first_cards = tree[1:][tree[1:, _PARENT] == 0]
        return CARDS_UNDER[view.trump][int(first_cards[first_cards[:, _VISITS].argmax(), _CARD])]


@compiled
def _grow(
    tree: Ints, seen: Ints, table: Ints, left_size: int, rng_state: Ints, logs: Doubles
) -> None:
    """One rollout for each spare row of the tree. `logs` is the top of UCB's fraction, by count."""
    for spare in range(1, len(tree)):
        deal_unseen(seen, table, left_size, rng_state)
        node = 0
        while node != spare and legal_cards(table):
            legal = legal_cards(table)
            untried = legal & ~tree[node, _TRIED]
            chosen = _select(tree, node, legal, logs)
            if untried:
                chosen = spare
                _add(tree, node, spare, _any_card(untried, rng_state), table[TO_PLAY])
            node = chosen
            play(table, tree[node, _CARD])
        while table[HANDS + table[TO_PLAY]]:
            play(table, medium_card(table))
        while node:
            tree[node, _VISITS] += 1
            tree[node, _POINTS] += table[SCORES + tree[node, _SEAT]]
            node = tree[node, _PARENT]


@compiled
def _select(tree: Ints, node: int, legal: int, logs: Doubles) -> int:
    best, best_bound = 0, -math.inf
    child = tree[node, _CHILD]
    while child:
        if legal >> tree[child, _CARD] & 1:
            tree[child, _AVAILABLE] += 1
            visits = tree[child, _VISITS]
            exploration = math.sqrt(logs[tree[child, _AVAILABLE]] / visits)
            bound = tree[child, _POINTS] / visits + exploration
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
def deal_unseen(seen: Ints, table: Ints, left_size: int, rng_state: Ints) -> None:
    """Fill `table` with a copy of `seen` in which the unseen cards are shared out."""
    for cell in range(SIZE):
        table[cell] = seen[cell]
    left, right = (seen[TO_PLAY] + 1) % PLACES, (seen[TO_PLAY] + 2) % PLACES
    unseen = seen[HANDS + left]
    hand = unseen & seen[VOIDS + right]
    loose = unseen & ~hand & ~seen[VOIDS + left]
    free_slots, waiting = left_size - size(hand), size(loose)
    while loose:
        goes_left = int(_roll(rng_state, waiting) < free_slots)
        hand |= goes_left * (loose & -loose)
        loose, free_slots, waiting = loose & loose - 1, free_slots - goes_left, waiting - 1
    table[HANDS + left], table[HANDS + right] = hand, unseen ^ hand


@compiled
def _any_card(cards: int, rng_state: Ints) -> int:
    for _ in range(_roll(rng_state, size(cards))):
        cards &= cards - 1
    return lowest(cards)


@compiled
def _roll(rng_state: Ints, sides: int) -> int:
    rng_state[0] = rng_state[0] * _MULTIPLIER % _MODULUS
    return int(rng_state[0]) * sides >> 31
