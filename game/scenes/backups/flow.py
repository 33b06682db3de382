"""What is asked before a backup is restored, and before the game quits."""

from functools import partial
from pathlib import Path

from game.i18n.bidi import isolate
from game.scenes.backups.refused import Refused
from game.scenes.backups.unsaved import UnsavedSheet
from game.scenes.common.context import Context, Words
from game.scenes.common.question import Answer, Question
from game.storage.backups.archive import Backup, BackupError, BackupRefusal, unpacked
from game.ui.scene import Scene
from game.words.backups import holdings, made_at

_LOCKED_FILES = (".db", ".db-shm", ".lock")


class RestoreQuestion(Question):
    """A class of its own, so that the next dropped file can take its place."""


def quit_game(context: Context) -> Scene | None:
    context.keeper.retry()
    if not context.keeper.has_unsaved:
        context.go.quit()
        return None
    return None if isinstance(context.go.stack.top, UnsavedSheet) else UnsavedSheet(context)


def take_dropped(context: Context, path: Path) -> Scene | None:
    """Of several files that are dropped together, the last is the one asked about."""
    top = context.go.stack.top
    if isinstance(top, UnsavedSheet):
        top.save_in(path if path.is_dir() else path.parent)
        return None
    if isinstance(top, RestoreQuestion | Refused):
        context.go.back()
    # Merely opening and closing one of SQLite's files would give up the game's locks on it.
    if path.resolve().parent == context.folder.resolve() and path.suffix in _LOCKED_FILES:
        return Refused(context, BackupRefusal.NOT_A_BACKUP, isolate(path.name))
    return ask_to_restore(context, path)


def ask_to_restore(context: Context, path: Path) -> Scene:
    context.say_first(lambda language: language.say("Checking the backup…"))
    try:
        with unpacked(path) as (backup, *_):
            pass
    except BackupError as error:
        return Refused(context, error.refusal, isolate(path.name))
    if not backup.is_whole:
        return _ask_to_add(
            context,
            backup,
            lambda language: language.say("Add this backup?"),
            lambda language: language.say(
                "It holds what could not be saved on {when}.\n"
                "That is added to the progress that you have now.",
                when=made_at(language, backup),
            ),
        )
    return RestoreQuestion(
        context,
        lambda language: language.say("Restore this backup?"),
        lambda language: language.say(
            "{when} ({matches})\n"
            "It takes the place of your progress and settings.\n"
            "What you have now is first saved as a backup of its own.",
            when=made_at(language, backup),
            matches=holdings(language, backup),
        ),
        Answer(
            lambda language: language.say("Restore"),
            partial(_restore, context, path, adding=False),
            loses=True,
        ),
        Answer(lambda language: language.say("Cancel"), context.go.back),
    )


def offer_backup(context: Context, backup: Backup) -> Scene:
    """The database, or a match in it, was past salvage or gone."""
    return _ask_to_add(
        context,
        backup,
        lambda language: language.say("Bring your progress back?"),
        lambda language: language.say(
            "Some of your progress is missing or past repair.\n"
            "It can be filled in from your latest backup:\n{when} ({matches})",
            when=made_at(language, backup),
            matches=holdings(language, backup),
        ),
    )


def _ask_to_add(context: Context, backup: Backup, title: Words, text: Words) -> Scene:
    add = partial(_restore, context, backup.path, adding=True)
    yes = Answer(lambda language: language.say("Restore"), add)
    no = Answer(lambda language: language.say("Not now"), context.go.back)
    return RestoreQuestion(context, title, text, yes, no)


def _restore(context: Context, path: Path, adding: bool) -> None:
    context.say_first(lambda language: language.say("Restoring the backup…"))
    context.go.menu()  # no table may go on with a game that the backup does not hold
    try:
        context.keeper.restore(path, adding)
    except BackupError as error:
        context.go.stack.push(Refused(context, error.refusal, isolate(path.name)))
        return
    context.change()
    context.go.menu()
    context.toasts.answer(lambda language: language.say("The backup has been restored."))
