"""A batch as the policy's inputs: what the seat that is to play knows."""

from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Floats, Ints
from game.bots.batch.bitboards import RANKS
from game.bots.batch.rounds import Batch
from game.bots.network.inputs import policy_bits
from game.bots.network.inputs.bit_fields import WORD, unpack
from game.bots.network.inputs.card_odds import CARD_ODDS, SUIT_ODDS, CardOdds
from game.bots.network.inputs.match_score import LEFT_THREAT, MATCH_INPUTS, match_inputs
from game.bots.network.inputs.policy_bits import SUIT_BITS, SuitFacts

SUIT_INPUTS = SUIT_BITS + SUIT_ODDS
TABLE_INPUTS = 2 * WORD + MATCH_INPUTS
CARD_INPUTS = 2 * WORD + CARD_ODDS


@dataclass(frozen=True, slots=True)
class SeatInputs:
    """They are the same however the unseen cards lie between the other two hands."""

    suits: Floats  # (suit * round, SUIT_INPUTS)
    table: Floats  # (round, TABLE_INPUTS)
    cards: Floats  # (option, CARD_INPUTS)
    suit_rows: Ints  # for each option, its row of `suits`, rising
    rounds: Ints  # for each option, its round
    numbers: Ints  # for each option, its card


def seat_inputs(batch: Batch, options: Ints) -> SeatInputs:
    size, match, free_slots = len(batch), match_inputs(batch), batch.free_slots
    bits = np.unpackbits(options.astype("<u2", order="C").view(np.uint8), bitorder="little")
    suit_rows, ranks = bits.reshape(-1, 16).nonzero()
    suit_numbers, rounds = np.divmod(suit_rows, size)

    facts = np.stack(np.broadcast_arrays(*SuitFacts.of(batch, options)))
    by_row = facts.reshape(len(facts), -1)
    suits, trumps = SuitFacts(*facts), SuitFacts(*facts[:, 0])
    led = SuitFacts(*by_row.take(batch.led * size + np.arange(size), axis=1))
    of_options = SuitFacts(*by_row.take(suit_rows, axis=1))

    suit_bits = unpack(*policy_bits.suit_words(batch, suits, trumps, free_slots))[:, :SUIT_BITS]
    trick = policy_bits.trick_word(batch, led, trumps, match[:, LEFT_THREAT])
    split = policy_bits.split_word(batch, led, trumps, free_slots)
    cards = policy_bits.card_word(of_options, ranks, batch.penalty.take(rounds))
    suit_odds, card_odds = CardOdds.of(batch, *free_slots).inputs(batch.led, suit_rows, ranks)
    return SeatInputs(
        suits=np.concatenate([suit_bits, suit_odds], axis=1),
        table=np.concatenate([unpack(trick, split), match], axis=1),
        cards=np.concatenate([unpack(cards, trick.take(rounds)), card_odds], axis=1),
        suit_rows=suit_rows,
        rounds=rounds,
        numbers=suit_numbers * RANKS + ranks,
    )
