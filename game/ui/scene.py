"""One screenful of the game."""

from collections import deque
from dataclasses import dataclass, field
from enum import Enum, auto

from pygame import Surface

from game.i18n.language import Language
from game.ui.audio.music import Music
from game.ui.audio.sound import Sounds
from game.ui.controls.focus import Focus
from game.ui.controls.widgets import Control, Touch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Stage
from game.ui.drawing.text import Typesetter
from game.ui.input.caps import PAD_CAPS, draw_pad_cap
from game.ui.input.events import Command, Event
from game.ui.input.pad_kinds import PadKind


class Device(Enum):
    POINTER = auto()
    KEYS = auto()
    PAD = auto()


@dataclass
class Screen:
    """How things are shown just now. Any of it can change between two frames."""

    language: Language
    stage: Stage
    typesetter: Typesetter
    sounds: Sounds
    large_text: bool = False
    reduced_motion: bool = False
    edition: int = 0  # grows whenever kept pictures go out of date
    device: Device = Device.POINTER  # the one last used
    pad_kind: PadKind = PadKind.XBOX  # of the pad last used
    announcements: deque[str] = field(default_factory=deque)  # of this frame

    @property
    def shows_focus(self) -> bool:
        return self.device is not Device.POINTER

    @property
    def pad_caps(self) -> dict[Command, str]:
        return PAD_CAPS[self.pad_kind]

    def announce(self, sentence: str) -> None:
        """To a screen reader, if one is listening."""
        self.announcements.append(sentence)

    def canvas(self, surface: Surface) -> Canvas:
        return Canvas(surface, self.stage, self.typesetter, self.large_text, self.edition)


class Scene:
    """It gives its title, prompt, controls and music as data. Other words are `Canvas.passages`."""

    overlay = False  # drawn over the dimmed scene below

    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.focus = Focus(screen.sounds)

    @property
    def language(self) -> Language:
        return self.screen.language

    @property
    def is_moving(self) -> bool:
        """Whether it will change with no input."""
        return False

    def title(self) -> str:
        raise NotImplementedError

    def prompt(self) -> str:
        """What the player is asked or told just now."""
        return ""

    def music(self) -> Music | None:
        """None keeps that of the scene below; at the bottom is the menu's."""
        return None

    def controls(self) -> list[Control]:
        """In the order of the Tab key. The first has the focus at the start."""
        return []

    def paint_backing(self, canvas: Canvas) -> None:
        """What an overlay draws once, onto the dimmed scene below it."""

    def paint(self, canvas: Canvas) -> None:
        """All that lies under the controls."""

    def update(self, seconds: float) -> bool:
        """True if the picture changed."""
        return False

    def resume(self) -> None:
        """The scene above it has gone."""

    def new_day(self) -> None:
        """The date has changed. What is being played goes on, and counts for its own day."""

    def pause(self) -> None:
        """Play stops, if any is going on."""

    def focus_on(self, key: str) -> None:
        """A screen reader has moved to this control."""
        self.focus.key = key

    def let_go(self) -> None:
        """The pointer's release may never come: another scene or another window has it."""
        self.focus.let_go()

    def leave(self) -> None:
        """It is taken off the stack."""

    def handle(self, event: Event) -> bool:
        """True if the event was used."""
        return self.focus.handle(event, self.controls(), self.screen.stage)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        self.paint(canvas)
        controls = self.controls()
        focused = self.focus.among(controls) if active else None
        touches = [self.focus.touch(it, focused, self.screen.shows_focus) for it in controls]
        with canvas.described_as(""):  # controls have their labels
            self.draw_controls(canvas, list(zip(controls, touches, strict=True)))
            if active and self.screen.device is Device.PAD:
                for control in controls:
                    if control.shortcut and control.enabled:
                        draw_pad_cap(canvas, self.screen.pad_caps[control.shortcut], control.box)

    def draw_controls(self, canvas: Canvas, controls: list[tuple[Control, Touch]]) -> None:
        for control, touch in controls:
            control.draw(canvas, touch)
