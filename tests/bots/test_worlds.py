from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots import create_bot
from game.bots.batch import deck_of
from game.bots.inference import History
from game.bots.weights import shipped_weights
from game.bots.worlds import likely_worlds
from game.rules import Match
from tests.bots.tables import hands_in, random_round
from tests.rules.talk import after, card, dealt


def worlds_of(view, waves=(64, 64, 128)):
    return likely_worlds(shipped_weights(), view, waves, np.random.default_rng(1))


def chance_of(worlds, view, seat, held):
    holds = [held in hands_in(worlds.batch, n, view.trump)[seat] for n in range(len(worlds))]
    return worlds.shares @ holds


@settings(max_examples=40)
@given(st.integers(0, 10**9), st.integers(0, 50), st.integers(0, 2))
def test_every_sampled_world_fits_the_view(seed, plays, seat):
    view = random_round(seed, plays).view(seat)
    worlds = worlds_of(view, (8, 8)).thinned(10, np.random.default_rng(2))
    assert 1 <= len(worlds) <= 10
    assert worlds.shares.sum() == pytest.approx(1)
    for index in range(len(worlds)):
        hands = hands_in(worlds.batch, index, view.trump)
        assert hands[seat] == set(view.hand)
        assert hands[seat - 1] | hands[seat - 2] == set(view.unseen)
        assert tuple(map(len, hands)) == view.hand_sizes
        for hand, voids in zip(hands, view.voids, strict=True):
            assert not {held.suit for held in hand} & voids
        assert worlds.batch.to_play[index] == view.trick.to_play
        assert tuple(20 - worlds.batch.by_seat(worlds.batch.needs)[:, index]) == view.scores


def test_a_seat_that_spares_the_ace_of_hearts_hardly_holds_the_knave():
    round_ = dealt("AH 2H", "3H 4H", "JH 5H")
    view = after(round_, "AH 3H").view(0)
    assert chance_of(worlds_of(view), view, 1, card("JH")) < 0.2  # 0.48 from the sizes alone


def test_the_leaning_waves_give_the_same_chances_as_counting_every_world():
    round_ = Match.new(14).round
    while len(round_.plays) < 30:
        round_ = round_.play(create_bot("medium").choose(round_.view(round_.to_play)))
    view = round_.view(0)
    every = [
        hand
        for hand in combinations(view.unseen, view.hand_sizes[1])
        if not any(held.suit in view.voids[1 if held in hand else 2] for held in view.unseen)
    ]
    assert len(every) > 500
    lefts = np.array([deck_of(hand, view.trump) for hand in every])
    exact = np.exp(History(view).log_likelihoods(shipped_weights(), lefts))
    worlds = worlds_of(view, (256, 256, 1024)).thinned(400, np.random.default_rng(3))
    for held in view.unseen:
        truth = exact @ [held in hand for hand in every] / exact.sum()
        assert chance_of(worlds, view, 1, held) == pytest.approx(truth, abs=0.05)


def test_there_is_noise_only_while_worlds_are_left_out():
    early, late = (worlds_of(random_round(2, plays).view(0)) for plays in (0, 42))
    assert len(late) > 1
    coins = np.arange(len(early)) % 2
    assert early.noise(coins) == pytest.approx(0.5 / len(early) ** 0.5, rel=0.1)
    assert late.noise(np.arange(len(late)) % 2) < 0.01
