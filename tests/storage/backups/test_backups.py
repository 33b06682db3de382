import io
import json
import random
import shutil
import sqlite3
import time
from contextlib import closing, suppress
from zipfile import ZipFile

import pytest

from game.bots.opponents import pair_at
from game.cli import main
from game.feats.progress import FeatProgress
from game.storage.backups import archive
from game.storage.backups.archive import BackupError, BackupRefusal, unpacked
from game.storage.backups.keeper import Keeper
from game.storage.backups.restoring import restore
from game.storage.backups.shelf import (
    AUTOMATIC_BACKUPS,
    BackupKind,
    back_up,
    back_up_daily,
    backups_in,
    stored_settings,
)
from game.storage.database import files
from game.storage.database.kinds import Kind
from game.storage.database.schema import PAGE_SIZE
from game.storage.matches.export import stored_records
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from tests.rules.talk import FIXTURES, finished
from tests.storage.faults import contents, full_disk, locked, tamper
from tests.storage.format_2 import FORMAT_2, SHOWN, earned

MATCHES = len(SHOWN["matches"])


@pytest.fixture
def knaves(capsys):
    """Gives the status, what was printed, and the lines on stderr."""

    def knaves(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        out, err = capsys.readouterr()
        return status, out, err.splitlines()

    return knaves


@pytest.fixture
def file(knaves, tmp_path):
    assert knaves("backup", tmp_path / "من.knaves", "--data-dir", FORMAT_2)[:2] == (0, "")
    return tmp_path / "من.knaves"


@pytest.fixture
def keeper(format_2, told):
    with closing(Keeper(format_2, told)) as keeper:
        yield keeper


def records(folder):
    return list(stored_records(folder, pytest.fail))


def repacked(file, name, change):
    packed = io.BytesIO()
    with ZipFile(file) as old, ZipFile(packed, "w") as new:
        for member in old.namelist():
            new.writestr(member, change(old.read(member)) if member == name else old.read(member))
    return packed.getvalue()


def test_a_backup_carries_everything_to_a_new_computer(knaves, file, folder):
    new = folder / "new"
    assert knaves("restore", file, "--data-dir", new)[0] == 0
    assert records(new) == records(FORMAT_2)
    assert contents(new)["settings.json"] == contents(FORMAT_2)["settings.json"]
    status, out, err = knaves("export", "--progress", "--data-dir", new)
    progress = json.loads(out)
    assert (status, err) == (0, [])
    facts = ("number", "road", "open", "finished", "score")
    assert progress.pop("caravans") == [{it: run[it] for it in facts} for run in SHOWN["caravans"]]
    assert progress == {
        it: SHOWN[it] for it in ("feats", "puzzles_solved", "mistakes", "open_roads")
    }


def test_backup_and_export_change_nothing_in_the_folder(knaves, format_2, tmp_path):
    before = contents(format_2)
    assert knaves("backup", tmp_path / "a", "--data-dir", format_2)[0] == 0
    assert knaves("export", "--progress", "--data-dir", format_2)[0] == 0
    assert contents(format_2) == before


def test_a_restore_sets_aside_what_was_there(knaves, file, folder):
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    knaves("restore", file, "--data-dir", folder)
    assert records(folder) == records(FORMAT_2)
    (aside,) = backups_in(folder)
    knaves("restore", aside.path, "--data-dir", folder)
    with closing(MatchStore(folder, pytest.fail)) as store:
        assert (store.count(), FeatProgress(store).earned) == (3, 0)
    assert records(folder) == records(FIXTURES)
    assert contents(folder)["settings.json"] == contents(FIXTURES)["settings.json"]


def test_a_restore_replaces_a_database_that_is_past_salvage(knaves, file, folder):
    (folder / "matches.db").write_bytes(b"scribbles" * 999)
    assert knaves("restore", file, "--data-dir", folder)[0] == 0
    assert records(folder) == records(FORMAT_2)
    assert contents(folder)["matches.db.damaged-1"] == b"scribbles" * 999


def test_an_open_game_can_be_backed_up_but_not_restored_over(knaves, keeper, folder, tmp_path):
    keeper.store.save(SavedMatch.new(finished(1), pair_at("easy")))
    assert knaves("backup", tmp_path / "a", "--data-dir", folder)[0] == 0
    assert archive.describe(tmp_path / "a").matches == MATCHES + 1
    names = {*contents(folder)}
    status, _, (line,) = knaves("restore", tmp_path / "a", "--data-dir", folder)
    assert (status, "open" in line, {*contents(folder)}) == (2, True, names)


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda file: b"", "not a backup"),
        (lambda file: contents(FORMAT_2)["matches.db"], "not a backup"),
        (lambda file: contents(FORMAT_2)["record.json"], "not a backup"),
        (lambda file: file.read_bytes()[:-1], "cut short"),
        (lambda file: file.read_bytes()[:5000], "cut short"),
        (lambda file: repacked(file, "matches.db", lambda data: data[:50_000]), "damaged"),
        (lambda file: repacked(file, "matches.db", lambda data: b""), "damaged"),
        (lambda file: repacked(file, "knaves-backup.json", lambda _: b"[]"), "damaged"),
        (lambda file: repacked(file, "knaves-backup.json", lambda _: b'{"version": 2}'), "newer"),
        (lambda file: repacked(file, "matches.db", lambda it: it[:63] + b"c" + it[64:]), "newer"),
        (lambda file: repacked(file, "settings.json", lambda _: bytes(2 * 10**6)), "too large"),
    ],
)
def test_a_bad_file_gets_one_line_and_nothing_changes(knaves, file, format_2, spoil, words):
    before = contents(format_2)
    file.write_bytes(spoil(file))
    status, out, (line,) = knaves("restore", file, "--data-dir", format_2)
    assert (status, out, contents(format_2)) == (2, "", before)
    assert words in line


