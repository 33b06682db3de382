"""A connection to matches.db that never raises: it mends, waits or steps aside, and says so."""

import logging
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.notices import Notice, Notify, SavingWatch, Trouble
from game.storage.database import files
from game.storage.database.files import DATABASE_NAME, FAULTS
from game.storage.database.schema import NewerDatabaseError, read_as_current, version_of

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
    def __init__(self, folder: Path, notify: Notify) -> None:
        self._path = folder / DATABASE_NAME
        self._notify = notify
        self._watch = SavingWatch(DATABASE_NAME, notify)
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None
        self._newer = self._suspect = self._held = False
        self._busy_tries = self._writes = self._salvages = 0
        self._chore: threading.Thread | None = None
        self._wait = _WAIT_AT_START
        with suppress(*FAULTS):
            self._run(version_of)
        self._set_wait(_WAIT_IN_A_FRAME)

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        """The rows, or none if there is no way to them. Text comes as bytes."""
        with suppress(*FAULTS):
            return self._run(lambda connection: connection.execute(query, values).fetchall()) or []
        # What cannot be written may still be read.
        with (
            suppress(*FAULTS, NewerDatabaseError),
            closing(files.open_to_read(self._path, self._wait)) as connection,
        ):
            read_as_current(connection)
            return connection.execute(query, values).fetchall()
        return []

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
            self._keep_house()
        return result

    def check(self) -> None:
        """Look the whole file over, and salvage it if it is damaged."""
        self._suspect = False
        with suppress(*FAULTS):
            self._run(files.check)

    def be_patient(self) -> None:
        """There are no more frames to keep smooth, so a lock may be waited for."""
        self._set_wait(_WAIT_AT_EXIT)

    def close(self) -> None:
        if self._chore is not None:
            self._chore.join()
        if self._connection is not None:
            self._connection.close()
        self._connection = self._chore = None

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

    def _connected(self, inode: int | None) -> sqlite3.Connection:
        # The file may have been deleted, or set aside by another window.
        if self._connection is None or self._inode != inode:
            self.close()
            self._connection = files.open_to_write(self._path, self._wait)
            self._inode = files.inode_of(self._path)
        return self._connection

    def _set_wait(self, seconds: float) -> None:
        self._wait = seconds
        if self._connection is not None:
            self._connection.execute(f"PRAGMA busy_timeout = {round(seconds * 1000)}")

    def _keep_house(self) -> None:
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
