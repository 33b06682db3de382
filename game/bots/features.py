"""What the networks are told. Changing any of it means training them again.

Ranks matter only in their order among the cards still in hand, so holdings are closed up over the
cards that are gone. Most inputs are bits, built as 32-bit words and unpacked once.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from game.bots.arrays import Floats, Ints
from game.bots.batch import EACH_SUIT, KNAVE, PLACES, RANKS, WHOLE_SUIT, Batch
from game.rules.view import HAND_SIZE

WORD = 32
SUIT_INPUTS = 3 * WORD
TRICK_INPUTS = WORD
CARD_INPUTS = 2 * WORD
RACE_INPUTS = 16
OPEN_SUIT_INPUTS = 4 * WORD

_HOLDINGS = np.arange(WHOLE_SUIT + 1)
_COUNT: Ints = sum(_HOLDINGS >> rank & 1 for rank in range(1, RANKS)) + (_HOLDINGS & 1)
_UNDER_KNAVE = (1 << KNAVE) - 1
_HALF = 7  # tables of half a suit stay in the processor's cache
_HALF_MASK = (1 << _HALF) - 1


def _closed_up_halves() -> Ints:
    live, held = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    closed = np.zeros_like(live)
    for rank in range(_HALF):
        closed |= ((held & live) >> rank & 1) << _COUNT[live & (1 << rank) - 1]
    return closed


_CLOSED_UP = _closed_up_halves()


def _close_up(held: Ints, live: Ints) -> Ints:
    """Bit n says whether the n-th lowest live card is held."""
    low_live = live & _HALF_MASK
    low = _CLOSED_UP.take(low_live << _HALF | held & _HALF_MASK)
    high = _CLOSED_UP.take(live & ~_HALF_MASK | held >> _HALF)
    closed: Ints = high << _COUNT.take(low_live) | low
    return closed


class _Tally:
    """Packs counts into a word: a count of n sets the first n bits of its field."""

    _ROOM = 32  # no count reaches this

    def __init__(self, *widths: int) -> None:
        starts = np.cumsum((0, *widths[:-1]))[:, None]
        counts = np.minimum(np.arange(self._ROOM), np.array(widths)[:, None])
        self._bits = ((1 << counts) - 1 << starts).astype(np.uint32)

    def __call__(self, first: Ints, *rest: Any) -> Ints:
        """The other counts are broadcast to the shape of the first."""
        word: Ints = self._bits[0].take(first)
        for bits, count in zip(self._bits[1:], rest, strict=True):
            word |= bits.take(count)
        return word


def _unpack(*words: Ints) -> Floats:
    packed = np.empty((*words[0].shape, len(words)), "<u4")
    for place, word in enumerate(words):
        packed[..., place] = word
    bits = np.unpackbits(packed.view(np.uint8), bitorder="little")
    return bits.astype(np.float32).reshape(-1, WORD * len(words))


def race_inputs(batch: Batch) -> Floats:
    """How the match stands, for the seat that is to play and then the next two."""
    order = [(batch.place + step) % PLACES for step in range(PLACES)]
    short = (batch.needs[order] - batch.points_left / PLACES).astype(np.float32)
    least = short.min(axis=0)
    spread = np.sqrt(2.5 * np.maximum(least, 0) + (2 + 0.6 * batch.tricks_left))
    odds = np.exp((least - short) / spread)
    inputs = np.empty((RACE_INPUTS, len(batch)), np.float32)
    inputs[0] = (
        np.tanh((short[2] - short[1]) / (2 * spread)) * 2
    )  # how much more the left threatens
    inputs[1:4] = odds * (PLACES / odds.sum(axis=0)) - 1
    inputs[4:7] = np.tanh(short / 4)
    inputs[7:10] = np.tanh(short / 16)
    inputs[10:12] = np.tanh((short[1:] - short[0]) / 4)
    inputs[12] = np.tanh(least / 2)
    inputs[13] = 4 / spread
    inputs[14] = batch.tricks_left / HAND_SIZE * 2 - 1
    inputs[15] = 1
    return inputs.T


@dataclass(frozen=True, slots=True)
class SeatInputs:
    """What the seat that is to play knows. It cannot tell the other two hands apart."""

    suits: Floats  # (suit * round, SUIT_INPUTS)
    table: Floats  # (round, TRICK_INPUTS + RACE_INPUTS)
    cards: Floats  # (option, CARD_INPUTS)
    slots: Ints  # for each option, its row of `suits`, rising
    rounds: Ints  # for each option, its round
    numbers: Ints  # for each option, its card


_LENGTHS = _Tally(7, 9, 3, 4, 3, 4, 1, 1)
_MARKS = _Tally(4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1, 5, 6, 2, 2)
_TRICK = _Tally(3, 4, 5, 2, 1, 1, 1, 1, 2, 1, 1, 1, 1, 4, 4)
_CARD = _Tally(6, 6, 3, 4, 4, 1, 1, 1, 1, 1, 1, 1, 1, 1)


def seat_inputs(batch: Batch, options: Ints) -> SeatInputs:
    place, size = batch.place, len(batch)
    left, right = (place + 1) % PLACES, (place + 2) % PLACES
    own, live = batch.hands[place], batch.live
    unseen = live ^ own
    own_count, unseen_count = _COUNT.take(own), _COUNT.take(unseen)
    live_count = own_count + unseen_count
    knave = live >> KNAVE & 1
    own_cost, unseen_cost = (own >> KNAVE & 1) * batch.costs, (unseen >> KNAVE & 1) * batch.costs
    own_around, unseen_around = own * knave, unseen * knave
    own_low = _close_up(own, live)
    unseen_low = own_low ^ (1 << live_count) - 1
    order = (own_low << 11) >> live_count | (unseen_low << 11) >> live_count << 11
    order |= (own_low & 31) << 22 | (unseen_low & 31) << 27
    is_led = (batch.led == EACH_SUIT) & (place > 0)
    voids, spared = batch.voids, batch.spared & (knave > 0)
    lengths = _LENGTHS(
        own_count,
        unseen_count,
        _COUNT.take(own_around >> KNAVE + 1),
        _COUNT.take(own_around & _UNDER_KNAVE),
        _COUNT.take(unseen_around >> KNAVE + 1),
        _COUNT.take(unseen_around & _UNDER_KNAVE),
        EACH_SUIT == 0,
        EACH_SUIT > 0,
    )
    marks = _MARKS(
        own_cost,
        unseen_cost,
        *voids[[place, left, right]],
        *spared[[place, left, right]],
        *voids[[left, right], 0],
        is_led,
        own_count[0],
        (unseen_count[0] + 1) // 2,
        place,
        batch.tricks_left // 6,
    )

    race = race_inputs(batch)
    top_suit, top_rank = np.divmod(batch.top, RANKS)
    # In each suit, the ranks that would take the lead in the trick.
    winners = (top_suit == EACH_SUIT) * (-2 << top_rank) if place else np.full_like(own, -1)
    winners[0] |= (top_suit > 0) * WHOLE_SUIT
    led_cell = batch.led * size + np.arange(size)
    led_unseen = (unseen * is_led).take(led_cell)
    led_winners = winners.take(led_cell)
    taker_is_left = (batch.top_place == left) & (place > 0)
    threat = np.where(taker_is_left, race[:, 0], -race[:, 0])
    trick = _TRICK(
        _COUNT.take(led_unseen & led_winners),
        _COUNT.take(led_unseen & ~led_winners),
        batch.penalty,
        place,
        taker_is_left,
        top_suit != batch.led,
        (batch.led == 0) & (place > 0),
        (own * is_led).any(axis=0),
        ((led_unseen & ~led_winners) >> KNAVE & 1) * (batch.costs.take(led_cell) + 1) // 2,
        voids[left].take(led_cell) & (place > 0),
        spared[left].take(led_cell) & (place > 0),
        voids[left, 0],
        1,
        (threat * 2 + 2.5).astype(np.int64),
        batch.tricks_left // 3,
    )

    bits = np.unpackbits(options.astype("<u2", order="C").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    slots, rank = found >> 4, found & 15
    suit, rounds = np.divmod(slots, size)
    mine, theirs, winning = own.take(slots), unseen.take(slots), winners.take(slots)
    above, below = -2 << rank, (1 << rank) - 1
    has_knave = knave.take(slots) > 0
    card = _CARD(
        _COUNT.take(theirs & above),
        _COUNT.take(theirs & below),
        _COUNT.take(mine & above),
        _COUNT.take(mine & below),
        (rank == KNAVE) * own_cost.take(slots),
        has_knave & (rank > KNAVE),
        has_knave & (rank < KNAVE),
        (rank > KNAVE) & (unseen_cost.take(slots) > 0),
        winning >> rank & 1,
        (winning >> rank & 1) * (batch.penalty.take(rounds) > 0),
        mine & winning & below > 0,
        options.take(slots) & ~winning & above > 0,
        suit == 0,
        options.take(slots) & above > 0,
    )
    return SeatInputs(
        suits=_unpack(order, lengths, marks),
        table=np.concatenate([_unpack(trick), race], axis=1),
        cards=_unpack(card, trick.take(rounds)),
        slots=slots,
        rounds=rounds,
        numbers=suit * RANKS + rank,
    )


_OPEN_LENGTHS = _Tally(7, 7, 7, 1, 1)
_OPEN_KNAVE = _Tally(4, 4, 4, 2, 2, 2, 3, 3, 3, 1, 1, 1)
_OPEN_TRUMPS = _Tally(1, 1, 1, 7, 7, 7, 8)


def open_inputs(batch: Batch) -> Floats:
    """All three hands, between two tricks: (suit * round, OPEN_SUIT_INPUTS)."""
    hands, live = batch.hands, batch.live
    counts = _COUNT.take(hands)
    knave = live >> KNAVE & 1
    around = hands * knave
    low = _close_up(hands, live)
    high = (low << 10) >> _COUNT.take(live)
    low &= 7
    lengths = _OPEN_LENGTHS(counts[0], counts[1], counts[2], EACH_SUIT == 0, EACH_SUIT > 0)
    costs = (hands >> KNAVE & 1) * batch.costs
    knaves = _OPEN_KNAVE(
        *costs,
        *_COUNT.take(around >> KNAVE + 1),
        *_COUNT.take(around & _UNDER_KNAVE),
        *(batch.spared & (knave > 0)),
    )
    return _unpack(
        high[0] | high[1] << 10 | high[2] << 20,
        lengths | low[0] << 23 | low[1] << 26 | low[2] << 29,
        knaves,
        _OPEN_TRUMPS(*batch.voids, *counts[:, 0], batch.tricks_left // 2),
    )
