"""Typing a match's number."""

from functools import partial

from game.play.numbers import MAX_DIGITS, read_number
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.canvas import Canvas
from game.ui.events import Command, Event, Key, Typed
from game.ui.layout import centred
from game.ui.palette import CORAL
from game.ui.shapes import Icon
from game.ui.styles import BODY, SMALL
from game.ui.widgets import Button, Control, TextField, Tone


class NumberedMatch(Sheet):
    box = centred(760, 480)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._digits = ""
        self._refused = False

    def title(self) -> str:
        return self.language.say("Match by number")

    def fill(self, canvas: Canvas) -> None:
        language = self.language
        words = language.say("The same number deals the same cards on every computer.")
        canvas.text(words, self.body.band(4, 60), BODY)
        words = language.say("Digits only, up to {most} of them.", most=MAX_DIGITS)
        canvas.text(words, self.body.band(134, 30), SMALL.tinted(CORAL) if self._refused else SMALL)

    def contents(self) -> list[Control]:
        language, body = self.language, self.body
        field = TextField(
            "number",
            body.band(76, 50, margin=170),
            language.say("Match number"),
            self._digits,
            language.figures(self._digits),
            language.say("Type a number"),
            self._write,
            self._deal,
        )
        # Digits run left to right in every language.
        row = body.band(182, 50, margin=6)
        *cells, last = map(self.screen.stage.mirror, row.columns(11, 8))
        pad = [
            Button(
                f"digit:{digit}",
                cell,
                language.figures(digit),
                partial(self._add, digit),
                Tone.OPTION,
            )
            for cell, digit in zip(cells, "1234567890", strict=True)
        ]
        erase = Button(
            "erase",
            last,
            language.say("Erase"),
            self._erase,
            Tone.OPTION,
            Icon.ERASE,
            icon_only=True,
        )
        box = body.band(274, 60, margin=190)
        deal = Button(
            "deal", box, language.say("Deal"), self._deal, Tone.LEADING, enabled=bool(self._digits)
        )
        return [field, deal, *pad, erase]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Typed) and event.text.isdecimal():
            self.focus.key = "number"
        if isinstance(event, Key) and event.command is Command.ERASE:
            self.focus.key = "number"
        if isinstance(event, Key) and event.command is Command.LANGUAGE:
            return False  # a number has no L in it
        return super().handle(event)

    def _add(self, digit: str) -> None:
        self._write(self._digits + digit)

    def _erase(self) -> None:
        self._write(self._digits[:-1])

    def _write(self, text: str) -> None:
        number = read_number(text)
        self._refused = bool(text) and number is None
        if not self._refused:
            self._digits = "" if number is None else str(number)

    def _deal(self) -> None:
        self._refused = not self._digits
        if self._digits:
            self.go.new_match(int(self._digits))
