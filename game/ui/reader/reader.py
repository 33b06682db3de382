"""Keeps a screen reader up with the game, and does what it asks. With none, it does nothing."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from enum import Enum, auto
from itertools import count
from typing import NamedTuple, Protocol

from game.ui.controls.text_field import TextField
from game.ui.controls.widgets import Control, Item
from game.ui.drawing.canvas import Passage
from game.ui.drawing.layout import Stage
from game.ui.input.events import Command, Key
from game.ui.input.pad_signs import pad_signs_in_words
from game.ui.reader.narrator import Narrator
from game.ui.reader.outline import Aloud, Outline, outline_of
from game.ui.scene import Scene, Screen
from game.ui.stack import SceneStack
from game.ui.toasts import Toasts

_KEPT = 30  # announcements, which the player can go back over
_FULL_STOPS = ".!?:؟…"


class Intent(Enum):
    FOCUS = auto()
    PRESS = auto()
    SET = auto()


class Request(NamedTuple):
    intent: Intent
    key: str  # of a control, or of an item
    value: float | str | None = None


class ReaderState(NamedTuple):
    outline: Outline
    announcements: tuple[tuple[int, str], ...]  # numbered, oldest first
    stage: Stage
    scene: int  # grows with each change of scene, because scenes share keys such as "next"
    has_focus: bool  # the window


class Link(Protocol):
    """The way to the system's accessibility service."""

    @property
    def has_news(self) -> bool: ...
    def is_listening(self) -> bool: ...
    def requests(self) -> list[Request]: ...
    def show(self, view: ReaderState) -> None: ...
    def close(self) -> None: ...


class Reader:
    def __init__(self, screen: Screen, stack: SceneStack, toasts: Toasts, aloud: Aloud) -> None:
        self.link: Link | None = None
        self._screen, self._stack, self._toasts = screen, stack, toasts
        self._aloud: Aloud = lambda speech, text: aloud(speech, pad_signs_in_words(speech, text))
        self._narrator: Narrator | None = None  # while somebody listens
        self._announcements: deque[tuple[int, str]] = deque(maxlen=_KEPT)
        self._unsaid: list[str] = []
        self._focus: object = None  # as last shown
        self._numbers = count()
        self._frame: tuple[Scene, Sequence[Passage]] | None = None  # the last that was drawn
        self._outline: Outline | None = None
        self._scene_number = 0
        self._notice: Callable[..., str] | None = None

    @property
    def has_news(self) -> bool:
        """Whether it needs a frame, even if the game is at rest."""
        is_waiting = self._narrator is not None and self._narrator.is_waiting
        return is_waiting or bool(self._unsaid) or (self.link is not None and self.link.has_news)

    def drawn(self, passages: Sequence[Passage]) -> None:
        self._scene_number += self._frame is None or self._frame[0] is not self._stack.top
        self._frame, self._outline = (self._stack.top, passages), None

    def stir(self) -> None:
        if self._narrator:
            self._narrator.stir()

    def serve(self) -> bool:
        """Does what the reader has asked for. True if there was anything."""
        requests = self.link.requests() if self.link else []
        for request in requests:
            if self._frame and self._stack.scenes and self._frame[0] is self._stack.top:
                self._serve(self._stack.top, request)
        return bool(requests)

    def update(self, seconds: float, changed: bool, has_focus: bool) -> None:
        screen = self._screen
        if self.link is None or not self.link.is_listening():
            self._narrator = self._notice = self._focus = None
            self._unsaid.clear()
            screen.announcements.clear()
            return
        if self._frame is None or self._frame[0] is not self._stack.top:
            return  # the new scene is drawn in the next frame
        scene, passages = self._frame
        self._narrator = self._narrator or Narrator()
        if changed or self._outline is None:
            self._outline = outline_of(scene, passages, self._aloud)
        announced = [self._aloud(screen.language, it) for it in self._take_announcements()]
        self._unsaid += self._narrator.follow(scene, self._outline, announced, seconds)
        # A reader breaks off its speech when the focus moves, so news waits for the next update.
        before, self._focus = self._focus, (self._scene_number, self._outline.focus, has_focus)
        if self._unsaid and self._focus == before:
            self._say_all()
        said = tuple(self._announcements)
        self.link.show(
            ReaderState(self._outline, said, screen.stage, self._scene_number, has_focus)
        )

    def close(self) -> None:
        if self.link:
            self.link.close()
        self.link = self._frame = None

    def _say_all(self) -> None:
        """As one, because the systems keep no order among the changes of one update."""
        words = " ".join(it if it[-1] in _FULL_STOPS else f"{it}." for it in self._unsaid)
        self._announcements.append((next(self._numbers), words))
        self._unsaid.clear()

    def _take_announcements(self) -> list[str]:
        lines = list(self._screen.announcements)
        self._screen.announcements.clear()
        notice = next(iter(self._toasts.waiting), None)
        if notice and notice is not self._notice:
            lines.append(notice(self._screen.language))
        self._notice = notice
        return lines

    def _serve(self, scene: Scene, request: Request) -> None:
        for control in scene.controls():
            for target in (control, *control.items()):
                if target.key == request.key and control.enabled:
                    self.stir()
                    if isinstance(target, Item) and target.enabled and not target.current:
                        target.visit()
                    scene.focus_on(control.key)
                    self._act(target, request)
                    return

    def _act(self, target: Control, request: Request) -> None:
        match request.intent, target, request.value:
            case Intent.SET, _, float(value) if math.isfinite(value):
                target.move_to(value)
            case Intent.SET, TextField() as field, str(text):
                field.editor.select_all()
                field.editor.erase(0)
                field.editor.write(text)
            case Intent.PRESS, Item(enabled=False) as item, _:
                item.press()  # so that its list says why not
            case Intent.PRESS, _, _ if not isinstance(target, TextField):
                self._stack.handle(Key(Command.PRESS))
