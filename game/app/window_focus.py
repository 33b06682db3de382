"""Whether the player is at the game's window, or away in another."""

import pygame

from game.ui.input.events import KeysAndMouse
from game.ui.input.pads import Pads

_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_BACK = (pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)


class WindowFocus:
    def __init__(self, keys_and_mouse: KeysAndMouse, pads: Pads) -> None:
        self._keys_and_mouse, self._pads = keys_and_mouse, pads
        self.is_away = False

    def follow(self, raw: pygame.Event, now: float) -> bool:
        """True if the player has just left."""
        if raw.type in _AWAY:
            self.is_away = True
            self._keys_and_mouse.let_go()
            self._pads.let_go()
            return True
        if raw.type in _BACK and self.is_away:
            self.is_away = False
            self._keys_and_mouse.come_back(now)
        return False
