"""Putting a backup in the place of what a data folder holds."""

import sqlite3
from contextlib import closing
from pathlib import Path

from game.storage.backups.archive import Backup, BackupError, BackupRefusal, unpacked
from game.storage.backups.claim import Claim
from game.storage.backups.restored_settings import discard_drafts, draft_settings, finish_restore
from game.storage.backups.shelf import BackupKind, back_up, stored_settings
from game.storage.database import files
from game.storage.database.rows import absorb
from game.storage.database.schema import NewerDatabaseError
from game.storage.settings.file import SETTINGS_NAME

LOCK_WAIT = 2.0  # seconds, for another program's lock


def restore(path: Path, folder: Path, adding: bool = False) -> tuple[Backup, Path | None]:
    """Gives the backup, and where what was there is set aside. Raises BackupError.

    With `adding`, or from a backup that is not whole, nothing that is there now goes.
    """
    with unpacked(path) as (backup, source, settings), closing(Claim(folder)) as claim:
        try:
            if not claim.take_alone():
                raise BackupError(BackupRefusal.FOLDER_IN_USE)
            finish_restore(folder)  # an earlier one may have been killed
            aside = _set_aside(folder)
            if adding or not backup.is_whole:
                _add(source, folder)
            else:
                _replace(source, settings, folder)
        except NewerDatabaseError:
            raise BackupError(BackupRefusal.FOLDER_NEWER) from None
        except files.FAULTS as error:
            raise BackupError(BackupRefusal.UNWRITABLE, error) from None
    return backup, aside


def _set_aside(folder: Path) -> Path | None:
    database = folder / files.DATABASE_NAME
    if not database.exists() and not (folder / SETTINGS_NAME).exists():
        return None
    try:
        return back_up(folder, BackupKind.BEFORE_RESTORE).path
    except files.FAULTS as error:
        if files.is_damage(error):
            files.salvage(database, files.inode_of(database), patient=True)
        elif files.needs_a_writer(error):
            files.open_to_write(database, LOCK_WAIT).close()
        else:
            raise
    return back_up(folder, BackupKind.BEFORE_RESTORE).path


def _add(source: sqlite3.Connection, folder: Path) -> None:
    with closing(files.open_to_write(folder / files.DATABASE_NAME, LOCK_WAIT)) as goal, goal:
        goal.execute("BEGIN IMMEDIATE")
        absorb(goal, source)


def _replace(source: sqlite3.Connection, settings: bytes | None, folder: Path) -> None:
    """The settings are drafted first, so that a full disk stops it before anything has changed."""
    stored_settings(folder)  # those that cannot be read have not been set aside either
    discard_drafts(folder)
    try:
        if settings is not None:
            draft_settings(folder, settings, source)
        with closing(files.open_to_write(folder / files.DATABASE_NAME, LOCK_WAIT)) as goal:
            files.copy(source, goal)
    except files.FAULTS:
        discard_drafts(folder)
        raise
    finish_restore(folder)
