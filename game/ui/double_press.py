"""A press that is doubled by a slip of the finger may repeat what it did, but does nothing new."""

from __future__ import annotations

import math
from typing import NamedTuple
from weakref import ref

from game.ui.controls.widgets import Control, Role
from game.ui.drawing.layout import Point
from game.ui.input.events import (
    DOUBLE_CLICK_REACH,
    DOUBLE_CLICK_SECONDS,
    Command,
    Event,
    Key,
    Pressed,
)
from game.ui.scene import Scene

DOUBLE_PRESS_SECONDS = 0.4  # less than it takes to read a new control and choose it
_DOUBLE_TAP_SECONDS = 0.25  # after a press that only played a card or hurried the scene


class _Target(NamedTuple):
    """With its words, because a key such as a shop's second stall may come to mean another ware."""

    key: str
    label: str
    note: str

    @classmethod
    def of(cls, control: Control | None) -> _Target | None:
        return cls(control.key, control.label, control.note) if control else None


class _Press(NamedTuple):
    time: float
    scene: ref[Scene]
    target: _Target | None
    at: Point | None  # None for a key or a pad's button
    lasts: float  # seconds in which another press in the same scene is its double


class DoublePressGuard:
    """A press that is held back is forgotten, so steady tapping always gets through."""

    def __init__(self) -> None:
        self._last: _Press | None = None

    def hand_over(self, event: Event, scene: Scene, now: float) -> bool:
        """To the scene, unless it is a double that would do something new. True if it was used."""
        if isinstance(event, Pressed):
            return self._click(event, scene, now)
        if isinstance(event, Key) and event.command is Command.PRESS:
            return self._press(event, scene, now)
        if isinstance(event, Key) and event.command:
            self._last = None  # the player has moved on, and means the next press
        return scene.handle(event)

    def _click(self, event: Pressed, scene: Scene, now: float) -> bool:
        at = scene.screen.stage.mirror_point(event.at)
        # A list such as the hand knows best which of its overlapping items is under the pointer.
        controls = (it for it in scene.controls() if it.enabled and it.role is not Role.LIST)
        target = _Target.of(next((it for it in controls if it.box.holds(at)), None))
        press = _Press(now, ref(scene), target, event.at, DOUBLE_CLICK_SECONDS)
        if self._is_slip(press, DOUBLE_CLICK_SECONDS):
            return True
        self._last = press
        return scene.handle(event)

    def _press(self, event: Key, scene: Scene, now: float) -> bool:
        focused = scene.focus.among(scene.controls())
        is_list = focused is not None and focused.role is Role.LIST
        if focused and is_list:
            focused = next((item for item in focused.items() if item.current), None)
        press = _Press(now, ref(scene), _Target.of(focused), None, DOUBLE_PRESS_SECONDS)
        if self._is_slip(press, DOUBLE_PRESS_SECONDS):
            return True
        presses = scene.focus.presses
        used = scene.handle(event)
        if scene.focus.presses == presses:
            # If it only cut an animation short, the button in focus is new to the next press.
            target = press.target if is_list else None
            press = press._replace(target=target, lasts=_DOUBLE_TAP_SECONDS)
        self._last = press
        return used

    def _is_slip(self, press: _Press, across_scenes: float) -> bool:
        last = self._last
        if last is None or not _is_same_place(last.at, press.at):
            return False
        if last.scene() is not press.scene():
            return press.time - last.time < across_scenes
        return press.time - last.time < last.lasts and press.target not in (None, last.target)


def _is_same_place(one: Point | None, other: Point | None) -> bool:
    if one is None or other is None:
        return one is other
    return math.dist(one, other) < DOUBLE_CLICK_REACH
