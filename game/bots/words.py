"""What the policy is told, as 32-bit words. Changing any of it means training it again.

Ranks matter only in their order among the cards still in hand, so holdings are closed up over the
cards that are gone. Everything takes arrays for many rounds, or plain numbers for one.
"""

from collections.abc import Sequence
from math import comb
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Ints
from game.bots.batch import PLACES
from game.bots.holdings import KNAVE, RANKS, WHOLE_SUIT
from game.bots.tallies import WORD, Number, close_up, count, lookup, tally
from game.rules.view import HAND_SIZE

OWN, LEFT, RIGHT = range(PLACES)
UNDER_KNAVE = (1 << KNAVE) - 1
SUIT_BITS = 3 * WORD + 8  # the last word is short

_LENGTHS = tally(7, 9, 3, 4, 3, 4, 1, 1)
_MARKS = tally(4, 4, 8, 1, 5, 6, 2, 2)
_VOIDS = tally(4, 4)
_TRICK = tally(3, 4, 5, 2, 1, 1, 1, 1, 2, 1, 1, 1, 1, 4, 4)
_SPLIT = tally(8, 4, 4, 4, 3, 3, 3, 3)
_CARD = tally(6, 6, 3, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1)


class Suit(NamedTuple):
    """One suit, as the seat that is to play knows it."""

    number: Number
    own: Number
    unseen: Number
    options: Number
    cost: Number
    winners: Number  # the ranks that would take the lead in the trick
    voids: Number = 0  # bits OWN, LEFT and RIGHT
    spared: Number = 0  # the same

    @staticmethod
    def of(place: int, top: Number, number: Number, *facts: Number) -> "Suit":
        """`facts` are the hands, the voids and the spared by place, the options and the cost."""
        hands, voids, spared, options, cost = facts
        left, right = place - 2, place - 1  # counted from the end
        winners = (top // RANKS == number) * (-2 << top % RANKS) if place else -1
        return Suit(
            *(number, hands[place], hands[left] | hands[right], options, cost),
            winners | ((number == 0) & (top >= RANKS)) * WHOLE_SUIT,
            voids[place] + 2 * voids[left] + 4 * voids[right],
            spared[place] + 2 * spared[left] + 4 * spared[right],
        )


class Table(NamedTuple):
    place: int
    tricks_left: Number
    led: Number
    top: Number
    top_place: Number
    penalty: Number
    left_room: Number  # cards in that hand which no void of the other's pins down
    right_room: Number
    left_voids: Number  # how many
    right_voids: Number
    threat: Number  # 0 to 4: how much nearer to winning the trick's taker is than the other seat

    @staticmethod
    def of(place: int, numbers: Sequence[Number], voids: Number, left_threat: Number) -> "Table":
        """`numbers` are the fields from `tricks_left` to the rooms, and `voids` are each suit's."""
        _, _, _, top_place, *_ = numbers
        is_lefts = (top_place == (place + LEFT) % PLACES) & (place > 0)
        threat = left_threat * (4 * is_lefts - 2) + 2.5
        counts = (sum(each >> side & 1 for each in voids) for side in (LEFT, RIGHT))
        return Table._make((place, *numbers, *counts, sum(threat >= step for step in (1, 2, 3, 4))))


def _void_steps() -> Ints:
    odds = np.zeros((HAND_SIZE + 1, HAND_SIZE + 1, RANKS + 1))
    for room, rest, length in np.ndindex(odds.shape):
        if 0 < length <= rest:
            odds[room, rest, length] = comb(room + rest - length, room) / comb(room + rest, room)
    return np.searchsorted([0.1, 0.3, 0.6, 0.99], odds)


_void_step = lookup(_void_steps())


def _void_odds(suit: Suit, table: Table, side: int) -> Number:
    """0 to 4, as it is likely that the seat has none of a suit that is still out."""
    rooms = (table.left_room, table.right_room)
    room, rest = rooms if side == LEFT else rooms[::-1]
    odds = _void_step((room * (HAND_SIZE + 1) + rest) * (RANKS + 1) + count(suit.unseen))
    shown = suit.voids >> LEFT
    return odds * (shown == 0) + 4 * ((shown == side) & (suit.unseen > 0))


def suit_words(suit: Suit, trumps: Suit, table: Table) -> tuple[Number, ...]:
    own, unseen = suit.own, suit.unseen
    live = own | unseen
    own_count, unseen_count, knave = count(own), count(unseen), live >> KNAVE & 1
    live_count = own_count + unseen_count
    own_low = close_up(own, live)
    unseen_low = own_low ^ (1 << live_count) - 1
    order = (own_low << 11) >> live_count | (unseen_low << 11) >> live_count << 11
    order |= (own_low & 31) << 22 | (unseen_low & 31) << 27
    own_around, unseen_around = own * knave, unseen * knave
    lengths = _LENGTHS(
        own_count,
        unseen_count,
        count(own_around >> KNAVE + 1),
        count(own_around & UNDER_KNAVE),
        count(unseen_around >> KNAVE + 1),
        count(unseen_around & UNDER_KNAVE),
        suit.number == 0,
        suit.number > 0,
    )
    marks = _MARKS(
        (own >> KNAVE & 1) * suit.cost,
        (unseen >> KNAVE & 1) * suit.cost,
        0,  # room for the flags below
        (suit.number == table.led) & (table.place > 0),
        count(trumps.own),
        (count(trumps.unseen) + 1) // 2,
        table.place,
        table.tricks_left // 6,
    )
    marks |= (suit.voids | suit.spared * knave << 3 | trumps.voids >> LEFT << 6) << 8
    voids = _VOIDS(_void_odds(suit, table, LEFT), _void_odds(suit, table, RIGHT))
    return order, lengths, marks, voids


def table_words(led: Suit, trumps: Suit, table: Table) -> tuple[Number, Number]:
    """The trick, and how the unseen cards are split."""
    is_led = table.place > 0
    over, under = (led.unseen & led.winners) * is_led, (led.unseen & ~led.winners) * is_led
    trick = _TRICK(
        count(over),
        count(under),
        table.penalty,
        table.place,
        (table.top_place == (table.place + LEFT) % PLACES) & is_led,
        table.top // RANKS != table.led,
        (table.led == 0) & is_led,
        (led.own > 0) & is_led,
        (under >> KNAVE & 1) * (led.cost + 1) // 2,
        led.voids >> LEFT & is_led,
        led.spared >> LEFT & (led.own | led.unseen) >> KNAVE & is_led,
        trumps.voids >> LEFT & 1,
        1,
        table.threat,
        table.tricks_left // 3,
    )
    return trick, _SPLIT(
        (9 * table.left_room + 4) // (table.left_room + table.right_room + 1),
        _void_odds(led, table, LEFT) * is_led,
        _void_odds(trumps, table, LEFT),
        _void_odds(trumps, table, RIGHT),
        table.left_voids,
        table.right_voids,
        table.left_room,
        table.right_room,
    )


def card_word(suit: Suit, rank: Number, penalty: Number) -> Number:
    own, unseen, winners = suit.own, suit.unseen, suit.winners
    above, below, wins = -2 << rank & WHOLE_SUIT, (1 << rank) - 1, winners >> rank & 1
    knave, is_over_knave = (own | unseen) >> KNAVE & 1, rank > KNAVE
    return _CARD(
        count(unseen & above),
        count(unseen & below),
        count(own & above),
        count(own & below),
        (rank == KNAVE) * suit.cost,
        knave & is_over_knave,
        knave & (rank < KNAVE),
        unseen >> KNAVE & is_over_knave,
        wins,
        wins & (penalty > 0),
        own & winners & below > 0,
        suit.options & ~winners & above > 0,
        suit.number == 0,
        suit.options & above > 0,
    )
