"""The commands `backup` and `restore`."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.commands.console import CommandError, check_folder, report
from game.storage.backups import restoring
from game.storage.backups.archive import MOST_GIGABYTES, BackupError, BackupRefusal, describe
from game.storage.backups.claim import CLAIM_NAME
from game.storage.backups.shelf import back_up_to, stored_settings
from game.storage.database.files import DATABASE_NAME, FAULTS, is_damage
from game.storage.database.schema import NewerDatabaseError
from game.storage.settings.file import SETTINGS_NAME

_OWN_NAMES = DATABASE_NAME, SETTINGS_NAME, CLAIM_NAME  # or how they begin
_REFUSALS = {
    BackupRefusal.UNREADABLE: "{file} cannot be read ({cause})",
    BackupRefusal.NOT_A_BACKUP: "{file} is not a backup of Knaves",
    BackupRefusal.DAMAGED: "{file} is damaged or cut short",
    BackupRefusal.NEWER: "a newer Knaves made {file}, so restore it with that version",
    BackupRefusal.TOO_LARGE: f"{{file}} is too large: a backup holds at most {MOST_GIGABYTES} GB",
    BackupRefusal.FOLDER_IN_USE: "a game has {folder} open, so quit it first",
    BackupRefusal.FOLDER_NEWER: "a newer Knaves wrote {folder}, so use that version",
    BackupRefusal.UNWRITABLE: "{file} cannot be restored to {folder} ({cause})",
}


def backup(file: Path, folder: Path) -> None:
    """An earlier backup of that name is replaced, but no other file is."""
    database = folder / DATABASE_NAME
    try:
        check_folder(folder)
        if not database.exists() and not (folder / SETTINGS_NAME).exists():
            raise CommandError(f"there is nothing to back up in {folder}")
        _check_goal(file, folder)
        made = back_up_to(file.resolve(), folder, stored_settings(folder))
    except NewerDatabaseError:
        raise CommandError(f"a newer Knaves wrote {database}: back up with that version") from None
    except FAULTS as error:
        if is_damage(error):
            raise CommandError(f"{database} is damaged: open the game to mend it first") from None
        cause = getattr(error, "strerror", None) or error
        raise CommandError(f"{folder} cannot be backed up to {file} ({cause})") from None
    report(f"backed up {_matches(made.matches)}, all other progress and the settings to {file}")


def _check_goal(file: Path, folder: Path) -> None:
    if file.is_dir():
        raise CommandError(f"{file} is a folder: name a file, such as {file / 'my.knaves'}")
    goal = file.resolve()
    if goal.parent == folder.resolve() and goal.name.lower().startswith(_OWN_NAMES):
        raise CommandError(f"{file} is one of the game's own files: pick another name")
    if not file.exists() or (file.is_file() and not file.stat().st_size):
        return
    with suppress(BackupError):
        describe(file)
        return
    raise CommandError(f"{file} exists and is no backup that this game can read: pick another name")


def restore(file: Path, folder: Path) -> None:
    try:
        check_folder(folder)
        restored, aside = restoring.restore(file, folder)
    except BackupError as error:
        reason = _REFUSALS[error.refusal].format(file=file, folder=folder, cause=error.cause)
        raise CommandError(f"{reason}; nothing was changed") from None
    except OSError as error:
        raise CommandError(f"{folder} cannot be read: {error.strerror}") from None
    made = f"{datetime.fromtimestamp(restored.made):%Y-%m-%d %H:%M}"
    what = _matches(restored.matches) if restored.is_whole else "only what was unsaved"
    report(f"restored the backup of {made} ({what}) to {folder}")
    if aside:
        report(f"what was there is kept in {aside}")


def _matches(count: int) -> str:
    return f"{count} {'match' if count == 1 else 'matches'}"
