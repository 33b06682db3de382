"""A batch as the value network's inputs: all three hands, between two tricks."""

import numpy as np

from game.bots.arrays import Floats
from game.bots.batch.bitboards import EACH_SUIT, KNAVE, UNDER_KNAVE, count
from game.bots.batch.rounds import EACH_PLACE, PLACES, Batch
from game.bots.network.inputs.bit_fields import WORD, Field, compress, flag, pack, unary, unpack
from game.bots.network.inputs.match_score import MATCH_INPUTS, match_inputs

OPEN_SUIT_INPUTS = 4 * WORD
OPEN_TABLE_INPUTS = MATCH_INPUTS + 2 * PLACES
NOISE_SCALE = 4.0  # a seat's noise is told as a share of this


def _by_place(field: Field) -> Field:
    """Three fields side by side, from one whose bits are (place, ...)."""
    width, (first, second, third) = field
    return Field(PLACES * width, first | second << width | third << 2 * width)


def open_inputs(batch: Batch) -> Floats:
    """(suit * round, OPEN_SUIT_INPUTS)"""
    hands, live = batch.hands, batch.live
    order, counts, has_knave = compress(hands, live), count(hands), live >> KNAVE & 1
    from_the_top = _by_place(Field(10, (order << 10) >> count(live)))
    lengths = pack(
        lengths=_by_place(unary(7, counts)),
        is_trump=flag(EACH_SUIT == 0),
        is_side_suit=flag(EACH_SUIT > 0),
        from_the_bottom=_by_place(Field(3, order & 0b111)),
    )
    knave = pack(
        cost=_by_place(unary(4, (hands >> KNAVE & 1) * batch.costs)),
        over=_by_place(unary(2, has_knave * count(hands >> KNAVE + 1))),
        under=_by_place(unary(3, has_knave * count(hands & UNDER_KNAVE))),
        spared=_by_place(flag(batch.spared & has_knave)),
    )
    context = pack(
        voids=_by_place(flag(batch.voids)),
        trumps=_by_place(unary(7, counts[:, 0])),
        pairs_of_tricks_left=unary(8, batch.tricks_left // 2),
    )
    return unpack(from_the_top.bits, lengths, knave, context)


def open_table_inputs(batch: Batch, seat_models: Floats) -> Floats:
    """How the match stands, and how each place plays: (round, OPEN_TABLE_INPUTS)."""
    seats = (batch.leader + EACH_PLACE) % PLACES
    noise, medium_shares = seat_models[np.arange(len(batch)), :, seats].T
    return np.concatenate([match_inputs(batch), noise / NOISE_SCALE, medium_shares], axis=1)
