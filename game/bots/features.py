"""A batch as the networks' inputs. Changing any of it means training them again."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from game.bots import words
from game.bots.arrays import Flags, Floats, Ints
from game.bots.batch import EACH_PLACE, PLACES, Batch
from game.bots.holdings import EACH_SUIT, KNAVE, RANKS, SUITS
from game.bots.hunches import CARD_HUNCHES, SUIT_HUNCHES, Hunch
from game.bots.standings import RACE_INPUTS, race_inputs, race_inputs_of_one
from game.bots.tallies import WORD, bits_of, close_up, count, tally, unpack
from game.bots.words import LEFT, RIGHT, SUIT_BITS, Suit, Table
from game.rules.scoring import TRICK_POINTS

SUIT_INPUTS = SUIT_BITS + SUIT_HUNCHES
TRICK_INPUTS = 2 * WORD
CARD_INPUTS = 2 * WORD + CARD_HUNCHES
OPEN_SUIT_INPUTS = 4 * WORD
OPEN_TABLE_INPUTS = RACE_INPUTS + 2 * PLACES
WIDE_WHIM = 4.0  # noise is told as a share of this

_FOR_A_CARD = Suit._fields.index("voids")  # the fields before it are all that a card's word reads


@dataclass(frozen=True, slots=True)
class SeatInputs:
    """What the seat that is to play knows. It cannot tell the other two hands apart."""

    suits: Floats  # (suit * round, SUIT_INPUTS)
    table: Floats  # (round, TRICK_INPUTS + RACE_INPUTS)
    cards: Floats  # (option, CARD_INPUTS)
    slots: Ints  # for each option, its row of `suits`, rising
    rounds: Ints  # for each option, its round
    numbers: Ints  # for each option, its card


class _Spelt(NamedTuple):
    """All but the hunches, and what those need."""

    suits: Floats
    table: Floats
    cards: Floats
    race: Floats
    rooms: Sequence[Ints]
    slots: Ints
    ranks: Ints


def seat_inputs(batch: Batch, options: Ints) -> SeatInputs:
    spelt = (_spell_one if len(batch) == 1 else _spell_many)(batch, options)
    of_suits, of_cards = Hunch.of(batch, *spelt.rooms).inputs(batch.led, spelt.slots, spelt.ranks)
    suits, rounds = np.divmod(spelt.slots, len(batch))
    return SeatInputs(
        np.concatenate([spelt.suits[:, :SUIT_BITS], of_suits], axis=1),
        np.concatenate([spelt.table, spelt.race], axis=1),
        np.concatenate([spelt.cards, of_cards], axis=1),
        *(spelt.slots, rounds, suits * RANKS + spelt.ranks),
    )


def _suit_facts(batch: Batch, options: Ints) -> tuple[Ints | Flags, ...]:
    """As `Suit.of` takes them."""
    return batch.hands, batch.voids, batch.spared, options, batch.costs


def _trick_facts(batch: Batch) -> tuple[Ints, ...]:
    """As `Table.of` takes them, before the rooms."""
    return batch.tricks_left, batch.led, batch.top, batch.top_place, batch.penalty


def _spell_many(batch: Batch, options: Ints) -> _Spelt:
    size, race, rooms = len(batch), race_inputs(batch), batch.rooms
    bits = np.unpackbits(options.astype("<u2", order="C").view(np.uint8), bitorder="little")
    slots, ranks = bits.reshape(-1, 16).nonzero()
    facts = _suit_facts(batch, options)
    fields = np.stack(np.broadcast_arrays(*Suit.of(batch.place, batch.top, EACH_SUIT, *facts)))
    flat, rounds = fields.reshape(len(fields), -1), slots % size
    suits, trumps = Suit(*fields), Suit(*fields[:, 0])
    table = Table.of(batch.place, (*_trick_facts(batch), *rooms), suits.voids, race[:, 0])
    led = Suit(*flat.take(table.led * size + np.arange(size), axis=1))
    trick, split = words.table_words(led, trumps, table)
    of_cards = Suit(*flat[:_FOR_A_CARD].take(slots, axis=1))
    cards = words.card_word(of_cards, ranks, table.penalty.take(rounds))
    by_suit = words.suit_words(suits, trumps, table)
    spelt = unpack(*by_suit), unpack(trick, split), unpack(cards, trick.take(rounds))
    return _Spelt(*spelt, race, rooms, slots, ranks)


def _spell_one(batch: Batch, options: Ints) -> _Spelt:
    """The same for one round, in plain numbers: NumPy's calls would take most of `hard`'s time."""
    place, needs = batch.place, batch.needs.T.tolist()[0]
    tricks_left, led, top, _, penalty = numbers = [fact.item() for fact in _trick_facts(batch)]
    by_suit = zip(*(fact.T.tolist()[0] for fact in _suit_facts(batch, options)), strict=True)
    suits = [Suit.of(place, top, number, *each) for number, each in enumerate(by_suit)]
    costs = sum(((suit.own | suit.unseen) >> KNAVE & 1) * suit.cost for suit in suits)
    points_left = tricks_left * TRICK_POINTS - penalty - costs
    race = race_inputs_of_one(needs[place:] + needs[:place], points_left, tricks_left)
    rooms = [
        tricks_left - (place + side >= PLACES) - _pinned_by(other, suits)
        for side, other in ((LEFT, RIGHT), (RIGHT, LEFT))
    ]
    table = Table.of(place, numbers + rooms, [suit.voids for suit in suits], race.item(0))
    trick, split = words.table_words(suits[led], suits[0], table)
    told = [word for suit in suits for word in words.suit_words(suit, suits[0], table)]
    told += trick, split
    cards = [(suit.number, rank) for suit in suits for rank in _ranks_in(suit.options)]
    for slot, rank in cards:
        told += words.card_word(suits[slot], rank, penalty), trick
    pairs = bits_of(np.array(told, "<u4")).reshape(-1, 2 * WORD)
    spelt = pairs[: 2 * SUITS].reshape(SUITS, -1), pairs[2 * SUITS, None], pairs[2 * SUITS + 1 :]
    slots, ranks = np.array(cards).T
    return _Spelt(*spelt, race, [np.array([room]) for room in rooms], slots, ranks)


def _pinned_by(side: int, suits: Sequence[Suit]) -> int:
    """How many unseen cards that side's voids put in the other hand."""
    return sum(suit.unseen.bit_count() for suit in suits if suit.voids >> side & 1)


def _ranks_in(holding: int) -> list[int]:
    return [rank for rank in range(holding.bit_length()) if holding >> rank & 1]


_OPEN_LENGTHS = tally(7, 7, 7, 1, 1)
_OPEN_KNAVE = tally(4, 4, 4, 2, 2, 2, 3, 3, 3, 1, 1, 1)
_OPEN_TRUMPS = tally(1, 1, 1, 7, 7, 7, 8)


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
