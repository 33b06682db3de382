"""A controller inside SDL itself, whose events reach the game by the way that a real one's do."""

import ctypes
from functools import cache
from pathlib import Path

import pygame

from game.ui.input.pads import FULL_TILT
from tools.harness.puppet import Puppet

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15
_PAD_EVENTS = range(pygame.JOYAXISMOTION, pygame.CONTROLLERDEVICEREMAPPED + 1)


@cache
def _sdl() -> ctypes.CDLL:
    """The copy that pygame has loaded; another would know nothing of the game."""
    package = Path(pygame.__file__).parent
    folders = (package.parent / "pygame_ce.libs", package, package / ".dylibs")
    patterns = ("libSDL2-2*", "SDL2.dll")
    found = (path for it in folders for pattern in patterns for path in it.glob(pattern))
    sdl = ctypes.CDLL(str(next(found)))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    """Each act is followed by a frame that takes SDL's events."""

    def __init__(self, puppet: Puppet) -> None:
        self._puppet = puppet
        self._joystick: ctypes.c_void_p | None = None
        puppet.app.pads.open()

    @property
    def is_plugged(self) -> bool:
        return self._joystick is not None

    def plug(self) -> None:
        # Or SDL would drop all input, because a window under the dummy driver has no focus.
        _sdl().SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        index = _sdl().SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._joystick = ctypes.c_void_p(_sdl().SDL_JoystickOpen(index))
        self._deliver()

    def unplug(self, at_once: bool = True) -> None:
        if self._joystick is None:
            return
        sdl, own = _sdl(), _sdl().SDL_JoystickInstanceID(self._joystick)
        ids = [sdl.SDL_JoystickGetDeviceInstanceID(it) for it in range(sdl.SDL_NumJoysticks())]
        sdl.SDL_JoystickDetachVirtual(ids.index(own))
        sdl.SDL_JoystickClose(self._joystick)
        self._joystick = None
        if at_once:
            self._deliver()

    def hold(self, button: int, is_down: bool = True) -> None:
        _sdl().SDL_JoystickSetVirtualButton(self._joystick, button, is_down)
        self._deliver()

    def press(self, *buttons: int, hastily: bool = False) -> None:
        for button in buttons:
            if button == pygame.CONTROLLER_BUTTON_A and not hastily:
                self._puppet.take_a_breath()
            self.hold(button)
            self.hold(button, False)

    def tilt(self, axis: int, share: float) -> None:
        _sdl().SDL_JoystickSetVirtualAxis(self._joystick, axis, round(share * FULL_TILT))
        self._deliver()

    def _deliver(self) -> None:
        events = [it for it in pygame.event.get() if it.type in _PAD_EVENTS]
        self._puppet.app.frame(events, 0, draw=False)
