"""Giving the memory of pictures that have gone back to the system."""

import ctypes
import sys
from contextlib import suppress

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3
_LARGE = 6 * 2**20  # bytes; less than a backdrop at 1920 by 1080


def return_large_blocks() -> None:
    """glibc keeps freed blocks of up to 32 MiB, and a backdrop at 3840 by 2160 is just under."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            tune = ctypes.CDLL(None).mallopt
            tune(_M_MMAP_THRESHOLD, _LARGE)
            tune(_M_TRIM_THRESHOLD, 2 * _LARGE)


def return_freed_heap() -> None:
    """glibc keeps the gaps that small pictures leave, which come to tens of megabytes."""
    if sys.platform == "linux":
        with suppress(AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
