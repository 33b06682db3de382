import numpy as np
import pytest

from game.bots.batch.bitboards import number_of
from game.bots.batch.medium_ratings import medium_ratings
from game.bots.batch.rounds import PLAYS
from game.bots.medium import Count
from game.bots.network.inputs.play_evidence import position_of
from game.bots.weights import shipped_weights
from tests.bots.tables import random_round, turn_in


def test_the_ratings_in_a_batch_are_mediums():
    for seed in range(400):
        view = turn_in(random_round(seed, seed % PLAYS))
        cards = np.array([number_of(card, view.trump) for card in view.legal_plays])
        ratings = medium_ratings(position_of(shipped_weights(), view), np.zeros_like(cards), cards)
        assert ratings == pytest.approx([*map(Count(view).rating, view.legal_plays)], abs=1e-5)
