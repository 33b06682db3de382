"""A backup file: a zip of the database, the settings, and a note of what they hold."""

import json
import os
import shutil
import sqlite3
import time
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from datetime import datetime
from enum import Enum, auto
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from game.storage.database import files
from game.storage.database.files import DATABASE_NAME, FAULTS
from game.storage.database.schema import PAGE_SIZE, NewerDatabaseError, migrate, version_of
from game.storage.settings.file import SETTINGS_NAME

BACKUP_VERSION = 1
SUFFIX = ".knaves"
DRAFT_PREFIX = ".knaves-draft-"
MOST_GIGABYTES = 2  # packed or unpacked; 100,000 matches unpack to about 0.4
_MOST_BYTES = MOST_GIGABYTES * 10**9
_MOST_TEXT = 10**6  # bytes, of the note or the settings
_NOTE = "knaves-backup.json"
_NOTE_AT = 30  # where a zip holds the name of its first file
# The ways in which zipfile and json refuse damaged bytes.
_SPOILT = (BadZipFile, zlib.error, EOFError, ValueError, LookupError, TypeError, RuntimeError)


class BackupRefusal(Enum):
    UNREADABLE = auto()
    NOT_A_BACKUP = auto()
    DAMAGED = auto()  # or cut short
    NEWER = auto()
    TOO_LARGE = auto()
    FOLDER_IN_USE = auto()  # by a game that is open
    FOLDER_NEWER = auto()  # a newer Knaves wrote what would be replaced
    UNWRITABLE = auto()


class BackupError(Exception):
    def __init__(self, refusal: BackupRefusal, cause: object = "") -> None:
        super().__init__(refusal, cause)
        self.refusal = refusal
        self.cause = str(getattr(cause, "strerror", None) or cause)  # in the system's words


@dataclass(frozen=True, slots=True)
class Backup:
    path: Path
    made: float
    matches: int
    documents: int
    is_whole: bool  # or else it has only what was unsaved when the database could not be read


def write_backup(
    goal: Path, source: sqlite3.Connection, settings: bytes | None, is_whole: bool = True
) -> Backup:
    """The file appears whole or not at all. Raises one of `FAULTS`, also for a damaged source."""
    with TemporaryDirectory(prefix=DRAFT_PREFIX, dir=goal.parent) as drafts:
        database, draft = Path(drafts, DATABASE_NAME), Path(drafts, "backup")
        with closing(files.connect(database, timeout=0)) as copy:
            files.copy(source, copy)
            files.do_without_log(copy)
            files.check(copy)
            if not version_of(copy):
                # A restore cannot change the size of a database's pages.
                copy.executescript(f"PRAGMA page_size = {PAGE_SIZE}; VACUUM")
                migrate(copy)
            backup = Backup(goal, time.time(), *row_counts(copy), is_whole)
        if database.stat().st_size > _MOST_BYTES:
            raise OSError(f"a backup holds at most {MOST_GIGABYTES} GB")
        note = {name: value for name, value in asdict(backup).items() if name != "path"}
        with draft.open("wb") as file:
            with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
                archive.writestr(_NOTE, json.dumps({"version": BACKUP_VERSION, **note}))
                archive.write(database, DATABASE_NAME)
                if settings is not None:
                    archive.writestr(SETTINGS_NAME, settings[:_MOST_TEXT])
            file.flush()
            os.fsync(file.fileno())
        draft.replace(goal)
    return backup


def row_counts(connection: sqlite3.Connection) -> tuple[int, int]:
    """Of matches, and of documents."""
    has_documents = version_of(connection) > 1
    query = f"SELECT count(*), {'(SELECT count(*) FROM documents)' if has_documents else 0}"
    matches, documents = connection.execute(f"{query} FROM matches").fetchone()
    return matches, documents


def describe(path: Path) -> Backup:
    """A quick look, which reads only the note. Raises BackupError."""
    with _opened(path) as archive:
        return _described(path, archive)


@contextmanager
def unpacked(path: Path) -> Iterator[tuple[Backup, sqlite3.Connection, bytes | None]]:
    """With its database, checked and brought up to date, and its settings. Raises BackupError."""
    with TemporaryDirectory(prefix=DRAFT_PREFIX) as drafts:
        database = Path(drafts, DATABASE_NAME)
        with _opened(path) as archive:
            backup = _described(path, archive)
            settings = archive.read(SETTINGS_NAME) if len(archive.namelist()) > 2 else None
            with archive.open(DATABASE_NAME) as packed:
                try:
                    with database.open("wb") as file:
                        shutil.copyfileobj(packed, file)
                except OSError as error:
                    raise BackupError(BackupRefusal.UNWRITABLE, error) from None
        with closing(files.connect(database, timeout=0)) as connection:
            _check(connection, backup)
            yield backup, connection, settings


def _check(connection: sqlite3.Connection, backup: Backup) -> None:
    try:
        if row_counts(connection) != (backup.matches, backup.documents):
            raise BackupError(BackupRefusal.DAMAGED)
        files.check(connection)
        migrate(connection)
    except NewerDatabaseError:
        raise BackupError(BackupRefusal.NEWER) from None
    except FAULTS as error:
        refusal = BackupRefusal.DAMAGED if files.is_damage(error) else BackupRefusal.UNWRITABLE
        raise BackupError(refusal, error) from None


@contextmanager
def _opened(path: Path) -> Iterator[ZipFile]:
    try:
        size = path.stat().st_size
        if not path.is_file():
            raise BackupError(BackupRefusal.NOT_A_BACKUP)
        if size > _MOST_BYTES:
            raise BackupError(BackupRefusal.TOO_LARGE)
        with path.open("rb") as file:
            if file.read(_NOTE_AT + len(_NOTE))[_NOTE_AT:] != _NOTE.encode():
                raise BackupError(BackupRefusal.NOT_A_BACKUP)
            try:
                with ZipFile(file) as archive:
                    yield archive
            except (*_SPOILT, OverflowError, OSError):  # a wrong offset is an OSError
                raise BackupError(BackupRefusal.DAMAGED) from None
    except OSError as error:
        raise BackupError(BackupRefusal.UNREADABLE, error) from None


def _described(path: Path, archive: ZipFile) -> Backup:
    for member in archive.infolist():  # zipfile unpacks no more than these stated sizes
        if member.file_size > (_MOST_BYTES if member.filename == DATABASE_NAME else _MOST_TEXT):
            raise BackupError(BackupRefusal.TOO_LARGE)
    note = json.loads(archive.read(_NOTE))
    if note["version"] > BACKUP_VERSION:
        raise BackupError(BackupRefusal.NEWER)
    made = datetime.fromtimestamp(note["made"]).timestamp()  # it must be a date that can be shown
    return Backup(path, made, int(note["matches"]), int(note["documents"]), bool(note["is_whole"]))
