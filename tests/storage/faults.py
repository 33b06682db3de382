"""Real faults of a disk, and a look at what they leave behind."""

import os
import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

import pytest

_NOBODY = 65534


class Notices(list):
    """Stands in for the player, who is told."""

    def __call__(self, notice):
        self.append(notice)

    @property
    def troubles(self):
        return [notice.trouble for notice in self]


@contextmanager
def read_only(folder):
    """Root ignores file modes, so it gives up being root meanwhile."""
    if not hasattr(os, "geteuid"):
        pytest.skip("modes do not make a folder read-only on this system")
    modes = {path: path.stat().st_mode for path in (folder, *folder.iterdir())}
    for path in modes:
        path.chmod(0o555)
    is_root = os.geteuid() == 0
    if is_root:
        os.setresuid(_NOBODY, _NOBODY, 0)
    try:
        yield
    finally:
        if is_root:
            os.setresuid(0, 0, 0)
        for path, mode in modes.items():
            if path.exists():
                path.chmod(mode)


@contextmanager
def full_disk(room=0):
    """The system refuses every byte that this process writes beyond `room` in a file."""
    resource = pytest.importorskip("resource")
    soft, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, (soft, hard))


@contextmanager
def locked(folder):
    """Another program shuts out readers too. No window may have the database open."""
    with closing(sqlite3.connect(folder / "matches.db", timeout=0)) as other:
        other.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
        with patch("game.storage.database.connection._WAIT_AT_START", 0):  # it would be in vain
            yield


def contents(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def tamper(folder, statement, *values):
    with closing(sqlite3.connect(folder / "matches.db")) as connection, connection:
        return connection.execute(statement, values).fetchall()
