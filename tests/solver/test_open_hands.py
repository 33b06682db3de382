from dataclasses import replace
from itertools import combinations
from operator import add

import pytest

from game.rules.seats import SEATS, left_of
from game.solver.open_hands import Solver
from game.solver.position import Position, positions_fitting
from tests.solver.endings import ending, final_scores, sure_score
from tests.sweeps import sampled


@pytest.mark.parametrize("seed", sampled(range(66), quick=range(11)))
def test_the_solver_agrees_with_plain_enumeration(seed):
    round_ = ending(seed, cards_left=1 + seed % 11)
    solver, position = Solver(round_.rules, round_.turned_up), Position.of(round_)
    for card, gains in solver.gains_by_card(position).items():
        ends = {tuple(map(add, round_.scores, gain)) for gain in gains}
        assert ends == final_scores(round_.play(card))
    for seat in SEATS:
        so_far = round_.scores[seat]
        assert solver.sure_points(position, seat) == sure_score(round_, seat) - so_far
    seat = seed % 3
    assert solver.sure_points_by_card(position, seat) == {
        card: sure_score(round_.play(card), seat) - round_.scores[seat]
        for card in round_.legal_plays
    }


def test_a_finished_round_adds_nothing():
    round_ = ending(1, 0)
    assert Solver(round_.rules, round_.turned_up).sure_points(Position.of(round_), 0) == 0


@pytest.mark.parametrize("seed", range(20))
def test_the_positions_of_a_view_are_all_that_break_no_void(seed):
    round_ = ending(seed, 7 + seed % 6)
    view = round_.view(round_.to_play)
    left, right = left_of(view.seat), left_of(view.seat, 2)
    wanted = {
        frozenset(held)
        for held in combinations(view.unseen, len(round_.hands[left]))
        if not any(card.suit in view.voids[left if card in held else right] for card in view.unseen)
    }
    positions = list(positions_fitting(view))
    assert sorted(map(len, wanted)) == [len(round_.hands[left])] * len(positions)
    assert {frozenset(position.hands[left]) for position in positions} == wanted
    assert all(replace(round_, hands=it.hands).view(view.seat) == view for it in positions)
