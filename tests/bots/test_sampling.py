from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bots.batch.bitboards import deck_of, decks_of, number_of
from game.bots.search.likelihood import PlaysSoFar
from game.bots.search.sampling import Worlds
from game.bots.weights import shipped_weights
from game.rules import Rank
from tests.bots.tables import hands_in, random_round, round_between, worlds_of
from tests.rules.talk import after, card, dealt


def chance_of(worlds, view, seat, held):
    decks = worlds.batch.by_seat(decks_of(worlds.batch.hands))[seat]
    return np.mean(decks >> number_of(held, view.trump) & 1)


@settings(max_examples=40)
@given(st.integers(0, 10**9), st.integers(0, 50), st.integers(0, 2))
def test_every_sampled_world_fits_the_view(seed, plays, seat):
    view = random_round(seed, plays).view(seat)
    worlds = worlds_of(view, (8, 8), 10)
    assert len(worlds) == 10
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
    worlds = worlds_of(view, (256, 1024, 2048), 2000)
    assert chance_of(worlds, view, 1, card("JH")) < 0.2  # 0.48 from the sizes alone


@pytest.mark.slow
@pytest.mark.parametrize("is_filled_up", [False, True])
def test_the_biased_waves_give_the_same_chances_as_counting_every_world(is_filled_up):
    view = round_between(["medium"] * 3, 14, 30).view(0)
    every = [
        hand
        for hand in combinations(view.unseen, view.hand_sizes[1])
        if not any(held.suit in view.voids[1 if held in hand else 2] for held in view.unseen)
    ]
    assert len(every) > 1500
    left_hands = np.array([deck_of(hand, view.trump) for hand in every])
    exact = np.exp(PlaysSoFar(shipped_weights(), view).weigh(left_hands)[0])
    dealer = Worlds(shipped_weights(), view, np.random.default_rng(1))
    for size in (128, 512, len(every) - 641):
        if is_filled_up and size > 128:
            dealer.drawn(size)
        dealer.deal([size])
    worlds = dealer.drawn(2000)
    for held in view.unseen:
        truth = exact @ [held in hand for hand in every] / exact.sum()
        assert chance_of(worlds, view, 1, held) == pytest.approx(truth, abs=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_the_plays_show_which_seat_goes_by_rules_of_thumb(seed):
    round_ = round_between(("easy", "medium", "hard"), seed, 39)
    _, of_medium, of_hard = worlds_of(round_.view(0)).medium_shares.mean(axis=1)
    assert of_medium > 0.7
    assert of_hard < 0.3


@pytest.mark.slow
def test_a_seat_that_always_plays_the_lowest_of_equals_has_none_just_under_its_card():
    believed = []
    for seed in range(48):  # a round has only about two such cards
        view = round_between(["hard"] * 3, seed, 30).view(0)
        worlds = worlds_of(view, size=64)
        for trick in view.tricks:
            for played in trick.cards:
                seat = trick.seat_of(played)
                believed += [
                    chance_of(worlds, view, seat, under)
                    for under in view.unseen
                    if seat and (under.suit, under.rank + 1) == (played.suit, played.rank)
                    if Rank.JACK not in (under.rank, played.rank)
                ]
    assert len(believed) > 60
    assert np.mean(believed) < 0.1  # a third, for a seat that picks among equals at random


@pytest.mark.parametrize("plays", [12, 36])  # the second has few enough worlds to end with them all
def test_more_deals_add_to_the_sample_and_leave_its_start_alone(plays):
    worlds = Worlds(shipped_weights(), random_round(2, plays).view(0), np.random.default_rng(1))
    worlds.deal([4])
    few = worlds.drawn(10)
    worlds.deal([1000])
    many = worlds.drawn(50)
    assert (many.batch.hands[..., :10] == few.batch.hands).all()
    assert len(many.after(10)) == 40
    assert set(many.after(10).picks) - set(few.picks)
    assert (many.odds == 1).all() == (plays == 36)


def test_playing_a_few_of_many_worlds_again_does_not_hide_their_noise():
    sample = worlds_of(random_round(2, 0).view(0), (16,), 256)
    assert sample.standard_error(sample.picks % 2) == pytest.approx(0.5 / 16**0.5, rel=0.05)
    assert sample.relative_variance == pytest.approx(1 / 16, rel=0.05)


def test_with_every_world_dealt_only_the_rollouts_are_noisy():
    sample = worlds_of(random_round(2, 42).view(0), size=256)
    assert len(set(sample.picks)) > 1
    assert sample.standard_error(np.arange(256) % 2) == pytest.approx(0.5 / 256**0.5, rel=0.05)
