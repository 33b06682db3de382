"""A batch as the networks' inputs. Changing any of it means training them again."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.bots import words
from game.bots.arrays import Flags, Floats, Ints
from game.bots.batch import EACH_PLACE, PLACES, Batch
from game.bots.holdings import EACH_SUIT, KNAVE, RANKS, SUITS
from game.bots.hunches import CARD_HUNCHES, SUIT_HUNCHES, Hunch
from game.bots.tallies import WORD, Tally, bits_of, close_up, count, unpack
from game.bots.words import SUIT_BITS, Suit, Table
from game.rules.view import HAND_SIZE

SUIT_INPUTS = SUIT_BITS + SUIT_HUNCHES
TRICK_INPUTS = 2 * WORD
CARD_INPUTS = 2 * WORD + CARD_HUNCHES
RACE_INPUTS = 16
OPEN_SUIT_INPUTS = 4 * WORD
OPEN_TABLE_INPUTS = RACE_INPUTS + 2 * PLACES
WIDE_WHIM = 4.0  # noise is told as a share of this

_FOR_A_CARD = Suit._fields.index("voids")  # the fields before it are all that a card's word reads
# Of the three seats' shortfalls: each on two scales, and then the others' less the own.
_STANDINGS = np.vstack([np.eye(PLACES) / 4, np.eye(PLACES) / 16, [[-1, 1, 0], [-1, 0, 1]]])
_STANDINGS[-2:] /= 4


def race_inputs(batch: Batch) -> Floats:
    """How the match stands, for the seat that is to play and then the next two."""
    needs = batch.needs.take(range(batch.place, batch.place + PLACES), axis=0, mode="wrap")
    short = needs - batch.points_left / PLACES
    least = short.min(axis=0)
    spread = np.sqrt(2.5 * np.maximum(least, 0) + (2 + 0.6 * batch.tricks_left))
    odds = np.exp((least - short) / spread)
    inputs = np.ones((RACE_INPUTS, len(batch)), np.float32)
    # How much more the left threatens than the right.
    inputs[0] = np.tanh((short[2] - short[1]) / (2 * spread)) * 2
    inputs[1:4] = odds * (PLACES / odds.sum(axis=0)) - 1
    inputs[4:12] = np.tanh(_STANDINGS @ short)
    inputs[12] = np.tanh(least / 2)
    inputs[13] = 4 / spread
    inputs[14] = batch.tricks_left * (2 / HAND_SIZE) - 1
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


class _Facts(NamedTuple):
    place: int
    top: Ints
    suits: tuple[Ints | Flags, ...]  # as `Suit.of` takes them
    table: tuple[Ints, ...]  # as `Table.of` takes them
    left_threat: Floats


def seat_inputs(batch: Batch, options: Ints) -> SeatInputs:
    race, rooms = race_inputs(batch), batch.rooms
    bits = np.unpackbits(options.astype("<u2", order="C").view(np.uint8), bitorder="little")
    slots, ranks = bits.reshape(-1, 16).nonzero()
    numbers, rounds = np.divmod(slots, len(batch))
    facts = _Facts(
        batch.place,
        batch.top,
        (batch.hands, batch.voids, batch.spared, options, batch.costs),
        (batch.tricks_left, batch.led, batch.top, batch.top_place, batch.penalty, *rooms),
        race[:, 0],
    )
    spell = _spell_one if len(batch) == 1 else _spell_many
    by_suit, by_table, by_card = spell(facts, slots, ranks)
    of_suits, of_cards = Hunch.of(batch, *rooms).inputs(batch.led, slots, ranks)
    return SeatInputs(
        np.concatenate([by_suit[:, :SUIT_BITS], of_suits], axis=1),
        np.concatenate([by_table, race], axis=1),
        np.concatenate([by_card, of_cards], axis=1),
        *(slots, rounds, numbers * RANKS + ranks),
    )


def _spell_many(facts: _Facts, slots: Ints, ranks: Ints) -> tuple[Floats, ...]:
    size = len(facts.top)
    fields = np.stack(
        np.broadcast_arrays(*Suit.of(facts.place, facts.top, EACH_SUIT, *facts.suits))
    )
    flat, rounds = fields.reshape(len(fields), -1), slots % size
    suits, trumps = Suit(*fields), Suit(*fields[:, 0])
    table = Table.of(facts.place, facts.table, suits.voids, facts.left_threat)
    led = Suit(*flat.take(table.led * size + np.arange(size), axis=1))
    trick, split = words.table_words(led, trumps, table)
    of_cards = Suit(*flat[:_FOR_A_CARD].take(slots, axis=1))
    cards = words.card_word(of_cards, ranks, table.penalty.take(rounds))
    by_suit = words.suit_words(suits, trumps, table)
    return unpack(*by_suit), unpack(trick, split), unpack(cards, trick.take(rounds))


def _spell_one(facts: _Facts, slots: Ints, ranks: Ints) -> tuple[Floats, ...]:
    """The same for one round, in plain numbers: NumPy's calls would take most of `hard`'s time."""
    place, top = facts.place, facts.top.item()
    numbers = [number.item() for number in facts.table]
    by_suit = zip(*(fact.T.tolist()[0] for fact in facts.suits), strict=True)
    suits = [Suit.of(place, top, number, *each) for number, each in enumerate(by_suit)]
    table = Table.of(place, numbers, [suit.voids for suit in suits], facts.left_threat.item())
    trick, split = words.table_words(suits[table.led], suits[0], table)
    told = [word for suit in suits for word in words.suit_words(suit, suits[0], table)]
    told += trick, split
    for slot, rank in zip(slots.tolist(), ranks.tolist(), strict=True):
        told += words.card_word(suits[slot], rank, table.penalty), trick
    pairs = bits_of(np.array(told, "<u4")).reshape(-1, 2 * WORD)
    return pairs[: 2 * SUITS].reshape(SUITS, -1), pairs[2 * SUITS, None], pairs[2 * SUITS + 1 :]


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
    whims, habits = manners[np.arange(len(batch)), :, (batch.leader + EACH_PLACE) % PLACES].T
    return np.concatenate([race_inputs(batch), whims / WIDE_WHIM, habits], axis=1)
