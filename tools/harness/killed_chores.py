"""The kill test's part outside play: kills that fall in a backup, a restore or a migration."""

import json
import shutil
from contextlib import closing
from itertools import cycle
from pathlib import Path

from game.notices import Notice
from game.storage.backups.archive import unpacked
from game.storage.backups.restoring import restore
from game.storage.backups.shelf import back_up_to, shelf_of, stored_settings
from game.storage.database.files import DATABASE_NAME, open_to_write
from game.storage.matches.store import MatchStore

CHORES = ("backup", "restore", "migration")
_OLD_FOLDER = Path(__file__).parents[2] / "tests" / "fixtures" / "format_2"
_OLD_COPIES = 40  # more than can be migrated before the kill
_ENTRIES = "SELECT entry FROM matches UNION ALL SELECT entry FROM documents ORDER BY 1"


def prepare(chore: str, played: Path, work: Path) -> None:
    """`work` gets copies of the folder that was played in and of an old one, and their backups."""
    for name, source in (("played", played), ("old", _OLD_FOLDER)):
        folder = shutil.copytree(source, work / name)
        back_up_to(work / f"{name}.knaves", folder, stored_settings(folder))
    shutil.copytree(played, work / "data", ignore=shutil.ignore_patterns("backups"))
    for number in range(_OLD_COPIES if chore == "migration" else 0):
        shutil.copytree(_OLD_FOLDER, work / "copies" / str(number))


def do_until_killed(chore: str, work: Path) -> None:
    data = work / "data"
    print("ready", flush=True)
    if chore == "migration":
        for folder in cycle(sorted((work / "copies").iterdir())):
            MatchStore(folder, _complain).close()
    for name in cycle(("old", "played")):
        if chore == "backup":
            back_up_to(work / "played.knaves", data, stored_settings(data))
        else:
            restore(work / f"{name}.knaves", data)


def is_intact(chore: str, work: Path) -> bool:
    """Raises BackupError for a backup that the kill has left half written."""
    played, old = _held(work / "played"), _held(work / "old")
    for path in (*work.glob("*.knaves"), *shelf_of(work / "data").glob("*.knaves")):
        with unpacked(path) as (_, connection, _settings):
            if connection.execute(_ENTRIES).fetchall() not in (played, old):
                return False
    json.loads(stored_settings(work / "data"))
    if chore == "migration":
        return all(_held(folder) == old for folder in (work / "copies").iterdir())
    return _held(work / "data") in ((played, old) if chore == "restore" else (played,))


def _held(folder: Path) -> list[object]:
    with closing(open_to_write(folder / DATABASE_NAME, timeout=5)) as connection:
        return connection.execute(_ENTRIES).fetchall()


def _complain(notice: Notice) -> None:
    raise AssertionError(notice)
