"""A question that must be answered before anything else happens."""

from dataclasses import dataclass

from game.scenes.common.context import Context, Words
from game.scenes.common.page import Sheet
from game.ui.controls.widgets import Action, Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.styles import BODY

_SHORT = 80  # letters, which take two lines at most


@dataclass(frozen=True)
class Answer:
    words: Words
    action: Action
    loses: bool = False  # something that cannot be had back; the other answer then has the focus


class Question(Sheet):
    box = centred(860, 390)
    has_back = False

    def __init__(
        self,
        context: Context,
        title: Words,
        text: Words,
        yes: Answer,
        no: Answer,
        also: Answer | None = None,
    ) -> None:
        super().__init__(context)
        self._title, self._text, self._yes, self._no = title, text, yes, no
        self._also = also
        if not also and len(text(self.language)) <= _SHORT:
            self.box = centred(860, 290)
        self.focus.key = "no" if yes.loses else "yes"

    def title(self) -> str:
        return self._title(self.language)

    def fill(self, canvas: Canvas) -> None:
        canvas.text(
            self._text(self.language),
            self.body.band(0, 140 if self._also else self.body.h - 84),
            BODY._replace(size=22),
        )

    def contents(self) -> list[Control]:
        language, safe = self.language, self._no if self._yes.loses else self._yes
        row = self.body.band(148 if self._also else self.body.h - 70, 58, margin=40)
        answers = zip(("yes", "no"), row.columns(2, 24), (self._yes, self._no), strict=True)
        controls: list[Control] = [
            Button(
                key, box, it.words(language), it.action, Tone.LEADING if it is safe else Tone.PLAIN
            )
            for key, box, it in answers
        ]
        if also := self._also:
            box = row.band(76, 38, margin=190)
            controls.append(Button("also", box, also.words(language), also.action, Tone.OPTION))
        return controls
