import numpy as np
import pytest

from game.bots.network.inputs import policy_inputs
from game.bots.network.inputs.play_evidence import position_of
from game.bots.weights import shipped_weights
from tests.bots.tables import random_round, turn_in

THREAT_BITS = slice(24, 28)


@pytest.mark.parametrize(("taker_total", "bits"), [(-40, 0), (0, 2), (19, 4)])
def test_the_threat_rises_with_the_total_of_the_seat_that_is_taking_the_trick(taker_total, bits):
    round_ = random_round(1, 1)
    totals = np.zeros(3, int)
    totals[round_.trick.leader] = taker_total
    seen = position_of(shipped_weights(), turn_in(round_, tuple(totals.tolist())))
    assert policy_inputs.seat_inputs(seen, seen.options).table[0, THREAT_BITS].sum() == bits
