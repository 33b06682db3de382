import numpy as np
import pytest

from game.bots.batch.medium_ratings import medium_ratings
from game.bots.network.model import POINTS_PER_LOGIT, POLICIES, PolicyPass
from game.bots.search import search
from game.bots.search.rollouts import Rollouts
from game.bots.search.search import MOST_WORK, Effort, Search
from game.bots.search.simulator import Simulator
from game.bots.weights import shipped_weights
from tests.bots.tables import ending, random_round, round_between, turn_in, worlds_of


@pytest.fixture
def looks(monkeypatch):
    """How many cards and rollouts each batch of the search had."""
    sizes, rollouts = [], Simulator.outcomes

    def counted(self, sample, cards, *how):
        sizes.append((len(cards), len(sample)))
        return rollouts(self, sample, cards, *how)

    monkeypatch.setattr(Simulator, "outcomes", counted)
    return sizes


@pytest.fixture
def rated(monkeypatch):
    """How many choices each pass of the policy rated."""
    sizes, rate = [], PolicyPass.__init__

    def counted(self, weights, batch, options):
        sizes.append(len(batch))
        rate(self, weights, batch, options)

    monkeypatch.setattr(PolicyPass, "__init__", counted)
    return sizes


@pytest.mark.slow
def test_only_close_choices_get_every_look(looks):
    taken = []
    for seed in range(12):
        Search(shipped_weights(), turn_in(random_round(seed, 3))).best()
        plan = Effort.at(16).looks[: len(looks)]
        assert np.cumsum([size for _, size in looks]).tolist() == [look.rollouts for look in plan]
        assert all(2 <= cards <= look.cards for (cards, _), look in zip(looks, plan, strict=True))
        taken.append(len(looks))
        looks.clear()
    assert {1, 3} <= set(taken)


@pytest.mark.slow
def test_a_costly_choice_is_cut_down_to_the_most_work(rated, monkeypatch):
    def most_work():
        work = []
        for view in views:
            rated.clear()
            Search(shipped_weights(), view).best()
            work.append(sum(rated))
        return max(work)

    views = [turn_in(round_between(["hard"] * 3, seed, 24)) for seed in (2, 3, 4)]
    assert most_work() <= MOST_WORK
    monkeypatch.setattr(search, "MOST_WORK", 10 * MOST_WORK)
    assert most_work() > MOST_WORK


def test_a_close_choice_gets_its_second_look_at_two_cards_whatever_that_costs(looks, monkeypatch):
    monkeypatch.setattr(search, "MOST_WORK", 0)
    Search(shipped_weights(), turn_in(round_between(["hard"] * 3, 4, 24))).best()
    assert [cards for cards, _ in looks] == [4, 2]


def test_level_cards_whose_rollouts_are_all_forced_get_every_look(looks):
    weights = shipped_weights() | {f"{stage}_out": np.zeros((32, 1), "f4") for stage in POLICIES}
    view = ending("3C 3H", "AD", "KD", trick="QD TD")
    assert Search(weights, view).best() in view.hand
    assert [cards for cards, _ in looks] == [2, 2, 2]


def test_the_coachs_questions_leave_the_looks_of_a_choice_as_they_were(monkeypatch):
    taken, points = [], Search.points

    def noted(self, cards, look):
        taken[-1].append([*cards])
        return points(self, cards, look)

    monkeypatch.setattr(Search, "points", noted)
    view = turn_in(round_between(["hard"] * 3, 4, 27))
    fresh, asked = Search(shipped_weights(), view), Search(shipped_weights(), view)
    asked.outcomes(sorted({asked.option_for(card) for card in view.legal_plays}))
    for each in (fresh, asked):
        taken.append([])
        each.best()
    assert len(taken[0]) > 1
    assert taken[0] == taken[1]


def test_rollouts_count_each_rating_once_and_a_copys_with_its_original(rated):
    view, rng = turn_in(round_between(["hard"] * 3, 5, 33)), np.random.default_rng(1)
    worlds = worlds_of(view, size=48).batch
    rollouts = Rollouts(shipped_weights(), worlds, np.zeros((48, 2, 3), np.float32), 2, rng)
    rollouts.copy(np.array([0, 5]))
    rated.clear()
    for _ in range(6):
        ratings = rollouts.ratings()
        rollouts.play((np.isfinite(ratings) * rng.uniform(1, 2, ratings.shape)).argmax(axis=1))
    assert len(rollouts.work) == 96
    assert rollouts.work.sum() == sum(rated) > 96


def test_a_card_meets_the_same_worlds_and_luck_alone_as_beside_others():
    view = turn_in(round_between(["hard"] * 3, 3, 30))
    together, alone = Search(shipped_weights(), view), Search(shipped_weights(), view)
    cards = sorted({together.option_for(card) for card in view.legal_plays})
    assert len(cards) > 1
    assert together.outcomes(cards)[-1] == pytest.approx(alone.outcomes(cards[-1:])[0], abs=1e-4)


def test_rollouts_that_share_a_rating_get_the_one_that_each_would_get_alone():
    view, rng = turn_in(round_between(["hard"] * 3, 5, 33)), np.random.default_rng(1)
    seat_models = np.zeros((48, 2, 3), np.float32)
    seat_models[:, 1] = rng.random((48, 3))
    rollouts = Rollouts(shipped_weights(), worlds_of(view, size=48).batch, seat_models, 2, rng)
    for _ in range(9):
        rollouts.copy(np.array([0, 5]))
        batch, ratings = rollouts.batch, rollouts.ratings()
        logits = PolicyPass(shipped_weights(), batch, batch.options).logits
        assert (np.isfinite(ratings) == np.isfinite(logits)).all()
        rounds, cards = np.nonzero(np.isfinite(logits) & (np.isfinite(logits).sum(1) > 1)[:, None])
        medium_shares = rollouts.seat_models[rounds, 1, batch.to_play[rounds]]
        medium = medium_ratings(batch, rounds, cards) / POINTS_PER_LOGIT
        alone = (1 - medium_shares) * logits[rounds, cards] + medium_shares * medium
        assert ratings[rounds, cards] == pytest.approx(alone, abs=0.01)
        rollouts.play((np.isfinite(ratings) * rng.uniform(1, 2, ratings.shape)).argmax(axis=1))
