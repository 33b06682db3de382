"""Backups, and why one is refused."""

from datetime import datetime

from game.i18n.calendar import full_date
from game.i18n.language import Language
from game.storage.backups.archive import MOST_GIGABYTES, Backup, Refusal
from game.storage.backups.shelf import Occasion


def made_at(language: Language, backup: Backup) -> str:
    moment = datetime.fromtimestamp(backup.made)
    day, time = full_date(language, moment.date()), language.figures(f"{moment:%H:%M}")
    return language.say("{date}, at {time}", date=day, time=time)


def holdings(language: Language, backup: Backup) -> str:
    if not backup.is_whole:
        return language.say("Only what was unsaved")
    return language.count("{n} match", "{n} matches", backup.matches)


def occasion_name(language: Language, backup: Backup) -> str:
    say = language.say
    return {
        Occasion.ASKED: say("Made by you"),
        Occasion.AUTOMATIC: say("Daily backup"),
        Occasion.BEFORE_UPGRADE: say("Before an upgrade"),
        Occasion.BEFORE_RESTORE: say("Before a restore"),
    }[Occasion.of(backup)]


def refusal_words(language: Language, refusal: Refusal) -> str:
    say = language.say
    return {
        Refusal.UNREADABLE: say("The file is missing, or cannot be read."),
        Refusal.NOT_A_BACKUP: say("This is not a backup of Knaves."),
        Refusal.DAMAGED: say("This backup is damaged or cut short."),
        Refusal.NEWER: say("A newer Knaves made this backup. Update the game to restore it."),
        Refusal.TOO_LARGE: say(
            "This file is too large: a backup holds at most {size} GB.", size=MOST_GIGABYTES
        ),
        Refusal.FOLDER_IN_USE: say("The game is open in another window. Close that one first."),
        Refusal.FOLDER_NEWER: say("A newer Knaves saved your progress. Use that version for this."),
        Refusal.UNWRITABLE: say("The disk is full, or the folder is read-only or locked."),
    }[refusal]
