from dataclasses import fields
from functools import cache, partial

import numpy as np
import pytest

from game.bots.batch.bitboards import CARDS_UNDER, EACH_RANK, decks_of
from game.bots.batch.rounds import PLACES, PLAYS, Batch
from game.bots.medium import Count
from game.bots.network.inputs import policy_inputs, value_inputs
from game.bots.network.inputs.bit_fields import unpack
from game.bots.network.inputs.match_score import MATCH_INPUTS
from game.bots.network.inputs.play_evidence import play_with_evidence, position_of
from game.bots.network.inputs.policy_bits import SUIT_BITS
from game.bots.network.model import (
    LATE,
    POINTS_PER_LOGIT,
    POLICIES,
    STEADY_NOISE,
    PolicyPass,
    ValuePass,
)
from game.bots.weights import shipped_weights
from tests.bots.tables import random_round, turn_in
from tools.training import engine
from tools.training.engine import build
from tools.training.engine.build import ENDINGS
from tools.training.losses import forked
from tools.training.seat_models import STEADY
from tools.training.selfplay import play_round

pytestmark = pytest.mark.skipif(build.compiler() is None, reason="training needs a C compiler")
TABLES = 96


@cache
def played(extra_depth=0, tables=TABLES):
    rng = np.random.default_rng(1)
    needs, dealer = rng.integers(1, 40, (PLACES, tables)), rng.integers(PLACES, size=tables)
    return play_round(shipped_weights(), [1], needs, dealer, extra_depth)


def before(turn):
    return engine.batch_of(played().positions[:, turn])


def inspect(batch):
    return engine.inspect(shipped_weights(), batch, played().seat_models[: len(batch)])


def test_the_engine_plays_by_the_rules_of_a_batch():
    batch = before(0)
    for turn, cards in enumerate(played().cards.T):
        assert (decks_of(batch.legal) >> cards & 1).all()
        play_with_evidence(shipped_weights(), batch, cards)
        after, is_live = before(turn + 1), batch.live[:, None] >> EACH_RANK & 1 > 0
        for name in {field.name for field in fields(Batch)} - {"evidence"}:
            assert np.array_equal(getattr(batch, name), getattr(after, name))
        assert np.allclose(batch.evidence[:, is_live], after.evidence[:, is_live], atol=1e-5)


def test_the_engine_tells_the_networks_what_the_game_tells_them():
    def by_suit(words):
        return unpack(*words["suits"].T)

    for turn in range(PLAYS):
        batch = before(turn)
        found = inspect(batch)
        words, inputs = found.seat_inputs, policy_inputs.seat_inputs(batch, batch.options)
        race = words["numbers"][:, :MATCH_INPUTS]
        table = np.concatenate([unpack(*words["table"].T), race], axis=1)
        cards = words["cards"][inputs.rounds, inputs.numbers], words["table"][inputs.rounds, 0]
        suits = np.hstack(
            [by_suit(words)[:, :SUIT_BITS], np.vstack(words["suit_odds"].swapaxes(0, 1))]
        )
        odds = words["card_odds"][inputs.rounds, inputs.numbers]
        assert np.abs(suits - inputs.suits).max() < 1e-4
        assert np.abs(np.hstack([unpack(*cards), odds]) - inputs.cards).max() < 1e-4
        assert np.abs(table - inputs.table).max() < 1e-5
        if batch.place == 0:
            assert np.array_equal(by_suit(found.open_inputs), value_inputs.open_inputs(batch))
            numbers = value_inputs.open_table_inputs(batch, played().seat_models)
            assert np.abs(found.open_inputs["numbers"] - numbers).max() < 1e-5


@pytest.mark.parametrize("turn", [0, 13, 26, 27, 32, 33, 38, 39, 43])
def test_eight_bits_give_nearly_the_games_logits(turn):
    batch = before(turn)
    exact = PolicyPass(shipped_weights(), batch, batch.options).logits
    rough = inspect(batch).logits
    is_option = np.isfinite(exact)
    assert np.array_equal(np.isfinite(rough), is_option)
    assert np.abs(rough[is_option] - exact[is_option]).mean() * POINTS_PER_LOGIT < 0.02


