"""The folder that holds the player's data."""

from contextlib import suppress
from itertools import count
from pathlib import Path

from platformdirs import user_data_path


def data_folder(override: Path | None) -> Path:
    """Nothing is created until something is saved."""
    if override is None:
        return user_data_path("knaves", appauthor=False)
    with suppress(RuntimeError):  # "~name" that is nobody's home is a folder like any other
        override = override.expanduser()
    return override.absolute()


def aside_path(path: Path) -> Path:
    """A free name for a damaged file, so that an earlier one is never overwritten."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    return next(name for name in names if not name.exists())
