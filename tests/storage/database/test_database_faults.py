import os
import random
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from game.bots.opponents import pair_at
from game.notices import Notice, Trouble
from game.storage.database.entry import MatchEntry
from game.storage.database.kinds import Kind
from game.storage.database.schema import DATABASE_VERSION, NewerDatabaseError
from game.storage.matches.export import stored_records
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.statistics import personal_bests, statistics
from game.storage.matches.store import MatchStore
from tests.rules.talk import finished, positions
from tests.storage.faults import contents, full_disk, read_only, tamper
from tests.sweeps import sampled

PAGE = 16384
UNWRITABLE = pytest.mark.parametrize(
    "fault", [read_only, lambda folder: full_disk()], ids=["locked", "full"]
)


@pytest.fixture
def history(open_store):
    """Three finished matches and an open one, oldest first, left by a game that has quit."""
    store = open_store()
    matches = (finished(1), finished(2), finished(3), positions(4)[30])
    saved_matches = [
        store.save(SavedMatch(match, pair_at("easy"), started=match.seed, key=str(match.seed) * 32))
        for match in matches
    ]
    store.close()
    return saved_matches


def listed(store):
    return [store.load(row.key) for row in reversed(store.page(0, 99))]


def play_a_while(store):
    saved_match = store.save(SavedMatch.new(positions(5)[3], pair_at("easy")))
    store.database.close()  # waits for the check that runs behind the first save
    return store.save(replace(saved_match, match=positions(5)[4]))


def spoil(folder, how):
    data = how((folder / "matches.db").read_bytes())
    (folder / "matches.db").write_bytes(data)
    return data


@pytest.mark.parametrize(
    "how",
    [
        lambda data: b"not a database! " + data[16:],
        lambda data: bytes(PAGE) + data[PAGE:],
        lambda data: data[:100] + b"\xff" * (PAGE - 100) + data[PAGE:],
        lambda data: data.replace(b"CREATE TABLE matches", b"CREATE \xff\xfeBLE matches"),
        lambda data: data[:PAGE] + b"\xff" * 12 + data[PAGE + 12 :],
        lambda data: data[: 2 * PAGE],
    ],
    ids=["header", "first page", "schema page", "schema text", "table page", "cut short"],
)
def test_a_damaged_database_is_set_aside_and_its_matches_kept(
    history, open_store, folder, told, how
):
    damaged = spoil(folder, how)
    assert len(list(stored_records(folder, lambda notice: None))) == 4
    store = open_store()
    assert store.unfinished() == history[-1]
    assert listed(store) == history
    assert told == [Notice(Trouble.DATABASE_DAMAGED, "matches.db.damaged-1")]
    assert contents(folder)["matches.db.damaged-1"] == damaged


def test_two_windows_that_meet_the_same_damage_salvage_it_once(history, folder, told):
    spoil(folder, lambda data: b"not a database! " + data[16:])
    with ThreadPoolExecutor() as windows:
        list(windows.map(lambda _: MatchStore(folder, told).close(), range(4)))
    with closing(MatchStore(folder, told)) as store:
        assert listed(store) == history
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_export_reads_a_database_that_a_kill_left_in_mid_transaction(history, folder, told):
    copy = folder / "as the kill left it"
    with closing(sqlite3.connect(folder / "matches.db")) as killed:
        killed.executescript("PRAGMA journal_mode = DELETE; PRAGMA cache_size = 1")
        killed.execute("INSERT INTO damaged VALUES (1, zeroblob(500000))")
        shutil.copytree(folder, copy)
    assert len(list(stored_records(copy, told))) == 4


def test_export_reads_a_database_whose_log_a_kill_left_with_only_its_header(
    history, open_store, folder, told
):
    open_store().save(replace(history[-1], match=positions(4)[31]))
    copy = shutil.copytree(folder, folder / "as the kill left it")
    os.truncate(copy / "matches.db-wal", 32)
    assert len(list(stored_records(copy, told))) == 4
    assert not told


def test_with_nothing_readable_the_history_starts_afresh(history, open_store, folder, told):
    spoil(folder, lambda data: random.Random(1).randbytes(len(data)))
    saved_match = open_store().save(SavedMatch.new(positions(5)[3], pair_at("easy")))
    assert listed(open_store()) == [saved_match]
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_a_salvage_takes_the_latest_cards_from_a_killed_games_log(
    history, open_store, folder, told
):
    later = open_store().save(replace(history[-1], match=positions(4)[31]))
    copy = folder / "as the kill left it"
    shutil.copytree(folder, copy)
    spoil(copy, lambda data: b"")
    with closing(MatchStore(copy, told)) as store:
        assert store.unfinished() == later


