"""Pictures that are dear to draw, kept up to a number of bytes."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

from pygame import Surface


class PictureCache:
    def __init__(self, megabytes: int) -> None:
        self._room = megabytes * 2**20
        self._pictures: OrderedDict[Hashable, Surface] = OrderedDict()

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pictures

    def get(self, key: Hashable, draw: Callable[[], Surface]) -> Surface:
        if key in self._pictures:
            self._pictures.move_to_end(key)
            return self._pictures[key]
        picture = self._pictures[key] = draw()
        self._room -= _weight(picture)
        while self._room < 0 and len(self._pictures) > 1:
            self._room += _weight(self._pictures.popitem(last=False)[1])
        return picture


def _weight(picture: Surface) -> int:
    return picture.get_pitch() * picture.get_height() + 512
