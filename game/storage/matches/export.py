"""Every stored match, read without creating or changing a file."""

from collections.abc import Iterator
from contextlib import closing
from math import inf
from pathlib import Path
from typing import Any

from game.notices import Notice, Notify, Trouble
from game.storage.database import files
from game.storage.database.entry import MatchEntry
from game.storage.database.schema import version_of

_WAIT = 5.0  # seconds, for a window's lock
_FIRST_WITH_PLACES = 3  # format
BATCH = 200  # matches in memory at once


def stored_records(folder: Path, notify: Notify) -> Iterator[str]:
    """Oldest first. Raises NewerDatabaseError, or one of `FAULTS` if the file cannot be read."""
    path = folder / files.DATABASE_NAME
    if not path.exists():
        return
    given = set[str]()
    try:
        for entry in _entries(path, notify):
            given.add(entry.summary.key)
            yield entry.record
    except files.FAULTS as error:
        if files.is_damage(error):
            notify(Notice(Trouble.DATABASE_DAMAGED, str(path)))
        elif not files.needs_a_writer(error):
            raise
        for entry in files.entries_in_bytes(path):
            if entry.summary.key not in given:
                yield entry.record


def _entries(path: Path, notify: Notify) -> Iterator[MatchEntry]:
    versions = _read(path, "PRAGMA user_version")
    order = "place" if versions and versions[0][0] >= _FIRST_WITH_PLACES else "started"
    query = f"""SELECT {order}, rowid, CAST(key AS BLOB), CAST(entry AS BLOB) FROM matches
        WHERE ({order}, rowid) > (?, ?) ORDER BY {order}, rowid LIMIT {BATCH}"""
    number, after = 0, (-inf, 0)
    while rows := _read(path, query, *after):
        after = rows[-1][:2]
        for *_, key, stored in rows:
            number += 1
            if entry := MatchEntry.parse(stored):
                yield entry
            else:
                ((count,),) = _read(path, "SELECT count(*) FROM matches")
                shown = ascii((key or b"")[:32].decode(errors="replace"))
                notify(Notice(Trouble.MATCH_DAMAGED, f"{number} of {count} (key {shown})"))


def _read(path: Path, query: str, *values: object) -> list[Any]:
    """The file is open only meanwhile, so a slow reader of the pipe holds up no window."""
    with closing(files.open_to_read(path, _WAIT)) as connection:
        return connection.execute(query, values).fetchall() if version_of(connection) else []
