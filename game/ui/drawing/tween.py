"""Easing, by elapsed time."""

import math

from game.ui.drawing.layout import Point


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def in_steps(size: float) -> int:
    """For a size that is animated, since each one that is drawn is a picture in the cache."""
    return 4 * round(size / 4)


def on_arc(start: Point, end: Point, share: float, rise: float = 0) -> Point:
    """A share of the way along an arc that is `rise` above the straight line at its middle."""
    lift = rise * math.sin(math.pi * share)
    return mix(start[0], end[0], share), mix(start[1], end[1], share) - lift


def progress(now: float, start: float, length: float) -> float:
    return clamp((now - start) / length)


def ease_out(share: float) -> float:
    return 1 - (1 - share) ** 3


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    """Ease out, go a little too far, and settle."""
    rest = share - 1
    return 1 + rest * rest * (2.6 * rest + 1.6)
