"""A still picture leaves time to spare: first to get ready for what is next, and then to doze."""

import gc
import time
from collections.abc import Iterator

from game.app.loop import FRAME
from game.scenes.common.context import Context
from game.ui.input.pads import Pads
from game.ui.scene import Scene
from game.ui.stack import SceneStack
from game.ui.window import Window

_STILL = 0.1  # seconds without a change, after which there is time to spare


class Dozing:
    def __init__(self, context: Context, window: Window, stack: SceneStack, pads: Pads) -> None:
        self._context, self._window, self._stack, self._pads = context, window, stack, pads
        self._still_for = 0.0
        self._preloading: Iterator[object] | None = None
        self._looked_ahead_from: set[object] = set()  # the scenes whose next pages are ready
        self._has_frozen_a_scene = False

    @property
    def is_possible(self) -> bool:
        """Only input can change the picture, so even the updates can be spared."""
        has_work = self._preloading or self._context.toasts.waiting or self._pads.is_held
        is_still = self._still_for > _STILL and bool(self._stack.scenes)
        return is_still and not has_work and not self._stack.is_moving

    def follow(self, seconds: float, changed: bool) -> None:
        self._still_for = 0 if changed else self._still_for + seconds

    def preload_again(self) -> None:
        """What was got ready is out of date."""
        self._preloading = self._preload()
        self._looked_ahead_from.clear()

    def use_spare_time(self) -> None:
        if self._still_for <= _STILL:
            return
        if self._has_frozen_a_scene and len(self._stack.scenes) == 1:
            self._has_frozen_a_scene = False  # it has gone, and its pictures can go too
            gc.unfreeze()
            gc.collect()
            gc.freeze()
        else:
            enough = time.perf_counter() + FRAME * 2 / 3
            self._preloading = self._preloading or self._next_pages()
            if all(time.perf_counter() < enough for _ in self._preloading or ()):
                self._preloading = self._next_pages()

    def _next_pages(self) -> Iterator[object] | None:
        scene = self._stack.top
        is_due = not scene.is_moving and _name(scene) not in self._looked_ahead_from
        return self._preload_after(scene) if is_due else None

    def _preload_after(self, scene: Scene) -> Iterator[object]:
        from game.app.memory import return_freed_heap
        from game.app.preload import preload_next_pages

        scratch = self._stack.reserve("fading", self._window.surface)
        for step in preload_next_pages(self._context, scratch, scene):
            yield step
            if self._stack.top is not scene:
                return
        return_freed_heap()
        self._looked_ahead_from.add(_name(scene))

    def _preload(self) -> Iterator[object]:
        from game.app.preload import preload

        yield self._stack.reserve("under", self._window.surface)
        scratch = self._stack.reserve("fading", self._window.surface)  # nothing fades meanwhile
        yield scratch
        yield from preload(self._context, scratch)
        gc.freeze()  # so that the collection after each scene need not search what is loaded
        self._has_frozen_a_scene |= len(self._stack.scenes) > 1


def _name(scene: Scene) -> object:
    """A page is the same each time that it is opened, but each city has a bazaar of its own."""
    return type(scene), scene.title()
