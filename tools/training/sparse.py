"""Matrix products that skip zeros, compiled with numba.

Most inputs and most ReLU outputs are 0, so these take about half as long as BLAS. They work in
tiles of 64 by 64, which stay in the processor's first cache.
"""

from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

import numba.core.cgutils
import numba.extending
import numpy as np
from llvmlite import ir

from game.bots.arrays import Floats

TILE = 64
NARROW = 32  # a product's width must be a multiple of this
GRAIN = 16  # and the width of its left side a multiple of this

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")
# Their own annotations do not allow for what they are used for.
cgutils: Any = numba.core.cgutils
intrinsic: Any = numba.extending.intrinsic
_FLOAT, _WORD = ir.FloatType(), ir.IntType(64)


def _compiled(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    fast: Callable[_Arguments, _Result] = numba.njit(error_model="numpy")(function)
    return fast


def _vector_at(builder: Any, address: Any, width: int) -> Any:
    return builder.inttoptr(address, ir.VectorType(_FLOAT, width).as_pointer())


def _mark_grain(_typing: Any, address: Any) -> Any:
    """One bit for each of the GRAIN numbers at an address: whether it is not 0."""

    def write(_context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
        numbers = builder.load(_vector_at(builder, arguments[0], GRAIN), align=4)
        flags = builder.fcmp_unordered("!=", numbers, ir.Constant(numbers.type, None))
        return builder.zext(builder.bitcast(flags, ir.IntType(GRAIN)), _WORD)

    return numba.int64(numba.int64), write


def _row_adder(width: int) -> Any:
    """For each bit n of `marks`, adds factor n times row n to `sums`, which stays in registers.

    numba's own loops store the sums after every row. All but `marks` are addresses and byte steps.
    """

    def write(_context: Any, builder: Any, _signature: Any, arguments: Any) -> None:
        sums, marks, factors, factor_step, rows, row_step = arguments
        place = _vector_at(builder, sums, width)
        total = cgutils.alloca_once_value(builder, builder.load(place, align=4))
        left = cgutils.alloca_once_value(builder, marks)
        with cgutils.for_range(builder, builder.ctpop(marks)):
            bits = builder.load(left)
            builder.store(builder.and_(bits, builder.sub(bits, _WORD(1))), left)
            at = builder.cttz(bits, cgutils.true_bit)
            factor = _vector_at(builder, builder.add(factors, builder.mul(at, factor_step)), 1)
            row = _vector_at(builder, builder.add(rows, builder.mul(at, row_step)), width)
            one, firsts = builder.load(factor), ir.VectorType(ir.IntType(32), width)(None)
            spread = builder.shuffle_vector(one, one, firsts)
            term = builder.fmul(spread, builder.load(row, align=4), flags=["contract"])
            builder.store(builder.fadd(builder.load(total), term, flags=["contract"]), total)
        builder.store(builder.load(total), place, align=4)

    def add(_typing: Any, sums: Any, marks: Any, at: Any, by: Any, rows: Any, step: Any) -> Any:
        return numba.void(*[numba.int64] * 6), write

    return intrinsic(add)


_marks_at, _add_wide, _add_narrow = intrinsic(_mark_grain), _row_adder(TILE), _row_adder(NARROW)


@_compiled
def _mark(address: int, count: int) -> int:
    marks = 0
    for start in range(0, count, GRAIN):
        marks |= _marks_at(address + 4 * start) << start
    return marks


@_compiled
def _flip(marks: Any) -> None:
    """Transposes a tile of bits, by swapping ever smaller blocks."""
    half, low = TILE // 2, (1 << TILE // 2) - 1
    while half:
        for block in range(0, TILE, 2 * half):
            for row in range(block, block + half):
                swap = (marks[row] >> half ^ marks[row + half]) & low
                marks[row] ^= swap << half
                marks[row + half] ^= swap
        half >>= 1
        low ^= low << half


def suits(sums: Floats, left: Floats, right: Floats) -> bool:
    """Whether `add_product` can take these. It reads raw memory, and checks nothing itself."""
    is_plain = all(a.dtype == np.float32 and a.flags.c_contiguous for a in (sums, left, right))
    return is_plain and left.shape[1] % GRAIN == 0 and right.shape[1] % NARROW == 0


@_compiled
def add_product(sums: Floats, left: Floats, right: Floats, flipped: bool) -> None:
    """Adds `left @ right` to `sums`, or `left.T @ right` if flipped."""
    marks = np.zeros(TILE, np.int64)
    height, depth = left.shape
    width = right.shape[1]
    for top in range(0, height, TILE):
        for side in range(0, depth, TILE):
            rows, columns = min(TILE, height - top), min(TILE, depth - side)
            tile = left.ctypes.data + 4 * (top * depth + side)
            marks[rows:] = 0
            for row in range(rows):
                marks[row] = _mark(tile + 4 * row * depth, columns)
            lines, first_sum, first_row, line_step, step = rows, top, side, 4 * depth, 4
            if flipped:
                _flip(marks)
                lines, first_sum, first_row, line_step, step = columns, side, top, 4, 4 * depth
            for start in range(0, width, TILE):
                source = right.ctypes.data + 4 * (first_row * width + start)
                for line in range(lines):
                    into = sums.ctypes.data + 4 * ((first_sum + line) * width + start)
                    factors = tile + line * line_step
                    if width - start >= TILE:
                        _add_wide(into, marks[line], factors, step, source, 4 * width)
                    else:
                        _add_narrow(into, marks[line], factors, step, source, 4 * width)
