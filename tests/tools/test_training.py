from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from game.bots.batch.bitboards import decks_of, highest_of
from game.bots.batch.rounds import PLACES
from game.bots.network.model import (
    LAYERS,
    POLICIES,
    SHAPES,
    VALUES,
    PolicyPass,
    ValuePass,
)
from game.bots.network.win_chance import chances_before_deal
from game.bots.weights import ALL_SHAPES, SHIPPED, read_weights, shipped_weights, write_weights
from tools import train
from tools.training import trainer
from tools.training.deals import random_deals
from tools.training.engine import build
from tools.training.evidence_loss import evidence_loss_gradient
from tools.training.gradients import Gradients
from tools.training.losses import value_loss_gradient
from tools.training.optimiser import sparse_direction
from tools.training.selfplay import play_round
from tools.training.win_chance_fit import fitted_win_chance

needs_compiler = pytest.mark.skipif(build.compiler() is None, reason="training needs a C compiler")


def some_rounds(plays):
    rng = np.random.default_rng(1)
    batch = random_deals(rng, rng.integers(1, 25, (PLACES, 6)), rng.integers(PLACES, size=6))
    for _ in range(plays):
        batch.play(highest_of(decks_of(batch.legal)))
    return batch


def test_a_random_deal_is_three_whole_hands_and_a_trump_turned_up():
    batch = some_rounds(0)
    assert (np.bitwise_count(decks_of(batch.hands)) == 17).all()
    assert (np.bitwise_count(batch.live).T == [12, 13, 13, 13]).all()


PLAYS_BEFORE = dict(zip(LAYERS, (12, 13, 30, 32, 33, 37, 39, 40, 12, 30), strict=True))


@pytest.mark.parametrize(("stage", "layer"), [(s, layer) for s in LAYERS for layer in LAYERS[s]])
def test_the_gradient_matches_a_small_step(stage, layer):
    name, is_policy = f"{stage}_{layer}", stage in POLICIES
    batch, rng = some_rounds(PLAYS_BEFORE[stage]), np.random.default_rng(2)
    seat_models = rng.random((len(batch), 2, PLACES))
    # Stored weights are whole steps, whose sums can lie exactly on a ReLU's corner.
    weights = {
        key: array + 1e-4 * rng.normal(size=array.shape)
        for key, array in shipped_weights().items()
        if key.startswith(stage)
    }

    def run(weights):
        if is_policy:
            forward = PolicyPass(weights, batch, batch.options)
            return forward, forward.card_3 @ weights[f"{stage}_out"][:, 0]
        forward = ValuePass(weights, batch, seat_models)
        return forward, forward.table_2 @ weights[f"{stage}_out"]

    forward, outputs = run(weights)
    gradient, gradients = rng.normal(size=outputs.shape), Gradients(weights, stage)
    (gradients.add_policy if is_policy else gradients.add_value)(forward, gradient)
    step = 1e-8 * rng.normal(size=SHAPES[name])
    _, moved = run({**weights, name: weights[name] + step})
    change = ((moved - outputs) * gradient).sum()
    assert change != 0
    assert (gradients.sums[name] * step).sum() == pytest.approx(change, rel=1e-3)


@needs_compiler
def test_a_variance_that_is_already_tiny_is_not_pulled_further_down():
    weights = dict(shipped_weights())
    weights["late_value_out"] = weights["late_value_out"].copy()
    weights["late_value_out"][:, PLACES] = -1000
    played = play_round(shipped_weights(), [1], np.full((PLACES, 32), 20), np.zeros(32, np.int64))
    gradient = value_loss_gradient(weights, played, "late_value")["late_value_out"][:, PLACES]
    assert gradient.max() <= 0
    assert gradient.min() < 0


@needs_compiler
@pytest.mark.parametrize("stage", VALUES)
@pytest.mark.parametrize(("boldness", "way"), [(0.7, 1), (1.3, -1)])
def test_a_value_that_is_too_timid_or_too_bold_is_taught_back(stage, boldness, way):
    played = play_round(shipped_weights(), [1], np.full((PLACES, 64), 20), np.zeros(64, np.int64))
    name = f"{stage}_out"
    out = shipped_weights()[name]
    gradient = value_loss_gradient({**shipped_weights(), name: boldness * out}, played, stage)[name]
    assert np.sign(-(gradient * out)[:, :PLACES].sum()) == way


@needs_compiler
@pytest.mark.parametrize(("boldness", "way"), [(0.6, 1), (1.6, -1)])
def test_evidence_that_is_too_timid_or_too_bold_is_taught_back(boldness, way):
    tells = shipped_weights()["tells"]
    weights = {**shipped_weights(), "tells": boldness * tells}
    played = play_round(weights, [1], np.full((PLACES, 64), 20), np.zeros(64, np.int64))
    assert np.sign(-evidence_loss_gradient(played) @ tells) == way