@pytest.mark.parametrize("turn", [0, 24, 27, 42])
def test_eight_bits_give_nearly_the_games_forecasts(turn):
    batch = before(turn)
    exact = ValuePass(shipped_weights(), batch, played().seat_models)
    *points, variance = inspect(batch).forecasts.T
    assert np.abs(points - batch.by_seat(exact.points)).mean() < 0.05
    assert np.abs(np.log(variance / exact.variance)).mean() < 0.1


def test_the_engines_rules_of_thumb_are_mediums():
    for seed in range(200):
        view = turn_in(random_round(seed, seed % PLAYS))
        found = inspect(position_of(shipped_weights(), view)).medium_ratings[0]
        options = np.flatnonzero(np.isfinite(found))
        ratings = [Count(view).rating(CARDS_UNDER[view.trump][card]) for card in options]
        assert ratings
        assert found[options] == pytest.approx(ratings, abs=1e-5)


def test_a_processor_without_wide_instructions_gets_the_same_logits(monkeypatch):
    quick = inspect(before(30)).logits
    monkeypatch.setattr(build, "library", partial(build.library, "-U__AVX2__", "-U__BMI2__"))
    assert inspect(before(30)).logits == pytest.approx(quick, abs=1e-3)


def forked_seats(turns):
    is_forked = np.zeros((TABLES, PLACES), bool)
    for turn in turns:
        is_forked[range(TABLES), before(turn).to_play] |= (played().gains[:, turn] == 0).any(axis=1)
    return is_forked


def test_steady_seats_are_forked_early_in_a_round_and_all_seats_late():
    is_steady = np.array(
        [[tuple(seat) in STEADY for seat in table.T] for table in played().seat_models]
    )
    first_late = PLAYS - LATE * PLACES
    early, late = forked_seats(range(first_late)), forked_seats(range(first_late, PLAYS))
    assert is_steady.any(axis=1).all()
    assert early[is_steady].mean() > 0.95
    assert not early[~is_steady].any()
    assert late[~is_steady].mean() > 0.8


@pytest.mark.parametrize(("noise", "reads"), [(0, True), (STEADY_NOISE + 1, False)])
def test_only_a_steady_seat_reads_the_evidence_of_the_plays(noise, reads):
    seat_models = np.zeros((TABLES, 2, PLACES))
    seat_models[:, 0] = noise
    tables = (
        before(0),
        seat_models,
        np.zeros((TABLES, PLACES, ENDINGS.shape[1])),
        np.arange(TABLES),
        0,
    )
    deaf = {**shipped_weights(), "tells": 0 * shipped_weights()["tells"]}
    cards = [engine.play_tables(weights, *tables).cards for weights in (shipped_weights(), deaf)]
    assert np.array_equal(*cards) != reads


def test_extra_depth_lengthens_only_the_forks_of_the_last_ten_tricks():
    quick, patient = played().gains, played(extra_depth=1).gains
    assert np.array_equal(np.isnan(quick), np.isnan(patient))
    assert np.array_equal(quick[:, :21], patient[:, :21], equal_nan=True)
    assert np.nanstd(patient[:, 21:36]) > np.nanstd(quick[:, 21:36])


def test_the_value_expects_less_of_a_seat_that_plays_loosely():
    steady, loose = np.zeros((2, TABLES, 2, PLACES), np.float32)
    loose[:, 0, 1] = 4
    batch = before(3)
    both = [ValuePass(shipped_weights(), batch, each).points for each in (steady, loose)]
    assert batch.by_seat(both[0] - both[1])[1].mean() > 0.2


@pytest.mark.parametrize("stage", POLICIES)
def test_the_gap_between_two_logits_is_about_what_the_forks_find(stage):
    rated, found = [], []
    for batch, gains in forked(played(tables=600), stage):
        logits = PolicyPass(shipped_weights(), batch, batch.options).logits * POINTS_PER_LOGIT
        for table_logits, table_gains in zip(logits, gains, strict=True):
            tried = ~np.isnan(table_gains)
            rated += list(table_logits[tried] - table_logits[tried].mean())
            found += list(table_gains[tried] - table_gains[tried].mean())
    assert np.polyfit(rated, found, 1)[0] == pytest.approx(1, abs=0.35)
