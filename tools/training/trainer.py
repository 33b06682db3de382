"""The state of a training run, and one step of it."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import asdict, dataclass, fields
from functools import partial
from pathlib import Path

import numpy as np

from game.bots import race
from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES
from game.bots.network import POLICIES, SHAPES, VALUES
from game.bots.tells import TELLS
from game.bots.weights import ALL_SHAPES
from tools.training import optimiser
from tools.training.engine import Played, batch_of
from tools.training.lessons import policy_lesson, value_error, value_lesson
from tools.training.odds import fitted_race, race_step
from tools.training.reading import tells_lesson
from tools.training.selfplay import play_round

TABLES = 512  # matches played side by side: a step is one round at each
ROOMS = 4  # the tables are shared out among so many, for the threads
POLICY_RATE, VALUE_RATE, TELLS_RATE = 2.5e-3, 5e-3, 0.15
SEQUEL_PACE = 0.5  # of those rates, for a run that starts from trained weights
WEIGHT_DECAY = 0.05
AVERAGED_STEPS = 50  # the tables play with a running mean, which is free of the last steps' jitter
WARM_UP_STEPS = 30
RACE_RATE, RACE_MATCHES = 0.01, 12_000
TARGETS = (5, 10, 10, 20, 20, 20, 20, 20, 30, 45)
HANDICAPPED = 0.3  # of the matches start uneven, as a person's match against bots soon is
_FIRST_SIZES = {"out": 0.1, "gate": 0.5, "table": 0.5}  # by the last word of a layer's name


@dataclass(slots=True)
class Trainer:
    seed: int
    steps: int
    is_sequel: bool  # it started from trained weights
    weights: dict[str, Floats]  # those that play, and ship
    learners: dict[str, Floats]  # those that take the steps
    moments: dict[str, Floats]
    needs: Ints  # (seat, table)
    dealer: Ints
    played: Played | None = None  # in the last step

    @staticmethod
    def start(seed: int, trained: Weights | None = None) -> Trainer:
        rng = np.random.default_rng([seed, 0])
        weights = {"race": np.array([2, 0, 0, 0], np.float32), "tells": np.zeros(TELLS, np.float32)}
        moments = {"tells/square": np.zeros(TELLS, np.float32)}
        for name, shape in SHAPES.items():
            size = _FIRST_SIZES.get(name.rpartition("_")[2], 1.2) / shape[0] ** 0.5
            weights[name] = rng.normal(0, size, shape).astype(np.float32)
            moments |= optimiser.fresh_state(name, shape)
        weights |= trained or {}
        learners = {name: weights[name] for name in SHAPES}
        needs, dealer = _new_needs(rng), rng.integers(PLACES, size=TABLES)
        return Trainer(seed, 0, bool(trained), weights, learners, moments, needs, dealer)

    @staticmethod
    def resume(path: Path) -> Trainer:
        with np.load(path) as saved:
            weights = {name: saved[name] for name in ALL_SHAPES}
            learners = {name: saved[f"learner {name}"] for name in SHAPES}
            moments = {name: saved[name] for name in saved.files if "/" in name}
            seed, steps = int(saved["seed"]), int(saved["steps"])
            played = Played(*(saved[field.name] for field in fields(Played))) if steps else None
            needs, dealer = saved["needs"], saved["dealer"]
            is_sequel = bool(saved["is_sequel"])
        return Trainer(seed, steps, is_sequel, weights, learners, moments, needs, dealer, played)

    def save(self, path: Path) -> None:
        arrays = {
            "seed": self.seed,
            "steps": self.steps,
            "is_sequel": self.is_sequel,
            "needs": self.needs,
            "dealer": self.dealer,
        }
        arrays |= {**self.weights, **self.moments, **(asdict(self.played) if self.played else {})}
        arrays |= {f"learner {name}": matrix for name, matrix in self.learners.items()}
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, allow_pickle=False, **{k: np.asarray(v) for k, v in arrays.items()})
        draft.replace(path)

    def step(self, last_step: int, threads: Executor) -> float:
        """Plays a round at each table, and meanwhile learns from the round before.

        Gives the value's error in points.
        """
        self.steps += 1
        pace = min(self.steps / WARM_UP_STEPS, 1 - (self.steps - 1) / last_step)
        pace *= SEQUEL_PACE if self.is_sequel else 1
        weights = dict(self.weights)
        learning = threads.submit(self._learn, self.played, pace) if self.played else None
        # Short forks teach quickly, and longer ones pass on less of the value's errors.
        play = partial(self._play, weights, int(self.is_sequel or 2 * self.steps > last_step))
        self.played = Played.joined(list(threads.map(play, range(ROOMS))))
        end = batch_of(self.played.moments[:, -1])
        needs = end.by_seat(end.needs)
        chances = race.chances_before_deal(weights, needs, self.dealer + 1)
        if not self.is_sequel:  # trained weights come with a fitted race, which is truer
            step = race_step(weights, self.needs, self.dealer, chances)
            self.weights["race"] = weights["race"] + RACE_RATE * pace * step
        fresh = _new_needs(np.random.default_rng([self.seed, self.steps, ROOMS]))
        self.needs = np.where(chances.max(axis=0) == 1, fresh, needs)
        self.dealer = (self.dealer + 1) % PLACES
        if learning:
            learning.result()
        return value_error(self.played)

    def _play(self, weights: Weights, patience: int, room: int) -> Played:
        tables = np.array_split(np.arange(len(self.dealer)), ROOMS)[room]
        seed = [self.seed, self.steps, room]
        return play_round(weights, seed, self.needs[:, tables], self.dealer[tables], patience)

    def _learn(self, played: Played, pace: float) -> None:
        for stage in POLICIES:
            self._descend(policy_lesson(self.learners, played, stage), POLICY_RATE * pace)
        for stage in VALUES:
            self._descend(value_lesson(self.learners, played, stage), VALUE_RATE * pace)
        way = optimiser.sparse_direction(self.moments["tells/square"], tells_lesson(played))
        self.weights["tells"] = self.weights["tells"] - TELLS_RATE * pace * way

    def _descend(self, gradients: Weights, rate: float) -> None:
        share = max(1 / AVERAGED_STEPS, 10 / (self.steps + 10))
        for name, gradient in gradients.items():
            way = optimiser.direction(self.moments, name, gradient)
            self.learners[name] = (1 - rate * WEIGHT_DECAY) * self.learners[name] - rate * way
            # A new array, since the tables are still playing with the old one.
            self.weights[name] = (1 - share) * self.weights[name] + share * self.learners[name]

    def finished(self) -> Weights:
        """The weights to ship."""
        rng = np.random.default_rng([self.seed, self.steps, ROOMS + 1])
        return {**self.weights, "race": fitted_race(self.weights, rng, RACE_MATCHES)}


def _new_needs(rng: np.random.Generator) -> Ints:
    handicaps = rng.integers(-8, 9, (PLACES, TABLES)) * (rng.random(TABLES) < HANDICAPPED)
    needs: Ints = np.maximum(rng.choice(TARGETS, TABLES) + handicaps, 1)
    return needs
