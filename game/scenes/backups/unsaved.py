"""The player wants to quit, but some of their progress is not on the disk."""

import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_documents_path

from game.i18n.bidi import isolate, isolate_path
from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.storage.backups.archive import Backup, BackupError
from game.ui.controls.widgets import Button, Control, Tone
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import centred
from game.ui.drawing.styles import BODY, SMALL, STRONG


def places_elsewhere() -> list[Path]:
    """The temporary folder is often on a disk of its own."""
    places = [user_documents_path()]
    with suppress(OSError):  # none can be written
        places.append(Path(tempfile.gettempdir()))
    return places


class UnsavedSheet(Sheet):
    box = centred(900, 430)
    has_back = False

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.backup: Backup | None = None
        self._is_saved = self._has_failed = False
        self.focus.key = "elsewhere"

    def save_in(self, *places: Path) -> None:
        """In the first that will take it."""
        self.context.say_first(lambda language: language.say("Making a backup…"))
        self._has_failed = True
        for place in places:
            with suppress(BackupError):
                self.backup, self._has_failed = self.context.keeper.rescue(place), False
                self.focus.key = "quit"
                break
        self.screen.announce(self._words())

    def update(self, seconds: float) -> bool:
        was_saved, self._is_saved = self._is_saved, not self.context.keeper.has_unsaved
        if self._is_saved and not was_saved:
            self.focus.key = "quit"
        return self._is_saved != was_saved

    def title(self) -> str:
        say = self.language.say
        return say("Your progress is safe") if self._is_safe else say("Your progress is not saved")

    def fill(self, canvas: Canvas) -> None:
        style = BODY._replace(size=21)
        if self.backup and not self._is_saved:
            canvas.text(self._words(), self.body.band(0, 96), style)
            canvas.text(isolate(self.backup.path.name), self.body.band(104, 32), STRONG)
            canvas.text(isolate_path(self.backup.path.parent), self.body.band(136, 32), SMALL)
        else:
            canvas.text(self._words(), self.body.band(0, 176), style)

    def contents(self) -> list[Control]:
        say, row = self.language.say, self.body.band(188, 58, margin=30)
        first, second = row.columns(2, 24)
        back = Button("back", second, say("Back to the game"), self.back)
        if self._is_safe:
            return [Button("quit", first, say("Quit"), self.go.quit, Tone.LEADING), back]
        return [
            Button("elsewhere", first, say("Save a backup"), self._save_elsewhere, Tone.LEADING),
            back,
            Button(
                "lose", row.band(76, 38, 220), say("Quit and lose it"), self.go.quit, Tone.OPTION
            ),
        ]

    @property
    def _is_safe(self) -> bool:
        return self._is_saved or self.backup is not None

    def _save_elsewhere(self) -> None:
        self.save_in(*places_elsewhere())

    def _words(self) -> str:
        say = self.language.say
        if self._is_saved:
            return say("Everything has now been saved.")
        if self.backup:
            return say(
                "Keep this file somewhere safe.\n"
                "Once saving works again, drop it on the game's window."
            )
        if self._has_failed:
            return say(
                "The backup could not be written either. Free some space and try again, "
                "or drop a folder of another drive on this window."
            )
        return say(
            "Your latest progress could not be written to the data folder. "
            "You can save a backup in your Documents, or drop any folder on this window "
            "to save it there."
        )
