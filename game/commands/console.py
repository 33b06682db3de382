"""What the commands share. Data goes to stdout, and all else to stderr."""

import errno
import os
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


class CommandError(Exception):
    """Its message is the one line to show before leaving with status 2."""


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is not a folder")


def print_lines(lines: Iterable[str]) -> None:
    """The lines are ASCII, so any console takes them. A reader that has left is no error."""
    for line in lines:
        try:
            print(line, flush=True)
        except OSError as error:
            # Python flushes once more as it exits, and would complain again.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), sys.stdout.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL
                return
            raise CommandError(f"the output cannot be written: {error.strerror}") from None


def report(line: str) -> None:
    # stderr escapes what its console cannot show. A windowed build has none.
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)
