"""The state of a training run, and one step of it."""

from __future__ import annotations

from concurrent.futures import Executor
from dataclasses import asdict, dataclass, fields
from functools import partial
from pathlib import Path

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.rounds import PLACES
from game.bots.network.inputs.play_evidence import EVIDENCE_CELLS
from game.bots.network.model import POLICIES, SHAPES, VALUES
from game.bots.network.win_chance import chances_before_deal
from game.bots.weights import ALL_SHAPES
from tools.training import optimiser
from tools.training.engine import PlayedRounds, batch_of
from tools.training.evidence_loss import evidence_loss_gradient
from tools.training.losses import policy_loss_gradient, value_error, value_loss_gradient
from tools.training.selfplay import play_round
from tools.training.win_chance_fit import fitted_win_chance, newton_step

TABLES = 512  # matches played side by side: a step is one round at each
SHARDS = 4  # the tables are shared out among so many, for the threads
POLICY_RATE, VALUE_RATE, EVIDENCE_RATE = 2.5e-3, 5e-3, 0.15
FINE_TUNING_PACE = 0.5  # of those rates, for a run that starts from trained weights
WEIGHT_DECAY = 0.05
AVERAGED_STEPS = 50  # the tables play with a running mean, which is free of the last steps' jitter
WARM_UP_STEPS = 30  # then the rate falls to 0, and a run shows no gain until it has
WIN_CHANCE_RATE, WIN_CHANCE_MATCHES = 0.01, 12_000
TARGETS = (5, 10, 10, 20, 20, 20, 20, 20, 30, 45)
HANDICAPPED = 0.3  # of the matches start uneven, as a person's match against bots soon is
_FIRST_SIZES = {"out": 0.1, "gate": 0.5, "table": 0.5}  # by the last word of a layer's name


@dataclass(slots=True)
class Trainer:
    seed: int
    steps: int
    is_fine_tuning: bool  # it started from trained weights
    weights: dict[str, Floats]  # those that play, and ship
    raw_weights: dict[str, Floats]  # before the running mean
    moments: dict[str, Floats]  # the optimiser's state
    needs: Ints  # (seat, table)
    dealer: Ints
    played: PlayedRounds | None = None  # in the last step

    @staticmethod
    def start(seed: int, trained: Weights | None = None) -> Trainer:
        rng = np.random.default_rng([seed, 0])
        weights = {
            "race": np.array([2, 0, 0, 0], np.float32),
            "tells": np.zeros(EVIDENCE_CELLS, np.float32),
        }
        moments = {"tells/square": np.zeros(EVIDENCE_CELLS, np.float32)}
        for name, shape in SHAPES.items():
            size = _FIRST_SIZES.get(name.rpartition("_")[2], 1.2) / shape[0] ** 0.5
            weights[name] = rng.normal(0, size, shape).astype(np.float32)
            moments |= optimiser.fresh_state(name, shape)
        weights |= trained or {}
        raw_weights = {name: weights[name] for name in SHAPES}
        needs, dealer = _new_needs(rng), rng.integers(PLACES, size=TABLES)
        return Trainer(seed, 0, bool(trained), weights, raw_weights, moments, needs, dealer)

    @staticmethod
    def resume(path: Path) -> Trainer:
        with np.load(path) as saved:
            weights = {name: saved[name] for name in ALL_SHAPES}
            raw_weights = {name: saved[f"raw {name}"] for name in SHAPES}
            moments = {name: saved[name] for name in saved.files if "/" in name}
            seed, steps = int(saved["seed"]), int(saved["steps"])
            played = (
                PlayedRounds(*(saved[field.name] for field in fields(PlayedRounds)))
                if steps
                else None
            )
            needs, dealer = saved["needs"], saved["dealer"]
            is_fine_tuning = bool(saved["is_fine_tuning"])
        return Trainer(
            seed, steps, is_fine_tuning, weights, raw_weights, moments, needs, dealer, played
        )

    def save(self, path: Path) -> None:
        arrays = {
            "seed": self.seed,
            "steps": self.steps,
            "is_fine_tuning": self.is_fine_tuning,
            "needs": self.needs,
            "dealer": self.dealer,
        }
        arrays |= {**self.weights, **self.moments, **(asdict(self.played) if self.played else {})}
        arrays |= {f"raw {name}": matrix for name, matrix in self.raw_weights.items()}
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
        pace *= FINE_TUNING_PACE if self.is_fine_tuning else 1
        weights = dict(self.weights)
        learning = threads.submit(self._learn, self.played, pace) if self.played else None
        # Short forks teach quickly, and longer ones pass on less of the value's errors.
        play = partial(self._play, weights, int(self.is_fine_tuning or 2 * self.steps > last_step))
        self.played = PlayedRounds.joined(list(threads.map(play, range(SHARDS))))
        end = batch_of(self.played.positions[:, -1])
        needs = end.by_seat(end.needs)
        chances = chances_before_deal(weights, needs, self.dealer + 1)
        if not self.is_fine_tuning:  # trained weights come with a fitted win chance, which is truer
            step = newton_step(weights, self.needs, self.dealer, chances)
            self.weights["race"] = weights["race"] + WIN_CHANCE_RATE * pace * step
        fresh = _new_needs(np.random.default_rng([self.seed, self.steps, SHARDS]))
        self.needs = np.where(chances.max(axis=0) == 1, fresh, needs)
        self.dealer = (self.dealer + 1) % PLACES
        if learning:
            learning.result()
        return value_error(self.played)

    def _play(self, weights: Weights, extra_depth: int, shard: int) -> PlayedRounds:
        tables = np.array_split(np.arange(len(self.dealer)), SHARDS)[shard]
        seed = [self.seed, self.steps, shard]
        return play_round(weights, seed, self.needs[:, tables], self.dealer[tables], extra_depth)

    def _learn(self, played: PlayedRounds, pace: float) -> None:
        for stage in POLICIES:
            self._descend(policy_loss_gradient(self.raw_weights, played, stage), POLICY_RATE * pace)
        for stage in VALUES:
            self._descend(value_loss_gradient(self.raw_weights, played, stage), VALUE_RATE * pace)
        direction = optimiser.sparse_direction(
            self.moments["tells/square"], evidence_loss_gradient(played)
        )
        self.weights["tells"] = self.weights["tells"] - EVIDENCE_RATE * pace * direction

    def _descend(self, gradients: Weights, rate: float) -> None:
        share = max(1 / AVERAGED_STEPS, 10 / (self.steps + 10))
        for name, gradient in gradients.items():
            direction = optimiser.direction(self.moments, name, gradient)
            decayed = (1 - rate * WEIGHT_DECAY) * self.raw_weights[name]
            self.raw_weights[name] = decayed - rate * direction
            # A new array, since the tables are still playing with the old one.
            self.weights[name] = (1 - share) * self.weights[name] + share * self.raw_weights[name]

    def finished(self) -> Weights:
        """The weights to ship."""
        rng = np.random.default_rng([self.seed, self.steps, SHARDS + 1])
        return {**self.weights, "race": fitted_win_chance(self.weights, rng, WIN_CHANCE_MATCHES)}


def _new_needs(rng: np.random.Generator) -> Ints:
    handicaps = rng.integers(-8, 9, (PLACES, TABLES)) * (rng.random(TABLES) < HANDICAPPED)
    needs: Ints = np.maximum(rng.choice(TARGETS, TABLES) + handicaps, 1)
    return needs
