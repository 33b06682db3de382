"""The matrix products of training: sparse ones if numba is installed, else NumPy's."""

from importlib.util import find_spec
from typing import Any

import numpy as np

from game.bots.arrays import Floats, Weights

_HAS_NUMBA = find_spec("numba") is not None


def add_product(sums: Floats, left: Floats, right: Floats, flipped: bool = False) -> Floats:
    """Adds `left @ right` to `sums`, or `left.T @ right` if flipped."""
    if _HAS_NUMBA:
        from tools.training import sparse

        if sparse.suits(sums, left, right):
            sparse.add_product(sums, left, right, flipped)
            return sums
    sums += np.dot(left.T if flipped else left, right)
    return sums


def product(left: Floats, right: Floats) -> Floats:
    return add_product(np.zeros((len(left), right.shape[1]), right.dtype), left, right)


class _Quick(np.ndarray[Any, Any]):
    def __rmatmul__(self, left: Any) -> Any:
        plain = self.view(np.ndarray)
        return product(left, plain) if self.ndim == 2 else left @ plain


def quick(weights: Weights) -> Weights:
    """The same weights, with which the game's own passes multiply through `product`."""
    return {name: each.view(_Quick) if each.ndim == 2 else each for name, each in weights.items()}
