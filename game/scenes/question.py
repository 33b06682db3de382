"""A question that must be answered before anything else happens."""

from dataclasses import dataclass

from game.scenes.common.context import Context, Words
from game.scenes.common.page import Sheet
from game.ui.canvas import Canvas
from game.ui.layout import centred
from game.ui.styles import BODY
from game.ui.widgets import Action, Button, Control, Tone


@dataclass(frozen=True)
class Answer:
    words: Words
    action: Action


class Question(Sheet):
    box = centred(860, 390)
    has_back = False

    def __init__(
        self, context: Context, title: Words, text: Words, yes: Answer, no: Answer
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._yes, self._no = title, text, yes, no

    def title(self) -> str:
        return self._title(self.language)

    def fill(self, canvas: Canvas) -> None:
        canvas.text(self._text(self.language), self.body.band(0, 180), BODY._replace(size=22))

    def contents(self) -> list[Control]:
        yes, no = self.body.band(194, 58, margin=60).columns(2, 24)
        return [
            Button("yes", yes, self._yes.words(self.language), self._yes.action, Tone.LEADING),
            Button("no", no, self._no.words(self.language), self._no.action),
        ]