def test_a_file_past_the_limit_is_not_read(file, monkeypatch):
    monkeypatch.setattr(archive, "_MOST_BYTES", file.stat().st_size - 1)
    with pytest.raises(BackupError) as refused:
        archive.describe(file)
    assert refused.value.refusal is BackupRefusal.TOO_LARGE


def test_a_wrong_byte_is_refused_or_changes_nothing_that_is_restored(file):
    def held():
        with unpacked(file) as (backup, connection, settings):
            return backup, connection.execute("SELECT entry FROM documents").fetchall(), settings

    luck, data, whole = random.Random(1), file.read_bytes(), held()
    ends = [*range(200), *range(len(data) - 220, len(data))]  # where the zip's own tables lie
    for place in (*luck.sample(ends, 40), *luck.sample(range(len(data)), 5)):
        file.write_bytes(
            data[:place] + bytes([data[place] ^ 1 << luck.randrange(8)]) + data[place + 1 :]
        )
        with suppress(BackupError):
            assert held() == whole


def test_a_backup_replaces_an_earlier_backup_and_nothing_else(knaves, file, tmp_path):
    assert knaves("backup", file, "--data-dir", FIXTURES)[0] == 0
    assert archive.describe(file).matches == 3
    letter = tmp_path / "letter.txt"
    letter.write_text("Dear Sara")
    for goal, source in [(letter, FORMAT_2), (tmp_path, FORMAT_2), (file, tmp_path / "typo")]:
        status, _, (_line,) = knaves("backup", goal, "--data-dir", source)
        assert status == 2
    assert (letter.read_text(), archive.describe(file).matches) == ("Dear Sara", 3)


