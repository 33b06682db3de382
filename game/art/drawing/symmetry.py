"""Whole outlines from their right halves. Paths use only the absolute commands M L Q C Z."""

import re
from functools import lru_cache

from game.ui.drawing.layout import Point

_COMMAND = re.compile(r"([MLQCZ])([^MLQCZ]*)")
_NUMBER = re.compile(r"-?(?:\d+(?:\.\d+)?|\.\d+)")


def _steps(path: str) -> list[tuple[str, list[Point]]]:
    steps = []
    for command, text in _COMMAND.findall(path):
        numbers = [float(number) for number in _NUMBER.findall(text)]
        steps.append((command, list(zip(numbers[::2], numbers[1::2], strict=True))))
    return steps


def _mirrored(command: str, points: list[Point]) -> str:
    return command + " ".join(f"{-x} {y}" for x, y in points)


@lru_cache(maxsize=256)
def pair(path: str) -> str:
    """The path and, apart from it, its mirror image."""
    return path + "".join(_mirrored(*step) for step in _steps(path))


@lru_cache(maxsize=256)
def whole(half: str) -> str:
    """One closed outline; two halves side by side would show a seam."""
    steps = _steps(half)
    end = steps[-1][1][-1]
    back = _mirrored("L", [end]) if end[0] else ""
    for (command, points), (_, before) in zip(steps[:0:-1], steps[-2::-1], strict=True):
        back += _mirrored(command, [*points[-2::-1], before[-1]])
    return half + back + ("Z" if steps[0][1][0][0] else "")
