"""A stored match, written out as a record file of its own."""

from datetime import datetime
from itertools import count
from pathlib import Path

from game.rules.record import serialise_record
from game.storage.matches.saved_match import SavedMatch


def save_record(folder: Path, saved_match: SavedMatch) -> Path:
    """Into `records` in the data folder. A different file of the same name is never replaced."""
    text = (serialise_record(saved_match.record) + "\n").encode()
    stem = f"knaves-{datetime.fromtimestamp(saved_match.started):%Y-%m-%d}-{saved_match.match.seed}"
    (folder / "records").mkdir(parents=True, exist_ok=True)
    paths = (folder / "records" / f"{stem}{f'-{n}' if n > 1 else ''}.json" for n in count(1))
    path = next(path for path in paths if not path.exists() or path.read_bytes() == text)
    if not path.exists():
        try:
            path.write_bytes(text)
        except OSError:
            path.unlink(missing_ok=True)  # half a record is worse than none
            raise
    return path
