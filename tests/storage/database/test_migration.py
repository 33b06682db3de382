"""What a player stored in format 1."""

import shutil
import zlib

import pytest

from game.notices import Trouble
from game.storage.matches.export import stored_records
from game.storage.matches.saved_match import Category
from game.storage.matches.statistics import HeadToHead, head_to_head, statistics
from tests.rules.talk import FIXTURES
from tests.storage.faults import contents, read_only, tamper

AGAIN = "a" * 32


@pytest.fixture(autouse=True)
def format_1(folder):
    """The fixture's three matches, and the one that was lost played a second time."""
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    ((key, _, revision, started, *figures, entry),) = tamper(
        folder, "SELECT * FROM matches WHERE winner IS NOT NULL"
    )
    body = entry[16:].replace(key.encode(), AGAIN.encode())
    body = body.replace(repr(started).encode(), repr(started + 0.5).encode())
    row = AGAIN, "", revision, started + 0.5, *figures, b"knaves %08x %b" % (zlib.crc32(body), body)
    tamper(folder, f"INSERT INTO matches VALUES ({', '.join('?' * len(row))})", *row)


def replays(store):
    return [summary.key for summary in store.page(0, 9) if summary.replay]


def test_every_record_is_the_same_afterwards(open_store, folder, told):
    before = list(stored_records(folder, told))
    open_store().close()
    assert tamper(folder, "PRAGMA user_version") == [(3,)]
    assert list(stored_records(folder, told)) == before
    assert len(before) == 4
    assert not told


def test_an_old_second_try_at_a_number_becomes_a_replay(open_store):
    store = open_store()
    assert replays(store) == [AGAIN]
    assert store.load(AGAIN).replay
    assert [statistics(store, "easy", it).played for it in (Category.OWN, Category.REPLAY)] == [
        1,
        1,
    ]


def test_old_numbers_count_as_seen(open_store):
    assert open_store().has_seen(20261225)
    assert not open_store().has_seen(2026122)


def test_an_old_match_was_against_its_levels_usual_two(open_store):
    records = head_to_head(open_store())
    assert (records["nima"], records["goli"]) == (HeadToHead(1, 0, 0), HeadToHead(1, 0, 1))


@pytest.mark.parametrize("migrated", [False, True])
def test_a_salvage_reads_old_entries(open_store, folder, told, migrated):
    if migrated:
        open_store().close()
    path = folder / "matches.db"
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    store = open_store()
    assert (store.count(), replays(store)) == (4, [AGAIN])
    assert store.unfinished().name == "Sara"
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_a_damaged_entry_does_not_stop_the_migration(open_store, folder, told):
    tamper(folder, "UPDATE matches SET entry = CAST(entry || x'ff' AS BLOB) WHERE key = ?", AGAIN)
    assert len(open_store().page(0, 9)) == 3
    assert told.troubles == [Trouble.MATCH_DAMAGED]


def test_a_folder_that_cannot_be_written_is_read_as_it_is(open_store, folder):
    before = contents(folder)
    with read_only(folder):
        store = open_store()
        found = store.count(), store.unfinished().name, statistics(store, "easy").played
    assert found == (4, "Sara", 2)
    assert contents(folder) == before
