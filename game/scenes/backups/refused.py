"""Why a backup was not restored."""

from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.storage.backups.archive import BackupRefusal
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.styles import BODY, SMALL
from game.words.backups import refusal_words


class Refused(Sheet):
    box = centred(860, 350)
    has_back = False

    def __init__(self, context: Context, refusal: BackupRefusal, file_name: str) -> None:
        super().__init__(context)
        self.refusal, self._file_name = refusal, file_name
        self.focus.key = "close"

    def title(self) -> str:
        return self.language.say("Nothing was changed")

    def fill(self, canvas: Canvas) -> None:
        words = refusal_words(self.language, self.refusal)
        canvas.text(words, self.body.band(8, 72), BODY._replace(size=22))
        canvas.text(self._file_name, self.body.band(84, 48), SMALL)

    def contents(self) -> list[Control]:
        box = self.body.band(154, 58, margin=240)
        return [Button("close", box, self.language.say("Back"), self.back, Tone.LEADING)]
