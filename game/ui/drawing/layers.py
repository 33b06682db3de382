"""A frame as a pile of pictures, so that only what differs from the last frame is drawn."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import NamedTuple

from pygame import Rect, Surface


class Layer(NamedTuple):
    picture: Surface  # known by its identity, so nobody may draw on it afterwards
    rect: tuple[int, int, int, int]
    alpha: int


class Layers:
    def __init__(self, surface: Surface) -> None:
        self._surface = surface
        self._waiting: list[Layer] = []
        self._is_whole = True  # nothing has been drawn past the pile

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, picture: Surface, corner: tuple[int, int], alpha: float = 1) -> None:
        if alpha > 0:
            self._waiting.append(
                Layer(picture, (*corner, *picture.size), round(255 * min(alpha, 1)))
            )

    def merge(self, first: int, rect: Rect) -> Surface:
        """Replaces the layers from `first` on with one picture of all that shows within `rect`."""
        picture = self._surface.subsurface(rect).copy()
        _draw(self._waiting, picture, rect.topleft)
        del self._waiting[first:]
        self.add(picture, rect.topleft)
        return picture

    def drawn(self) -> Surface:
        """The surface with all the layers so far on it, for whoever draws on it directly."""
        _draw(self._waiting, self._surface)
        self._waiting, self._is_whole = [], False
        return self._surface

    def finish(self, shown: Sequence[Layer] | None) -> list[Layer] | None:
        """`shown` is what the last frame's call gave, or None if the surface has changed since.

        The lowest layer must hide the whole surface.
        """
        layers, is_whole = self._waiting, self._is_whole
        if shown is None or not is_whole:
            self.drawn()
            return layers if is_whole else None
        for area in _joined(Rect(layer.rect) for layer in _changes(shown, layers)):
            self._surface.set_clip(area)
            _draw([layer for layer in layers if area.colliderect(layer.rect)], self._surface)
        self._surface.set_clip(None)
        self._waiting = []
        return layers


def _draw(layers: Iterable[Layer], surface: Surface, origin: tuple[int, int] = (0, 0)) -> None:
    for picture, (x, y, _, _), alpha in layers:
        if alpha < 255:
            picture.set_alpha(alpha)
        surface.blit(picture, (x - origin[0], y - origin[1]))
        if alpha < 255:
            picture.set_alpha(255)


def _changes(before: Sequence[Layer], after: Sequence[Layer]) -> set[Layer]:
    """Those that came, went, or changed their order."""
    changed = set(before) ^ set(after)
    staying = [[layer for layer in pile if layer not in changed] for pile in (before, after)]
    for old, new in zip_longest(*staying):
        if old != new:
            changed.update(filter(None, (old, new)))
    return changed


def _joined(rects: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the same and do not overlap."""
    areas: list[Rect] = []
    for rect in rects:
        while (touched := rect.collidelist(areas)) >= 0:
            rect.union_ip(areas.pop(touched))
        areas.append(rect)
    return areas
