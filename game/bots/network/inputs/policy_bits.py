"""The bits among the policy's inputs, packed as 32-bit words.

Ranks matter only in their order among the cards still in hand, so holdings are compressed over the
cards that are gone. A knave's cost is told up to 4, and a larger one as 4.
"""

from math import comb
from typing import NamedTuple

import numpy as np

from game.bots.arrays import Floats, Ints
from game.bots.batch.bitboards import EACH_SUIT, KNAVE, RANKS, UNDER_KNAVE, WHOLE_SUIT, count
from game.bots.batch.rounds import PLACES, Batch
from game.bots.network.inputs.bit_fields import WORD, Field, IntOrArray, compress, flag, pack, unary
from game.rules.view import HAND_SIZE

OWN, LEFT, RIGHT = range(PLACES)
SUIT_BITS = 3 * WORD + 8  # the last word is short


class SuitFacts(NamedTuple):
    """Suits as the seat that is to play knows them."""

    suit: IntOrArray
    own: IntOrArray
    unseen: IntOrArray
    options: IntOrArray
    cost: IntOrArray
    winners: IntOrArray  # the ranks that would take the lead in the trick
    voids: IntOrArray  # bits OWN, LEFT and RIGHT
    spared: IntOrArray  # the same

    @staticmethod
    def of(batch: Batch, options: Ints) -> "SuitFacts":
        """Each field is (suit, round), or broadcasts to that."""
        own, left, right = ((batch.place + side) % PLACES for side in (OWN, LEFT, RIGHT))
        top_suit, top_rank = np.divmod(batch.top, RANKS)
        higher = (top_suit == EACH_SUIT) * (-2 << top_rank) if batch.place else -1
        return SuitFacts(
            suit=EACH_SUIT,
            own=batch.hands[own],
            unseen=batch.hands[left] | batch.hands[right],
            options=options,
            cost=batch.costs,
            winners=higher | ((EACH_SUIT == 0) & (top_suit > 0)) * WHOLE_SUIT,
            voids=batch.voids[own] | batch.voids[left] << LEFT | batch.voids[right] << RIGHT,
            spared=batch.spared[own] | batch.spared[left] << LEFT | batch.spared[right] << RIGHT,
        )


def _void_steps() -> Ints:
    """By a hand's free slots, the other hand's, and a suit's unseen cards: 0 to 4."""
    odds = np.zeros((HAND_SIZE + 1, HAND_SIZE + 1, RANKS + 1))
    for slots, rest, length in np.ndindex(odds.shape):
        if 0 < length <= rest:
            ways = comb(slots + rest - length, slots)
            odds[slots, rest, length] = ways / comb(slots + rest, slots)
    return np.searchsorted([0.1, 0.3, 0.6, 0.99], odds)


_VOID_STEPS = _void_steps()


def _void_odds(suit: SuitFacts, free_slots: tuple[Ints, Ints], side: int) -> IntOrArray:
    """0 to 4, as it is likely that the seat has none of a suit that is still out."""
    slots, rest = free_slots if side == LEFT else free_slots[::-1]
    odds, shown = _VOID_STEPS[slots, rest, count(suit.unseen)], suit.voids >> LEFT
    return odds * (shown == 0) + 4 * ((shown == side) & (suit.unseen > 0))


