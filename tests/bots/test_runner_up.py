import numpy as np
import pytest

from game.bots.appraisal import chances_between_rounds
from game.bots.batch.bitboards import CARDS, number_of
from game.bots.network.inputs.play_evidence import position_of
from game.bots.network.model import POLICIES
from game.bots.search.runner_up import CLOSE, Forks, Outcomes
from game.bots.search.simulator import Simulator
from game.bots.weights import shipped_weights
from tests.bots.tables import ending, worlds_of
from tests.rules.talk import card


def rollouts(choices, found):
    none = np.zeros(len(choices))
    return Outcomes(none + 0.3, none, np.array(choices), none, np.array(found))


def rated(*rows):
    ratings = np.full((len(rows), CARDS), -np.inf, np.float32)
    for at, row in enumerate(rows):
        ratings[at, : len(row)] = row
    return ratings


def test_a_runner_up_that_keeps_doing_better_raises_only_the_rollouts_with_that_choice():
    improved = rollouts([7] * 594 + [0, 9], [0.1] * 594 + [0, -0.1]).improved
    assert improved == pytest.approx([0.399] * 594 + [0.3, 0.3])


def test_the_seat_cannot_pick_its_card_by_the_hidden_hands():
    assert rollouts([7] * 100, [0.2, -0.2] * 50).improved == pytest.approx([0.3] * 100)


def test_one_lucky_fork_counts_for_little():
    assert rollouts([7], [0.07]).improved == pytest.approx([0.31])


def test_a_rollout_is_forked_once_at_the_seats_first_close_choice():
    forks, close, clear = Forks(4), [1, 3, -20], [CLOSE + 1, 0]
    rounds, cards = forks.make(9, np.array([1, 1, 1, 0], bool), rated(close, clear, [0], close))
    assert (rounds.tolist(), cards.tolist()) == ([0], [0])
    rounds, cards = forks.make(8, np.ones(5, bool), rated(close, [5, -9, 4], [0], clear, close))
    assert (rounds.tolist(), cards.tolist()) == ([1], [2])
    chances = np.array([0.1, 0.2, 0.3, 0.4, 0.6, 0.1])
    first, second = forks.outcomes(chances, np.zeros(4), 1, cards=2)
    assert first.found == pytest.approx([0.5, -0.1])
    assert first.rated == pytest.approx([-0.08, -0.04])
    assert second.improved == pytest.approx([0.3, 0.4])


def test_forks_find_the_lead_that_a_witless_policy_would_miss():
    # It rates all cards alike, so after the ace it leads the knave, which nobody can take.
    weights = shipped_weights() | {f"{stage}_out": np.zeros((32, 1), "f4") for stage in POLICIES}
    view = ending("AD JH 3C", "7C 8C 9C", "TC QC KC")
    simulator, sample = (
        Simulator(weights, view, position_of(weights, view), seed=1),
        worlds_of(view),
    )
    first = [number_of(card("AD"), view.trump)]
    plain, forked = (
        simulator.outcomes(sample, first, 3, each)[0].chances for each in (False, True)
    )
    # The club loses the lead, and the knave then falls on the last trick.
    caught, rid = (chances_between_rounds(end, 20, 0)[0] for end in ((-2, 1, 0), (1, -2, 0)))
    assert plain.improved.mean() == pytest.approx(caught, abs=0.02)
    assert forked.improved.mean() == pytest.approx(rid, abs=0.02)
    assert rid > caught + 0.05
