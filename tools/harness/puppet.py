"""The real app, worked by made-up events and a made-up clock. Tests and tools share it."""

from collections.abc import Callable
from pathlib import Path

import pygame

from game.app.app import App
from game.app.loop import FRAME
from game.play.worker.thinker import Thinker
from game.rules import Card
from game.scenes.common.at_table import AtTable
from game.table.table import Table
from game.ui.controls.widgets import Control
from game.ui.drawing.layout import Point
from game.ui.input.events import DOUBLE_CLICK_SECONDS
from game.ui.scene import Scene
from game.ui.window import Window
from tools.harness.inline import InlineThinker

_MOST_FRAMES = 20_000
_LONG_FRAME = 0.05
_PRESSING = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)


class Puppet:
    def __init__(
        self,
        folder: Path,
        size: tuple[int, int] = (960, 540),
        language: str | None = "en",
        seed: int | None = 7,
        thinker: Thinker | None = None,
    ) -> None:
        self.window = Window()
        self.window.resize(size)
        thinker = thinker or InlineThinker()
        self.app = App(self.window, folder, language=language, seed=seed, thinker=thinker)

    def close(self) -> None:
        self.app.close()
        self.window.close()

    @property
    def scene(self) -> Scene:
        return self.app.stack.top

    @property
    def table(self) -> Table:
        return next(s for s in reversed(self.app.stack.scenes) if isinstance(s, AtTable)).table

    @property
    def focused(self) -> Control:
        control = self.scene.focus.among(self.scene.controls())
        assert control
        return control

    def send(self, kind: int, **fields: object) -> None:
        self.app.frame([pygame.Event(kind, fields)], 0, draw=False)

    def wait(self, seconds: float, draw: bool = False) -> None:
        for _ in range(round(seconds / FRAME)):
            self.app.frame((), FRAME, draw)

    def until(self, holds: Callable[[], object], step: float = _LONG_FRAME) -> float:
        """Gives the seconds that it took."""
        for frames in range(_MOST_FRAMES):
            if holds():
                return frames * step
            self.app.frame((), step, draw=False)
        raise TimeoutError(f"{type(self.scene).__name__} never got there")

    def settle(self) -> None:
        """Until nothing will change without input, and that is on screen."""
        for _ in range(2):  # a first picture may start a fade, or lift a card
            self.until(lambda: not self.app.stack.is_moving)
            while self.app.frame((), _LONG_FRAME):
                pass

    def key(self, *keys: int, scancode: int = 0, mod: int = 0, hastily: bool = False) -> None:
        for key in keys:
            if key in _PRESSING and not hastily:
                self.take_a_breath()
            self.send(pygame.KEYDOWN, key=key, scancode=scancode, mod=mod)
            self.send(pygame.KEYUP, key=key, scancode=scancode, mod=mod)

    def take_a_breath(self) -> None:
        """So that the next press is no double of the last. Nothing on screen moves meanwhile."""
        self.app.clock += DOUBLE_CLICK_SECONDS

    def write(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def move(self, at: Point, held: bool = False) -> None:
        """`at` is in stage units, left to right."""
        self.send(pygame.MOUSEMOTION, pos=self._pixel(at), buttons=(held, 0, 0))

    def press(self, at: Point) -> None:
        self.send(pygame.MOUSEBUTTONDOWN, pos=self._pixel(at), button=pygame.BUTTON_LEFT)

    def release(self, at: Point) -> None:
        self.send(pygame.MOUSEBUTTONUP, pos=self._pixel(at), button=pygame.BUTTON_LEFT)

    def click(self, at: Point, hastily: bool = False) -> None:
        if not hastily:
            self.app.frame((), DOUBLE_CLICK_SECONDS + FRAME, draw=False)
        self.move(at)
        self.press(at)
        self.release(at)

    def click_on(self, *keys: str) -> None:
        for key in keys:
            self.click(self.spot_of(key))

    def spot_of(self, key: str) -> Point:
        controls = {control.key: control for control in self.scene.controls()}
        return self.app.screen.stage.mirror_point(controls[key].box.centre)

    def spot_of_card(self, card: Card) -> Point:
        """By its index, which no neighbour covers."""
        pose = self.table.sprites.poses[card]
        return pose.x - pose.height * 0.25, pose.y - pose.height * 0.2

    def _pixel(self, at: Point) -> tuple[int, int]:
        x, y = self.app.screen.stage.to_pixels(at)
        return round(x), round(y)