def test_a_cell_that_is_seldom_met_moves_less_than_a_common_one():
    square = np.zeros(3, np.float32)
    unmet, rare, common = sparse_direction(square, np.array([0, 2, 200], np.float32))
    assert unmet == 0 < rare < 0.2 < common <= 1


def test_whole_matches_correct_a_win_chance_that_thinks_nothing_of_a_lead():
    blind = {**shipped_weights(), "race": np.zeros(4, np.float32)}
    fitted = {"race": fitted_win_chance(blind, np.random.default_rng(1), 400)}
    standing = np.array([8, 14, 14]), np.array(0)
    shipped = chances_before_deal(shipped_weights(), *standing)
    assert shipped[0] > 0.45
    assert chances_before_deal(fitted, *standing) == pytest.approx(shipped, abs=0.07)


def test_a_pass_with_nothing_to_learn_adds_nothing():
    batch, gradients = some_rounds(13), Gradients(shipped_weights(), "early_follow")
    forward = PolicyPass(shipped_weights(), batch, batch.options)
    gradients.add_policy(forward, np.zeros(len(forward.inputs.numbers), np.float32))
    assert not any(sums.any() for sums in gradients.sums.values())


@pytest.fixture
def run(tmp_path, monkeypatch):
    if build.compiler() is None:
        pytest.skip("training needs a C compiler")
    monkeypatch.setattr(trainer, "TABLES", 16)
    monkeypatch.setattr(trainer, "WIN_CHANCE_MATCHES", 40)

    def run(name, *more, seed=1):
        state, weights = tmp_path / f"{name}.npz", tmp_path / f"{name}-weights.npz"
        files = f"--state={state}", f"--weights={weights}"
        train.main([f"--seed={seed}", "--steps=3", *files, *more])
        return read_weights(weights)

    return run


def test_a_resumed_run_ends_exactly_where_an_unbroken_one_does(run, tmp_path):
    begun = trainer.Trainer.start(1)
    with ThreadPoolExecutor() as threads:
        begun.step(3, threads)
    begun.save(tmp_path / "resumed.npz")
    write_weights(tmp_path / "begun.npz", begun.weights)
    resumed, unbroken = run("resumed"), run("unbroken")
    for name in ALL_SHAPES:
        assert np.array_equal(resumed[name], unbroken[name])
        assert not np.array_equal(resumed[name], read_weights(tmp_path / "begun.npz")[name])


def test_a_run_can_start_from_trained_weights(run):
    trained = run("further", f"--start={SHIPPED}")
    for name in SHAPES:
        assert 0 < np.abs(trained[name] - shipped_weights()[name]).max() < 0.01


@pytest.mark.usefixtures("run")
def test_a_run_from_trained_weights_plays_for_their_fitted_win_chance():
    fine_tuning = trainer.Trainer.start(1, shipped_weights())
    with ThreadPoolExecutor() as threads:
        fine_tuning.step(3, threads)
    assert np.array_equal(fine_tuning.weights["race"], shipped_weights()["race"])


def test_a_run_from_trained_weights_is_still_one_when_it_is_resumed(tmp_path):
    for trained in (None, shipped_weights()):
        trainer.Trainer.start(1, trained).save(tmp_path / "state.npz")
        assert trainer.Trainer.resume(tmp_path / "state.npz").is_fine_tuning == bool(trained)


def test_a_start_that_cannot_be_read_is_named(run, tmp_path, capsys):
    with pytest.raises(SystemExit):
        run("further", f"--start={tmp_path / 'lost.npz'}")
    assert "lost.npz cannot be read" in capsys.readouterr().err


def test_a_resumed_run_says_that_it_leaves_the_start_unread(run, capsys):
    first = run("again")
    assert np.array_equal(run("again", f"--start={SHIPPED}")["race"], first["race"])
    assert "--start is not read" in capsys.readouterr().out


def test_a_missing_compiler_is_named(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("CC", str(tmp_path / "cc"))
    monkeypatch.setattr(train, "library", build.library.__wrapped__)
    with pytest.raises(SystemExit):
        train.main([f"--state={tmp_path / 'state.npz'}"])
    assert "needs a C compiler" in capsys.readouterr().err


def test_another_seeds_run_is_not_resumed(run, tmp_path, capsys):
    trainer.Trainer.start(1).save(tmp_path / "first.npz")
    with pytest.raises(SystemExit):
        run("first", seed=2)
    assert "a run with seed 1" in capsys.readouterr().err


@needs_compiler
@pytest.mark.parametrize("content", [SHIPPED.read_bytes(), b"no arrays"], ids=["weights", "text"])
def test_a_state_that_is_no_run_is_named_and_left_alone(content, tmp_path, capsys):
    state = tmp_path / "state.npz"
    state.write_bytes(content)
    with pytest.raises(SystemExit):
        train.main([f"--state={state}"])
    assert "state.npz is no run of these networks" in capsys.readouterr().err
    assert state.read_bytes() == content
