"""What the window-filling pictures share: one place in memory, tiling and soft light."""

import pygame
from pygame import Rect, Surface

from game.art.svg import render
from game.ui.cache import PictureCache

# Room for two: the one on show, and the one that comes next.
backdrops = PictureCache(18)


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


def light(body: str, size: tuple[int, int], view: tuple[float, float, float, float]) -> Surface:
    """Soft gradients have no detail to lose, and stretching them is far quicker."""
    small = render(body, (size[0] // 12 + 2, size[1] // 12 + 2), view)
    return pygame.transform.smoothscale(small, size)
