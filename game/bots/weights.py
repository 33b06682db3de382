"""The networks' weights, as a file of plain arrays: whole numbers, and a step for each column."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from game.bots.arrays import Weights
from game.bots.network.inputs.play_evidence import EVIDENCE_CELLS
from game.bots.network.model import SHAPES
from game.bots.network.win_chance import TERMS
from game.resources import ASSETS

SHIPPED = ASSETS / "bots" / "weights.npz"
# The file calls the tables of play_evidence.py "tells", and the terms of win_chance.py "race".
ALL_SHAPES = {**SHAPES, "tells": (EVIDENCE_CELLS,), "race": (TERMS,)}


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


def write_weights(path: Path, weights: Weights) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft.npz")
    arrays = {name: weights[name].astype(np.float16) for name in ALL_SHAPES}
    for name in SHAPES:
        steps = np.abs(weights[name]).max(axis=0, initial=1e-9) / np.iinfo(np.int8).max
        arrays |= {name: np.rint(weights[name] / steps).astype(np.int8), f"{name}/steps": steps}
    np.savez_compressed(draft, allow_pickle=False, **arrays)
    draft.replace(path)


@lru_cache(maxsize=1)
def shipped_weights() -> Weights:
    return read_weights(SHIPPED)
