"""What a player stored in format 2 opens whole, and outlasts the faults that once took it."""

import shutil
import sys
from dataclasses import asdict, replace
from datetime import date
from functools import cache

import pytest

from game.bots.opponents import pair_at
from game.commands.progress import progress_in
from game.feats.progress import FeatProgress
from game.notices import Trouble
from game.puzzles.book import read_book
from game.puzzles.ladder import PuzzleResult
from game.storage.backups.keeper import Keeper
from game.storage.backups.shelf import BackupKind, backups_in
from game.storage.database.schema import DATABASE_VERSION
from game.storage.matches.accuracies import accuracy_of
from game.storage.matches.export import stored_records
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.statistics import statistics
from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore
from tests.rules.talk import finished
from tests.storage.faults import contents, full_disk, locked, read_only, tamper
from tests.storage.format_2 import FORMAT_2, SHOWN, earned

pytestmark = pytest.mark.usefixtures("format_2")
TODAY = date.fromisoformat(SHOWN["today"])


@cache
def undamaged():
    return progress_in(FORMAT_2, pytest.fail)


def check_matches(store):
    listed = [asdict(it) | {"open": it.is_open} for it in reversed(store.page(0, 99))]
    for found, shown in zip(listed, SHOWN["matches"], strict=True):
        assert {name: found[name] for name in shown} == shown | {"totals": tuple(shown["totals"])}
        assert store.load(shown["key"]).match.seed == shown["seed"]
        assert store.has_seen(shown["seed"])
    for level, shown in SHOWN["statistics"].items():
        assert asdict(statistics(store, level)).items() >= shown.items()
    for key, shown in SHOWN["accuracies"].items():
        assert accuracy_of(store, key).mean_mark == shown["percent"]
    assert all(map(store.has_seen, SHOWN["seen"]))


def check_puzzles(store):
    puzzles = PuzzleStore(store.documents)
    assert {str(day): it.result for day, it in puzzles.dailies().items()} == SHOWN["daily_puzzles"]
    assert sorted(puzzles.ladder().solved) == SHOWN["puzzles_solved"]


def test_it_is_migrated_after_a_backup_and_shows_the_same(open_store, folder, told):
    records = list(stored_records(folder, told))
    store = open_store()
    check_matches(store)
    check_puzzles(store)
    assert PuzzleStore(store.documents).ladder().rung == SHOWN["puzzle_rung"]
    assert earned(store) == SHOWN["feats"]
    assert list(stored_records(folder, told)) == records
    assert tamper(folder, "PRAGMA user_version") == [(DATABASE_VERSION,)]
    (backup,) = backups_in(folder)
    assert (BackupKind.of(backup), backup.matches) == (BackupKind.BEFORE_UPGRADE, len(records))
    assert not told


def test_where_it_cannot_be_written_it_is_read_as_it_is(open_store, folder):
    before = contents(folder)
    with read_only(folder):
        store = open_store()
        found = (
            store.count(),
            store.has_seen(SHOWN["matches"][0]["seed"]),
            FeatProgress(store).earned,
        )
    assert found == (len(SHOWN["matches"]), True, len(SHOWN["feats"]))
    assert contents(folder) == before


def test_it_is_not_migrated_until_there_is_room_for_the_backup(open_store, folder):
    with full_disk(room=100_000):
        store = open_store()
        count = store.count()
    assert (count, tamper(folder, "PRAGMA user_version")) == (len(SHOWN["matches"]), [(2,)])
    store.retry()
    assert tamper(folder, "PRAGMA user_version") == [(DATABASE_VERSION,)]
    assert len(backups_in(folder)) == 1


def test_play_under_a_lock_takes_no_feat_and_no_solved_day(open_store, folder, told):
    with locked(folder):
        store = open_store()
        assert not store.seems_unfinished()
        assert told.troubles == [Trouble.CANNOT_READ]
        PuzzleStore(store.documents).note(
            read_book().daily(TODAY), PuzzleResult.FAILED, TODAY, True
        )
        new = store.save(SavedMatch.new(finished(1), pair_at("easy")))
        assert FeatProgress(store).count_match(new) == []
    store.close()
    store = open_store()
    check_puzzles(store)
    assert {*earned(store)} >= {*SHOWN["feats"]}
    assert store.load(new.key) == new


@pytest.mark.parametrize("kind", ["feats", "puzzle-tried", "reminder", "caravan_outcome"])
def test_what_a_wrong_byte_takes_is_worked_out_again(folder, told, kind):
    before = dict(undamaged())
    spoil = "UPDATE documents SET entry = replace(entry, 'knaves', 'knives') WHERE kind = ?"
    tamper(folder, spoil, kind)
    after = progress_in(folder, told)
    if kind == "reminder":  # the one that was solved is asked once more
        before["mistakes"] = SHOWN["reminders"]
    assert after == before
    assert {*told.troubles} == {Trouble.DOCUMENT_DAMAGED}


def test_a_damaged_day_of_puzzles_is_told_by_the_first_try(open_store, folder):
    tamper(folder, "UPDATE documents SET entry = 'x' WHERE kind = 'puzzle-daily'")
    check_puzzles(open_store())


def test_a_damaged_mistake_is_found_again_in_its_match(open_store, folder):
    later = date(2099, 1, 1)
    before = MistakeStore(open_store()).first_due(later)
    tamper(folder, "UPDATE documents SET entry = 'x' WHERE kind = 'mistake'")
    assert MistakeStore(open_store()).first_due(later) == before is not None


@pytest.mark.parametrize("kinds", [["feats"], ["feats_count"], ["feats", "feats_count"]])
def test_feats_outlast_damage_to_either_copy_or_both(open_store, folder, kinds):
    earned(open_store())
    for kind in kinds:
        tamper(folder, "UPDATE documents SET entry = 'x' WHERE kind = ?", kind)
    assert earned(open_store()) == SHOWN["feats"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows deletes no file that is open")
@pytest.mark.parametrize("loss", ["folder", "file", "folder, and another window starts"])
def test_what_is_deleted_during_play_is_written_again_whole(open_store, folder, told, loss):
    keeper, settings = Keeper(folder, told), (folder / "settings.json").read_bytes()
    keeper.settings.change(speed=keeper.settings.now.speed)
    if loss == "file":
        (folder / "matches.db").unlink()
    else:
        shutil.rmtree(folder)
    if "window" in loss:
        open_store()
    keeper.retry()
    keeper.close()
    assert told.troubles == [Trouble.DATABASE_REWRITTEN]
    check_matches(open_store())
    assert FeatProgress(open_store()).earned == len(SHOWN["feats"])
    assert (folder / "settings.json").read_bytes().split() == settings.split()


def test_results_keep_their_order_when_the_clock_goes_back(open_store, monkeypatch):
    store, matches = open_store(), [finished(seed) for seed in range(12)]
    won = next(match for match in matches if match.winner == 0)
    lost = next(match for match in matches if match.winner != 0)
    for _ in range(3):
        last = store.save(SavedMatch.new(won, pair_at("hard")))
    assert statistics(store, "hard").streak == 3
    monkeypatch.setattr("time.time_ns", lambda: int((last.started - 3600) * 1e9))
    loss = store.save(replace(SavedMatch.new(lost, pair_at("hard")), started=last.started - 3600))
    assert (statistics(store, "hard").streak, store.page(0, 1)[0].key) == (0, loss.key)
