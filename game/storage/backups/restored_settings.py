"""The settings of a restore, which hold from the moment that its database does.

They wait in a draft that is named for a stamp in that database's header. So the next start can
tell whether a restore was killed before or after it had replaced the database.
"""

import os
import random
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from game.storage.database import files
from game.storage.settings.file import SETTINGS_NAME, put_in_place

_DRAFT = f"{SETTINGS_NAME}.restored-"
_WAIT = 0.25  # seconds, for another program's lock


def draft_settings(folder: Path, settings: bytes, database: sqlite3.Connection) -> None:
    """`database` is about to take the place of the folder's."""
    stamp = random.randrange(1, 2**31)
    database.execute(f"PRAGMA application_id = {stamp}")
    _settings_in(folder).with_name(f"{_DRAFT}{stamp}").write_bytes(settings)


def due_draft(folder: Path) -> Path | None:
    """Raises one of `FAULTS` if there are drafts, and the database cannot be read."""
    database = folder / files.DATABASE_NAME
    if not (drafts := _drafts(folder)) or not database.exists():
        return None
    with closing(files.open_to_read(database, _WAIT)) as connection:
        (stamp,) = connection.execute("PRAGMA application_id").fetchone()
    return next((draft for draft in drafts if draft.name == f"{_DRAFT}{stamp}"), None)


def finish_restore(folder: Path) -> None:
    """If it cannot be done now, the draft waits for the next start."""
    with suppress(*files.FAULTS):
        if draft := due_draft(folder):
            put_in_place(draft, _settings_in(folder))
            draft.unlink(missing_ok=True)


def discard_drafts(folder: Path) -> None:
    for draft in _drafts(folder):
        draft.unlink(missing_ok=True)


def _drafts(folder: Path) -> list[Path]:
    return list(_settings_in(folder).parent.glob(f"{_DRAFT}*"))


def _settings_in(folder: Path) -> Path:
    return Path(os.path.realpath(folder / SETTINGS_NAME))  # a link to the file stays a link
