"""Every stored match, read without creating or changing a file."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from game.storage import database_files as files
from game.storage.entry import Entry
from game.storage.notices import Notice, Notify, Trouble
from game.storage.schema import version_of

_WAIT = 5.0  # seconds, for a window's lock


def stored_records(folder: Path, notify: Notify) -> Iterator[str]:
    """Oldest first. Raises NewerDatabaseError, or one of `FAULTS` if the file cannot be read."""
    path = folder / files.DATABASE_NAME
    if not path.exists():
        return
    try:
        with closing(files.open_to_read(path, _WAIT)) as connection:
            query = """SELECT CAST(key AS BLOB), CAST(entry AS BLOB) FROM matches
                ORDER BY started, rowid"""
            rows = connection.execute(query).fetchall() if version_of(connection) else []
    except files.FAULTS as error:
        if files.is_damage(error):
            notify(Notice(Trouble.DATABASE_DAMAGED, str(path)))
        elif not files.needs_a_writer(error):
            raise
        yield from (entry.record for entry in files.entries_in_bytes(path))
        return
    for number, (key, stored) in enumerate(rows, 1):
        if entry := Entry.parse(stored):
            yield entry.record
        else:
            shown = ascii((key or b"")[:32].decode(errors="replace"))
            notify(Notice(Trouble.MATCH_DAMAGED, f"{number} of {len(rows)} (key {shown})"))
