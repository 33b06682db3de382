"""Keeps the window's place in the settings, as the player moves it or makes it fill the screen."""

from collections.abc import Callable

import pygame

from game.storage.settings.file import SettingsFile
from game.ui.window import Window

_SETTLING = 0.4  # seconds that the window must rest before its place is saved


class WindowKeeper:
    def __init__(self, window: Window, settings: SettingsFile, change: Callable[..., None]) -> None:
        self._window, self._settings, self._change = window, settings, change
        self._settle_at: float | None = None

    def follow(self, raw: pygame.Event, now: float) -> None:
        if self._window.follow(raw):
            self._settle_at = now + _SETTLING
            if self._window.is_full_screen != self._settings.now.fullscreen:
                self._change(fullscreen=self._window.is_full_screen)

    def update(self, now: float) -> None:
        if self._settle_at is not None and now >= self._settle_at:
            self._remember()

    def close(self) -> None:
        if self._settle_at is not None:
            self._remember()

    def _remember(self) -> None:
        self._settle_at = None
        if (placement := self._window.settle()) != self._settings.now.window:
            self._settings.change(window=placement)
