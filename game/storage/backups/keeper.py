"""An open game's care of its data folder: retries, backups and restores.

The backups' own modules are imported when they are needed, which is never for the first frame.
"""

from __future__ import annotations

import logging
import threading
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from game.notices import Notice, Notify, Trouble
from game.storage.backups.claim import Claim
from game.storage.backups.restored_settings import finish_restore
from game.storage.database.files import FAULTS
from game.storage.database.rows import absorb
from game.storage.database.schema import NewerDatabaseError
from game.storage.matches.store import MatchStore
from game.storage.settings.file import SettingsFile

if TYPE_CHECKING:
    from game.storage.backups.archive import Backup

_WAIT_FOR_A_RESTORE = 10.0  # seconds

_log = logging.getLogger(__name__)


class Keeper:
    def __init__(self, folder: Path, notify: Notify) -> None:
        self._folder, self._notify = folder, notify
        self._claim = Claim(folder)
        self._claim.share(_WAIT_FOR_A_RESTORE)
        finish_restore(folder)
        self.settings = SettingsFile(folder, notify)
        self.store = MatchStore(folder, notify)
        self._chore: threading.Thread | None = None
        self._backed_up_on: date | None = None
        self._backup_failed = False

    @property
    def has_unsaved(self) -> bool:
        return self.store.has_unsaved or self.settings.has_unsaved

    def retry(self) -> bool:
        """Write what is waiting. True if something that could not be read now has been."""
        self._claim.share()
        return self.store.retry() | self.settings.retry()

    def back_up_daily(self) -> None:
        """In a thread, once a day. Call it now and then."""
        if self._backup_failed:
            self._backup_failed = False
            self._notify(Notice(Trouble.NO_BACKUP, str(self._folder / "backups")))
        is_due = self._backed_up_on != date.today() and not (self._chore and self._chore.is_alive())
        if is_due and not self.has_unsaved and not self.store.database.is_blind:
            self._chore = threading.Thread(target=self._back_up_daily)
            self._chore.start()

    def back_up(self) -> Backup:
        """Into the folder of backups. Raises BackupError."""
        from game.storage.backups.archive import BackupError, BackupRefusal
        from game.storage.backups.shelf import BackupKind, back_up_to, free_path, shelf_of

        shelf = shelf_of(self._folder)
        if self.has_unsaved:
            return self.rescue(shelf)
        try:
            goal = free_path(shelf, BackupKind.ASKED)
            return back_up_to(goal, self._folder, self.settings.serialise())
        except NewerDatabaseError:
            raise BackupError(BackupRefusal.FOLDER_NEWER) from None
        except FAULTS as error:
            raise BackupError(BackupRefusal.UNWRITABLE, error) from None

    def rescue(self, place: Path) -> Backup:
        """A backup that holds what is unsaved too. Raises BackupError."""
        from game.storage.backups.archive import BackupError, BackupRefusal, write_backup
        from game.storage.backups.shelf import BackupKind, free_path

        try:
            with self.store.copy() as (copy, is_whole):
                goal = free_path(place, BackupKind.ASKED)
                return write_backup(goal, copy, self.settings.serialise(), is_whole)
        except FAULTS as error:
            raise BackupError(BackupRefusal.UNWRITABLE, error) from None

    def restore(self, path: Path, adding: bool = False) -> None:
        """Raises BackupError, and then nothing has changed."""
        from game.storage.backups.restoring import restore
        from game.storage.backups.shelf import shelf_of

        self.retry()
        if self.has_unsaved:  # what is set aside from the disk would lack it
            self.rescue(shelf_of(self._folder))
        self._finish_chore()
        self.store.database.close()
        self._claim.close()
        try:
            backup, _ = restore(path, self._folder, adding)
        finally:
            self._claim.share()
        if backup.is_whole and not adding:
            self.store.forget()
            self.settings.reload()
        self.retry()

    def backup_to_offer(self) -> Backup | None:
        """Once after something may have been lost: the latest backup that would add anything."""
        database = self.store.database
        if not database.may_have_lost or not database.read("SELECT count(*) FROM matches"):
            return None
        from game.storage.backups.shelf import backups_to_fill_in_from

        database.may_have_lost = False
        return next(filter(self._would_add, backups_to_fill_in_from(self._folder)), None)

    def close(self) -> None:
        self._finish_chore()
        self.settings.retry()
        self.store.close()
        self._claim.close()

    def _would_add(self, backup: Backup) -> bool:
        from game.storage.backups.archive import BackupError, unpacked

        with (
            suppress(BackupError, *FAULTS),
            unpacked(backup.path) as (_, source, _settings),
            self.store.copy() as (trial, is_whole),
        ):
            before = trial.total_changes
            absorb(trial, source)
            return is_whole and trial.total_changes > before
        return False

    def _finish_chore(self) -> None:
        if self._chore is not None:
            self._chore.join()

    def _back_up_daily(self) -> None:
        from game.storage.backups.shelf import back_up_daily

        try:
            if not back_up_daily(self._folder):
                return
        except NewerDatabaseError:
            pass  # the player has been told that it is left alone
        except FAULTS as error:
            _log.info("no automatic backup: %s", error)
            self._backup_failed = True
        self._backed_up_on = date.today()
