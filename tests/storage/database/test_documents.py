import random

import pytest

from game.notices import Notice, Trouble
from tests.storage.faults import full_disk, read_only, tamper


def test_a_document_is_there_at_the_next_start(open_store, told):
    open_store().documents.put("run", "کاشان", {"coins": 12, "name": "سارا\n"})
    documents = open_store().documents
    assert documents.get("run", "کاشان", dict) == {"coins": 12, "name": "سارا\n"}
    assert documents.get("run", "other", dict) is None
    assert documents.get("grades", "کاشان", dict) is None
    assert not told


def test_a_kind_is_listed_in_the_order_of_writing_whatever_the_clock_does(open_store, monkeypatch):
    documents = open_store().documents
    monkeypatch.setattr("time.time_ns", lambda: 5)
    for number, key in enumerate("cabc"):
        documents.put("run", key, number)
    documents.put("grades", "a", 9)
    documents.delete("run", "b")
    assert list(documents.every("run", int).items()) == [("a", 1), ("c", 3)]


@pytest.mark.parametrize("fault", [read_only, lambda folder: full_disk()], ids=["locked", "full"])
def test_what_cannot_be_written_is_kept_until_it_can(open_store, folder, told, fault):
    with fault(folder):
        store = open_store()
        store.documents.put("run", "a", 1)
        meanwhile = store.documents.get("run", "a", int), store.documents.every("run", int)
    store.retry()
    assert meanwhile == (1, {"a": 1})
    assert open_store().documents.get("run", "a", int) == 1
    assert told.troubles == [Trouble.CANNOT_SAVE, Trouble.SAVING_AGAIN]


def test_a_salvage_keeps_the_latest_value_and_revives_nothing(open_store, folder, told):
    store = open_store()
    for coins in range(5):
        store.documents.put("run", "a", [coins] * (9 - coins))
        store.documents.put("run", "b", [coins] * 9)
    store.documents.delete("run", "b")
    store.close()
    path = folder / "matches.db"
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    assert open_store().documents.every("run", list) == {"a": [4] * 5}
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_a_document_longer_than_a_page_survives_damage_elsewhere(open_store, folder, told):
    long = random.Random(1).randbytes(20_000).hex()
    store = open_store()
    store.documents.put("grades", "a", long)
    store.close()
    tamper(folder, "DROP TABLE matches")
    store = open_store()
    assert store.count() == 0
    assert store.documents.get("grades", "a", str) == long
    assert told.troubles == [Trouble.DATABASE_DAMAGED]


def test_a_damaged_document_is_set_aside_and_the_others_stay(open_store, folder, told):
    documents = open_store().documents
    for key, value in {"whole": 1, "scribbled on": 2, "nonsense": "three"}.items():
        documents.put("run", key, value)
    tamper(folder, "UPDATE documents SET entry = entry || '7' WHERE key = 'scribbled on'")
    assert documents.every("run", int) == open_store().documents.every("run", int) == {"whole": 1}
    assert told == [Notice(Trouble.DOCUMENT_DAMAGED, "run")] * 2
    assert tamper(folder, "SELECT key FROM damaged") == [("run/scribbled on",), ("run/nonsense",)]