@pytest.mark.parametrize("entry", [b"scribbles", b"\xff\xfe", 7])
def test_one_bad_match_does_not_hide_the_others(history, open_store, folder, told, entry):
    tamper(folder, "UPDATE matches SET entry = ? WHERE key = ?", entry, history[1].key)
    assert len(list(stored_records(folder, told))) == 3
    assert listed(open_store()) == [history[0], *history[2:]]
    assert told.troubles == [Trouble.MATCH_DAMAGED] * 2
    assert tamper(folder, "SELECT entry FROM damaged") == [(entry,)]


def test_continue_passes_over_a_match_that_breaks_the_rules(history, open_store, folder, told):
    store = open_store()
    cheat = store.save(SavedMatch.new(positions(5)[3], pair_at("easy")))
    entry = MatchEntry.of(cheat)
    entry = replace(entry, record=entry.record.replace("AS", "KS"))
    tamper(folder, "UPDATE matches SET entry = ? WHERE key = ?", entry.serialise(), cheat.key)
    assert store.unfinished() == history[-1]
    assert told.troubles == [Trouble.MATCH_DAMAGED]


def test_a_match_that_an_index_has_lost_is_found_again(history, open_store, folder, told):
    key = history[0].key.encode()
    spoil(folder, lambda data: data[: 2 * PAGE] + data[2 * PAGE :].replace(key, b"x" * 32, 1))
    assert open_store().load(history[0].key) == history[0]
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_damage_that_fails_no_query_is_mended_during_play(history, open_store, folder, told):
    spoil(folder, lambda data: data[: 2 * PAGE] + data[2 * PAGE :].replace(b"easy", b"eazy"))
    store = open_store()
    assert statistics(store, "easy").played == 0
    play_a_while(store)
    assert statistics(store, "easy").played == 3
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


@pytest.mark.parametrize("seed", sampled(range(25), quick=range(6)))
def test_random_damage_loses_only_the_matches_that_it_hits(history, open_store, folder, told, seed):
    luck, data = random.Random(seed), bytearray((folder / "matches.db").read_bytes())
    used = [place for place in range(100, len(data)) if data[place]]
    for place in luck.sample(used, 3):
        data[place : place + 4] = luck.randbytes(len(data[place : place + 4]))
    entries = dict(tamper(folder, "SELECT key, entry FROM matches"))
    spoil(folder, lambda _: data)
    whole = [saved_match for saved_match in history if entries[saved_match.key] in data]
    store = open_store()
    store.unfinished(), statistics(store, "easy"), personal_bests(store)
    new = play_a_while(store)
    kept = listed(store)
    assert all(saved_match in kept for saved_match in (*whole, new))
    assert told or len(kept) == 5


def test_a_newer_versions_database_is_left_untouched(history, open_store, folder, told):
    tamper(folder, f"PRAGMA user_version = {DATABASE_VERSION + 1}")
    before = contents(folder)
    store = open_store()
    saved_match = store.save(SavedMatch.new(positions(5)[3], pair_at("easy")))
    assert store.unfinished() == saved_match
    assert statistics(store, "easy").played == 0
    store.close()
    with pytest.raises(NewerDatabaseError):
        list(stored_records(folder, told))
    assert contents(folder) == before
    assert told.troubles == [Trouble.DATABASE_NEWER]


@UNWRITABLE
def test_play_goes_on_with_one_notice_and_saving_resumes(history, open_store, folder, told, fault):
    later = [replace(history[-1], match=match) for match in positions(4)[31:36]]
    with fault(folder):
        store = open_store()
        resumed, old = store.unfinished(), listed(store)
        for saved_match in later:
            store.save(replace(resumed, match=saved_match.match))
        waiting = store.unfinished()
    assert (old, waiting) == (history, later[-1])
    assert told.troubles == [Trouble.CANNOT_SAVE]
    store.retry()
    assert listed(open_store()) == [*history[:-1], later[-1]]
    assert told.troubles == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]


