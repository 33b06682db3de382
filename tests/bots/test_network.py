import numpy as np
import pytest

from game.bots.batch.bitboards import SUITS, decks_of, highest_of
from game.bots.network.model import PolicyPass, ValuePass, kinds_of
from game.bots.weights import shipped_weights
from tests.bots.tables import batch_of, random_round, round_between, turn_in, worlds_of
from tests.sweeps import sampled


@pytest.mark.parametrize("plays", sampled([3, 21, 33, 39], quick=[21, 39]))
def test_worlds_that_share_a_suit_are_rated_as_each_would_be_alone(plays):
    weights, view = shipped_weights(), turn_in(round_between(["hard"] * 3, 5, plays))
    worlds = worlds_of(view, size=16).batch.take(np.tile(np.arange(16), 3))
    worlds.play(highest_of(decks_of(worlds.legal)))  # the next hand differs from world to world
    worlds.evidence[..., :16] = 0  # and these differ from their copies in the card odds alone
    together = PolicyPass(weights, worlds, worlds.options)
    kinds, _ = kinds_of(together.inputs.suits)
    assert SUITS < len(kinds) < SUITS * len(worlds)
    for world, logits in enumerate(together.logits):
        one = worlds.take(np.array([world]))
        assert logits == pytest.approx(PolicyPass(weights, one, one.options).logits[0], abs=0.01)


def test_the_value_expects_less_of_a_seat_that_plays_loosely():
    batch = batch_of([random_round(seed, 0) for seed in range(96)])
    steady, loose = np.zeros((2, len(batch), 2, 3), np.float32)
    loose[:, 0, 1] = 4
    both = [ValuePass(shipped_weights(), batch, each).points for each in (steady, loose)]
    assert batch.by_seat(both[0] - both[1])[1].mean() > 0.2
