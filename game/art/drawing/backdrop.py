"""What the window-filling pictures share: one place in memory, tiling and soft light."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from functools import partial
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVarTuple

import pygame
from pygame import Rect, Surface

from game.art.drawing.svg import render
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.threads import on_a_thread

if TYPE_CHECKING:
    from concurrent.futures import Future

ViewBox = tuple[float, float, float, float]  # left, top, width, height
_Arguments = TypeVarTuple("_Arguments")

_BAND_PIXELS = 2**19

_kept = PictureCache(18, holds_a_set=True)  # the one on show, and the last or the next
_coming: dict[Plan, Future[Surface]] = {}  # at most one


class Plan(NamedTuple):
    """A backdrop, and all that its look depends on."""

    paint: Callable[..., None]
    size: tuple[int, int]
    arguments: tuple[Hashable, ...]

    def picture(self) -> Surface:
        if self in _coming:
            return _kept.get(self, _coming.pop(self).result)
        return _kept.get(self, lambda: self._painted(self._blank()))

    def begin(self) -> None:
        """On a thread. The frames go on, because pygame rasterises without Python's lock."""
        if self not in _kept and self not in _coming:
            _coming[self] = on_a_thread(partial(self._painted, self._blank()))

    def _blank(self) -> Surface:
        """Made by the main thread, which alone would get the memory of the one that goes."""
        _coming.clear()
        _kept.make_room()
        return opaque(self.size)

    def _painted(self, blank: Surface) -> Surface:
        self.paint(blank, *self.arguments)
        return blank


class Backdrop(Generic[*_Arguments]):
    """Turns a function that paints a whole window into one from a size to a kept picture.

    The function may run on a thread, so it must use no cache.
    """

    def __init__(self, paint: Callable[[Surface, *_Arguments], None]) -> None:
        self._paint = paint

    def __call__(self, size: tuple[int, int], *arguments: *_Arguments) -> Surface:
        return self.plan(size, *arguments).picture()

    def plan(self, size: tuple[int, int], *arguments: *_Arguments) -> Plan:
        return Plan(self._paint, size, arguments)


def opaque(size: tuple[int, int]) -> Surface:
    return Surface(size, 0, 32)


def stage(size: tuple[int, int]) -> tuple[float, float, float]:
    """The left, the top and the scale of the 1280 by 720 stage in the middle of a window."""
    unit = min(size[0] / 1280, size[1] / 720)
    return size[0] / 2 - 640 * unit, size[1] / 2 - 360 * unit, unit


def repeat(target: Surface, tile: Surface, area: Rect, origin: tuple[int, int]) -> None:
    """Cover the area with copies of a tile, one of which has its corner at `origin`."""
    left = area.left - (area.left - origin[0]) % tile.width
    top = area.top - (area.top - origin[1]) % tile.height
    columns, rows = range(left, area.right, tile.width), range(top, area.bottom, tile.height)
    target.set_clip(area)
    target.fblits([(tile, (x, y)) for y in rows for x in columns])
    target.set_clip(None)


def lay_shapes(target: Surface, body: str, view: ViewBox) -> None:
    """The part of the plane in `view` fills the target."""
    left, top, width, height = view
    step = height / target.height
    for band in _bands(target):
        part = left, top + band.top * step, width, band.height * step
        target.blit(render(body, band.size, part), band)


def lay_light(target: Surface, body: str, view: ViewBox, blend: int = 0) -> None:
    """Soft gradients have no detail to lose, and stretching them is far quicker."""
    small = render(body, (target.width // 12 + 2, target.height // 12 + 2), view)
    tall = pygame.transform.smoothscale(small, (small.width, target.height))
    for band in _bands(target):
        rows = tall.subsurface(0, band.top, tall.width, band.height)
        target.blit(pygame.transform.smoothscale(rows, band.size), band, special_flags=blend)


def _bands(target: Surface) -> list[Rect]:
    """A large window's layers, drawn whole, would leave the process a hundred megabytes larger."""
    whole, height = target.get_rect(), max(1, _BAND_PIXELS // max(1, target.width))
    return [whole.clip(0, top, whole.w, height) for top in range(0, whole.h, height)]
