"""Pictures that are slow to draw, kept up to a number of bytes that grows with the window."""

import math
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from typing import ClassVar
from weakref import WeakSet

from pygame import Surface

_USUAL_PIXELS = 1920 * 1080


_MOST_INSTALMENTS = 60  # or a page that overflows a cache would never be done


class _OutOfTimeError(Exception):
    pass


class PictureCache:
    _all: ClassVar[WeakSet["PictureCache"]] = WeakSet()
    _scale: ClassVar[float] = 1
    _deadline: ClassVar[float] = math.inf

    def __init__(self, megabytes: int, holds_a_set: bool = False) -> None:
        """The limit is for a window of up to 1920 by 1080.

        A set, such as the deck, must fit whole, so its limit grows as the window's area does. Any
        other grows more slowly, because most of what it holds is never needed again.
        """
        self._limit = megabytes * 2**20
        self._growth = 1 if holds_a_set else 0.75
        self._bytes = 0
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()
        self._all.add(self)

    @staticmethod
    def fit_window(size: tuple[int, int]) -> None:
        PictureCache._scale = max(1, size[0] * size[1] / _USUAL_PIXELS)
        for cache in PictureCache._all:
            cache._trim()

    @staticmethod
    def fill_slowly(draw: Callable[[], object], seconds: float) -> Iterator[None]:
        """Each step begins `draw` anew, and breaks it off at the first new picture past its time.

        So `draw` must be of something that nobody sees.
        """
        for _ in range(_MOST_INSTALMENTS):
            PictureCache._deadline = time.perf_counter() + seconds
            try:
                draw()
                break
            except _OutOfTimeError:
                pass
            finally:
                PictureCache._deadline = math.inf
            yield
        yield

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = draw()
        self._bytes += _weight(picture)
        self._trim()
        if time.perf_counter() > self._deadline:
            raise _OutOfTimeError
        return picture

    def make_room(self) -> None:
        """For one more picture like the newest."""
        self._trim(next(map(_weight, reversed(self._pictures.values())), 0))

    def _trim(self, to_come: int = 0) -> None:
        limit = self._limit * self._scale**self._growth
        while self._bytes + to_come > limit and len(self._pictures) > 1:
            self._bytes -= _weight(self._pictures.popitem(last=False)[1])


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + 512
