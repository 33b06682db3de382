from dataclasses import fields
from functools import cache, partial

import numpy as np
import pytest

from game.bots import features
from game.bots.batch import PLACES, PLAYS, Batch
from game.bots.holdings import CARDS_UNDER, decks_of
from game.bots.medium import Count
from game.bots.network import POINTS_PER_LOGIT, POLICIES, PolicyPass, ValuePass
from game.bots.tallies import unpack
from game.bots.weights import shipped_weights
from tests.bots.tables import random_round, turn_in
from tools.training import engine
from tools.training.engine import build
from tools.training.lessons import forked
from tools.training.selfplay import play_round

pytestmark = pytest.mark.skipif(build.compiler() is None, reason="training needs a C compiler")
TABLES = 96


@cache
def played():
    rng = np.random.default_rng(1)
    needs, dealer = rng.integers(1, 40, (PLACES, TABLES)), rng.integers(PLACES, size=TABLES)
    return play_round(shipped_weights(), [1], needs, dealer)


def before(turn):
    return engine.batch_of(played().moments[:, turn])


def test_the_engine_plays_by_the_rules_of_a_batch():
    batch = before(0)
    for turn, cards in enumerate(played().cards.T):
        assert (decks_of(batch.legal) >> cards & 1).all()
        batch.play(cards)
        for field in fields(Batch):
            assert np.array_equal(getattr(batch, field.name), getattr(before(turn + 1), field.name))


def test_the_engine_tells_the_networks_what_the_game_tells_them():
    def by_suit(words):
        return unpack(*words["suits"].T)

    for turn in range(PLAYS):
        batch = before(turn)
        found = engine.inspect(shipped_weights(), batch)
        words, inputs = found.seat_words, features.seat_inputs(batch, batch.options)
        table = np.concatenate([unpack(*words["table"].T), words["race"]], axis=1)
        cards = words["cards"][inputs.rounds, inputs.numbers], words["table"][inputs.rounds, 0]
        assert np.array_equal(by_suit(words), inputs.suits)
        assert np.array_equal(unpack(*cards), inputs.cards)
        assert np.abs(table - inputs.table).max() < 1e-5
        if batch.place == 0:
            assert np.array_equal(by_suit(found.open_words), features.open_inputs(batch))


@pytest.mark.parametrize("turn", [0, 13, 26, 27, 29, 39])
def test_eight_bits_give_nearly_the_games_logits(turn):
    batch = before(turn)
    exact = PolicyPass(shipped_weights(), batch, batch.options).logits
    rough = engine.inspect(shipped_weights(), batch).logits
    is_option = np.isfinite(exact)
    assert np.array_equal(np.isfinite(rough), is_option)
    assert np.abs(rough[is_option] - exact[is_option]).mean() * POINTS_PER_LOGIT < 0.02


@pytest.mark.parametrize("turn", [0, 24, 27, 42])
def test_eight_bits_give_nearly_the_games_forecasts(turn):
    batch = before(turn)
    exact = ValuePass(shipped_weights(), batch)
    *points, variance = engine.inspect(shipped_weights(), batch).forecasts.T
    assert np.abs(points - batch.by_seat(exact.points)).mean() < 0.05
    assert np.abs(np.log(variance / exact.variance)).mean() < 0.1


def test_the_engines_rules_of_thumb_are_mediums():
    for seed in range(200):
        view = turn_in(random_round(seed, seed % PLAYS))
        habits = engine.inspect(shipped_weights(), Batch.seen_from(view)).habits[0]
        options = np.flatnonzero(np.isfinite(habits))
        ratings = [Count(view).rating(CARDS_UNDER[view.trump][card]) for card in options]
        assert ratings
        assert habits[options] == pytest.approx(ratings, abs=1e-5)


def test_a_processor_without_wide_instructions_gets_the_same_logits(monkeypatch):
    quick = engine.inspect(shipped_weights(), before(30)).logits
    monkeypatch.setattr(build, "library", partial(build.library, "-U__AVX2__", "-U__BMI2__"))
    assert engine.inspect(shipped_weights(), before(30)).logits == pytest.approx(quick, abs=1e-3)


@pytest.mark.parametrize("stage", POLICIES)
def test_the_gap_between_two_logits_is_about_what_the_forks_find(stage):
    rated, found = [], []
    for batch, gains in forked(played(), stage):
        logits = PolicyPass(shipped_weights(), batch, batch.options).logits * POINTS_PER_LOGIT
        for table_logits, table_gains in zip(logits, gains, strict=True):
            tried = ~np.isnan(table_gains)
            rated += list(table_logits[tried] - table_logits[tried].mean())
            found += list(table_gains[tried] - table_gains[tried].mean())
    assert np.polyfit(rated, found, 1)[0] == pytest.approx(1, abs=0.35)
