"""matches.db as files on a disk: opening them, reading them untouched, and salvaging them."""

import errno
import os
import sqlite3
import time
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from game.storage.database.entry import MatchEntry, find_documents, find_entries
from game.storage.database.network import is_on_network
from game.storage.database.rows import put_document, put_match
from game.storage.database.schema import (
    DATABASE_VERSION,
    MARK_OLD_REPLAYS,
    PAGE_SIZE,
    migrate,
    version_of,
)
from game.storage.folder import aside_path

DATABASE_NAME = "matches.db"
# SQLite quotes a damaged schema in its message, which Python then fails to decode.
FAULTS = (sqlite3.Error, OSError, UnicodeDecodeError)

_LOG_HEADER = 32  # bytes
_WAIT_FOR_A_SALVAGE = 5.0  # seconds
_TRIES_WHILE_HELD, _PAUSE_WHILE_HELD = 20, 0.05  # a second in all
_DAMAGE_CODES = (
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,  # a table or column is missing
    sqlite3.SQLITE_CONSTRAINT,  # an index disagrees with its table
)


class HeldOpenError(OSError):
    """Windows does not let a file be set aside while another program has it open."""


def is_damage(error: Exception) -> bool:
    return isinstance(error, UnicodeDecodeError) or _code(error) in _DAMAGE_CODES


def is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def needs_a_writer(error: Exception) -> bool:
    """Only a connection that can write finishes what a killed one left half done."""
    return _code(error) == sqlite3.SQLITE_READONLY


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _fault(message: str, code: int = sqlite3.SQLITE_CORRUPT) -> sqlite3.Error:
    error = sqlite3.DatabaseError(message)
    error.sqlite_errorcode = code
    return error


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def connect(path: Path, timeout: float, options: str = "mode=rwc") -> sqlite3.Connection:
    # SQLite takes no host in a URI, so a Windows share's goes into the path.
    uri = path.absolute().as_uri()
    uri = uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)
    connection = sqlite3.connect(
        f"{uri}?{options}", timeout=timeout, isolation_level=None, uri=True
    )
    connection.text_factory = bytes  # damaged text must not fail a whole query
    # On macOS, a plain sync leaves the bytes in the drive's own cache.
    connection.execute("PRAGMA fullfsync = ON")
    connection.execute("PRAGMA checkpoint_fullfsync = ON")
    return connection


def _has_log(path: Path) -> bool:
    """A kill can leave one with only its header, on which a read-only connection hangs."""
    try:
        return _beside(path, "-wal").stat().st_size != _LOG_HEADER
    except (FileNotFoundError, NotADirectoryError):
        return False


def open_to_read(path: Path, timeout: float) -> sqlite3.Connection:
    """Leaves the folder as it is, and works in a read-only one."""
    if not (_has_log(path) or _beside(path, "-journal").exists()):
        if is_on_network(path):  # a writer there has no log, so its locks must be heeded
            return connect(path, timeout, "mode=ro")
        return connect(path, timeout, "immutable=1&mode=ro")  # plain "ro" would create a log
    shared = _beside(path, "-shm").exists()
    return connect(path, timeout, "mode=ro&readonly_shm=1" if shared else "mode=ro")


def open_to_write(
    path: Path, timeout: float, before_migrating: Callable[[int], object] = lambda _version: None
) -> sqlite3.Connection:
    """`before_migrating` is given the old version, which is 0 for a new database."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists():
        _check_before_writing(path, timeout)
    elif (rescued := _beside(path, ".rescued")).exists():
        rescued.replace(path)  # a salvage was killed just before its last step
    connection = connect(path, timeout)
    try:
        if is_remote := is_on_network(path):
            do_without_log(connection)
        if (version := version_of(connection)) < DATABASE_VERSION:
            before_migrating(version)
            migrate(connection)
        if not is_remote:
            _use_log(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _use_log(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA journal_mode = WAL").fetchone() == (b"wal",):
        # With a log this is safe against a kill and a power cut, and a commit waits for no disk.
        connection.execute("PRAGMA synchronous = NORMAL")
        # Only for when saves come so fast that `checkpoint` never catches up with them.
        connection.execute("PRAGMA wal_autocheckpoint = 800")


def do_without_log(connection: sqlite3.Connection) -> None:
    """The log needs shared memory, unless the file is locked for as long as it takes to drop it."""
    connection.execute("PRAGMA locking_mode = EXCLUSIVE")
    connection.execute("PRAGMA journal_mode = DELETE")
    connection.execute("PRAGMA locking_mode = NORMAL")
    connection.execute("PRAGMA synchronous = FULL")


def copy(source: sqlite3.Connection, goal: sqlite3.Connection) -> None:
    """With SQLite's own backup call, in one transaction."""

    def give_up_if_locked(status: int, _left: int, _pages: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):  # Python would try for ever
            raise _fault("database is locked", status)

    source.backup(goal, progress=give_up_if_locked)


