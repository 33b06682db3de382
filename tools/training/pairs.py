"""The policy's examples: two cards in one position, and how much better the second one did."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.bots.arrays import Floats, Ints
from game.bots.batch import Batch
from game.bots.network import POINTS_PER_LOGIT, PolicyPass
from tools.training.gradients import Gradients

FOCUS = 5.0  # a pair so many logits apart counts half: it is the close ones that decide the card
_PASS = 384  # rounds whose layers are still in the cache for the way back


@dataclass(frozen=True, slots=True)
class Pairs:
    before: Batch
    cards: Ints  # (2, round)
    gains: Floats  # in points

    def teach(self, gradients: Gradients) -> None:
        """Adds the gradient of the squared error in the gap between the two logits."""
        for start in range(0, len(self.gains), _PASS):
            some = np.arange(start, min(start + _PASS, len(self.gains)))
            batch, (first, second) = self.before.take(some), self.cards[:, some]
            done, rows = PolicyPass(gradients.weights, batch, batch.options), np.arange(len(some))
            gap = done.logits[rows, second] - done.logits[rows, first]
            error = (gap - self.gains[some] / POINTS_PER_LOGIT) / (1 + (gap / FOCUS) ** 2)
            slope = np.zeros_like(done.logits)
            slope[rows, second], slope[rows, first] = error, -error
            gradients.add_policy(done, slope[done.inputs.rounds, done.inputs.numbers])

    def as_arrays(self, prefix: str) -> dict[str, Any]:
        parts = {field.name: getattr(self.before, field.name) for field in fields(Batch)}
        parts |= {"cards": self.cards, "gains": self.gains}
        return {prefix + name: part for name, part in parts.items()}

    @staticmethod
    def from_arrays(arrays: Mapping[str, Any], prefix: str) -> Pairs:
        place, *rest = (arrays[prefix + field.name] for field in fields(Batch))
        return Pairs(Batch(int(place), *rest), arrays[prefix + "cards"], arrays[prefix + "gains"])
