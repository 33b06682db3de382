import random
from dataclasses import replace

import pytest

from game.notices import Notice, Trouble
from game.storage.backups.shelf import BackupKind, backups_in
from game.storage.database.kinds import Kind, first
from tests.storage.faults import full_disk, locked, read_only, tamper


def longer(stored, ours):
    short, long = sorted((stored, ours), key=len)
    return long if long.startswith(short) else None


RUN, GRADES = Kind("run", repr), Kind("grades", repr)
BEST = Kind("best", int, merge=max)
LOG = Kind("log", str, merge=longer, fork=lambda log, _key: log)
SCORE = Kind("score", int, labels=lambda score: {"all": score} | ({"odd": 0} if score % 2 else {}))


def test_a_document_is_there_at_the_next_start(open_store, told):
    open_store().documents.put(RUN, "کاشان", {"coins": 12, "name": "سارا\n"})
    documents = open_store().documents
    assert documents.get(Kind("run", dict), "کاشان") == {"coins": 12, "name": "سارا\n"}
    assert documents.get(Kind("run", dict), "other") is None
    assert documents.get(Kind("grades", dict), "کاشان") is None
    assert not told


def test_a_kind_is_listed_in_the_order_of_writing_whatever_the_clock_does(open_store, monkeypatch):
    documents = open_store().documents
    monkeypatch.setattr("time.time_ns", lambda: 5)
    for number, key in enumerate("cabc"):
        documents.put(RUN, key, number)
    documents.put(GRADES, "a", 9)
    documents.delete(RUN, "b")
    assert list(documents.every(Kind("run", int)).items()) == [("a", 1), ("c", 3)]


@pytest.mark.parametrize("fault", [read_only, lambda folder: full_disk()], ids=["locked", "full"])
def test_what_cannot_be_written_is_kept_until_it_can(open_store, folder, told, fault):
    with fault(folder):
        store = open_store()
        store.documents.put(RUN, "a", 1)
        meanwhile = (
            store.documents.get(Kind("run", int), "a"),
            store.documents.every(Kind("run", int)),
        )
    store.retry()
    assert meanwhile == (1, {"a": 1})
    assert open_store().documents.get(Kind("run", int), "a") == 1
    assert told.troubles == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]


def test_a_salvage_keeps_the_latest_value_and_revives_nothing(open_store, folder, told):
    store = open_store()
    for coins in range(5):
        store.documents.put(RUN, "a", [coins] * (9 - coins))
        store.documents.put(RUN, "b", [coins] * 9)
    store.documents.delete(RUN, "b")
    store.close()
    path = folder / "matches.db"
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    assert open_store().documents.every(Kind("run", list)) == {"a": [4] * 5}
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_a_document_longer_than_a_page_survives_damage_elsewhere(open_store, folder, told):
    long = random.Random(1).randbytes(20_000).hex()
    store = open_store()
    store.documents.put(GRADES, "a", long)
    store.close()
    tamper(folder, "DROP TABLE matches")
    store = open_store()
    assert store.count() == 0
    assert store.documents.get(Kind("grades", str), "a") == long
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_a_damaged_document_is_set_aside_and_the_others_stay(open_store, folder, told):
    documents = open_store().documents
    for key, value in {"whole": 1, "scribbled on": 2, "nonsense": "three"}.items():
        documents.put(RUN, key, value)
    tamper(folder, "UPDATE documents SET entry = entry || '7' WHERE key = 'scribbled on'")
    assert (
        documents.every(Kind("run", int))
        == open_store().documents.every(Kind("run", int))
        == {"whole": 1}
    )
    assert told == [Notice(Trouble.DOCUMENT_DAMAGED, "run")] * 2
    assert tamper(folder, "SELECT key FROM damaged") == [("run/scribbled on",), ("run/nonsense",)]


