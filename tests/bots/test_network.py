import numpy as np
import pytest

from game.bots.batch.bitboards import SUITS, decks_of, highest_of
from game.bots.network.model import PolicyPass
from game.bots.weights import shipped_weights
from tests.bots.tables import round_between, turn_in, worlds_of


@pytest.mark.parametrize("plays", [3, 21, 33, 39])
def test_worlds_that_share_a_suit_are_rated_as_each_would_be_alone(plays):
    weights, view = shipped_weights(), turn_in(round_between(["hard"] * 3, 5, plays))
    worlds = worlds_of(view, size=16).batch.take(np.tile(np.arange(16), 3))
    worlds.play(highest_of(decks_of(worlds.legal)))  # the next hand differs from world to world
    worlds.evidence[..., :16] = 0  # and these differ from their copies in the card odds alone
    together = PolicyPass(weights, worlds, worlds.options)
    assert SUITS < len(together.suit_1) < SUITS * len(worlds)
    for world, logits in enumerate(together.logits):
        one = worlds.take(np.array([world]))
        assert logits == pytest.approx(PolicyPass(weights, one, one.options).logits[0], abs=0.01)
