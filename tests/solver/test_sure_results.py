from random import Random

import pytest

from game.solver.sure_results import Edge, sure_edges, surely_better
from tests.bots.tables import ending as turn
from tests.rules.talk import card
from tests.solver.endings import ending
from tests.solver.enumeration import near_the_target, outdoing_pairs


@pytest.mark.parametrize(
    ("cards_left", "rounds"),
    [
        ((4, 5, 6), 90),
        pytest.param((7, 8, 9), 45, marks=pytest.mark.slow),
        pytest.param((10, 11), 16, marks=pytest.mark.slow),
    ],
)
def test_sure_results_are_those_of_plain_enumeration(cards_left, rounds):
    luck, found = Random(1), 0
    for seed in range(rounds):
        round_ = ending(seed, cards_left[seed % len(cards_left)])
        for _ in range(600 // rounds):
            view = near_the_target(round_.view(round_.to_play), luck)
            pairs, better = outdoing_pairs(view), surely_better(view)
            assert set(sure_edges(view)) == pairs
            assert set(better) == {wrong for _, wrong in pairs}
            assert all((it, wrong) in pairs and it not in better for wrong, it in better.items())
            found += bool(pairs)
    assert found >= 3


def test_dropping_the_knave_on_the_leader_is_sure_to_win():
    view = turn("JH 3H", "7C", "8C", "AH 2H", standing=(20, 21, 5))
    assert sure_edges(view) == {(card("JH"), card("3H")): Edge.WINS}


@pytest.mark.parametrize("standing", [(3, 4, 5), (40, 4, 5), (3, 40, 5)])
def test_no_card_is_wrong_when_the_match_does_not_hang_on_it(standing):
    assert surely_better(turn("JH 3H", "7C", "8C", "AH 2H", standing=standing)) == {}


def test_a_player_in_a_hurry_may_look_at_fewer_tricks():
    view = turn("JH 3H", "7C", "8C", "AH 2H", standing=(20, 21, 5))
    assert surely_better(view, tricks=2) == {card("3H"): card("JH")}
    assert surely_better(view, tricks=1) == {}
