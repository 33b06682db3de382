"""Making backups of a data folder, and the folder of them that the game keeps."""

import shutil
import time
from contextlib import closing, suppress
from datetime import date, datetime
from enum import StrEnum
from itertools import count, takewhile
from pathlib import Path

from game.rules.json_files import read_head
from game.storage.backups.archive import (
    DRAFT_PREFIX,
    SUFFIX,
    Backup,
    BackupError,
    describe,
    row_counts,
    write_backup,
)
from game.storage.backups.restored_settings import due_draft
from game.storage.database import files
from game.storage.database.schema import version_of
from game.storage.settings.file import SETTINGS_NAME

AUTOMATIC_BACKUPS = 5  # older ones are deleted; those of other kinds never are
LOCK_WAIT = 5.0  # seconds, for a window's lock
_STALE_DRAFT = 3600  # seconds, after which the game that was writing it must have been killed


class BackupKind(StrEnum):
    """Why it was made. It is in the file's name."""

    ASKED = "saved"
    AUTOMATIC = "automatic"
    BEFORE_UPGRADE = "before-upgrade"
    BEFORE_RESTORE = "before-restore"

    @staticmethod
    def of(backup: Backup) -> "BackupKind":
        return next((it for it in BackupKind if f"-{it}" in backup.path.name), BackupKind.ASKED)


def shelf_of(folder: Path) -> Path:
    return folder / "backups"


def backups_in(folder: Path) -> list[Backup]:
    """Those on a data folder's shelf that can be read, the latest first."""
    found = []
    with suppress(OSError):
        for path in shelf_of(folder).iterdir():
            with suppress(BackupError):
                found.append(describe(path))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def backups_to_fill_in_from(folder: Path) -> list[Backup]:
    """The latest few. Those from before a restore hold what the player chose to replace."""
    whole = [backup for backup in backups_in(folder) if backup.is_whole][:AUTOMATIC_BACKUPS]
    since = list(takewhile(lambda it: BackupKind.of(it) is not BackupKind.BEFORE_RESTORE, whole))
    return since or whole[:1]


def free_path(place: Path, kind: BackupKind) -> Path:
    place.mkdir(parents=True, exist_ok=True)
    stem = f"knaves-{datetime.now():%Y-%m-%d-%H%M%S}-{kind}"
    paths = (place / f"{stem}{f'-{n}' if n > 1 else ''}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())


def stored_settings(folder: Path) -> bytes:
    path = folder / SETTINGS_NAME
    with suppress(*files.FAULTS):
        path = due_draft(folder) or path
    try:
        return read_head(path)
    except FileNotFoundError:
        return b"{}\n"


def back_up_to(goal: Path, folder: Path, settings: bytes | None) -> Backup:
    """It changes nothing in the folder. Raises NewerDatabaseError, or one of `FAULTS`."""
    path = folder / files.DATABASE_NAME
    exists = files.inode_of(path) is not None
    with closing(files.open_to_read(path, LOCK_WAIT) if exists else files.open_scratch()) as source:
        version_of(source)
        return write_backup(goal, source, settings)


def back_up(folder: Path, kind: BackupKind) -> Backup:
    """Onto the shelf. Settings that cannot be read do not hold it up."""
    settings = None
    with suppress(OSError):
        settings = stored_settings(folder)
    return back_up_to(free_path(shelf_of(folder), kind), folder, settings)


def back_up_daily(folder: Path) -> bool:
    """True if today has its backup. It has none while there is nothing to keep."""
    earlier = [it for it in backups_in(folder) if BackupKind.of(it) is BackupKind.AUTOMATIC]
    if any(date.fromtimestamp(backup.made) == date.today() for backup in earlier):
        return True
    with closing(files.open_to_read(folder / files.DATABASE_NAME, LOCK_WAIT)) as connection:
        if not any(row_counts(connection)):
            return False
    back_up(folder, BackupKind.AUTOMATIC)
    for backup in earlier[AUTOMATIC_BACKUPS - 1 :]:
        backup.path.unlink(missing_ok=True)
    for draft in shelf_of(folder).glob(f"{DRAFT_PREFIX}*"):
        if draft.stat().st_mtime < time.time() - _STALE_DRAFT:
            shutil.rmtree(draft, ignore_errors=True)
    return True
