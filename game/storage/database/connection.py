"""A connection to matches.db that never raises: it mends, waits or steps aside, and says so."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.notices import Notice, Notify, SavingWatch, Trouble
from game.storage.database import files
from game.storage.database.files import DATABASE_NAME, FAULTS
from game.storage.database.rows import absorb
from game.storage.database.schema import NewerDatabaseError, migrate, read_as_current, version_of

# Seconds to wait for another window's lock.
_WAIT_IN_A_FRAME = 0.004
_WAIT_AT_START = 0.25
_WAIT_AT_EXIT = 2.0

_BUSY_TRIES = 5  # a lock that outlasts so many is worth a notice
_WRITES_A_CHECKPOINT = 100
_SALVAGES = 3  # a disk that keeps spoiling the file is not to be filled with copies

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, folder: Path, notify: Notify, back_up: Callable[[], object]) -> None:
        """`back_up` is called before a migration, and raises one of `FAULTS` if it fails."""
        self._path = folder / DATABASE_NAME
        self._notify = notify
        self._back_up = back_up
        self._watch = SavingWatch(DATABASE_NAME, notify)
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._orphan: sqlite3.Connection | None = None  # in memory: the file that was deleted
        self._failed_read: tuple[str, Sequence[object]] | None = None
        self._backup_fault: Exception | None = None  # so that it is not tried for every query
        self._newer = self._suspect = self._held = self._is_backed_up = False
        self._busy_tries = self._writes = self._salvages = 0
        self._chore: threading.Thread | None = None
        self._wait = _WAIT_AT_START
        self.may_have_lost = False  # it was salvaged or missing, or a match was set aside
        with suppress(*FAULTS):
            self._run(version_of)
        self._set_wait(_WAIT_IN_A_FRAME)

    @property
    def is_blind(self) -> bool:
        """A read has failed, and has not worked since. Its empty answer meant nothing."""
        return self._failed_read is not None

    @property
    def has_unsaved(self) -> bool:
        return self._orphan is not None

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows. If there is no way to them, none, and `is_blind`. Text comes as bytes."""
        try:
            return self._rows(query, values)
        except FAULTS as error:
            _log.info("%s cannot be read: %s", DATABASE_NAME, error)
        if not self.is_blind and not self._held:
            self._notify(Notice(Trouble.CANNOT_READ, DATABASE_NAME))
        self._failed_read = query, values
        return []

    def retry(self) -> bool:
        """Write a deleted file again, and try a failed read. True if that now works."""
        self._backup_fault, was_held = None, self._held
        with suppress(*FAULTS):
            self._run(version_of)
        if self._orphan is not None:
            self._watch.report(saved=False)
        if self._failed_read is None:
            return False
        try:
            self._rows(*self._failed_read)
        except FAULTS:
            return False
        self._failed_read = None
        if not was_held:
            self._notify(Notice(Trouble.READING_AGAIN, DATABASE_NAME))
        return True

    def back_up_before_migrating(self) -> bool:
        try:
            self._back_up_once()
        except (*FAULTS, NewerDatabaseError):
            self._watch.report(saved=False)
        return self._is_backed_up

    @contextmanager
    def copy(self) -> Iterator[tuple[sqlite3.Connection, bool]]:
        """A copy in memory, and True. If the file cannot be read, an empty database and False."""
        with closing(files.open_scratch()) as copy:
            is_whole = False
            with suppress(*FAULTS, NewerDatabaseError), self._reader(_WAIT_AT_START) as source:
                if version_of(source):
                    files.copy(source, copy)
                is_whole = True
            migrate(copy)
            yield copy, is_whole

    def write(self, change: Callable[[sqlite3.Connection], _Result]) -> _Result | None:
        """Make a change in one transaction. None if it could not be made."""

        def transaction(connection: sqlite3.Connection) -> _Result:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                version_of(connection)
                return change(connection)

        try:
            result = self._run(transaction)
        except FAULTS as error:
            _log.info("%s cannot be written: %s", DATABASE_NAME, error)
            self._busy_tries += 1
            if not self._held and (not files.is_busy(error) or self._busy_tries >= _BUSY_TRIES):
                self._watch.report(saved=False)
            return None
        if not self._newer:
            self._busy_tries = 0
            self._watch.report(saved=True)
            self._start_chores()
        return result

    def check(self) -> None:
        """Look the whole file over, and salvage it if it is damaged."""
        self._suspect = False
        with suppress(*FAULTS):
            self._run(files.check)

    def wait_longer_for_locks(self) -> None:
        """For quitting, when there are no more frames to keep smooth."""
        if not self.is_blind:  # that lock has been waited for already
            self._set_wait(_WAIT_AT_EXIT)

    def close(self) -> None:
        if self._chore is not None:
            self._chore.join()
        if self._connection is not None:
            self._connection.close()
        self._connection = self._chore = None

    def _rows(self, query: str, values: Sequence[object]) -> list[Any]:
        with suppress(*FAULTS):
            return self._run(lambda connection: connection.execute(query, values).fetchall()) or []
        if self._orphan is None and not (files.inode_of(self._path) and self._path.stat().st_size):
            return []  # nothing has been stored yet
        # What cannot be written may still be read, and a short lock is worth one slow frame.
        wait = self._wait if self.is_blind else max(self._wait, _WAIT_AT_START)
        with suppress(NewerDatabaseError), self._reader(wait) as connection:
            read_as_current(connection)
            return connection.execute(query, values).fetchall()
        return []

    @contextmanager
    def _reader(self, wait: float) -> Iterator[sqlite3.Connection]:
        if self._orphan is not None:
            yield self._orphan
        else:
            with closing(files.open_to_read(self._path, wait)) as connection:
                yield connection

    def _run(self, action: Callable[[sqlite3.Connection], _Result]) -> _Result | None:
        """Raises only the faults that it cannot mend."""
        while not self._newer:
            inode, was_open = files.inode_of(self._path), self._connection is not None
            try:
                return action(self._connected(inode))
            except NewerDatabaseError:
                self.close()
                self._newer = True
                self._notify(Notice(Trouble.DATABASE_NEWER, DATABASE_NAME))
            except FAULTS as error:
                if files.is_busy(error):
                    raise
                self.close()  # a fresh connection is the one that sees a mended folder
                if was_open and not files.is_damage(error):
                    continue  # closing has emptied the log, which may be all the room we need
                if not files.is_damage(error) or self._salvages == _SALVAGES:
                    raise
                _log.info("%s is damaged: %s", DATABASE_NAME, error)
                self._salvage(inode)
        return None

    def _salvage(self, inode: int | None) -> None:
        try:
            aside = files.salvage(self._path, inode, patient=not self._held)
        except files.HeldOpenError:
            if not self._held:
                self._notify(Notice(Trouble.DATABASE_HELD, DATABASE_NAME))
            self._held = True
            raise
        if aside:
            self._notify(Notice(Trouble.DATABASE_DAMAGED, aside.name))
        self._held = False
        self._salvages += 1
        self.may_have_lost = True

    def _connected(self, inode: int | None) -> sqlite3.Connection:
        if self._connection is not None and self._inode != inode:
            self._adopt(self._connection)
            self.close()
        if self._connection is None:
            self._connection = files.open_to_write(self._path, self._wait, self._before_migrating)
            self._inode = files.inode_of(self._path)
        if self._orphan is not None:
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                absorb(self._connection, self._orphan)
            self._orphan.close()
            self._orphan = None
            self._watch.report(saved=True)
            self._notify(Notice(Trouble.DATABASE_REWRITTEN, DATABASE_NAME))
        return self._connection

    def _adopt(self, connection: sqlite3.Connection) -> None:
        """The file was deleted or replaced, but an open connection can still read all of it."""
        orphan = files.open_scratch()
        with suppress(*FAULTS):  # if it is damaged, another window has salvaged it
            files.copy(connection, orphan)
            files.check(orphan)
            orphan.execute("SELECT 1 FROM matches, documents LIMIT 1")
            self._orphan = orphan

    def _before_migrating(self, version: int) -> None:
        if version > 0:
            self._back_up_once()
        else:
            self.may_have_lost = True

    def _back_up_once(self) -> None:
        if self._backup_fault is not None:
            raise self._backup_fault.with_traceback(None)
        if not self._is_backed_up:
            try:
                self._back_up()
            except FAULTS as error:
                self._backup_fault = None if files.is_damage(error) else error
                raise
            self._is_backed_up = True

    def _set_wait(self, seconds: float) -> None:
        self._wait = seconds
        if self._connection is not None:
            self._connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _start_chores(self) -> None:
        """Chores that wait for the disk run in a thread: a check at first, then checkpoints."""
        if self._suspect:
            self.check()
        if self._writes % _WRITES_A_CHECKPOINT == 0 and not (
            self._chore and self._chore.is_alive()
        ):
            chore = files.checkpoint if self._writes else files.check
            self._chore = threading.Thread(target=self._do_chore, args=(chore,))
            self._chore.start()
        self._writes += 1

    def _do_chore(self, chore: Callable[[sqlite3.Connection], None]) -> None:
        try:
            with closing(files.connect(self._path, _WAIT_AT_START, "mode=rw")) as connection:
                chore(connection)
        except FAULTS as error:
            self._suspect = files.is_damage(error)
