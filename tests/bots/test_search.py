import numpy as np
import pytest

from game.bots.habits import blended
from game.bots.lookahead import Lookahead
from game.bots.network import PolicyPass
from game.bots.search import Effort, Search
from game.bots.tables import Tables
from game.bots.weights import shipped_weights
from tests.bots.tables import random_round, round_between, turn_in, worlds_of


@pytest.fixture
def looks(monkeypatch):
    """How many cards and playouts each batch of the search had."""
    sizes, playouts = [], Lookahead.playouts

    def counted(self, sample, cards, *how):
        sizes.append((len(cards), len(sample)))
        return playouts(self, sample, cards, *how)

    monkeypatch.setattr(Lookahead, "playouts", counted)
    return sizes


def test_only_close_choices_get_every_look(looks):
    taken = []
    for seed in range(12):
        Search(shipped_weights(), turn_in(random_round(seed, 3))).best()
        plan = Effort.at(16).looks[: len(looks)]
        assert np.cumsum([size for _, size in looks]).tolist() == [look.playouts for look in plan]
        assert all(2 <= cards <= look.cards for (cards, _), look in zip(looks, plan, strict=True))
        taken.append(len(looks))
        looks.clear()
    assert {1, 3} <= set(taken)


def test_a_card_meets_the_same_worlds_and_luck_alone_as_beside_others():
    view = turn_in(round_between(["hard"] * 3, 3, 30))
    together, alone = Search(shipped_weights(), view), Search(shipped_weights(), view)
    cards = sorted({together.option_for(card) for card in view.legal_plays})
    assert len(cards) > 1
    assert together.outcomes(cards)[-1] == pytest.approx(alone.outcomes(cards[-1:])[0], abs=1e-4)


def test_tables_that_share_a_rating_get_the_one_that_each_would_get_alone():
    view, rng = turn_in(round_between(["hard"] * 3, 5, 33)), np.random.default_rng(1)
    manners = np.zeros((48, 2, 3), np.float32)
    manners[:, 1] = rng.random((48, 3))
    tables = Tables(shipped_weights(), worlds_of(view, size=48).batch, manners, 2, rng)
    for _ in range(9):
        tables.copy(np.array([0, 5]))
        batch, ratings = tables.batch, tables.ratings()
        logits = PolicyPass(shipped_weights(), batch, batch.options).logits
        assert (np.isfinite(ratings) == np.isfinite(logits)).all()
        rounds, cards = np.nonzero(np.isfinite(logits) & (np.isfinite(logits).sum(1) > 1)[:, None])
        habits = tables.manners[rounds, 1, batch.to_play[rounds]]
        alone = blended(batch, rounds, cards, logits[rounds, cards], habits)
        assert ratings[rounds, cards] == pytest.approx(alone, abs=0.01)
        tables.play((np.isfinite(ratings) * rng.uniform(1, 2, ratings.shape)).argmax(axis=1))
