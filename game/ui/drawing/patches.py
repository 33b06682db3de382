"""Parts of a scene that seldom change: drawn once, then copied until their key changes."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.ui.drawing.canvas import Canvas, DrawnLine, Passage
from game.ui.drawing.layout import Box


class _Patch(NamedTuple):
    key: object
    picture: Surface
    written: list[DrawnLine]
    passages: list[Passage]


class Patches:
    def __init__(self) -> None:
        self._patches: dict[Box, _Patch] = {}

    def draw(self, canvas: Canvas, box: Box, key: object, paint: Callable[[], object]) -> None:
        """`paint` must stay inside the box, and what lies under it must not change."""
        rect = canvas.stage.rect(box).clip((0, 0), canvas.stage.size)
        key = key, canvas.stage, canvas.edition
        patch = self._patches.get(box)
        if patch and patch.key == key:
            canvas.layers.add(patch.picture, rect.topleft)
            canvas.written += patch.written
            canvas.passages += patch.passages
        else:
            line, passage, lowest = len(canvas.written), len(canvas.passages), len(canvas.layers)
            paint()
            picture = canvas.layers.merge(lowest, rect)
            self._patches[box] = _Patch(
                key, picture, canvas.written[line:], canvas.passages[passage:]
            )
