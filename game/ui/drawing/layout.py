"""Geometry in stage units: 1280 by 720 of them fit in the middle of any window.

A box's x runs from the side where reading starts. `Stage.mirror` is the one place that turns it.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pygame import Rect

Point = tuple[float, float]
WIDTH, HEIGHT = 1280, 720


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @staticmethod
    def around(centre: Point, w: float, h: float) -> Box:
        return Box(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def end(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] <= self.end and self.y <= point[1] <= self.bottom

    def part(self, x: float, y: float, w: float, h: float) -> Box:
        return Box(self.x + x, self.y + y, w, h)

    def band(self, y: float, h: float, margin: float = 0) -> Box:
        return self.part(margin, y, self.w - 2 * margin, h)

    def inset(self, dx: float, dy: float = 0) -> Box:
        return self.part(dx, dy, self.w - 2 * dx, self.h - 2 * dy)

    def columns(self, count: int, gap: float = 0) -> list[Box]:
        step = (self.w + gap) / count
        return [self.part(place * step, 0, step - gap, self.h) for place in range(count)]

    def rows(self, count: int, gap: float = 0) -> list[Box]:
        step = (self.h + gap) / count
        return [self.band(place * step, step - gap) for place in range(count)]


def centred(w: float, h: float) -> Box:
    return Box.around((WIDTH / 2, HEIGHT / 2), w, h)


@dataclass(frozen=True)
class Stage:
    size: tuple[int, int]  # the window's, in pixels
    rtl: bool

    @cached_property
    def unit(self) -> float:
        return min(self.size[0] / WIDTH, self.size[1] / HEIGHT)

    @cached_property
    def window(self) -> Box:
        return centred(self.size[0] / self.unit, self.size[1] / self.unit)

    def mirror(self, box: Box) -> Box:
        """From reading order to left-to-right, or back.

        What must never be mirrored (a seat, a row of digits) passes through once more.
        """
        return Box(WIDTH - box.end, box.y, box.w, box.h) if self.rtl else box

    def mirror_point(self, point: Point) -> Point:
        return self.mirror(Box(*point, 0, 0))[:2] if self.rtl else point

    def pixels(self, length: float) -> int:
        return max(1, round(length * self.unit))

    def rect(self, box: Box) -> Rect:
        box = self.mirror(box)
        x, y = self.to_pixels((box.x, box.y))
        return Rect(round(x), round(y), self.pixels(box.w), self.pixels(box.h))

    def to_pixels(self, point: Point) -> Point:
        """Of a left-to-right point."""
        return (point[0] - self.window.x) * self.unit, (point[1] - self.window.y) * self.unit

    def to_units(self, pixel: Point) -> Point:
        return pixel[0] / self.unit + self.window.x, pixel[1] / self.unit + self.window.y