@UNWRITABLE
def test_the_very_first_match_is_saved_once_it_can_be(open_store, folder, told, fault):
    saved_match = SavedMatch.new(finished(1), pair_at("easy"))
    with fault(folder):
        store = open_store()
        store.save(saved_match)
    store.close()
    assert listed(open_store()) == [saved_match]
    assert told.troubles == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]


def test_a_disk_that_fills_in_the_middle_of_a_match_loses_nothing(open_store, told):
    store = open_store()
    saved_match = store.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
    with full_disk():
        for match in positions(1)[1:4]:
            saved_match = store.save(replace(saved_match, match=match))
        seen = store.count()
    saved_match = store.save(replace(saved_match, match=positions(1)[4]))
    assert (seen, listed(open_store())) == (1, [saved_match])
    assert told.troubles == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]


def test_a_disk_with_room_for_a_few_cards_does_not_nag_after_each_few(open_store, folder, told):
    store = open_store()
    saved_match = store.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
    with full_disk(room=(folder / "matches.db").stat().st_size):
        for match in positions(1)[:20]:
            saved_match = store.save(replace(saved_match, match=match))
    assert open_store().unfinished() == saved_match
    assert not told


def test_another_windows_lock_is_not_waited_for(open_store, folder, told):
    store = open_store()
    with closing(sqlite3.connect(folder / "matches.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        saved_match = store.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
        assert store.count() == 0
    store.retry()
    assert open_store().unfinished() == saved_match
    assert not told


def delete(folder):
    if sys.platform == "win32":
        pytest.skip("Windows deletes no file that is open")
    shutil.rmtree(folder)


def test_a_folder_deleted_in_the_middle_of_a_match_is_made_again(open_store, folder):
    store = open_store()
    saved_match = store.save(SavedMatch.new(positions(1)[0], pair_at("easy")))
    delete(folder)
    saved_match = store.save(replace(saved_match, match=positions(1)[1]))
    assert open_store().unfinished() == saved_match


def test_a_folder_deleted_after_the_last_card_gets_the_match_back_on_quitting(open_store, folder):
    store = open_store()
    saved_match = store.save(SavedMatch.new(positions(1)[7], pair_at("easy")))
    store.documents.put(Kind("run", list), "now", [1])
    delete(folder)
    store.close()
    assert open_store().unfinished() == saved_match
    assert open_store().documents.get(Kind("run", list), "now") == [1]


@pytest.mark.parametrize("even_in_place", [True, False])
def test_a_damaged_file_that_is_held_open_is_mended_once_it_is_let_go(
    history, open_store, folder, told, monkeypatch, even_in_place
):
    def move_as_windows_does(path, goal):
        if path.name == "matches.db" and (even_in_place or goal != path):
            raise PermissionError("the file is being used by another process")
        return os.rename(path, goal)  # noqa: PTH104

    spoil(folder, lambda data: b"not a database! " + data[16:])
    with monkeypatch.context() as held:
        held.setattr(Path, "replace", move_as_windows_does)
        store = open_store()
        saved_match = store.save(SavedMatch.new(positions(5)[3], pair_at("easy")))
    assert told.troubles == [Trouble.DATABASE_HELD]
    assert set(contents(folder)) == {"matches.db", "matches.db.lock"}
    store.retry()
    assert listed(store) == [*history, saved_match]
    assert told.troubles == [Trouble.DATABASE_HELD, Trouble.DATABASE_DAMAGED]


def test_damage_met_while_a_second_window_is_open_loses_nothing(history, open_store, folder, told):
    """Linux mends the file at once. Windows cannot until the other window closes, and says so."""
    other = open_store()
    tamper(folder, "ALTER TABLE matches RENAME TO scribbles")
    store = open_store()
    saved_match = store.save(SavedMatch.new(positions(5)[3], pair_at("easy")))
    assert not (folder / "matches.db.rescued").exists()
    other.close()
    store.retry()
    assert listed(store) == [*history, saved_match]
    assert told.troubles == [Trouble.DATABASE_HELD] * (sys.platform == "win32") + [
        Trouble.DATABASE_DAMAGED
    ]


def test_a_long_evening_does_not_grow_the_log_without_end(open_store, folder):
    store, saved_match = open_store(), SavedMatch.new(positions(1)[0], pair_at("easy"))
    for number in range(1000):
        saved_match = store.save(replace(saved_match, match=positions(1)[number % 50]))
    assert (folder / "matches.db-wal").stat().st_size < 1000 * PAGE
