"""Counts and holdings as the bits that the networks read, for plain numbers and arrays alike."""

from operator import getitem
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.arrays import Floats, Ints
from game.bots.holdings import RANKS, WHOLE_SUIT

Number = Any  # an int or a bool, or an array of them
WORD = 32

_HALF = 7  # tables of half a suit stay in the processor's cache
_HALF_MASK = (1 << _HALF) - 1


class Lookup:
    def __init__(self, table: Ints) -> None:
        self._array, self._list = table.ravel(), table.ravel().tolist()

    def __call__(self, at: Number) -> Number:
        return self._array.take(at) if isinstance(at, np.ndarray) else self._list[at]


class Tally:
    """Packs counts into a word: a count of n sets the first n bits of its field."""

    _ROOM = 32  # no count reaches this

    def __init__(self, *widths: int) -> None:
        starts = np.cumsum((0, *widths[:-1]))[:, None]
        counts = np.minimum(np.arange(self._ROOM), np.array(widths)[:, None])
        self._fields = list((1 << counts) - 1 << starts)
        self._lists = [field.tolist() for field in self._fields]

    def __call__(self, *counts: Number) -> Number:
        """The counts are broadcast to the shape of the first."""
        if not isinstance(counts[0], np.ndarray):
            return sum(map(getitem, self._lists, counts))
        word = self._fields[0].take(counts[0])
        for field, number in zip(self._fields[1:], counts[1:], strict=True):
            word |= field.take(number)
        return word


count = Lookup((np.arange(WHOLE_SUIT + 1)[:, None] >> np.arange(RANKS) & 1).sum(axis=1))


def _closed_up_halves() -> Ints:
    live, held = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    closed = np.zeros_like(live)
    for rank in range(_HALF):
        closed |= ((held & live) >> rank & 1) << count(live & (1 << rank) - 1)
    return closed


_closed_up = Lookup(_closed_up_halves())


def close_up(held: Number, live: Number) -> Number:
    """Bit n says whether the n-th lowest live card is held."""
    low_live = live & _HALF_MASK
    low = _closed_up(low_live << _HALF | held & _HALF_MASK)
    return _closed_up(live & ~_HALF_MASK | held >> _HALF) << count(low_live) | low


def unpack(*words: Number) -> Floats:
    """A row for each element of the first word, with the bits of all the words side by side."""
    packed = np.empty((*np.shape(words[0]), len(words)), "<u4")
    for place, word in enumerate(words):
        packed[..., place] = word
    return bits_of(packed).reshape(-1, WORD * len(words))


def bits_of(words: NDArray[np.uint32]) -> Floats:
    return np.unpackbits(words.view(np.uint8), bitorder="little").astype(np.float32)
