"""Letters on the screen, from which a pad or a mouse can spell the player's name."""

from functools import partial
from string import ascii_lowercase, ascii_uppercase

from game.scenes.common.context import Context
from game.scenes.common.name_field import NameField
from game.scenes.common.page import Sheet
from game.ui.controls.widgets import Button, Control, Tone, tabs
from game.ui.drawing.layout import Box, centred
from game.ui.drawing.shapes import Icon
from game.ui.input.events import Command, Event, Key, Typed

_PERSIAN = "آابپتثجچحخدذرزژسشصضطظعغفقکگلمنوهیئءأؤ"
_ALPHABETS = {"ABC": f"{ascii_uppercase}-'.", "abc": f"{ascii_lowercase}-'.", "الفبا": _PERSIAN}
_HALF_SPACE = "\u200c"
_COLUMNS, _ROWS = 10, 4


class Spelling(Sheet):
    box = centred(900, 640)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._name = NameField(context, self.body.band(36, 52, margin=200), self.back)
        self._alphabet = list(_ALPHABETS)[-1 if self.language.rtl else 0]

    def title(self) -> str:
        return self.language.say("Your name")

    def contents(self) -> list[Control]:
        say, body, name = self.language.say, self.body, self._name
        field, names = name.control(), {it: it for it in _ALPHABETS}
        erase, space, half, done = body.band(446, 54).columns(4, 12)
        controls = [
            *self._letters(body.band(184, 223)),
            Button(
                "erase", erase, say("Erase"), name.erase, icon=Icon.ERASE, shortcut=Command.UNDO
            ),
            Button("space", space, say("Space"), partial(name.write, " "), shortcut=Command.HINT),
        ]
        if _ALPHABETS[self._alphabet] == _PERSIAN:
            write = partial(name.write, _HALF_SPACE)
            controls.append(Button("half_space", half, say("Half space"), write))
        return [
            *controls,
            Button("done", done, say("Done"), self.back, Tone.LEADING),
            field,
            *tabs("alphabet", body.band(106, 46), names, self._alphabet, self._show),
        ]

    def handle(self, event: Event) -> bool:
        match event:
            case Key(Command.PAGE_UP | Command.PAGE_DOWN as way):
                names, step = list(_ALPHABETS), 1 if way is Command.PAGE_DOWN else -1
                self._show(names[(names.index(self._alphabet) + step) % len(names)])
            case Key(Command.UNDO, from_pad=True) | Key(Command.ERASE):
                self._name.erase()
            case Key(Command.HINT, from_pad=True):
                self._name.write(" ")
            case Typed(text) if text.strip():
                self.focus.key = "name"
                self._name.write(text)
            case Key(writes=True) if event.command is not Command.PRESS:
                pass  # its letter comes as text, and is no shortcut here
            case _:
                return super().handle(event)
        return True

    def _letters(self, box: Box) -> list[Control]:
        """Each alphabet runs its own way, in any language."""
        letters = _ALPHABETS[self._alphabet]
        way = 1 if (letters == _PERSIAN) == self.language.rtl else -1
        cells = (cell for row in box.rows(_ROWS, 8) for cell in row.columns(_COLUMNS, 8)[::way])
        return [
            Button(f"letter:{place}", cell, letter, partial(self._write, letter), Tone.OPTION)
            for place, (letter, cell) in enumerate(zip(letters, cells, strict=False))
        ]

    def _write(self, letter: str) -> None:
        self._name.write(letter)
        field = self._name.control()
        self.screen.announce(str(field.value))
        if field.note:  # a complaint, which the field shows only while it has the focus
            self.focus.key = "name"

    def _show(self, alphabet: str) -> None:
        self._alphabet = alphabet
