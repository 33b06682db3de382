"""Backups, and why one is refused."""

from datetime import datetime

from game.i18n.calendar import full_date
from game.i18n.language import Language
from game.storage.backups.archive import MOST_GIGABYTES, Backup, BackupRefusal
from game.storage.backups.shelf import BackupKind


def made_at(language: Language, backup: Backup) -> str:
    moment = datetime.fromtimestamp(backup.made)
    day, time = full_date(language, moment.date()), language.figures(f"{moment:%H:%M}")
    return language.say("{date}, at {time}", date=day, time=time)


def holdings(language: Language, backup: Backup) -> str:
    if not backup.is_whole:
        return language.say("Only what was unsaved")
    return language.count("{n} match", "{n} matches", backup.matches)


def kind_name(language: Language, backup: Backup) -> str:
    say = language.say
    return {
        BackupKind.ASKED: say("Made by you"),
        BackupKind.AUTOMATIC: say("Daily backup"),
        BackupKind.BEFORE_UPGRADE: say("Before an upgrade"),
        BackupKind.BEFORE_RESTORE: say("Before a restore"),
    }[BackupKind.of(backup)]


def refusal_words(language: Language, refusal: BackupRefusal) -> str:
    say = language.say
    return {
        BackupRefusal.UNREADABLE: say("The file is missing, or cannot be read."),
        BackupRefusal.NOT_A_BACKUP: say("This is not a backup of Knaves."),
        BackupRefusal.DAMAGED: say("This backup is damaged or cut short."),
        BackupRefusal.NEWER: say("A newer Knaves made this backup. Update the game to restore it."),
        BackupRefusal.TOO_LARGE: say(
            "This file is too large: a backup holds at most {size} GB.", size=MOST_GIGABYTES
        ),
        BackupRefusal.FOLDER_IN_USE: say(
            "The game is open in another window. Close that one first."
        ),
        BackupRefusal.FOLDER_NEWER: say(
            "A newer Knaves saved your progress. Use that version for this."
        ),
        BackupRefusal.UNWRITABLE: say("The disk is full, or the folder is read-only or locked."),
    }[refusal]
