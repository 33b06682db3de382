"""The command `export`. It creates and changes no file."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.commands.console import CommandError, check_folder, print_lines, report
from game.notices import Notice, Trouble
from game.storage.database.files import DATABASE_NAME, FAULTS
from game.storage.database.schema import NewerDatabaseError
from game.storage.matches.export import stored_records


def export_matches(folder: Path) -> None:
    """Every stored match, oldest first."""

    def warn(notice: Notice) -> None:
        if notice.trouble is Trouble.MATCH_DAMAGED:
            report(f"match {notice.detail} is damaged and is left out")
        else:
            report(f"{notice.detail} is damaged; the matches that can still be read follow")

    with _reading(folder, if_empty=f"no matches are stored in {folder}"):
        print_lines(stored_records(folder, warn))


def export_progress(folder: Path) -> None:
    from game.commands.progress import progress_in  # it loads the Caravan and the feats

    def warn(notice: Notice) -> None:
        if notice.trouble is Trouble.DOCUMENT_NEWER:
            report(f"a newer Knaves wrote some progress ({notice.detail}), which is left out")
        else:
            report(f"{notice.detail or 'a match'} is damaged; what can still be read follows")

    with _reading(folder, if_empty=f"no progress is stored in {folder}"):
        print_lines([json.dumps(progress_in(folder, warn))])


@contextmanager
def _reading(folder: Path, if_empty: str) -> Iterator[None]:
    path = folder / DATABASE_NAME
    try:
        check_folder(folder)
        if not path.exists():
            report(if_empty)
        yield
    except NewerDatabaseError:
        raise CommandError(f"a newer Knaves wrote {path}: export it with that version") from None
    except FAULTS as error:
        raise CommandError(f"{path} cannot be read: {error}") from None