def test_what_is_made_while_nothing_can_be_read_is_merged(open_store, folder, told):
    once = Kind("once", str, merge=first)
    store = open_store()
    store.documents.put(BEST, "high", 9)
    store.documents.put(BEST, "low", 1)
    store.documents.put(once, "day", "solved")
    store.close()
    with locked(folder):
        store = open_store()
        assert (store.documents.get(BEST, "high"), store.documents.is_blind) == (None, True)
        assert told.troubles == [Trouble.CANNOT_READ]
        for key in ("high", "low"):
            store.documents.put(BEST, key, 5)
        store.documents.put(once, "day", "failed")
    assert store.documents.every(BEST) == {"high": 9, "low": 5}
    assert store.retry()
    assert not store.documents.is_blind
    assert Trouble.READING_AGAIN in told.troubles
    later = open_store().documents
    assert (later.every(BEST), later.get(once, "day")) == ({"high": 9, "low": 5}, "solved")


def test_a_window_that_is_behind_goes_on_from_what_is_stored(open_store, told):
    open_store().documents.put(LOG, "run", "abcd")
    assert open_store().documents.put(LOG, "run", "ab") == "abcd"
    assert not told


def test_a_true_fork_is_kept_apart_and_told_once(open_store, told):
    open_store().documents.put(LOG, "run", "abcd")
    documents = open_store().documents
    assert [documents.put(LOG, "run", log) for log in ("abX", "abXY")] == ["abX", "abXY"]
    assert list(documents.every(LOG).values()) == ["abcd", "abXY"]
    assert documents.get(LOG, "run") == "abcd"
    assert told.troubles == [Trouble.DOCUMENT_FORKED]


def test_an_older_document_is_upgraded_and_a_newer_one_left_alone(open_store, told):
    documents = open_store().documents
    old, new = Kind("purse", int), Kind("purse", int, upgrades=(lambda coins: coins * 10,))
    documents.put(old, "a", 3)
    assert documents.get(new, "a") == 30
    documents.put(new, "a", 31)
    assert documents.get(old, "a") is None
    documents.put(old, "a", 4)
    documents.delete(old, "a")
    assert documents.get(new, "a") == 31
    assert told.troubles == [Trouble.DOCUMENT_NEWER]


def test_labels_follow_changes_unsaved_values_and_a_salvage(open_store, folder):
    store = open_store()
    for key, score in zip("abcdeb", (5, 9, 7, 2, 8, 4), strict=True):
        store.documents.put(SCORE, key, score)
    store.documents.delete(SCORE, "e")
    assert store.documents.top(SCORE, "all", 3) == [7, 5, 4]
    with full_disk():
        store.documents.put(SCORE, "c", 0)
        store.documents.put(SCORE, "f", 11)
        meanwhile = store.documents.top(SCORE, "all", 3), store.documents.ranks(SCORE, "odd")
    assert meanwhile == ([11, 5, 4], {"a": 0, "f": 0})
    store.close()
    path = folder / "matches.db"
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    documents = open_store().documents
    assert (documents.top(SCORE, "all", 3), documents.ranks(SCORE, "odd")) == meanwhile


def test_the_best_few_are_found_without_reading_the_rest(open_store):
    parsed, documents = [], open_store().documents
    with documents.together():
        for score in range(300):
            documents.put(SCORE, str(score), score)
    watched = replace(SCORE, parse=lambda score: parsed.append(score) or score)
    assert documents.top(watched, "all", 3) == [299, 298, 297]
    assert len(parsed) <= 4


def test_a_cursor_passes_over_what_was_deleted(open_store):
    documents = open_store().documents
    documents.put(BEST, "a", 1)
    documents.delete(BEST, "gone")
    documents.put(BEST, "b", 2)
    ((revision, one),) = documents.since(BEST, 0, 1)
    ((revision, two),) = documents.since(BEST, revision, 1)
    assert (one, two, documents.since(BEST, revision, 1)) == (1, 2, [])


def test_a_migration_runs_once_after_a_backup_and_never_on_a_failed_read(open_store, folder):
    def migrated(store):
        def double():
            store.documents.put(BEST, "a", 2 * (store.documents.get(BEST, "a") or 100))

        return store.documents.migrate("doubling", double)

    store = open_store()
    store.documents.put(BEST, "a", 3)
    store.close()
    with locked(folder):
        assert not migrated(open_store())
    assert [migrated(open_store()) for _ in range(2)] == [True, True]
    assert open_store().documents.get(BEST, "a") == 6
    (backup,) = backups_in(folder)
    assert (BackupKind.of(backup), backup.documents) == (BackupKind.BEFORE_UPGRADE, 1)