def suit_words(
    batch: Batch, suit: SuitFacts, trumps: SuitFacts, free_slots: tuple[Ints, Ints]
) -> tuple[IntOrArray, ...]:
    own, unseen = suit.own, suit.unseen
    live = own | unseen
    live_count, has_knave = count(live), live >> KNAVE & 1
    own_order = compress(own, live)
    unseen_order = own_order ^ (1 << live_count) - 1
    order = pack(
        own_from_the_top=Field(11, (own_order << 11) >> live_count),
        unseen_from_the_top=Field(11, (unseen_order << 11) >> live_count),
        own_from_the_bottom=Field(5, own_order & 0b11111),
        unseen_from_the_bottom=Field(5, unseen_order & 0b11111),
    )
    lengths = pack(
        own=unary(7, count(own)),
        unseen=unary(9, count(unseen)),
        own_over_knave=unary(3, has_knave * count(own >> KNAVE + 1)),
        own_under_knave=unary(4, has_knave * count(own & UNDER_KNAVE)),
        unseen_over_knave=unary(3, has_knave * count(unseen >> KNAVE + 1)),
        unseen_under_knave=unary(4, has_knave * count(unseen & UNDER_KNAVE)),
        is_trump=flag(suit.suit == 0),
        is_side_suit=flag(suit.suit > 0),
    )
    context = pack(
        own_knave_cost=unary(4, (own >> KNAVE & 1) * suit.cost),
        unseen_knave_cost=unary(4, (unseen >> KNAVE & 1) * suit.cost),
        voids=Field(3, suit.voids),
        spared=Field(3, suit.spared * has_knave),
        others_trump_voids=Field(2, trumps.voids >> LEFT),
        is_led=flag((suit.suit == batch.led) & (batch.place > 0)),
        own_trumps=unary(5, count(trumps.own)),
        unseen_trump_pairs=unary(6, (count(trumps.unseen) + 1) // 2),
        place=unary(2, batch.place),
        sixes_of_tricks_left=unary(2, batch.tricks_left // 6),
    )
    void_odds = pack(
        left=unary(4, _void_odds(suit, free_slots, LEFT)),
        right=unary(4, _void_odds(suit, free_slots, RIGHT)),
    )
    return order, lengths, context, void_odds


def trick_word(batch: Batch, led: SuitFacts, trumps: SuitFacts, left_threat: Floats) -> IntOrArray:
    """`left_threat` is from -2 to 2: how much nearer to winning the left is than the right."""
    is_led = batch.place > 0
    over, under = (led.unseen & led.winners) * is_led, (led.unseen & ~led.winners) * is_led
    left_is_winning = (batch.top_place == (batch.place + LEFT) % PLACES) & is_led
    has_knave = (led.own | led.unseen) >> KNAVE & is_led
    return pack(
        unseen_over=unary(3, count(over)),
        unseen_under=unary(4, count(under)),
        penalty=unary(5, batch.penalty),
        place=unary(2, batch.place),
        left_is_winning=flag(left_is_winning),
        is_trumped=flag(batch.top // RANKS != batch.led),
        trumps_are_led=flag((batch.led == 0) & is_led),
        can_follow=flag((led.own > 0) & is_led),
        half_cost_of_knave_under=unary(2, (under >> KNAVE & 1) * (led.cost + 1) // 2),
        left_is_void=flag(led.voids >> LEFT & is_led),
        left_spared_the_knave=flag(led.spared >> LEFT & has_knave),
        left_has_no_trumps=flag(trumps.voids >> LEFT & 1),
        bias=flag(1),
        takers_threat=unary(4, (left_threat * (4 * left_is_winning - 2) + 2.5).astype(int)),
        threes_of_tricks_left=unary(4, batch.tricks_left // 3),
    )


def split_word(
    batch: Batch, led: SuitFacts, trumps: SuitFacts, free_slots: tuple[Ints, Ints]
) -> IntOrArray:
    """How the unseen cards are split between the other two hands."""
    left_slots, right_slots = free_slots
    voids = batch.voids.sum(axis=1)
    return pack(
        lefts_share=unary(8, (9 * left_slots + 4) // (left_slots + right_slots + 1)),
        left_led_void_odds=unary(4, _void_odds(led, free_slots, LEFT) * (batch.place > 0)),
        left_trump_void_odds=unary(4, _void_odds(trumps, free_slots, LEFT)),
        right_trump_void_odds=unary(4, _void_odds(trumps, free_slots, RIGHT)),
        left_voids=unary(3, voids[(batch.place + LEFT) % PLACES]),
        right_voids=unary(3, voids[(batch.place + RIGHT) % PLACES]),
        left_slots=unary(3, left_slots),
        right_slots=unary(3, right_slots),
    )


def card_word(suit: SuitFacts, rank: Ints, penalty: Ints) -> IntOrArray:
    own, unseen, winners = suit.own, suit.unseen, suit.winners
    above, below, wins = -2 << rank & WHOLE_SUIT, (1 << rank) - 1, winners >> rank & 1
    has_knave, is_over_knave = (own | unseen) >> KNAVE & 1, rank > KNAVE
    return pack(
        unseen_above=unary(6, count(unseen & above)),
        unseen_below=unary(6, count(unseen & below)),
        own_above=unary(3, count(own & above)),
        own_below=unary(4, count(own & below)),
        cost=unary(4, (rank == KNAVE) * suit.cost),
        is_over_knave=flag(has_knave & is_over_knave),
        is_under_knave=flag(has_knave & (rank < KNAVE)),
        may_catch_knave=flag(unseen >> KNAVE & is_over_knave),
        wins=flag(wins),
        wins_a_penalty=flag(wins & (penalty > 0)),
        lower_card_wins=flag(own & winners & below > 0),
        higher_option_ducks=flag(suit.options & ~winners & above > 0),
        is_trump=flag(suit.suit == 0),
        has_higher_option=flag(suit.options & above > 0),
    )
