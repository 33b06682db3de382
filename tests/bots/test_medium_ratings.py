import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.batch.bitboards import number_of
from game.bots.batch.medium_ratings import medium_ratings
from game.bots.medium import Count
from game.bots.network.inputs.play_evidence import position_of
from game.bots.weights import shipped_weights
from game.rules import Rules
from game.rules.view import HAND_SIZE
from tests.bots.tables import any_rules, random_round, turn_in

PLAYS = 3 * HAND_SIZE


@settings(max_examples=40)
@given(st.integers(0, 10**9), st.just(Rules()) | any_rules)
def test_the_ratings_in_a_batch_are_mediums(seed, rules):
    finished = random_round(seed, PLAYS, rules)
    for plays in range(seed % 5, PLAYS, 5):
        view = turn_in(finished.rewind(plays))
        cards = np.array([number_of(card, view.trump) for card in view.legal_plays])
        ratings = medium_ratings(position_of(shipped_weights(), view), np.zeros_like(cards), cards)
        assert ratings == pytest.approx([*map(Count(view).rating, view.legal_plays)], abs=1e-5)
