"""Controls. They are plain values, made anew from a scene's state, so none can go stale.

Each says what it is: a role, a label and a value. Drawing only shows those.
"""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from functools import partial
from typing import ClassVar, NamedTuple, TypeVar

from game.ui.drawing.canvas import Align, Canvas, TextStyle
from game.ui.drawing.layout import Box, Point, Stage
from game.ui.drawing.palette import (
    AQUA,
    GOLD,
    IVORY,
    LAPIS,
    MIST,
    NIGHT,
    SAFFRON,
    TILE,
    Colour,
    blend,
)
from game.ui.drawing.shapes import Contour, Icon, Skin
from game.ui.drawing.styles import BODY, ROW, SMALL, STRONG
from game.ui.drawing.text import Face
from game.ui.drawing.tween import clamp
from game.ui.input.events import Command, Event, Key

Action = Callable[[], object]
T = TypeVar("T")
_PERCENTS = range(0, 101, 10)


class Touch(NamedTuple):
    glow: float  # 0 to 1, easing in under the pointer or the focus
    focused: bool
    held: bool
    ringed: bool = False  # it has the focus, and keys are in use


class Role(Enum):
    BUTTON = auto()
    OPTION = auto()  # one of several; its value is whether it is chosen
    TAB = auto()  # an option that turns the page
    SWITCH = auto()
    SLIDER = auto()
    TEXT_FIELD = auto()
    LIST = auto()  # one stop for the Tab key, with `items` that the arrows move among
    ITEM = auto()


@dataclass(frozen=True)
class Control:
    role: ClassVar[Role] = Role.BUTTON

    key: str
    box: Box
    label: str
    _: KW_ONLY
    enabled: bool = True
    note: str = ""  # what it does, where the label is not enough
    shortcut: Command | None = None  # that does the same from anywhere in the scene

    @property
    def value(self) -> bool | int | str | None:
        return None

    @property
    def scale(self) -> range | None:
        """Of a slider: its ends, and the step of an arrow key."""
        return None

    def move_to(self, value: float) -> None:
        """A slider."""

    def items(self) -> list["Item"]:
        """Of a list, in the order of the arrow keys."""
        return []

    def press(self) -> None:
        """Enter, Space, or a finished click."""

    def grab(self, at: Point, again: bool) -> bool:
        """The pointer went down on it. True if it now follows the pointer."""
        return True

    def drag(self, at: Point) -> None:
        """The held pointer is at this point, in reading order."""

    def take(self, event: Event, stage: Stage) -> bool:
        """A key or text while it has the focus. True if it was used."""
        return False

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        """Nothing, for a control that the scene paints itself."""

    def _ring(self, canvas: Canvas, touch: Touch, skin: Skin) -> None:
        if touch.ringed:
            ring = Skin(None, IVORY, skin.outline, skin.radius + 4, line=2.5)
            canvas.shape(self.box.inset(-6 if skin.outline is Contour.CARTOUCHE else -4, -4), ring)


@dataclass(frozen=True)
class Item(Control):
    """One entry of a list, such as a card in the hand. Its list draws it."""

    role = Role.ITEM

    action: Action
    current: bool = False  # the arrow keys are on it
    visit: Action = lambda: None  # makes it the current one

    @property
    def value(self) -> bool:
        return self.current

    def press(self) -> None:
        self.action()


class Tone(Enum):
    LEADING = auto()  # the thing to do now
    PLAIN = auto()
    OPTION = auto()  # one of several
    CHOSEN = auto()


_TONES: dict[Tone, tuple[Skin, Colour]] = {
    Tone.LEADING: (Skin(SAFFRON, blend(SAFFRON, IVORY, 0.6), Contour.CARTOUCHE), LAPIS),
    Tone.PLAIN: (Skin(TILE, GOLD, Contour.CARTOUCHE), IVORY),
    Tone.OPTION: (Skin(TILE, radius=9), IVORY),
    Tone.CHOSEN: (Skin(AQUA, radius=9), NIGHT),
}


def _lit(skin: Skin, touch: Touch) -> Skin:
    assert skin.fill
    # A few steps, because each one is a picture in the cache.
    return skin._replace(fill=blend(skin.fill, IVORY, round(touch.glow * 4) * 0.035))


@dataclass(frozen=True)
class Button(Control):
    action: Action
    tone: Tone = Tone.PLAIN
    icon: Icon | None = None
    icon_only: bool = False

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        skin, ink = _TONES[self.tone]
        if not self.enabled:
            skin, ink = skin._replace(fill=LAPIS, edge=TILE), blend(MIST, LAPIS, 0.3)
        box = self.box.band(1.5 * touch.held, self.box.h)
        canvas.shape(box, _lit(skin, touch))
        self._ring(canvas, touch, skin)
        style = TextStyle(26, Face.TITLE, ink) if box.h > 50 else TextStyle(17, Face.BOLD, ink)
        room = box.inset(box.h * 0.33 if skin.outline is Contour.CARTOUCHE else 5)
        if self.icon and self.icon_only:
            canvas.icon(self.icon, box.centre, 20, ink)
        elif self.icon:
            width = min(canvas.measure(self.label, style), room.w - 26)
            start = (room.w - width - 26) / 2
            canvas.icon(self.icon, (room.x + start + 9, box.centre[1]), 19, ink)
            canvas.text(self.label, room.part(start + 26, 0, width, room.h), style)
        else:
            canvas.text(self.label, room, style)


