from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from game.bots.batch import PLACES
from game.bots.holdings import decks_of
from game.bots.network import (
    POINTS_PER_LOGIT,
    SHAPES,
    PolicyPass,
    ValuePass,
    chosen_cards,
    whims_for,
)
from game.bots.weights import SHIPPED, read_weights, shipped_weights
from tools import train
from tools.training import trainer
from tools.training.deals import random_deals
from tools.training.gradients import Gradients
from tools.training.lessons import lesson_from
from tools.training.products import add_product


def some_rounds(plays):
    rng = np.random.default_rng(1)
    batch = random_deals(rng, rng.integers(1, 25, (PLACES, 6)), rng.integers(PLACES, size=6))
    for _ in range(plays):
        batch.play(chosen_cards(shipped_weights(), batch, whims_for(6, rng)))
    return batch


def test_a_random_deal_is_three_whole_hands_and_a_trump_turned_up():
    batch = some_rounds(0)
    assert (np.bitwise_count(decks_of(batch.hands)) == 17).all()
    assert (np.bitwise_count(batch.live).T == [12, 13, 13, 13]).all()


@pytest.mark.parametrize("name", SHAPES)
def test_the_gradient_matches_a_small_step(name):
    weights = {key: array.astype(np.float64) for key, array in shipped_weights().items()}
    is_policy = name.startswith("policy")
    batch, rng = some_rounds(13 if is_policy else 12), np.random.default_rng(2)

    def run(weights):
        if is_policy:
            done = PolicyPass(weights, batch, batch.options)
            return done, done.card_2 @ weights["policy_out"][:, 0]
        done = ValuePass(weights, batch)
        return done, done.table_2 @ weights["value_out"]

    done, outputs = run(weights)
    slope, gradients = rng.normal(size=outputs.shape), Gradients(weights, name.partition("_")[0])
    (gradients.add_policy if is_policy else gradients.add_value)(done, slope)
    step = 1e-8 * rng.normal(size=SHAPES[name])
    _, moved = run({**weights, name: weights[name] + step})
    change = ((moved - outputs) * slope).sum()
    assert (gradients.sums[name] * step).sum() == pytest.approx(change, rel=1e-3)


@pytest.mark.parametrize("flipped", [False, True])
@pytest.mark.parametrize("shape", [(1, 16, 32), (70, 144, 96), (128, 64, 160), (5, 7, 3)])
def test_a_product_that_skips_zeros_is_the_plain_product(shape, flipped):
    rng, (height, depth, width) = np.random.default_rng(3), shape
    left = np.maximum(rng.normal(size=(height, depth)), 0).astype(np.float32)
    used = left.T if flipped else left
    right = rng.normal(size=(used.shape[1], width)).astype(np.float32)
    sums = add_product(np.ones((len(used), width), np.float32), left, right, flipped)
    assert sums == pytest.approx(1 + used @ right, abs=1e-4)


def test_the_gap_between_two_logits_is_about_what_the_forks_find():
    weights, tables = shipped_weights(), 48
    lesson = lesson_from(weights, [1], np.full((PLACES, tables), 20), np.zeros(tables, np.int64))
    rated, found = [], []
    for pairs in lesson.pairs:
        logits = PolicyPass(weights, pairs.before, pairs.before.options).logits
        first, second = logits[np.arange(len(logits)), pairs.cards]
        rated += list((second - first) * POINTS_PER_LOGIT)
        found += list(pairs.gains)
    assert np.polyfit(rated, found, 1)[0] == pytest.approx(1, abs=0.35)


def test_a_pass_with_nothing_to_learn_adds_nothing():
    batch, gradients = some_rounds(13), Gradients(shipped_weights(), "policy")
    done = PolicyPass(shipped_weights(), batch, batch.options)
    gradients.add_policy(done, np.zeros(len(done.inputs.numbers), np.float32))
    assert not any(sums.any() for sums in gradients.sums.values())


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(trainer, "TABLES", 8)

    def run(name, *more, seed=1):
        state, weights = tmp_path / f"{name}.npz", tmp_path / f"{name}-weights.npz"
        files = f"--state={state}", f"--weights={weights}"
        train.main([f"--seed={seed}", "--steps=3", *files, *more])
        return read_weights(weights)

    return run


def test_a_resumed_run_ends_exactly_where_an_unbroken_one_does(run, tmp_path):
    begun = trainer.Trainer.start(1)
    with ThreadPoolExecutor() as room:
        begun.step(3, room)
    begun.save(tmp_path / "resumed.npz")
    resumed, unbroken = run("resumed"), run("unbroken")
    for name in SHAPES:
        assert np.array_equal(resumed[name], unbroken[name])
        assert not np.array_equal(resumed[name], begun.weights[name])


def test_a_run_can_start_from_trained_weights(run):
    trained = run("further", f"--start={SHIPPED}")
    for name in SHAPES:
        assert 0 < np.abs(trained[name] - shipped_weights()[name]).max() < 0.01


def test_a_start_that_cannot_be_read_is_named(run, tmp_path, capsys):
    with pytest.raises(SystemExit):
        run("further", f"--start={tmp_path / 'lost.npz'}")
    assert "lost.npz cannot be read" in capsys.readouterr().err


def test_another_seeds_run_is_not_resumed(run, tmp_path, capsys):
    trainer.Trainer.start(1).save(tmp_path / "first.npz")
    with pytest.raises(SystemExit):
        run("first", seed=2)
    assert "a run with seed 1" in capsys.readouterr().err
