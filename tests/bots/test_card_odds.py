import numpy as np
import pytest

from game.bots.batch.bitboards import decks_of, number_of
from game.bots.network.inputs import play_evidence
from game.bots.network.inputs.card_odds import CardOdds
from game.bots.network.inputs.play_evidence import position_of
from game.bots.weights import shipped_weights
from tests.bots.tables import cards_in, random_round, round_between, turn_in
from tests.rules.talk import after, card, dealt


def odds_in(view, weights=None):
    seen = position_of(weights or shipped_weights(), view)
    return seen, CardOdds.of(seen, *seen.free_slots)


def chances_on_the_left(view, weights=None):
    sides = odds_in(view, weights)[1].sides.ravel()
    return {held: (1 + sides[number_of(held, view.trump)]) / 2 for held in view.unseen}


def test_with_nothing_learnt_a_card_is_placed_by_the_sizes_of_the_hands():
    view = turn_in(random_round(1, 1))
    chances = chances_on_the_left(
        view, {"evidence": np.zeros(play_evidence.EVIDENCE_CELLS, np.float32)}
    )
    assert list(chances.values()) == pytest.approx([17 / 33] * 33, abs=1e-3)


@pytest.mark.parametrize("seed", range(30))
def test_the_card_odds_respect_the_voids_and_nearly_fill_both_hands(seed):
    view = turn_in(random_round(seed, 20 + seed))
    chances, left = chances_on_the_left(view), (view.seat + 1) % 3
    assert sum(chances.values()) == pytest.approx(view.hand_sizes[left], abs=0.5)
    for held, chance in chances.items():
        assert 0 <= chance <= 1
        assert chance == 0 or held.suit not in view.voids[left]
        assert chance == 1 or held.suit not in view.voids[left - 2]


def test_a_seat_that_keeps_a_knave_off_an_ace_hardly_holds_it():
    view = after(dealt("AH 2H JH", "3H 4H", "6H 5H"), "AH 3H").view(2)
    assert chances_on_the_left(view)[card("JH")] > 0.7  # with seat 0, which led the ace


@pytest.mark.slow
@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_card_odds_place_the_cards_of_any_level_better_than_the_voids_alone(level):
    errors = np.zeros(2)
    for seed in range(15):
        round_ = round_between([level] * 3, seed, 33)
        view = turn_in(round_)
        for index, scale in enumerate((0, 1)):
            chances = chances_on_the_left(view, {"evidence": scale * shipped_weights()["evidence"]})
            hand = round_.hands[(view.seat + 1) % 3]
            errors[index] += sum((chance - (held in hand)) ** 2 for held, chance in chances.items())
    assert errors[1] < 0.92 * errors[0]


@pytest.mark.parametrize("seed", range(5))
def test_an_option_is_told_the_chance_that_each_hand_has_nothing_under_it_or_over_it(seed):
    view = turn_in(random_round(seed, 30 + seed))
    (seen, odds), chances = odds_in(view), chances_on_the_left(view)
    for option in cards_in(decks_of(seen.options)[0], view.trump):
        slot, rank = np.divmod([number_of(option, view.trump)], 13)
        told = odds.inputs(seen.led, slot, rank)[1][0]
        suit = {held: chance for held, chance in chances.items() if held.suit == option.suit}
        under = np.array([chance for held, chance in suit.items() if held.rank < option.rank])
        over = np.array([chance for held, chance in suit.items() if held.rank > option.rank])
        lacks = [np.prod(each) for each in (1 - under, under, 1 - over, over)]
        assert told[:4] == pytest.approx(lacks, abs=0.03)