@dataclass(frozen=True)
class Option(Button):
    role = Role.OPTION

    group: str = ""  # what is being chosen

    @property
    def value(self) -> bool:
        return self.tone is Tone.CHOSEN


def options(
    key: str,
    box: Box,
    labels: Mapping[T, str],
    chosen: T,
    choose: Callable[[T], object],
    group: str = "",
    note: str = "",
) -> list[Control]:
    """A row of buttons of which one is chosen."""
    return [
        Option(
            f"{key}:{value}",
            cell,
            label,
            partial(choose, value),
            Tone.CHOSEN if value == chosen else Tone.OPTION,
            group=group,
            note=note,
        )
        for cell, (value, label) in zip(box.columns(len(labels), 8), labels.items(), strict=True)
    ]


@dataclass(frozen=True)
class Tab(Option):
    role = Role.TAB

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        ink = AQUA if self.value else blend(MIST, IVORY, round(touch.glow))
        canvas.text(self.label, self.box.inset(8, 3), TextStyle(24, Face.TITLE, ink))
        line = 4 if self.value else 1.5
        canvas.fill(self.box.band(self.box.h - line, line), AQUA if self.value else TILE)
        self._ring(canvas, touch, ROW)


def tabs(
    key: str, box: Box, labels: Mapping[T, str], shown: T, show: Callable[[T], object]
) -> list[Control]:
    return [
        Tab(
            f"{key}:{page}",
            cell,
            label,
            partial(show, page),
            Tone.CHOSEN if page == shown else Tone.OPTION,
        )
        for cell, (page, label) in zip(box.columns(len(labels)), labels.items(), strict=True)
    ]


@dataclass(frozen=True)
class Tile(Control):
    """A button whose face the scene paints."""

    paint: Callable[[Canvas, Box], None]
    action: Action
    skin: Skin = ROW
    chosen: bool | None = None  # for a tile that is one of several

    @property
    def value(self) -> bool | None:
        return self.chosen

    def press(self) -> None:
        self.action()

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        canvas.shape(self.box, _lit(self.skin, touch))
        self._ring(canvas, touch, self.skin)
        self.paint(canvas, self.box)


@dataclass(frozen=True)
class Switch(Control):
    role = Role.SWITCH

    on: bool
    turn: Callable[[bool], object]

    @property
    def value(self) -> bool:
        return self.on

    def press(self) -> None:
        self.turn(not self.on)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        row, on = self.box, self.on
        canvas.shape(row, _lit(ROW, touch))
        self._ring(canvas, touch, ROW)
        draw_label(canvas, row.part(18, 0, row.w - 110, row.h), self.label, self.note)
        slot = Box.around((row.end - 48, row.centre[1]), 60, 30)
        canvas.shape(slot, Skin(AQUA if on else NIGHT, None if on else MIST, radius=15))
        knob = (slot.end - 15 if on else slot.x + 15, slot.centre[1])
        canvas.dot(knob, 11, NIGHT if on else MIST)
        if on:
            canvas.icon(Icon.CHECK, knob, 14, AQUA)


def draw_label(canvas: Canvas, box: Box, label: str, note: str = "") -> None:
    """A control's name, over the line that explains it."""
    if not note:
        canvas.text(label, box, BODY.aligned(Align.START))
        return
    middle = box.h / 2
    canvas.text(label, box.band(middle - 29, 30), STRONG.aligned(Align.START))
    canvas.text(note, box.band(middle + 3, 24), SMALL.aligned(Align.START))


@dataclass(frozen=True)
class Slider(Control):
    role = Role.SLIDER

    percent: int
    slide: Callable[[int], object]

    @property
    def value(self) -> int:
        return self.percent

    @property
    def scale(self) -> range:
        return _PERCENTS

    @property
    def _track(self) -> Box:
        return Box.around(self.box.centre, self.box.w - 36, 8)

    def drag(self, at: Point) -> None:
        self.move_to(5 * round(20 * (at[0] - self._track.x) / self._track.w))

    def take(self, event: Event, stage: Stage) -> bool:
        if not isinstance(event, Key) or event.command not in (Command.LEFT, Command.RIGHT):
            return False
        way = 1 if (event.command is Command.RIGHT) != stage.rtl else -1
        self.move_to(self.value + way * _PERCENTS.step)
        return True

    def move_to(self, value: float) -> None:
        value = round(clamp(value, 0, 100))
        if value != self.value:
            self.slide(value)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        track = self._track
        canvas.bar(track, self.value / 100, AQUA)
        knob = (track.x + track.w * self.value / 100, track.centre[1])
        canvas.dot(knob, 11 + 2 * round(touch.glow), IVORY)
        self._ring(canvas, touch, ROW)
