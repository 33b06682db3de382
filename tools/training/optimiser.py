"""Adam in the eigenbasis of each matrix's gradients (the method known as SOAP).

The networks' inputs overlap heavily, and this takes the overlap out at little cost.
"""

import numpy as np

from game.bots.arrays import Floats

MOMENTUM = 0.9
SQUARE_DECAY = 0.99
STEPS_PER_BASIS = 20
SPARSE_DECAY, SPARSE_EPSILON = 0.998, 300


def fresh_state(name: str, shape: tuple[int, int]) -> dict[str, Floats]:
    state = {f"{name}/{part}": np.zeros(shape, np.float32) for part in ("mean", "square")}
    state[f"{name}/steps"] = np.zeros((), np.float32)
    for side, size in zip(("left", "right"), shape, strict=True):
        state[f"{name}/{side}"] = np.zeros((size, size), np.float32)
        state[f"{name}/{side}_basis"] = np.eye(size, dtype=np.float32)
    return state


def direction(state: dict[str, Floats], name: str, gradient: Floats) -> Floats:
    """The direction of ascent for one matrix, in steps of about 1 a weight at most."""
    state[f"{name}/steps"] += 1
    step = int(state[f"{name}/steps"])
    mean, square = state[f"{name}/mean"], state[f"{name}/square"]
    for side, rows in (("left", gradient), ("right", gradient.T)):
        covariance = state[f"{name}/{side}"]
        covariance += (1 - SQUARE_DECAY) * (rows @ rows.T - covariance)
        if step % STEPS_PER_BASIS == 1:
            # Eigenvalues come sorted, so each axis keeps roughly its second moment.
            _, basis = np.linalg.eigh(covariance.astype(np.float64))
            state[f"{name}/{side}_basis"] = basis.astype(np.float32)
    left, right = state[f"{name}/left_basis"], state[f"{name}/right_basis"]
    mean += (1 - MOMENTUM) * (gradient - mean)
    square += (1 - SQUARE_DECAY) * ((left.T @ gradient @ right) ** 2 - square)
    size = np.sqrt(square / (1 - SQUARE_DECAY**step))
    rotated = left.T @ mean @ right / (size + 1e-3 * size.mean() + 1e-12)
    ascent: Floats = left @ np.clip(rotated / (1 - MOMENTUM**step), -1, 1) @ right.T
    return ascent


def sparse_direction(square: Floats, gradient: Floats) -> Floats:
    """For a table: AdaGrad that slowly forgets. A cell that is seldom met moves little."""
    square *= SPARSE_DECAY
    square += gradient**2
    ascent: Floats = gradient / np.sqrt(square + np.float32(SPARSE_EPSILON))
    return ascent
