"""The window, at the screen's real pixels."""

import os
import sys

import pygame
from pygame import Surface

from game.ui.layout import HEIGHT, WIDTH, Point

SMALLEST = (960, 540)
_UNSEEN_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplayError(Exception):
    pass


class Window:
    def __init__(self) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
        if sys.platform == "linux" and not os.environ.get("XDG_RUNTIME_DIR"):
            # Wayland cannot work without it, and would say so on the console.
            os.environ.setdefault("SDL_VIDEODRIVER", "x11,kmsdrm")
        try:
            pygame.display.init()
            driver = pygame.display.get_driver()
            # With no screen, SDL quietly falls back on a driver that shows nothing.
            if driver in _UNSEEN_DRIVERS and driver != os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no screen was found")
            self._window = pygame.Window("", _first_size(), resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError(f"no screen was found: {error}") from error
        pygame.font.init()
        pygame.key.set_repeat(350, 70)
        pygame.display.set_allow_screensaver(True)
        self._window.minimum_size = SMALLEST
        self._full_screen = False

    @property
    def surface(self) -> Surface:
        return self._window.get_surface()

    def to_pixels(self, position: Point) -> Point:
        """On a HiDPI screen the pointer counts points, which are larger than pixels."""
        scale = self.surface.width / self._window.size[0]
        return position[0] * scale, position[1] * scale

    def dress(self, title: str, full_screen: bool) -> None:
        self._window.title = title
        if full_screen != self._full_screen:
            self._full_screen = full_screen
            if full_screen:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()

    def set_icon(self, icon: Surface) -> None:
        self._window.set_icon(icon)

    def resize(self, size: tuple[int, int]) -> None:
        self._window.size = size

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()


def _first_size() -> tuple[int, int]:
    """1280 by 720, or more where that would be small, or less where it would not fit."""
    width, height = pygame.display.get_desktop_sizes()[0]
    room = min(width / WIDTH, height / HEIGHT)
    scale = max(room * 2 / 3, min(room, 1), SMALLEST[0] / WIDTH)
    return round(WIDTH * scale), round(HEIGHT * scale)