@pytest.mark.parametrize("fault", [locked, lambda _: full_disk(room=1000)], ids=["locked", "full"])
def test_a_restore_that_cannot_write_changes_nothing(file, folder, fault, monkeypatch):
    monkeypatch.setattr("game.storage.backups.shelf.LOCK_WAIT", 0)
    monkeypatch.setattr("game.storage.backups.restoring.LOCK_WAIT", 0)
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    with fault(folder), pytest.raises(BackupError):
        restore(file, folder)
    assert records(folder) == records(FIXTURES)
    assert contents(folder)["settings.json"] == contents(FIXTURES)["settings.json"]


def test_a_newer_games_folder_is_left_alone(file, format_2):
    tamper(format_2, "PRAGMA user_version = 99")
    with pytest.raises(BackupError) as refused:
        restore(file, format_2)
    assert refused.value.refusal is BackupRefusal.FOLDER_NEWER
    assert tamper(format_2, "PRAGMA user_version") == [(99,)]


def test_a_few_daily_backups_are_kept_and_all_of_the_others(format_2, monkeypatch):
    now = time.time()
    for days_ago in range(AUTOMATIC_BACKUPS + 2, 0, -1):
        with monkeypatch.context() as earlier:
            earlier.setattr("time.time", lambda days=days_ago: now - days * 86400)
            back_up(format_2, BackupKind.ASKED if days_ago > 6 else BackupKind.AUTOMATIC)
    assert [back_up_daily(format_2) for _ in range(2)] == [True, True]
    kept = [(BackupKind.of(it), round((now - it.made) / 86400)) for it in backups_in(format_2)]
    assert kept == [*((BackupKind.AUTOMATIC, n) for n in range(5)), (BackupKind.ASKED, 7)]


def test_an_empty_or_damaged_database_pushes_no_backup_out(open_store, folder):
    open_store().close()
    assert not back_up_daily(folder)
    shutil.copy(FORMAT_2 / "matches.db", folder)
    data = (folder / "matches.db").read_bytes()
    (folder / "matches.db").write_bytes(data[:32768] + data[32768:].replace(b"easy", b"eazy", 1))
    with pytest.raises(sqlite3.DatabaseError):
        back_up_daily(folder)
    assert not backups_in(folder)


@pytest.mark.parametrize("remains", [b"", b"scribbles" * 999, None])
def test_the_latest_backup_is_offered_when_all_is_lost(keeper, folder, told, remains):
    assert keeper.backup_to_offer() is None
    latest = keeper.back_up()
    keeper.close()
    (folder / "matches.db").unlink()
    if remains is not None:
        (folder / "matches.db").write_bytes(remains)
    with closing(Keeper(folder, told)) as keeper:
        assert keeper.backup_to_offer().path == latest.path
        assert keeper.backup_to_offer() is None
        keeper.store.save(SavedMatch.new(finished(1), pair_at("easy")))
        keeper.restore(latest.path, adding=True)
        assert keeper.store.count() == MATCHES + 1
        assert FeatProgress(keeper.store).earned == len(SHOWN["feats"])


def test_none_is_offered_after_a_salvage_that_lost_nothing(keeper, folder, told):
    keeper.close()
    path = folder / "matches.db"
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    with closing(Keeper(folder, told)) as keeper:
        assert (keeper.store.count(), keeper.backup_to_offer()) == (MATCHES, None)


def test_a_rescue_holds_what_a_full_disk_refused(keeper, tmp_path):
    with full_disk():
        new = keeper.store.save(SavedMatch.new(finished(1), pair_at("easy")))
        keeper.settings.change(lessons_done=("knave_costs", "trump"))
    assert keeper.has_unsaved
    restore(keeper.rescue(tmp_path).path, tmp_path / "new")
    with closing(Keeper(tmp_path / "new", pytest.fail)) as other:
        assert (other.store.count(), other.store.load(new.key)) == (MATCHES + 1, new)
        assert other.settings.now == keeper.settings.now


