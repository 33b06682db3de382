"""The control that shows an `Editor`, in either direction or in both."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from pygame import Rect

from game.i18n.bidi import reads_rtl, visual_order
from game.ui.controls.editor import Editor
from game.ui.controls.widgets import Action, Control, Role, Touch
from game.ui.drawing.canvas import LARGER, SMALLEST_TEXT, Canvas, DrawnLine, TextStyle
from game.ui.drawing.layout import WIDTH, Box, Point, Stage
from game.ui.drawing.palette import (
    CORAL,
    IVORY,
    LAPIS,
    MIST,
    NIGHT,
    SAFFRON,
    TILE,
    TURQUOISE,
    blend,
)
from game.ui.drawing.shapes import Skin
from game.ui.drawing.text import Face, TextFormat
from game.ui.drawing.tween import clamp
from game.ui.input.events import Command, Event, Key, Typed
from game.ui.scene import Screen

_SELECTED = blend(NIGHT, TURQUOISE, 0.55)
_COMPLAINT = TextStyle(16, Face.BOLD, LAPIS)


@dataclass(frozen=True)
class TextField(Control):
    role = Role.TEXT_FIELD

    screen: Screen
    editor: Editor
    placeholder: str
    done: Action
    display: Callable[[str], str] = str  # letter for letter, as the text stands on screen

    @property
    def value(self) -> str:
        return self.display(self.editor.text)

    def take(self, event: Event, stage: Stage) -> bool:
        match event:
            case Typed(text):
                self.editor.write(text)
            case Key(writes=True):
                pass  # its letter comes as text, and is no shortcut here
            case Key(Command.PRESS):
                self.done()
            case Key():
                return self.editor.press(event)
        return True

    def grab(self, at: Point, again: bool) -> bool:
        if again:
            self.editor.select_all()
        else:
            self.editor.move(self._place_at(at))
        return not again

    def drag(self, at: Point) -> None:
        self.editor.move(self._place_at(at), selecting=True)

    def draw(self, canvas: Canvas, touch: Touch) -> None:
        editor = self.editor
        edge = CORAL if editor.complaint else SAFFRON
        skin = Skin(NIGHT, edge if touch.focused else blend(TILE, MIST, 0.4), radius=9)
        canvas.shape(self.box, skin)
        self._ring(canvas, touch, skin)
        caret = self._edges[editor.gaps()[editor.caret]]
        editor.scroll = round(clamp(editor.scroll, caret - self._room.w, caret))
        editor.scroll = round(clamp(editor.scroll, 0, max(0, self._edges[-1] - self._room.w)))
        if touch.focused:
            self._draw_selection(canvas)
        if editor.text:
            self._draw_text(canvas)
        elif not touch.focused:
            canvas.text(self.placeholder, self.box.inset(14), TextStyle(17, colour=MIST))
        if touch.focused:
            canvas.shape(self._span(caret, caret).inset(-1), Skin(SAFFRON, radius=1))
            self._draw_complaint(canvas)

    @cached_property
    def _room(self) -> Rect:
        return self.screen.stage.rect(self.box.inset(14))

    @cached_property
    def _format(self) -> TextFormat:
        """The largest that fits. A line that is too long even so scrolls."""
        screen = self.screen
        largest = screen.stage.pixels(self.box.h * 0.48 * (LARGER if screen.large_text else 1))
        sizes = range(largest, screen.stage.pixels(SMALLEST_TEXT) - 1, -max(1, largest // 12))
        kinds = [TextFormat(Face.BOLD, size, reads_rtl(self.value)) for size in sizes]
        fitting = (it for it in kinds if screen.typesetter.width(self.value, it) <= self._room.w)
        return next(fitting, kinds[-1])

    @cached_property
    def _edges(self) -> list[int]:
        return self.screen.typesetter.edges(self.value, self._format)

    @property
    def _left(self) -> int:
        """The pixel where the line starts."""
        return self._room.x + max(0, self._room.w - self._edges[-1]) // 2 - self.editor.scroll

    def _place_at(self, at: Point) -> int:
        stage, gaps = self.screen.stage, self.editor.gaps()
        x = stage.to_pixels(stage.mirror_point(at))[0] - self._left
        return min(reversed(range(len(gaps))), key=lambda place: abs(self._edges[gaps[place]] - x))

    def _span(self, start: int, end: int) -> Box:
        """Between two pixels of the line, as far as they are in view."""
        stage, room = self.screen.stage, self._room
        pixels = (clamp(self._left + x, room.left, room.right) for x in (start, end))
        left, right = (stage.to_units((x, 0))[0] for x in pixels)
        return stage.mirror(Box(left, self.box.y, right - left, self.box.h).inset(0, 7))

    def _draw_selection(self, canvas: Canvas) -> None:
        for slot, (place, _) in enumerate(visual_order(self.value, self._format.rtl)):
            if place in self.editor.selection:
                box = self._span(self._edges[slot], self._edges[slot + 1])
                canvas.fill(box, _SELECTED)

    def _draw_text(self, canvas: Canvas) -> None:
        line = canvas.typesetter.line(self.value, self._format, IVORY)
        whole = line.get_rect(midleft=(self._left, self._room.centery))
        shown = whole.clip(self._room.inflate(0, whole.h))
        picture = line.subsurface(shown.move(-whole.x, -whole.y))
        canvas.layers.add(picture, shown.topleft)
        canvas.written.append(DrawnLine(self.value, self._format, IVORY, picture, shown, True))

    def _draw_complaint(self, canvas: Canvas) -> None:
        if complaint := self.editor.complaint:
            width = min(canvas.measure(complaint, _COMPLAINT) + 28, WIDTH - 24)
            x = clamp(self.box.centre[0] - width / 2, 12, WIDTH - 12 - width)
            bubble = Box(x, self.box.y - 42, width, 34)
            canvas.shape(bubble, Skin(IVORY, CORAL, radius=9, line=2))
            canvas.text(complaint, bubble.inset(10), _COMPLAINT)
