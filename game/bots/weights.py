"""The networks' weights, as a file of plain arrays: whole numbers, and a step for each column.

They were learned in 23,200 steps of self-play by `python -m tools.train`, which was last in the
tree at commit 893812e.
"""

from functools import lru_cache
from pathlib import Path

import numpy as np

from game.bots.arrays import Weights
from game.bots.network.inputs.play_evidence import EVIDENCE_CELLS
from game.bots.network.model import SHAPES
from game.bots.network.win_chance import TERMS
from game.resources import ASSETS

SHIPPED = ASSETS / "bots" / "weights.npz"
ALL_SHAPES = {**SHAPES, "evidence": (EVIDENCE_CELLS,), "win_chance": (TERMS,)}


class WeightsError(Exception):
    """The weights are missing or damaged; the message says how."""


def read_weights(path: Path) -> Weights:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            weights = {name: stored[name].astype(np.float32) for name in ALL_SHAPES}
            for name in SHAPES:
                weights[name] *= stored[f"{name}/steps"]
    except Exception as error:  # zipfile and NumPy raise a dozen kinds, by which byte is wrong
        raise WeightsError(f"{path} cannot be read: {error}") from error
    for name, shape in ALL_SHAPES.items():
        if weights[name].shape != shape or not np.isfinite(weights[name]).all():
            raise WeightsError(f"{path} holds a wrong {name}")
    return weights


@lru_cache(maxsize=1)
def shipped_weights() -> Weights:
    return read_weights(SHIPPED)
