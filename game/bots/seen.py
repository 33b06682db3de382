"""A seat's view as a batch of one round. Plain Python is quicker here than `Batch.play`."""

import numpy as np

from game.bots.arrays import Floats, Weights
from game.bots.batch import EACH_PLACE, PLACES, Batch, needs_of
from game.bots.holdings import (
    CARDS,
    COSTS_UNDER,
    EACH_SUIT,
    KNAVE,
    RANKS,
    SUITS,
    TWOS_UNDER,
    deck_of,
    holdings_of,
    number_of,
)
from game.bots.tells import Plays, leans_of
from game.rules import SeatView
from game.rules.scoring import TRICK_POINTS
from game.rules.seats import SEATS, left_of
from game.rules.view import HAND_SIZE

_SIDE_SUITS = (1 << SUITS) - 2
_FLAGS = (np.arange(1 << SUITS)[:, None, None] >> EACH_SUIT & 1).astype(bool)  # (bits, suit, 1)


def seen_from(weights: Weights, view: SeatView) -> Batch:
    """With every unseen card on the seat's left, and no leans of its own: enough for its turn."""
    twos, costs = TWOS_UNDER[view.trump], COSTS_UNDER[view.trump]
    leader, own_place = view.trick.leader, len(view.trick.cards)
    live = (1 << CARDS) - 1 ^ 1 << number_of(view.turned_up, view.trump)
    voids, spared = [0] * PLACES, [0] * PLACES  # a bit for each suit
    needs, others = needs_of(view.totals, view.target), []
    for trick in (*view.tricks, view.trick):
        led = top = top_place = penalty = 0
        for place, card in enumerate(trick.cards):
            number = twos[card.suit] + card.rank
            suit, rank = divmod(number, RANKS)
            at = (trick.leader + place - leader) % PLACES
            if at != own_place:
                others.append((at, number, place, led, top, penalty, live))
            live ^= 1 << number
            if rank == KNAVE:
                penalty += costs[suit]
            if place == 0:
                led, top = suit, number
                continue
            if suit != led:
                voids[at] |= 1 << led
                if rank != KNAVE:
                    spared[at] |= _SIDE_SUITS
            elif rank != KNAVE and (top // RANKS != led or top % RANKS > KNAVE):
                spared[at] |= 1 << led
            if number > top if suit == top // RANKS else suit == 0:
                top, top_place = number, place
        if trick.is_complete:
            needs[left_of(trick.leader, top_place)] -= TRICK_POINTS - penalty
    hand, decks = deck_of(view.hand, view.trump), np.zeros((PLACES, 1), np.int64)
    decks[left_of(view.seat, -leader)], decks[left_of(view.seat, 1 - leader)] = hand, live ^ hand
    return Batch(
        own_place,
        holdings_of(decks),
        _FLAGS.take(voids, axis=0),
        _FLAGS.take(spared, axis=0),
        _leans(weights, others),
        np.array(costs)[:, None],
        np.array([[needs[left_of(leader, place)]] for place in SEATS]),
        *np.array([[HAND_SIZE - len(view.tricks), leader, led, top, top_place, penalty]]).T,
    )


def _leans(weights: Weights, plays: list[tuple[int, int, int, int, int, int, int]]) -> Floats:
    at, cards, place, led, top, penalty, live = np.array(plays, np.int64).reshape(-1, 7).T
    by_play = leans_of(weights, Plays(cards, place, led, top, penalty, holdings_of(live)))
    leans: Floats = (at == EACH_PLACE).astype(np.float32) @ by_play.reshape(CARDS, -1).T
    return leans.reshape(PLACES, SUITS, RANKS, 1)
