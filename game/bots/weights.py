"""The networks' weights, as a file of plain arrays."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from game.bots.arrays import Weights
from game.bots.network import SHAPES
from game.bots.race import TERMS
from game.bots.tells import TELLS
from game.resources import ASSETS

SHIPPED = ASSETS / "bots" / "weights.npz"
ALL_SHAPES = {**SHAPES, "tells": (TELLS,), "race": (TERMS,)}


class WeightsError(Exception):
    """The weights are missing or damaged; the message says how."""


def read_weights(path: Path) -> Weights:
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as stored:
            weights = {name: stored[name].astype(np.float32) for name in ALL_SHAPES}
    except Exception as error:  # zipfile and NumPy raise a dozen kinds, by which byte is wrong
        raise WeightsError(f"{path} cannot be read: {error}") from error
    for name, shape in ALL_SHAPES.items():
        if weights[name].shape != shape or not np.isfinite(weights[name]).all():
            raise WeightsError(f"{path} holds a wrong {name}")
    return weights


def write_weights(path: Path, weights: Weights) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft.npz")
    halves = {name: array.astype(np.float16) for name, array in weights.items()}
    np.savez_compressed(draft, allow_pickle=False, **halves)
    draft.replace(path)


@lru_cache(maxsize=1)
def shipped_weights() -> Weights:
    return read_weights(SHIPPED)
