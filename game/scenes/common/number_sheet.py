"""Typing the number of a match or a caravan."""

from functools import partial

from game.play.match.numbers import MAX_DIGITS, digits_in
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.controls.editor import Editor, Vetted
from game.ui.controls.text_field import TextField
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, SMALL
from game.ui.input.events import Command, Event, Key, Typed

_FOR_THE_FIELD = (Command.ERASE, Command.PASTE, Command.SELECT_ALL)  # wherever the focus is


class NumberSheet(Sheet):
    box = centred(760, 480)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._editor = Editor(MAX_DIGITS, self._vet, lambda _: None)

    def labels(self) -> tuple[str, str]:
        """Of the field, and of the button that begins."""
        raise NotImplementedError

    def begin(self, number: int) -> None:
        raise NotImplementedError

    def prompt(self) -> str:
        return self.language.say("The same number deals the same cards on every computer.")

    def fill(self, canvas: Canvas) -> None:
        canvas.text(self.prompt(), self.body.band(0, 40), BODY)
        words = self.language.say("Type it, or paste one that a friend has sent.")
        canvas.text(words, self.body.band(146, 30), SMALL)

    def contents(self) -> list[Control]:
        language, body, editor = self.language, self.body, self._editor
        field_label, begin_label = self.labels()
        field = TextField(
            "number",
            body.band(84, 54, margin=170),
            field_label,
            self.screen,
            editor,
            language.say("Type a number"),
            self._deal,
            language.figures,
            note=editor.complaint,
        )
        # Digits run left to right in every language.
        row = body.band(192, 50, margin=6)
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
        box = body.band(278, 60, margin=190)
        deal = Button("deal", box, begin_label, self._deal, Tone.LEADING, enabled=bool(editor.text))
        return [field, deal, *pad, erase]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Typed) and event.text.isdecimal():
            self.focus.key = "number"
        if isinstance(event, Key) and event.command in _FOR_THE_FIELD:
            self.focus.key = "number"
        if isinstance(event, Key) and event.command is Command.LANGUAGE:
            return False  # a number has no L in it
        return super().handle(event)

    def _add(self, digit: str) -> None:
        self._editor.write(digit)
        self._show_any_complaint()

    def _erase(self) -> None:
        self._editor.erase(self._editor.caret - 1)

    def _show_any_complaint(self) -> None:
        if self._editor.complaint:
            self.focus.key = "number"

    def _vet(self, text: str, room: int) -> Vetted:
        """All or nothing, because part of a number is another match."""
        digits = digits_in(text)
        return Vetted(digits) if 0 < len(digits) <= room else Vetted("", self._rule())

    def _rule(self) -> str:
        return self.language.say("Digits only, up to {most} of them.", most=MAX_DIGITS)

    def _deal(self) -> None:
        if self._editor.text:
            self.begin(int(self._editor.text))
        else:
            self._editor.complaint = self._rule()
