from contextlib import closing
from pathlib import PurePosixPath

import pytest

from game.storage.database import files
from game.storage.database.kinds import Kind
from game.storage.database.network import is_remote, linux_mounts, mac_mounts
from tests.storage.faults import tamper

LINUX = linux_mounts(r"""/dev/sda1 / ext4 rw 0 0
nas:/home /home nfs4 rw 0 0
/dev/sdb1 /home/stick vfat rw 0 0
//nas/games /mnt/my\040games cifs rw 0 0
""")
MAC = mac_mounts("""/dev/disk3s1s1 on / (apfs, sealed, local, read-only, journaled)
//sara@nas/games on /Volumes/my games (smbfs, nodev, nosuid, mounted by sara)
""")


@pytest.mark.parametrize(
    ("mounts", "path", "remote"),
    [
        (LINUX, "/home/sara/knaves", True),
        (LINUX, "/home/stick/knaves", False),
        (LINUX, "/homely/knaves", False),
        (LINUX, "/mnt/my games/knaves", True),
        (MAC, "/Volumes/my games/knaves", True),
        (MAC, "/Users/sara/knaves", False),
    ],
)
def test_the_nearest_mount_says_whether_a_folder_is_remote(mounts, path, remote):
    assert is_remote(PurePosixPath(path), mounts) == remote


def test_a_database_that_moves_to_the_network_gives_up_its_log(
    open_store, folder, told, monkeypatch
):
    coins, store = Kind("coins", int, merge=max), open_store()
    store.documents.put(coins, "a", 5)
    store.close()
    monkeypatch.setattr(files, "is_on_network", lambda _path: True)
    left, right = open_store().documents, open_store().documents
    assert (left.put(coins, "a", 7), right.put(coins, "a", 6)) == (7, 7)
    assert tamper(folder, "PRAGMA journal_mode") == [("delete",)]
    assert not [*folder.glob("*-wal"), *told]


def test_syncs_reach_the_disk_itself_on_macos(folder):
    with closing(files.open_to_write(folder / "matches.db", timeout=0)) as connection:
        for pragma in ("fullfsync", "checkpoint_fullfsync"):
            assert connection.execute(f"PRAGMA {pragma}").fetchone() == (1,)
