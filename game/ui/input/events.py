"""What the player did, read from pygame's events."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

import pygame

from game.ui.drawing.layout import Point

DOUBLE_CLICK_SECONDS = 0.5
DOUBLE_CLICK_REACH = 12


class Command(Enum):
    PRESS = auto()
    BACK = auto()
    LEFT = auto()
    RIGHT = auto()
    UP = auto()
    DOWN = auto()
    NEXT = auto()
    PREVIOUS = auto()
    PAGE_UP = auto()
    PAGE_DOWN = auto()
    HOME = auto()
    END = auto()
    WORD_LEFT = auto()
    WORD_RIGHT = auto()
    ERASE = auto()
    ERASE_WORD = auto()
    DELETE = auto()
    SELECT_ALL = auto()
    COPY = auto()
    CUT = auto()
    PASTE = auto()
    LANGUAGE = auto()
    HINT = auto()
    UNDO = auto()
    LAST_TRICK = auto()
    HELP = auto()
    FULL_SCREEN = auto()
    PAUSE = auto()
    TELL_TRICK = auto()
    TELL_SCORES = auto()
    TELL_TRUMP = auto()
    TELL_KNAVES = auto()
    TELL_HAND = auto()


@dataclass(frozen=True)
class Key:
    command: Command | None
    writes: bool = False  # a letter or Space, which is plain text in a text field
    shift: bool = False
    from_pad: bool = False


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Moved:
    at: Point  # in stage units, left to right


@dataclass(frozen=True)
class Pressed:
    at: Point
    again: bool = False  # the second half of a double click


@dataclass(frozen=True)
class Released:
    at: Point


Event = Key | Typed | Moved | Pressed | Released


def page_turn(event: Event) -> int:
    """1 for Page Down, -1 for Page Up, and 0 for anything else."""
    command = event.command if isinstance(event, Key) else None
    return (command is Command.PAGE_DOWN) - (command is Command.PAGE_UP)


_KEYS = {
    pygame.K_RETURN: Command.PRESS,
    pygame.K_KP_ENTER: Command.PRESS,
    pygame.K_SPACE: Command.PRESS,
    pygame.K_ESCAPE: Command.BACK,
    pygame.K_LEFT: Command.LEFT,
    pygame.K_RIGHT: Command.RIGHT,
    pygame.K_UP: Command.UP,
    pygame.K_DOWN: Command.DOWN,
    pygame.K_TAB: Command.NEXT,
    pygame.K_PAGEUP: Command.PAGE_UP,
    pygame.K_PAGEDOWN: Command.PAGE_DOWN,
    pygame.K_BACKSPACE: Command.ERASE,
    pygame.K_DELETE: Command.DELETE,
    pygame.K_HOME: Command.HOME,
    pygame.K_END: Command.END,
    pygame.K_F1: Command.HELP,
    pygame.K_F11: Command.FULL_SCREEN,
    pygame.K_l: Command.LANGUAGE,
    pygame.K_h: Command.HINT,
    pygame.K_u: Command.UNDO,
    pygame.K_t: Command.LAST_TRICK,
    pygame.K_c: Command.TELL_TRICK,
    pygame.K_s: Command.TELL_SCORES,
    pygame.K_r: Command.TELL_TRUMP,
    pygame.K_k: Command.TELL_KNAVES,
    pygame.K_m: Command.TELL_HAND,
}
_WITH_SHIFT = {
    pygame.K_TAB: Command.PREVIOUS,
    pygame.K_INSERT: Command.PASTE,
    pygame.K_DELETE: Command.CUT,
}
_WITH_CTRL = {  # or with a Mac's Command key
    pygame.K_a: Command.SELECT_ALL,
    pygame.K_c: Command.COPY,
    pygame.K_x: Command.CUT,
    pygame.K_v: Command.PASTE,
    pygame.K_INSERT: Command.COPY,
    pygame.K_LEFT: Command.WORD_LEFT,
    pygame.K_RIGHT: Command.WORD_RIGHT,
    pygame.K_BACKSPACE: Command.ERASE_WORD,
}
_LETTERS_BY_PLACE = {pygame.KSCAN_A + offset: pygame.K_a + offset for offset in range(26)}
_LAST_LATIN = 0x24F
# Only these repeat, so a held key never runs through scenes or plays a second card.
_REPEATING = {
    *(Command.LEFT, Command.RIGHT, Command.UP, Command.DOWN, Command.NEXT, Command.PREVIOUS),
    *(Command.WORD_LEFT, Command.WORD_RIGHT, Command.ERASE, Command.DELETE),
}


class KeysAndMouse:
    """The keys that are held and the last click, to tell a repeat from a new press."""

    def __init__(self) -> None:
        self._held: set[tuple[int, int]] = set()
        self._click: tuple[float, Point] = (-math.inf, (0, 0))
        self._in_shortcut = False
        self._clicks_count_from = -math.inf

    def read(
        self, raw: pygame.Event, now: float, on_stage: Callable[[Point], Point]
    ) -> Event | None:
        if raw.type == pygame.KEYDOWN:
            return self.key_down(raw.key, raw.scancode, raw.mod)
        if raw.type == pygame.KEYUP:
            self.key_up(raw.key, raw.scancode)
        elif raw.type == pygame.TEXTINPUT:
            # Under a Persian layout, Ctrl+V also types the letter on that key.
            return None if self._in_shortcut else Typed(raw.text)
        elif raw.type == pygame.MOUSEMOTION:
            return Moved(on_stage(raw.pos))
        elif raw.type == pygame.MOUSEBUTTONDOWN and raw.button == pygame.BUTTON_LEFT:
            return self.press(on_stage(raw.pos), now) if now >= self._clicks_count_from else None
        elif raw.type == pygame.MOUSEBUTTONUP and raw.button == pygame.BUTTON_LEFT:
            return Released(on_stage(raw.pos))
        return None

    def key_down(self, key: int, scancode: int, modifiers: int) -> Key | None:
        held = _identity(key, scancode) in self._held
        self._held.add(_identity(key, scancode))
        if key not in _KEYS and not 0 < key <= _LAST_LATIN:
            # A Persian layout sends its own letters; an AZERTY one moves the Latin ones.
            key = _LETTERS_BY_PLACE.get(scancode, key)
        shift, alt = bool(modifiers & pygame.KMOD_SHIFT), bool(modifiers & pygame.KMOD_ALT)
        # On Windows, AltGr is Ctrl and Alt together, and types.
        self._in_shortcut = bool(modifiers & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not alt
        if alt or (self._in_shortcut and key not in _WITH_CTRL):
            return None  # the system's shortcuts
        keys = _WITH_CTRL if self._in_shortcut else _KEYS | _WITH_SHIFT if shift else _KEYS
        command = keys.get(key)
        if held and command not in _REPEATING:
            return None
        return Key(command, pygame.K_SPACE <= key <= pygame.K_z and not self._in_shortcut, shift)

    def key_up(self, key: int, scancode: int) -> None:
        self._held.discard(_identity(key, scancode))
        self._in_shortcut = False

    def let_go(self) -> None:
        self._held.clear()
        self._in_shortcut = False

    def come_back(self, now: float) -> None:
        """The click, or double click, that gives the window the focus does nothing else."""
        self._clicks_count_from = now + DOUBLE_CLICK_SECONDS

    def press(self, at: Point, now: float) -> Pressed:
        then, where = self._click
        again = now - then < DOUBLE_CLICK_SECONDS and math.dist(at, where) < DOUBLE_CLICK_REACH
        if not again:
            self._click = now, at
        return Pressed(at, again)


def _identity(key: int, scancode: int) -> tuple[int, int]:
    """The layout can change while a key is down; its place cannot."""
    return (scancode, 0) if scancode else (0, key)
