"""Who has a data folder open: any number of windows, or one restore."""

import os
import sqlite3
from contextlib import suppress
from pathlib import Path

from game.storage.database import files

CLAIM_NAME = "window.lock"


class Claim:
    """SQLite's lock on an empty file, which works on every system and dies with its holder."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / CLAIM_NAME
        self._connection: sqlite3.Connection | None = None
        self._inode: int | None = None

    def share(self, wait: float = 0) -> None:
        """For a window. Call it again now and then, since the file may have been deleted."""
        with suppress(*files.FAULTS):  # nor can a folder that cannot be written be restored to
            if self._connection is None or files.inode_of(self._path) != self._inode:
                self._take("BEGIN", wait)

    def take_alone(self) -> bool:
        """False if a window has it. Raises one of `FAULTS` if the folder cannot be written."""
        try:
            self._take("BEGIN EXCLUSIVE", wait=0.1)
        except sqlite3.Error as error:
            if files.is_busy(error):
                return False
            raise
        return True

    def close(self) -> None:
        if self._connection is not None:
            self._connection.close()
        self._connection = None

    def _take(self, begin: str, wait: float) -> None:
        self.close()
        self._path.parent.mkdir(parents=True, exist_ok=True)
        if self._path.exists() and self._path.stat().st_size:  # SQLite would refuse to lock it
            os.truncate(self._path, 0)
        connection = files.connect(self._path, wait)
        try:
            connection.execute("PRAGMA journal_mode = OFF")
            connection.execute(begin)
            connection.execute("SELECT 1 FROM sqlite_schema")
        except sqlite3.Error:
            connection.close()
            raise
        self._connection, self._inode = connection, files.inode_of(self._path)
