"""A page that plays an animation, which a click or a key cuts short."""

from collections.abc import Sequence
from typing import NamedTuple

from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.ui.audio.sound import Sound
from game.ui.drawing.tween import progress
from game.ui.input.events import Command, Event, Key, Pressed

_SETTLED = 0.25  # seconds, by which the fade that led here is over


class Cue(NamedTuple):
    time: float
    sound: Sound
    note: int = 0
    is_main: bool = False  # it is heard even if the animation is skipped


class Show(Page):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.clock = self._length = 0.0  # seconds at normal speed
        self._cues: list[Cue] = []
        self._frames = 0
        self._holds_enter = self._was_skipped = self._has_drawn_ahead = False
        self._was_covered = False

    def start(self, length: float, cues: Sequence[Cue] = (), holds_enter: bool = True) -> None:
        """With `holds_enter`, Enter only skips it, so that what it announces is not missed."""
        self.clock, self._length = 0.0, length
        self._cues, self._holds_enter = sorted(cues), holds_enter
        if self.screen.reduced_motion:
            self._skip()

    @property
    def is_moving(self) -> bool:
        return self.clock < self._length

    def share(self, start: float, length: float) -> float:
        """Of one part of the animation, from 0 to 1."""
        return progress(self.clock, start, length) if self.is_moving else 1

    def has_come(self, turn: int) -> bool:
        """Slow pictures join the page one a frame, under the fade that leads to it."""
        return self._frames > turn or self._was_covered or not self.is_moving

    def let_go(self) -> None:
        super().let_go()
        self._was_covered = True  # under a sheet it gets no more frames

    def draw_ahead(self) -> None:
        """Begin the next scene's backdrop."""

    def update(self, seconds: float) -> bool:
        has_changed, self._was_skipped = self.is_moving or self._was_skipped, False
        self._frames += 1
        self.clock = min(self._length, self.clock + seconds * self.context.settings.pace)
        while self._cues and self._cues[0].time <= self.clock:
            cue = self._cues.pop(0)
            self.screen.sounds.play(cue.sound, cue.note)
        if not self._has_drawn_ahead and self.clock >= min(self._length, _SETTLED):
            self._has_drawn_ahead = True
            self.draw_ahead()
        return has_changed

    def handle(self, event: Event) -> bool:
        if self.is_moving and isinstance(event, Key | Pressed):
            self._skip()
            if self._holds_enter and isinstance(event, Key) and event.command is Command.PRESS:
                return True
        return super().handle(event)

    def _skip(self) -> None:
        for cue in self._cues:
            if cue.is_main:
                self.screen.sounds.play(cue.sound, cue.note)
        self.clock, self._cues, self._was_skipped = self._length, [], True
