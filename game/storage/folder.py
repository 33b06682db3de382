"""The folder that holds the player's data."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def data_folder(override: Path | None) -> Path:
    """One that the player names is not created until something is saved."""
    if override is None:
        return _where_it_really_is(user_data_path("knaves", appauthor=False))
    with suppress(RuntimeError):  # "~name" that is nobody's home is a folder like any other
        override = override.expanduser()
    return override.absolute()


def _where_it_really_is(folder: Path) -> Path:
    """Windows diverts the files of the Microsoft Store's Python, and says where once they exist."""
    with suppress(OSError):  # the first save fails too, and tells the player
        folder.mkdir(parents=True, exist_ok=True)
        return folder.resolve()
    return folder


def aside_path(path: Path) -> Path:
    """A free name for a damaged file, so that an earlier one is never overwritten."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
