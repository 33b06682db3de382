"""The scene stack: the top scene gets the input, and an overlay shows what it covers."""

import gc
from collections.abc import Callable
from typing import Literal

from pygame import BLEND_RGB_MULT, Surface

from game.ui.audio.music import Music
from game.ui.double_press import DoublePressGuard
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layers import Layer
from game.ui.drawing.tween import ease_in_out
from game.ui.input.events import Command, Event, Key, Pressed
from game.ui.scene import Device, Scene, Screen

_Use = Literal["fading", "under"]

_FADE_SECONDS = 0.16
_VEIL = (92, 98, 122)
_BESIDE_THE_POINTER = (None, Command.LANGUAGE, Command.FULL_SCREEN)  # these show no focus ring


class SceneStack:
    def __init__(self, screen: Screen) -> None:
        self.scenes: list[Scene] = []
        self._screen = screen
        self._double_presses = DoublePressGuard()
        self._drawn: Scene | None = None
        self._under: tuple[Scene, Surface] | None = None
        self._fading: Surface | None = None
        self._shown: list[Layer] | None = None
        self._fade_left = 0.0
        self._needs_collecting = self._is_prepared = False
        self._copies: dict[_Use, Surface] = {}

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    @property
    def is_moving(self) -> bool:
        return self._fading is not None or self.top.is_moving

    @property
    def music(self) -> Music:
        wishes = (scene.music() for scene in reversed(self.scenes))
        return next(filter(None, wishes), Music.MENU)

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.top.let_go()
        self.scenes.append(scene)

    def pop(self) -> None:
        self._drop()
        self.top.resume()

    def replace(self, scene: Scene) -> None:
        self._drop()
        self.scenes.append(scene)

    def clear(self) -> None:
        while self.scenes:
            self._drop()

    def _drop(self) -> None:
        scene = self.scenes.pop()
        scene.leave()
        self._needs_collecting |= not scene.overlay

    def refresh(self) -> None:
        """The size, the language or a setting changed, so kept pictures are out of date."""
        self._under = self._fading = self._shown = None
        self._copies = {
            use: it for use, it in self._copies.items() if it.size == self._screen.stage.size
        }
        self._screen.edition += 1

    def handle(self, event: Event, now: float | None = None) -> bool:
        """Without `now` it is no finger's press, and so is never taken for a doubled one."""
        if isinstance(event, Key) and event.command not in _BESIDE_THE_POINTER:
            self._screen.device = Device.PAD if event.from_pad else Device.KEYS
        if isinstance(event, Pressed):
            self._screen.device = Device.POINTER
        if now is None:
            return self.top.handle(event)
        return self._double_presses.hand_over(event, self.top, now)

    def update(self, seconds: float) -> bool:
        if self._needs_collecting and self.top is self._drawn and not self._fading:
            # A scene that has gone holds megabytes of pictures in a few objects that refer to one
            # another. Python counts objects, not bytes, and would let dozens of scenes pile up.
            # The frames of a fade have enough to do.
            self._needs_collecting = False
            gc.collect()
        changed = self._fading is not None
        self._fade_left -= seconds
        if self._fading and self._fade_left <= 0:
            self._fading = self._shown = None
        changed |= self.top.focus.update(seconds)
        return self.top.update(seconds) or changed or self.top is not self._drawn

    def forget_picture(self) -> None:
        """The window may no longer hold the last frame."""
        self._shown = None

    def prepare(self, surface: Surface) -> bool:
        """Begins the fade to a new scene, if one is due. `surface` is then not fit to show."""
        if self._is_prepared or self._drawn in (self.top, None) or self._screen.reduced_motion:
            return False
        self._fading, self._fade_left = self._copy("fading", surface), _FADE_SECONDS
        self._is_prepared, self._shown = True, None
        if self.top.overlay:
            self._paint_under(surface)
        return True

    def draw(self, surface: Surface, on_top: Callable[[Canvas], object]) -> Canvas:
        self.prepare(surface)
        self._drawn, self._is_prepared = self.top, False
        canvas = self._screen.canvas(surface)
        if not self.top.overlay:
            self._under = None
        elif self._under and self._under[0] is self.top:
            canvas.backdrop(self._under[1])
        else:
            canvas.backdrop(self._paint_under(surface))
        self.top.draw(canvas)
        on_top(canvas)
        self._shown = canvas.layers.finish(self._shown)
        if self._fading:
            self._fading.set_alpha(round(254 * ease_in_out(self._fade_left / _FADE_SECONDS)))
            surface.blit(self._fading)
            self._shown = None
        return canvas

    def _paint_under(self, surface: Surface) -> Surface:
        below = next(scene for scene in reversed(self.scenes) if not scene.overlay)
        canvas = self._screen.canvas(surface)
        below.draw(canvas, active=False)
        canvas.surface.fill(_VEIL, special_flags=BLEND_RGB_MULT)
        self.top.paint_backing(canvas)
        self._under, self._shown = (self.top, self._copy("under", canvas.surface)), None
        return self._under[1]

    def reserve(self, use: _Use, like: Surface) -> Surface:
        """Claim the memory of a change of scene, which takes longer than the drawing."""
        return self._copies[use] if use in self._copies else self._copy(use, like)

    def _copy(self, use: _Use, surface: Surface) -> Surface:
        if use in self._copies:
            self._copies[use].blit(surface)
        else:
            self._copies[use] = surface.copy()
        return self._copies[use]
