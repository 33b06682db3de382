"""Counts and holdings as the bits that the networks read, for plain numbers and arrays alike.

The tables are functions, not objects: Python calls those sooner, and `hard` calls them often.
"""

from collections.abc import Callable
from operator import getitem
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.bots.arrays import Floats, Ints
from game.bots.holdings import WHOLE_SUIT

Number = Any  # an int or a bool, or an array of them
WORD = 32

_HALF = 7  # tables of half a suit stay in the processor's cache
_HALF_MASK = (1 << _HALF) - 1
_ROOM = 32  # no count reaches this
_COUNTS = np.bitwise_count(np.arange(WHOLE_SUIT + 1)).astype(np.int64)


def lookup(table: Ints) -> Callable[[Number], Number]:
    array, plain = table.ravel(), table.ravel().tolist()
    return lambda at: array.take(at) if isinstance(at, np.ndarray) else plain[at]


def tally(*widths: int) -> Callable[..., Number]:
    """Packs counts into a word: a count of n sets the first n bits of its field."""
    starts = np.cumsum((0, *widths[:-1]))[:, None]
    fields = list((1 << np.minimum(np.arange(_ROOM), np.array(widths)[:, None])) - 1 << starts)
    plain = [field.tolist() for field in fields]

    def packed(*counts: Number) -> Number:
        """The counts are broadcast to the shape of the first."""
        if not isinstance(counts[0], np.ndarray):
            return sum(map(getitem, plain, counts))
        word = fields[0].take(counts[0])
        for field, number in zip(fields[1:], counts[1:], strict=True):
            word |= field.take(number)
        return word

    return packed


def count(holding: Number) -> Number:
    return holding.bit_count() if type(holding) is int else _COUNTS.take(holding)


def _closed_up_halves() -> Ints:
    live, held = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    closed = np.zeros_like(live)
    for rank in range(_HALF):
        closed |= ((held & live) >> rank & 1) << count(live & (1 << rank) - 1)
    return closed


_closed_up = lookup(_closed_up_halves())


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
