"""The field in which the player's name is typed."""

from functools import partial

from game.rules.names import NAME_LIMIT, in_local_letters, printable
from game.scenes.common.context import Context
from game.table.cast import drawable_name
from game.ui.controls.editor import Editor, Vetted
from game.ui.controls.text_field import TextField
from game.ui.controls.widgets import Action, Control
from game.ui.drawing.layout import Box
from game.ui.drawing.text import Face, has_glyph

_GARBLED = "\ufffd"  # stands for bytes that were no text


class NameField:
    """A scene keeps one, and lists its `control` among the others."""

    def __init__(self, context: Context, box: Box, done: Action) -> None:
        self._context, self._box, self._done = context, box, done
        self._stored = context.settings.name  # from a file, it may hold letters of any script
        self._editor = Editor(NAME_LIMIT, self._vet, lambda name: context.change(name=name))

    def write(self, letters: str) -> None:
        self._editor.write(letters)

    def erase(self) -> None:
        self._editor.erase(self._editor.caret - 1)

    def control(self) -> Control:
        screen = self._context.screen
        name = self._context.settings.name
        self._editor.show(drawable_name(name) if name == self._stored else name)
        return TextField(
            "name",
            self._box,
            screen.language.say("Your name"),
            screen,
            self._editor,
            screen.language.say("Type a name"),
            self._done,
            partial(in_local_letters, language_code=screen.language.code),
            note=self._editor.complaint,
        )

    def _vet(self, text: str, room: int) -> Vetted:
        language = self._context.screen.language
        letters = in_local_letters(printable(text), language.code)
        drawn = "".join(it for it in letters if has_glyph(Face.BOLD, it) and it != _GARBLED)
        if drawn != letters:
            complaint = language.say("The game can draw only Persian and Latin letters.")
        elif len(drawn) > room:
            complaint = language.say("A name holds up to {most} letters.", most=NAME_LIMIT)
        else:
            complaint = ""
        return Vetted(drawn[:room], complaint)
