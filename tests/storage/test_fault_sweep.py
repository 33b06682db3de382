"""A fault at each read and write of a stretch of play leaves the same progress as no fault does."""

import random
import shutil
import sqlite3
from contextlib import ExitStack, closing
from itertools import product
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from game.storage.matches.store import MatchStore
from tests.storage.faults import Notices, full_disk, locked
from tests.storage.format_2 import FORMAT_2, SHOWN, earned
from tests.storage.stretches import every_stretch, progress_of


def unreadable(_folder):
    error = sqlite3.OperationalError("unable to open database file")
    error.sqlite_errorcode = sqlite3.SQLITE_CANTOPEN
    return patch("game.storage.database.files.connect", side_effect=error)


FAULTS = {"locked": locked, "unreadable": unreadable, "full": lambda _folder: full_disk()}
# Each with the number of reads and writes for which it lasts.
CASES = (*product(FAULTS, (1, 1000)), ("killed", 1))


class KilledError(BaseException):
    pass


class Evening:
    """Plays every stretch, with a fault from the read or write whose number is `at`."""

    def __init__(self, start, folder, fault=None, at=-1, lasting=0):
        self.folder, self.accesses = shutil.copytree(start, folder / "data"), 0
        self._fault, self._at, self._until = fault, at, at + lasting
        self._faults = ExitStack()
        self._open()

    def play(self):
        with self._faults:
            for step in every_stretch():
                try:
                    step(self._store)
                except KilledError:
                    self._store.database.close()
                    self._open()
                    step(self._store)
                if self._store.database.is_blind or self._store.has_unsaved:
                    self._store.retry()
        self._at = -1
        self._store.close()
        with closing(MatchStore(self.folder, pytest.fail)) as store:
            return progress_of(store)

    def _open(self):
        self._store = MatchStore(self.folder, Notices())
        database = self._store.database
        database.read, database.write = map(self._watched, (database.read, database.write))

    def _watched(self, access):
        def watched(*arguments):
            number, self.accesses = self.accesses, self.accesses + 1
            if number == self._at and self._fault == "killed":
                self.folder = shutil.copytree(self.folder, self.folder.with_name("killed"))
                raise KilledError
            if number == self._at:
                if self._fault != "full":  # these two cannot reach a file that is open
                    self._store.database.close()
                self._faults.enter_context(FAULTS[self._fault](self.folder))
            elif number == self._until:
                self._faults.close()
            return access(*arguments)

        return watched


@pytest.fixture(scope="module")
def clean(tmp_path_factory):
    start = shutil.copytree(FORMAT_2, tmp_path_factory.mktemp("sweep") / "start")
    with closing(MatchStore(start, pytest.fail)) as store:
        earned(store)
    evening = Evening(start, start.with_name("clean"))
    return SimpleNamespace(start=start, progress=evening.play(), accesses=evening.accesses)


def check(clean, folder, fault, lasting, moments):
    if fault == "full":  # a skip in mid-play would leave the database open
        pytest.importorskip("resource")
    for at in moments:
        progress = Evening(clean.start, folder / str(at), fault, at, lasting).play()
        assert progress == clean.progress, f"from access {at}"
        shutil.rmtree(folder / str(at))


def test_with_no_fault_the_win_and_the_road_count_and_the_replay_does_not(clean):
    feats = clean.progress["feats"]
    assert len(clean.progress["matches"]) == len(SHOWN["matches"]) + 2
    assert (feats["hard_win"], feats["expert_win"]) == (1, 0)
    assert feats["third_road"] > SHOWN["marks"]["third_road"]


@pytest.mark.parametrize(("fault", "lasting"), CASES)
def test_a_fault_at_some_accesses(clean, folder, fault, lasting):
    luck = random.Random(f"{fault} {lasting}")
    check(clean, folder, fault, lasting, [luck.randrange(clean.accesses)])


@pytest.mark.slow
@pytest.mark.parametrize(("fault", "lasting"), CASES)
def test_a_fault_at_every_access(clean, folder, fault, lasting):
    check(clean, folder, fault, lasting, range(clean.accesses))
