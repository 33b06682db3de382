"""The state of a training run, and one step of it."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from game.bots import race
from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES
from game.bots.network import SHAPES
from tools.training import optimiser
from tools.training.gradients import Gradients
from tools.training.lessons import lesson_from
from tools.training.pairs import Pairs

TABLES = 320  # matches played side by side: a step is one round at each
REVISIONS, REVISION_GAP = 2, 12  # a step's pairs are gone over again, so many steps apart
POLICY_RATE, VALUE_RATE = 8e-4, 1.5e-3
WEIGHT_DECAY = 0.01
WARM_UP_STEPS = 30
RACE_RATE = 0.01
TARGETS = (5, 10, 10, 20, 20, 20, 20, 20, 30, 45)
HANDICAPPED = 0.3  # of the matches start uneven, as a person's match against bots soon is
_FIRST_SIZES = {"policy_out": 6.0, "value_out": 0.05}  # logits must reach tens, and points need not


@dataclass(slots=True)
class Trainer:
    seed: int
    steps: int
    weights: dict[str, Floats]
    moments: dict[str, Floats]
    needs: Ints  # (seat, table)
    dealer: Ints
    memory: list[list[Pairs]]  # the latest step's first

    @staticmethod
    def start(seed: int) -> Trainer:
        rng = np.random.default_rng([seed, 0])
        weights = {"race": np.array([2, 0, 0, 0], np.float32)}
        moments: dict[str, Floats] = {}
        for name, shape in SHAPES.items():
            size = _FIRST_SIZES.get(name, 1.2) / shape[0] ** 0.5
            weights[name] = rng.normal(0, size, shape).astype(np.float32)
            moments |= optimiser.fresh_state(name, shape)
        return Trainer(
            seed, 0, weights, moments, _new_needs(rng), rng.integers(PLACES, size=TABLES), []
        )

    @staticmethod
    def resume(path: Path) -> Trainer:
        with np.load(path) as saved:
            weights = {name: saved[name] for name in (*SHAPES, "race")}
            moments = {name: saved[name] for name in saved.files if "/" in name}
            memory = [
                [Pairs.from_arrays(saved, f"{age}:{place}:") for place in range(PLACES)]
                for age in range(int(saved["memory"]))
            ]
            seed, steps = int(saved["seed"]), int(saved["steps"])
            return Trainer(seed, steps, weights, moments, saved["needs"], saved["dealer"], memory)

    def save(self, path: Path) -> None:
        counts = {"seed": self.seed, "steps": self.steps, "memory": len(self.memory)}
        arrays = {**counts, "needs": self.needs, "dealer": self.dealer}
        arrays |= {**self.weights, **self.moments}
        for age, by_place in enumerate(self.memory):
            for place, pairs in enumerate(by_place):
                arrays |= pairs.as_arrays(f"{age}:{place}:")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, allow_pickle=False, **{k: np.asarray(v) for k, v in arrays.items()})
        draft.replace(path)

    def step(self, last_step: int, room: Executor) -> float:
        """`room` plays a round at each table while the policy learns from earlier ones.

        Gives the value's error, in points.
        """
        self.steps += 1
        pace = min(self.steps / WARM_UP_STEPS, 1 - (self.steps - 1) / last_step)
        seed = [self.seed, self.steps]
        playing = room.submit(lesson_from, dict(self.weights), seed, self.needs, self.dealer)
        for by_place in self.memory[::REVISION_GAP]:
            gradients = Gradients(self.weights, "policy")
            for pairs in by_place:
                pairs.teach(gradients)
            self._descend(gradients.sums, POLICY_RATE * pace)
        lesson = playing.result()
        self.memory = [lesson.pairs, *self.memory[: REVISIONS * REVISION_GAP]]
        self._descend(lesson.gradients, VALUE_RATE * pace)
        self._fit_race(lesson.chances, RACE_RATE * pace)
        fresh = _new_needs(np.random.default_rng([*seed, 1]))
        self.needs = np.where(lesson.chances.max(axis=0) == 1, fresh, lesson.needs)
        self.dealer = (self.dealer + 1) % PLACES
        return lesson.value_error

    def _descend(self, gradients: Weights, rate: float) -> None:
        for name, gradient in gradients.items():
            way = optimiser.direction(self.moments, name, gradient)
            # A new array, since the old one may still be on its way to the other process.
            self.weights[name] = (1 - rate * WEIGHT_DECAY) * self.weights[name] - rate * way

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
