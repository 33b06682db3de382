import shutil
import tempfile
from pathlib import Path

import pytest

from game.storage.matches.store import MatchStore
from tests.storage.faults import Notices
from tests.storage.format_2 import FORMAT_2


@pytest.fixture
def folder():
    """Not `tmp_path`, which only its owner may enter. The name is as awkward as names get."""
    with tempfile.TemporaryDirectory(prefix="بازی من 100% #") as name:
        yield Path(name)


@pytest.fixture
def format_2(folder):
    """The folder holds what an earlier release stored."""
    return shutil.copytree(FORMAT_2, folder, dirs_exist_ok=True)


@pytest.fixture
def told():
    return Notices()


@pytest.fixture
def open_store(folder, told):
    """Each call is another window, or the next start."""
    stores = []

    def open_store():
        stores.append(MatchStore(folder, told))
        return stores[-1]

    yield open_store
    for store in stores:
        store.close()
