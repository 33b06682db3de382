"""The folder of backups: making one, and choosing one to restore."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from game.i18n.bidi import isolate, isolate_path
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.scenes.common.page import PagedSheet
from game.storage.backups.archive import SUFFIX, Backup, BackupError
from game.storage.backups.shelf import backups_in, shelf_of
from game.ui.controls.widgets import Button, Control, Tone, draw_label
from game.ui.drawing.canvas import Align, Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import BODY, CAPTION, ROW, SMALL
from game.words.backups import holdings, kind_name, made_at, refusal_words

_ROWS = 5
_LOOK_EVERY = 1.0  # seconds, since files may be copied into the folder meanwhile


def show_folder(folder: Path) -> subprocess.Popen[bytes] | None:
    """In the system's file manager. Gives the process whose status tells if that worked."""
    if sys.platform == "win32":
        os.startfile(folder)
        return None
    return subprocess.Popen(["open" if sys.platform == "darwin" else "xdg-open", folder])


class BackupsSheet(PagedSheet):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._shelf = shelf_of(context.folder)
        self._sizes: dict[Path, int] = {}
        self.files: dict[Path, Backup | None] = {}  # None for one that cannot be read
        self._page, self._since_look = 0, 0.0
        self._file_manager: subprocess.Popen[bytes] | None = None
        self.focus.key = "back_up"
        self._look()

    def title(self) -> str:
        return self.language.say("Backups")

    def update(self, seconds: float) -> bool:
        if self._file_manager and self._file_manager.poll():
            self._file_manager = None
            self._tell_where()
        self._since_look += seconds
        return self._since_look > _LOOK_EVERY and self._look()

    def contents(self) -> list[Control]:
        language, say, top = self.language, self.language.say, self.body.band(12, 48)
        make, show = top.part(top.w - 420, 0, 420, top.h).columns(2, 12)
        controls: list[Control] = [
            Button("back_up", make, say("Back up now"), self._back_up, icon=Icon.SAVE),
            Button("open", show, say("Open the folder"), self._open_folder),
        ]
        for place, (path, row) in enumerate(self._rows().items()):
            backup, box = self.files[path], row.part(row.w - 164, 12, 150, row.h - 24)
            note = made_at(language, backup) if backup else path.name
            label = say("Restore") if backup else say("Why?")
            restore = self.go.link(to.RESTORE, path)
            controls.append(Button(f"restore:{place}", box, label, restore, Tone.OPTION, note=note))
        if len(self.files) > _ROWS:
            foot, has_older = self._foot, (self._page + 1) * _ROWS < len(self.files)
            newer, older = foot.part(0, 0, 140, foot.h), foot.part(foot.w - 140, 0, 140, foot.h)
            controls += [
                Button("newer", newer, say("Newer"), lambda: self.turn(-1), enabled=self._page > 0),
                Button("older", older, say("Older"), lambda: self.turn(1), enabled=has_older),
            ]
        return controls

    def fill(self, canvas: Canvas) -> None:
        language, say, body = self.language, self.language.say, self.body
        about = say(
            "A backup is one file with all your progress and settings.\n"
            "To restore one from another computer, drop it on this window."
        )
        canvas.text(
            about, body.part(0, 0, body.w - 440, 72), BODY._replace(size=18, align=Align.START)
        )
        for path, row in self._rows().items():
            canvas.shape(row, ROW._replace(opacity=0.3))
            words = row.part(18, 0, row.w - 460, row.h)
            with canvas.read_together(row):
                if backup := self.files[path]:
                    draw_label(
                        canvas, words, made_at(language, backup), kind_name(language, backup)
                    )
                    count = row.part(row.w - 430, 0, 240, row.h)
                    canvas.text(holdings(language, backup), count, BODY.aligned(Align.END))
                else:
                    draw_label(canvas, words, isolate(path.name), say("It cannot be restored."))
        if not self.files:
            empty = say("There are no backups yet. The game makes one on each day that you play.")
            canvas.text(empty, body.band(90, 380), SMALL._replace(size=20))
        canvas.text(isolate_path(self._shelf), self._foot.inset(156), CAPTION)

    @property
    def _foot(self) -> Box:
        return self.body.band(488, 42)

    def _rows(self) -> dict[Path, Box]:
        shown = list(self.files)[self._page * _ROWS :]
        return dict(zip(shown, self.body.band(88, 384).rows(_ROWS, 8), strict=False))

    def turn(self, way: int) -> None:
        self._page = max(0, min((len(self.files) - 1) // _ROWS, self._page + way))

    def _look(self) -> bool:
        """True if the folder has changed."""
        before, self._sizes, self._since_look = self._sizes, {}, 0
        with suppress(OSError):
            self._sizes = {path: path.stat().st_size for path in self._shelf.iterdir()}
        if self._sizes == before:
            return False
        self.files = {backup.path: backup for backup in backups_in(self.context.folder)}
        for path in sorted(self._sizes):
            if path.suffix == SUFFIX:
                self.files.setdefault(path, None)
        self.turn(0)
        return True

    def _back_up(self) -> None:
        self.context.say_first(lambda language: language.say("Making a backup…"))
        tell = self.context.toasts.answer
        try:
            name = isolate(self.context.keeper.back_up().path.name)
        except BackupError as error:
            refusal = error.refusal
            tell(
                lambda language: language.say(
                    "No backup was made.\n{reason}", reason=refusal_words(language, refusal)
                )
            )
        else:
            tell(lambda language: language.say("The backup is saved as {file}", file=name))
        self._page = 0
        self._look()

    def _open_folder(self) -> None:
        try:
            self._shelf.mkdir(parents=True, exist_ok=True)
            self._file_manager = show_folder(self._shelf)
        except OSError:
            self._tell_where()

    def _tell_where(self) -> None:
        path = isolate_path(self._shelf)
        self.context.toasts.answer(
            lambda language: language.say(
                "The system could not open the folder. You will find it here:\n{path}", path=path
            )
        )
