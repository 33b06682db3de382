"""The state of a training run, and one step of it."""

from __future__ import annotations

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.bots import race
from game.bots.arrays import Floats, Ints
from game.bots.batch import PLACES
from game.bots.network import SHAPES
from tools.training import optimiser
from tools.training.selfplay import SelfPlay

TABLES = 256  # matches played side by side: a step is one round at each
RATES = {"policy": 2e-3, "value": 3e-3}
WEIGHT_DECAY = 0.01
WARM_UP_STEPS = 30
FIRST_EXPLORATION, LAST_EXPLORATION = 0.06, 0.015
RACE_RATE = 0.01
TARGETS = (5, 10, 10, 20, 20, 20, 20, 20, 30, 45)
HANDICAPPED = 0.3  # of the matches start uneven, as a person's match against bots soon is


@dataclass(slots=True)
class Trainer:
    seed: int
    steps: int
    weights: dict[str, Floats]
    moments: dict[str, Floats]
    needs: Ints  # (seat, table)
    dealer: Ints

    @staticmethod
    def start(seed: int) -> Trainer:
        rng = np.random.default_rng([seed, 0])
        weights = {"race": np.array([0.5, 0.3, 0, 0, 0], np.float32)}
        moments: dict[str, Floats] = {}
        for name, shape in SHAPES.items():
            size = (0.05 if name.endswith("_out") else 1.2) / shape[0] ** 0.5
            weights[name] = rng.normal(0, size, shape).astype(np.float32)
            moments |= optimiser.fresh_state(name, shape)
        return Trainer(
            seed, 0, weights, moments, _new_needs(rng), rng.integers(PLACES, size=TABLES)
        )

    @staticmethod
    def resume(path: Path) -> Trainer:
        with np.load(path) as saved:
            weights = {name: saved[name] for name in (*SHAPES, "race")}
            moments = {name: saved[name] for name in saved.files if "/" in name}
            seed, steps = int(saved["seed"]), int(saved["steps"])
            return Trainer(seed, steps, weights, moments, saved["needs"], saved["dealer"])

    def save(self, path: Path) -> None:
        counts = {"seed": self.seed, "steps": self.steps, "needs": self.needs}
        arrays = {**counts, "dealer": self.dealer, **self.weights, **self.moments}
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, allow_pickle=False, **{k: np.asarray(v) for k, v in arrays.items()})
        draft.replace(path)

    def step(self, last_step: int) -> float:
        """Play and learn from one round at each table. Gives the value's error, in points."""
        self.steps += 1
        left = 1 - (self.steps - 1) / last_step
        rng = np.random.default_rng([self.seed, self.steps])
        played = SelfPlay(self.weights, rng, self.needs, self.dealer)
        exploration = LAST_EXPLORATION + (FIRST_EXPLORATION - LAST_EXPLORATION) * left**2
        pace = min(self.steps / WARM_UP_STEPS, left)
        for name, gradient in played.gradients(exploration).items():
            way = optimiser.direction(self.moments, name, gradient, self.steps)
            rate = RATES[name.partition("_")[0]] * pace
            self.weights[name] -= rate * (way + WEIGHT_DECAY * self.weights[name])
        self._fit_race(played.chances, RACE_RATE * pace)
        is_won = played.chances.max(axis=0) == 1
        self.needs = np.where(is_won, _new_needs(rng), played.needs)
        self.dealer = (self.dealer + 1) % PLACES
        return played.value_error

    def _fit_race(self, after: Floats, rate: float) -> None:
        """A short Newton step that moves the chances before a round toward those after it."""
        before = race.chances_before_deal(self.weights, self.needs, self.dealer)
        terms = np.array(race.terms_of(self.needs.astype(np.float32), self.dealer))
        terms -= (terms * before).sum(axis=1, keepdims=True)
        slope = np.einsum("tsn,sn->t", terms, after - before)
        curve = np.einsum("tsn,usn,sn->tu", terms, terms, before) + 0.01 * np.eye(race.TERMS)
        self.weights["race"] += rate * np.linalg.solve(curve, slope)


def _new_needs(rng: np.random.Generator) -> Ints:
    handicaps = rng.integers(-8, 9, (PLACES, TABLES)) * (rng.random(TABLES) < HANDICAPPED)
    needs: Ints = np.maximum(rng.choice(TARGETS, TABLES) + handicaps, 1)
    return needs
