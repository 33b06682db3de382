"""Names for the arrays that the network's side passes around."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]
Shares = NDArray[np.float64]
Weights = Mapping[str, Floats]