def open_scratch() -> sqlite3.Connection:
    """An empty database in memory, for when no disk can be trusted."""
    connection = sqlite3.connect(":memory:", isolation_level=None)
    connection.text_factory = bytes
    return connection


def _check_before_writing(path: Path, timeout: float) -> None:
    """Merely closing a connection that could write folds the log in, or deletes it."""
    log = _beside(path, "-wal")
    if not path.stat().st_size and log.exists() and log.stat().st_size:
        raise _fault("the database is empty, but its log is not")
    try:
        with closing(open_to_read(path, timeout)) as connection:
            version_of(connection)
    except sqlite3.Error as error:
        if is_damage(error) or is_busy(error):
            raise
    if not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))


def entries_in_bytes(path: Path) -> list[MatchEntry]:
    """Without SQLite's help, and so whatever state the file is in."""
    return find_entries(_bytes_of(path))


def _bytes_of(path: Path) -> list[bytes]:
    return [file.read_bytes() for file in (path, _beside(path, "-wal")) if file.exists()]


def _long_entries(path: Path) -> list[bytes]:
    """Those that may span two pages, which only SQLite can piece together, if it still can."""
    found: list[bytes] = []
    for table in ("matches", "documents"):
        query = f"SELECT CAST(entry AS BLOB) FROM {table} WHERE length(entry) > ?"
        with suppress(*FAULTS), closing(open_to_read(path, timeout=0)) as connection:
            found.extend(entry for (entry,) in connection.execute(query, (PAGE_SIZE // 2,)))
    return found


def inode_of(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except (FileNotFoundError, NotADirectoryError):
        return None


def salvage(path: Path, damaged_inode: int | None, patient: bool) -> Path | None:
    """Put an intact database with every readable match in its place.

    Gives the old one's path, or None if another window has been quicker. If `patient`, it
    waits a little for a held file, since a window that is starting holds it only for a moment.
    """
    # SQLite's is the one lock that works on every system and dies with its holder.
    with closing(connect(_beside(path, ".lock"), _WAIT_FOR_A_SALVAGE)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        if inode_of(path) != damaged_inode:
            return None
        for _ in range(_TRIES_WHILE_HELD if patient else 0):
            with suppress(HeldOpenError):
                return _salvage(path)
            time.sleep(_PAUSE_WHILE_HELD)
        return _salvage(path)


def _salvage(path: Path) -> Path:
    _move_with_logs(path, path)  # goes nowhere, but finds a held file before all the work is done
    rescued, aside = _beside(path, ".rescued"), aside_path(path)
    rescued.unlink(missing_ok=True)
    try:
        rebuild(path, rescued)
        _move_with_logs(path, aside)
    except FAULTS:
        rescued.unlink(missing_ok=True)
        raise
    with suppress(FileNotFoundError):  # a window that is just opening may do this for us
        rescued.replace(path)
    return aside


def rebuild(damaged: Path, goal: Path) -> None:
    """A new database, with all that is still whole in the bytes of a damaged one."""
    remains = [*_bytes_of(damaged), *_long_entries(damaged)]
    with closing(connect(goal, timeout=0)) as connection:
        migrate(connection)
        with connection:
            connection.execute("BEGIN")
            for entry in find_entries(remains):
                put_match(connection, entry, writer="")
            connection.execute(MARK_OLD_REPLAYS)
            for document in find_documents(remains):
                put_document(connection, document)


def _move_with_logs(path: Path, goal: Path) -> None:
    """All of them or none, since the latest cards are in the log."""
    moved = []
    try:
        for suffix in ("-wal", "-shm", "-journal", ""):
            with suppress(FileNotFoundError):
                _beside(path, suffix).replace(_beside(goal, suffix))
                moved.append(suffix)
    except PermissionError as error:
        for suffix in moved:
            _beside(goal, suffix).replace(_beside(path, suffix))
        raise HeldOpenError(str(error)) from None


def check(connection: sqlite3.Connection) -> None:
    """A damaged index fails no query: it only gives wrong answers."""
    if (found := connection.execute("PRAGMA integrity_check(1)").fetchall()) != [(b"ok",)]:
        raise _fault(repr(found))


def checkpoint(connection: sqlite3.Connection) -> None:
    """Fold the log into the database."""
    connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
