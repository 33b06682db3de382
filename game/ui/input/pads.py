"""Controllers. Their buttons and sticks give the same commands as the keys."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.ui.input.events import Command, Key
from game.ui.input.pad_kinds import PadKind, kind_of

BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: Command.PRESS,
    pygame.CONTROLLER_BUTTON_B: Command.BACK,
    pygame.CONTROLLER_BUTTON_X: Command.UNDO,
    pygame.CONTROLLER_BUTTON_Y: Command.HINT,
    pygame.CONTROLLER_BUTTON_BACK: Command.LAST_TRICK,
    pygame.CONTROLLER_BUTTON_START: Command.PAUSE,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: Command.PAGE_UP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: Command.PAGE_DOWN,
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: Command.TELL_HAND,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: Command.LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: Command.RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: Command.UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: Command.DOWN,
}
_MOVES = (Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN)  # only these repeat
_QUESTIONS = (Command.TELL_SCORES, Command.TELL_KNAVES, Command.TELL_TRUMP, Command.TELL_TRICK)
# Each stick's axes, and what it gives to the left, right, up and down.
STICKS = {
    (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY): _MOVES,
    (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY): _QUESTIONS,
}
FULL_TILT = 32767
# Shares of a full tilt. The gap between them keeps a trembling thumb from counting twice.
_ENGAGED, _RELEASED = 0.6, 0.35
FIRST_REPEAT, REPEAT = 0.4, 0.12  # seconds
_KEEPS_AWAKE = 600  # seconds after a press; the system's screen saver takes no notice of pads

_Source = tuple[int, object]  # a pad, and one of its buttons or sticks


class _Hold(NamedTuple):
    source: _Source
    command: Command
    due: float


class Pads:
    def __init__(self) -> None:
        self.kind = PadKind.XBOX  # of the pad last used
        self._last_used: int | None = None
        self._kinds: dict[int, PadKind] = {}
        self._open: dict[int, controller.Controller] = {}  # by SDL's instance id
        self._tilts: dict[tuple[int, int], float] = {}  # by pad and axis
        self._leaning: dict[_Source, Command] = {}
        self._hold: _Hold | None = None
        self._awake_until = -math.inf

    @property
    def is_held(self) -> bool:
        return self._hold is not None

    def open(self) -> None:
        """SDL then tells of each pad, those that are already plugged in too."""
        with suppress(pygame.error):  # a system without them still has keys
            controller.init()

    def close(self) -> None:
        while self._open:
            self._open.popitem()[1].quit()

    def follow(self, raw: pygame.Event) -> bool:
        """Keeps up with plugging. True if the pad last used has gone."""
        if raw.type == pygame.CONTROLLERDEVICEADDED:
            self._open_all()
        if raw.type != pygame.CONTROLLERDEVICEREMOVED or raw.instance_id not in self._open:
            return False
        self._open.pop(raw.instance_id).quit()
        if raw.instance_id != self._last_used:
            return False
        self.let_go()
        return True

    def read(self, raw: pygame.Event, now: float) -> Key | None:
        if raw.type == pygame.CONTROLLERBUTTONDOWN and raw.button in BUTTONS:
            return self._press((raw.instance_id, raw.button), BUTTONS[raw.button], now)
        if raw.type == pygame.CONTROLLERBUTTONUP:
            self._release((raw.instance_id, raw.button))
        elif raw.type == pygame.CONTROLLERAXISMOTION:
            self._tilts[raw.instance_id, raw.axis] = raw.value / FULL_TILT
            for axes in STICKS:
                if raw.axis in axes:
                    return self._lean(raw.instance_id, axes, now)
        return None

    def update(self, now: float) -> Iterator[Key]:
        """The repeat of a held direction, when it is due."""
        if -math.inf < self._awake_until <= now:
            self._awake_until = -math.inf
            pygame.display.set_allow_screensaver(True)
        if (hold := self._hold) and now >= hold.due:
            self._hold = hold._replace(due=now + REPEAT)
            yield Key(hold.command, from_pad=True)

    def let_go(self) -> None:
        self._hold = None
        self._tilts.clear()
        self._leaning.clear()

    def _open_all(self) -> None:
        """Not by the event's index, which is out of date if another pad has gone since."""
        for index in range(controller.get_count()):
            with suppress(pygame.error):  # it is no pad, or is gone again
                pad = controller.Controller(index)
                joystick = pad.as_joystick()
                self._open[joystick.get_instance_id()] = pad
                self._kinds[joystick.get_instance_id()] = kind_of(joystick.get_guid(), pad.name)

    def _lean(self, pad: int, axes: tuple[int, int], now: float) -> Key | None:
        x, y = (self._tilts.get((pad, axis), 0) for axis in axes)
        tilts, source = dict(zip(STICKS[axes], (-x, x, -y, y), strict=True)), (pad, axes)
        if source in self._leaning and tilts[self._leaning[source]] > _RELEASED:
            return None
        self._leaning.pop(source, None)
        self._release(source)
        command = max(tilts, key=tilts.__getitem__)
        if tilts[command] < _ENGAGED:
            return None
        self._leaning[source] = command
        return self._press(source, command, now)

    def _press(self, source: _Source, command: Command, now: float) -> Key:
        self._hold = _Hold(source, command, now + FIRST_REPEAT) if command in _MOVES else None
        self._last_used, self.kind = source[0], self._kinds.get(source[0], PadKind.XBOX)
        self._awake_until = now + _KEEPS_AWAKE
        pygame.display.set_allow_screensaver(False)
        return Key(command, from_pad=True)

    def _release(self, source: _Source) -> None:
        if self._hold and self._hold.source == source:
            self._hold = None
