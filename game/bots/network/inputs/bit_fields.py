"""Counts and holdings as the bits that the networks read. Everything works on arrays."""

from typing import Any, NamedTuple

import numpy as np

from game.bots.arrays import Floats, Ints
from game.bots.batch.bitboards import count

IntOrArray = Any  # an int or a bool, or an array of them
WORD = 32

_HALF = 7  # tables of half a suit stay in the processor's cache
_HALF_MASK = (1 << _HALF) - 1
_ONES = [(1 << np.arange(width + 1)) - 1 for width in range(WORD)]


class Field(NamedTuple):
    width: int
    bits: IntOrArray


def flag(is_set: IntOrArray) -> Field:
    return Field(1, is_set)


def unary(width: int, number: IntOrArray) -> Field:
    """A count of n sets the first n bits. A larger one than the field holds sets them all."""
    return Field(width, _ONES[width].take(number, mode="clip"))


def pack(**fields: Field) -> IntOrArray:
    """One word, with the first field in its lowest bits. The names are for the reader."""
    word, start = 0, 0
    for width, bits in fields.values():
        word = word | bits << start
        start += width
    return word


def unpack(*words: IntOrArray) -> Floats:
    """A row for each element of the first word, with the bits of all the words side by side."""
    packed = np.empty((*np.shape(words[0]), len(words)), "<u4")
    for place, word in enumerate(words):
        packed[..., place] = word
    bits = np.unpackbits(packed.view(np.uint8), bitorder="little")
    return bits.astype(np.float32).reshape(-1, WORD * len(words))


def _compressed_halves() -> Ints:
    live, held = np.divmod(np.arange(1 << 2 * _HALF), 1 << _HALF)
    compressed = np.zeros_like(live)
    for rank in range(_HALF):
        compressed |= ((held & live) >> rank & 1) << count(live & (1 << rank) - 1)
    return compressed


_COMPRESSED = _compressed_halves()


def compress(held: Ints, live: Ints) -> Ints:
    """Bit n says whether the n-th lowest live card is held, as x86's PEXT gives it."""
    low_live = live & _HALF_MASK
    low = _COMPRESSED.take(low_live << _HALF | held & _HALF_MASK)
    return _COMPRESSED.take(live & ~_HALF_MASK | held >> _HALF) << count(low_live) | low
