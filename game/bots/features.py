"""A batch as the networks' inputs. Changing any of it means training them again."""

from dataclasses import dataclass

import numpy as np

from game.bots import words
from game.bots.arrays import Floats, Ints
from game.bots.batch import EACH_PLACE, PLACES, Batch
from game.bots.holdings import EACH_SUIT, KNAVE, RANKS, WHOLE_SUIT
from game.bots.tallies import WORD, Tally, close_up, count, unpack
from game.bots.words import Suit, Table
from game.rules.view import HAND_SIZE

SUIT_INPUTS = 4 * WORD
TRICK_INPUTS = 2 * WORD
CARD_INPUTS = 2 * WORD
RACE_INPUTS = 16
OPEN_SUIT_INPUTS = 4 * WORD
OPEN_TABLE_INPUTS = RACE_INPUTS + 2 * PLACES
WIDE_WHIM = 4.0  # noise is told as a share of this

_FOR_A_CARD = Suit._fields.index("voids")  # the fields before it are all that a card's word reads


def race_inputs(batch: Batch) -> Floats:
    """How the match stands, for the seat that is to play and then the next two."""
    order = [(batch.place + step) % PLACES for step in range(PLACES)]
    short = (batch.needs[order] - batch.points_left / PLACES).astype(np.float32)
    least = short.min(axis=0)
    spread = np.sqrt(2.5 * np.maximum(least, 0) + (2 + 0.6 * batch.tricks_left))
    odds = np.exp((least - short) / spread)
    inputs = np.empty((RACE_INPUTS, len(batch)), np.float32)
    # How much more the left threatens than the right.
    inputs[0] = np.tanh((short[2] - short[1]) / (2 * spread)) * 2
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


def seat_inputs(batch: Batch, options: Ints) -> SeatInputs:
    race = race_inputs(batch)
    suits, table = _facts(batch, options, race[:, 0])
    bits = np.unpackbits(options.astype("<u2", order="C").view(np.uint8), bitorder="little")
    found = np.flatnonzero(bits.view(bool))
    slots, ranks = found >> 4, found & 15
    numbers, rounds = np.divmod(slots, len(batch))
    tell = _tell_one if len(batch) == 1 else _tell_many
    by_suit, by_table, by_card = tell(suits, table, slots, ranks)
    by_table = np.concatenate([by_table, race], axis=1)
    return SeatInputs(by_suit, by_table, by_card, slots, rounds, numbers * RANKS + ranks)


def _facts(batch: Batch, options: Ints, left_threat: Floats) -> tuple[Ints, Table]:
    """The fields of a Suit, as (field, suit, round), and the table."""
    place = batch.place
    order = [(place + step) % PLACES for step in range(PLACES)]
    own, left, right = order
    unseen, voids = batch.hands[left] | batch.hands[right], batch.voids.take(order, axis=0)
    top_suit, top_rank = np.divmod(batch.top, RANKS)
    winners = (top_suit == EACH_SUIT) * (-2 << top_rank) if place else np.full_like(unseen, -1)
    winners[0] |= (top_suit > 0) * WHOLE_SUIT
    suits = np.empty((len(Suit._fields), *unseen.shape), np.int64)
    suits[0] = EACH_SUIT
    suits[1:] = (
        *(batch.hands[own], unseen, options, batch.costs, winners),
        (voids << EACH_PLACE[..., None]).sum(axis=0),
        (batch.spared.take(order, axis=0) << EACH_PLACE[..., None]).sum(axis=0),
        *(batch.signs[left], batch.signs[right]),
    )
    must_be_right, must_be_left = (voids[1:] * count(unseen)).sum(axis=1)
    left_voids, right_voids = voids[1:].sum(axis=1)
    threat = np.where((batch.top_place == left) & (place > 0), left_threat, -left_threat)
    return suits, Table(
        *(place, batch.tricks_left, batch.led, batch.top, batch.top_place, batch.penalty),
        left_room=batch.tricks_left - (left < place) - must_be_left,
        right_room=batch.tricks_left - (right < place) - must_be_right,
        left_voids=left_voids,
        right_voids=right_voids,
        threat=np.maximum(threat * 2 + 2.5, 0).astype(np.int64),
    )


def _tell_many(facts: Ints, table: Table, slots: Ints, ranks: Ints) -> tuple[Floats, ...]:
    size, flat = facts.shape[-1], facts.reshape(len(facts), -1)
    suits, trumps, rounds = Suit(*facts), Suit(*facts[:, 0]), slots % size
    led = Suit(*flat.take(table.led * size + np.arange(size), axis=1))
    trick, split = words.table_words(led, trumps, table)
    of_cards = Suit(*flat[:_FOR_A_CARD].take(slots, axis=1))
    cards = words.card_word(of_cards, ranks, table.penalty.take(rounds))
    by_suit = words.suit_words(suits, trumps, table)
    return unpack(*by_suit), unpack(trick, split), unpack(cards, trick.take(rounds))


def _tell_one(facts: Ints, table: Table, slots: Ints, ranks: Ints) -> tuple[Floats, ...]:
    """The same for one round, in plain numbers: NumPy's calls would take most of `hard`'s time."""
    suits = [Suit(*row) for row in facts[..., 0].T.tolist()]
    table = Table(table.place, *(field.item() for field in table[1:]))
    trick, split = words.table_words(suits[table.led], suits[0], table)
    options = zip(slots.tolist(), ranks.tolist(), strict=True)
    cards = [words.card_word(suits[slot], rank, table.penalty) for slot, rank in options]
    by_suit = zip(*(words.suit_words(suit, suits[0], table) for suit in suits), strict=True)
    return unpack(*by_suit), unpack(trick, split), unpack(cards, trick)


_OPEN_LENGTHS = Tally(7, 7, 7, 1, 1)
_OPEN_KNAVE = Tally(4, 4, 4, 2, 2, 2, 3, 3, 3, 1, 1, 1)
_OPEN_TRUMPS = Tally(1, 1, 1, 7, 7, 7, 8)


def open_inputs(batch: Batch) -> Floats:
    """All three hands, between two tricks: (suit * round, OPEN_SUIT_INPUTS)."""
    hands, live = batch.hands, batch.live
    counts = count(hands)
    knave = live >> KNAVE & 1
    around = hands * knave
    low = close_up(hands, live)
    high = (low << 10) >> count(live)
    low &= 7
    lengths = _OPEN_LENGTHS(counts[0], counts[1], counts[2], EACH_SUIT == 0, EACH_SUIT > 0)
    costs = (hands >> KNAVE & 1) * batch.costs
    knaves = _OPEN_KNAVE(
        *costs,
        *count(around >> KNAVE + 1),
        *count(around & words.UNDER_KNAVE),
        *(batch.spared & (knave > 0)),
    )
    return unpack(
        high[0] | high[1] << 10 | high[2] << 20,
        lengths | low[0] << 23 | low[1] << 26 | low[2] << 29,
        knaves,
        _OPEN_TRUMPS(*batch.voids, *counts[:, 0], batch.tricks_left // 2),
    )


def open_table_inputs(batch: Batch, manners: Floats) -> Floats:
    """How the match stands, and how each place plays: (round, OPEN_TABLE_INPUTS)."""
    whims, habits = manners[:, (batch.leader + EACH_PLACE) % PLACES, np.arange(len(batch))]
    return np.concatenate([race_inputs(batch), whims.T / WIDE_WHIM, habits.T], axis=1)
