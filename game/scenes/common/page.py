"""What all scenes share: the way back, the language button, and a sheet to be written on."""

from functools import partial

from game.i18n.language import next_code, own_name
from game.rules import Match
from game.scenes.common.context import Context
from game.ui.controls.widgets import Button, Control
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.palette import GOLD
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import SHEET, TITLE
from game.ui.input import clipboard
from game.ui.input.events import Command, Event, Key, page_turn
from game.ui.scene import Scene


class Page(Scene):
    closes_on: tuple[Command, ...] = (Command.BACK,)

    def __init__(self, context: Context) -> None:
        super().__init__(context.screen)
        self.context = context
        self.go = context.go

    @property
    def match_on_show(self) -> Match | None:
        """The match whose rules the help explains."""
        return None

    def back(self) -> None:
        """Esc."""
        self.go.back()

    def handle(self, event: Event) -> bool:
        if super().handle(event):
            return True
        if isinstance(event, Key) and event.command in self.closes_on:
            self.back()
            return True
        return False

    def copy(self, text: str) -> None:
        tell = self.context.toasts.answer
        if clipboard.copy(text):
            tell(lambda language: language.say("Copied. Paste it anywhere."))
        else:
            tell(
                lambda language: language.say("Another program is using the clipboard. Try again.")
            )

    def language_button(self, box: Box) -> Control:
        code = next_code(self.language.code)
        return Button("language", box, own_name(code), partial(self.context.change, language=code))


class Sheet(Page):
    """A framed panel over the dimmed scene below, with a title, Back and the language button."""

    overlay = True
    box = centred(1120, 660)
    has_back = True

    def title(self) -> str:
        raise NotImplementedError

    def contents(self) -> list[Control]:
        return []

    def fill(self, canvas: Canvas) -> None:
        """All that is written under the title."""

    @property
    def body(self) -> Box:
        return self.box.band(96, self.box.h - 126, margin=40)

    def controls(self) -> list[Control]:
        controls = self.contents()
        if self.has_back:
            label = self.language.say("Back")
            controls.append(
                Button(
                    "back",
                    self.box.part(32, 28, 128, 38),
                    label,
                    self.back,
                    icon=Icon.BACK,
                    shortcut=Command.BACK,
                )
            )
        return [*controls, self.language_button(self.box.part(self.box.w - 144, 28, 112, 38))]

    def paint_backing(self, canvas: Canvas) -> None:
        canvas.shape(self.box, SHEET)
        x, y = self.box.centre[0], self.box.y + 82
        canvas.icon(Icon.STAR, (x, y), 11, GOLD)
        for side in (-1, 1):
            canvas.line([(x + 14 * side, y), (x + 110 * side, y)], GOLD)

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.title(), self.box.band(18, 56, margin=168), TITLE)
        self.fill(canvas)


class PagedSheet(Sheet):
    """Page Up and Page Down turn its pages."""

    def turn(self, way: int) -> None:
        """1 is onward, and -1 back."""
        raise NotImplementedError

    def handle(self, event: Event) -> bool:
        if way := page_turn(event):
            self.turn(way)
            return True
        return super().handle(event)
