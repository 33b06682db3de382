"""Which control the keyboard and the pointer are on."""

from collections.abc import Sequence

from game.ui.audio.sound import Sound, Sounds
from game.ui.controls.widgets import Control, Touch
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.tween import clamp
from game.ui.input.events import Command, Event, Key, Moved, Pressed, Released

_ARROWS = {
    Command.LEFT: (-1, 0),
    Command.RIGHT: (1, 0),
    Command.UP: (0, -1),
    Command.DOWN: (0, 1),
}
_GLOW_SECONDS = 0.12


class Focus:
    def __init__(self, sounds: Sounds) -> None:
        self.key: str | None = None  # None, or a control that has gone, means the first
        self.presses = 0  # of controls, so far
        self._sounds = sounds
        self._pointed: str | None = None
        self._held: str | None = None
        self._glow: dict[str, float] = {}

    @property
    def likeliest(self) -> str | None:
        """The control that would be pressed next: the pointer's, or else the keyboard's."""
        return self._pointed or self.key

    def among(self, controls: Sequence[Control]) -> Control | None:
        usable = [control for control in controls if control.enabled]
        return next((c for c in usable if c.key == self.key), usable[0] if usable else None)

    def touch(self, control: Control, focused: Control | None, shows_focus: bool) -> Touch:
        glow = self._glow.get(control.key, 0) * control.enabled
        is_focused, is_held = control is focused, control.key == self._held == self._pointed
        return Touch(glow, is_focused, is_held, is_focused and shows_focus)

    def let_go(self) -> None:
        self._held = self._pointed = None

    def update(self, seconds: float) -> bool:
        before, step = self._glow, seconds / _GLOW_SECONDS
        self._glow = {key: glow - step for key, glow in before.items() if glow > step}
        if self._pointed:
            self._glow[self._pointed] = clamp(before.get(self._pointed, 0) + step)
        return self._glow != before

    def handle(self, event: Event, controls: Sequence[Control], stage: Stage) -> bool:
        """True if a control used the event."""
        usable = [control for control in controls if control.enabled]
        if isinstance(event, Moved | Pressed | Released):
            return self._point(event, stage.mirror_point(event.at), usable)
        focused = self.among(usable)
        if focused is None:
            return False
        if focused.take(event, stage):
            return True
        command = event.command if isinstance(event, Key) else None
        if command is Command.PRESS:
            self._press(focused)
        elif command in (Command.NEXT, Command.PREVIOUS):
            step = 1 if command is Command.NEXT else -1
            self._move(usable[(usable.index(focused) + step) % len(usable)])
        elif command in _ARROWS:
            self._move(_neighbour(focused, usable, _ARROWS[command], stage))
        else:
            return False
        return True

    def _point(self, event: Event, at: Point, usable: Sequence[Control]) -> bool:
        under = next((control for control in usable if control.box.holds(at)), None)
        self._pointed = under.key if under else None
        if isinstance(event, Pressed):
            self._held = self._pointed
            self.key = self._pointed or self.key
            if under and not under.grab(at, event.again):
                self._held = None
                return True
        held = next((control for control in usable if control.key == self._held), None)
        if held:
            held.drag(at)
        if isinstance(event, Released):
            self._held = None
            if held and held is under:
                self._press(held)
        return held is not None

    def _press(self, control: Control) -> None:
        self._sounds.play(Sound.CLICK)
        self.presses += 1
        control.press()

    def _move(self, control: Control) -> None:
        self.key = control.key
        self._sounds.play(Sound.TICK)


def _neighbour(
    start: Control, controls: Sequence[Control], way: tuple[int, int], stage: Stage
) -> Control:
    """The nearest control that way on screen; past the last, round to the other end."""

    def along_and_across(box: Box) -> Box:
        box = stage.mirror(box)
        box = box if way[0] else Box(box.y, box.x, box.h, box.w)
        return box if sum(way) > 0 else box._replace(x=-box.end)

    here = along_and_across(start.box)

    def distance(control: Control) -> float:
        there = along_and_across(control.box)
        ahead = there.x - here.end
        aside = max(0, there.y - here.bottom, here.y - there.bottom)
        drift = abs(there.centre[1] - here.centre[1])
        return ahead + 4 * aside + drift / 20 + (10_000 if ahead < -1 else 0)

    return min((c for c in controls if c is not start), key=distance, default=start)
