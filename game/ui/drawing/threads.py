"""Slow work that pygame does without Python's lock, and so beside the frames."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar

if TYPE_CHECKING:
    from concurrent.futures import Future

_Result = TypeVar("_Result")


def on_a_thread(work: Callable[[], _Result]) -> Future[_Result]:
    from concurrent.futures import ThreadPoolExecutor  # the first frame does not need it

    thread = ThreadPoolExecutor(1)
    working = thread.submit(work)
    thread.shutdown(wait=False)
    return working