def test_a_rescue_made_while_nothing_could_be_read_is_added(format_2, told, tmp_path):
    with locked(format_2):
        keeper = Keeper(format_2, told)
        new = keeper.store.save(SavedMatch.new(finished(1), pair_at("easy")))
        FeatProgress(keeper.store).count_match(new)
        rescued = keeper.rescue(tmp_path)
        keeper.store.forget()
        keeper.close()
    assert not rescued.is_whole
    restore(rescued.path, format_2)
    with closing(MatchStore(format_2, pytest.fail)) as store:
        assert (store.count(), store.load(new.key)) == (MATCHES + 1, new)
        assert FeatProgress(store).earned >= len(SHOWN["feats"])
        assert {*earned(store)} >= {*SHOWN["feats"]}


def test_a_backup_of_settings_alone_can_be_restored(knaves, format_2, tmp_path):
    (tmp_path / "settings.json").write_text('{"volume": 5}')
    assert knaves("backup", tmp_path / "a", "--data-dir", tmp_path)[0] == 0
    assert knaves("restore", tmp_path / "a", "--data-dir", format_2)[0] == 0
    assert (records(format_2), contents(format_2)["settings.json"]) == ([], b'{"volume": 5}')


@pytest.mark.parametrize("name", ["matches.db", "matches.db-wal", "window.lock", "settings.json"])
def test_no_backup_is_written_as_one_of_the_games_files(knaves, format_2, name):
    before = contents(format_2)
    status, _, (line,) = knaves("backup", format_2 / name, "--data-dir", format_2)
    assert (status, "own files" in line, contents(format_2)) == (2, True, before)


def test_a_spoilt_lock_file_does_not_stand_in_the_way(file, folder):
    (folder / "window.lock").write_bytes(b"scribbles" * 99)
    restore(file, folder)
    assert records(folder) == records(FORMAT_2)


@pytest.mark.parametrize(("copies", "outcome"), [(False, FIXTURES), (True, FORMAT_2)])
def test_a_killed_restore_leaves_settings_and_progress_of_one_age(
    knaves, file, folder, monkeypatch, copies, outcome
):
    shutil.copytree(FIXTURES, folder, dirs_exist_ok=True)
    copy = files.copy

    def die_in_the_restore(source, goal):
        if copies or not backups_in(folder):
            copy(source, goal)
        if backups_in(folder):
            raise KeyboardInterrupt

    monkeypatch.setattr(files, "copy", die_in_the_restore)
    with pytest.raises(KeyboardInterrupt):
        restore(file, folder)
    monkeypatch.undo()
    settings = contents(outcome)["settings.json"]
    assert stored_settings(folder) == settings
    Keeper(folder, pytest.fail).close()
    assert (records(folder), contents(folder)["settings.json"]) == (records(outcome), settings)


def test_a_damaged_match_is_offered_from_a_backup(keeper, folder):
    keeper.back_up()
    keeper.store.save(SavedMatch.new(finished(1), pair_at("easy")))
    tamper(folder, "UPDATE matches SET entry = 'scribbles' WHERE rowid = 1")
    assert len(keeper.store.page(0, 99)) == MATCHES
    keeper.restore(keeper.backup_to_offer().path, adding=True)
    assert len(keeper.store.page(0, 99)) == MATCHES + 1


def test_an_entry_too_long_to_salvage_is_offered_though_more_was_played_since(keeper, folder, told):
    long = Kind("long", str)
    keeper.store.documents.put(long, "key", "x" * 2 * PAGE_SIZE)
    keeper.back_up()
    for key in "abc":
        keeper.store.documents.put(long, key, key)
    keeper.close()
    path = folder / "matches.db"
    path.write_bytes(b"not a database! " + path.read_bytes()[16:])
    with closing(Keeper(folder, told)) as keeper:
        assert keeper.store.documents.get(long, "key") is None
        keeper.restore(keeper.backup_to_offer().path, adding=True)
        assert {*keeper.store.documents.every(long)} == {"key", *"abc"}
