"""What went wrong with the player's data or the game itself, in their language."""

from game.crash import LOG_NAME
from game.i18n.bidi import isolate
from game.i18n.language import Language
from game.notices import Notice, Trouble


def notice_words(notice: Notice, language: Language) -> str:
    say, detail = language.say, isolate(notice.detail)
    return {
        Trouble.DATABASE_DAMAGED: say(
            "The file of matches was damaged. Every match that could be read is kept.\n"
            "The old file is set aside as {file}",
            file=detail,
        ),
        Trouble.DATABASE_HELD: say(
            "The file of matches is damaged, and another window or program has it open.\n"
            "Close that one, and the file is mended and saving resumes."
        ),
        Trouble.SETTINGS_DAMAGED: say(
            "The settings file was damaged. Every setting that could be read is kept.\n"
            "The old file is set aside as {file}",
            file=detail,
        ),
        Trouble.SETTINGS_UNREAD: say(
            "{file} cannot be read, so it is left as it is.\n"
            "The default settings stand in until it can be.",
            file=detail,
        ),
        Trouble.SETTINGS_OUT_OF_REACH: say(
            "{file} cannot be read, so it is left as it is.\n"
            "Your changes hold, and are saved as soon as it can be.",
            file=detail,
        ),
        Trouble.SETTING_WRONG: say(
            "The setting “{setting}” has a wrong value, so its default is used.", setting=detail
        ),
        Trouble.MATCH_DAMAGED: say(
            "One stored match is damaged and was set aside. The others are fine."
        ),
        Trouble.DOCUMENT_DAMAGED: say(
            "A piece of your saved progress is damaged and was set aside.\n"
            "Whatever your stored games can tell of it is worked out again."
        ),
        Trouble.DOCUMENT_NEWER: say(
            "A newer Knaves saved some of your progress. It is left untouched, and is not shown."
        ),
        Trouble.DOCUMENT_FORKED: say(
            "Another window has played on in this game, so yours is saved as a game of its own."
        ),
        Trouble.CANNOT_READ: say(
            "Your progress cannot be shown for now: {file} is locked or cannot be read.\n"
            "You can play on. What you earn is added to it as soon as it can be read.",
            file=detail,
        ),
        Trouble.READING_AGAIN: say("Your progress can be read again."),
        Trouble.DATABASE_REWRITTEN: say(
            "{file} was deleted or replaced while the game was open.\n"
            "All your progress has been written to it again.",
            file=detail,
        ),
        Trouble.NO_BACKUP: say(
            "Today's automatic backup could not be written to this folder:\n{folder}", folder=detail
        ),
        Trouble.DATABASE_NEWER: say(
            "A newer Knaves saved your matches, so they are left untouched.\n"
            "Matches that you play now are not saved."
        ),
        Trouble.SETTINGS_NEWER: say(
            "A newer Knaves saved your settings, so they are left untouched.\n"
            "Changes last until you quit."
        ),
        Trouble.CANNOT_SAVE: say(
            "{file} cannot be saved: the disk is full, or the folder is read-only or locked.\n"
            "Play on. Saving resumes as soon as it can.",
            file=detail,
        ),
        Trouble.SAVING_AGAIN: say("{file} is being saved again. Nothing was lost.", file=detail),
        Trouble.WEIGHTS_DAMAGED: say(
            "The file that the strong bots need is missing or damaged, so they play as Medium.\n"
            "Install the game again to mend it."
        ),
        Trouble.STALLED: say("The thinking is taking too long. The game keeps trying."),
        Trouble.STAND_IN: say(
            "An opponent could not choose a card, so a Medium bot played in their place.\n"
            "This game will not count at its level. The cause is in {file}, in your data folder.",
            file=isolate(LOG_NAME),
        ),
        Trouble.NO_HINT: say("The coach could not work out a hint, so this counts as no help."),
        Trouble.NO_COMPARISON: say(
            "The coach could not rate your cards, so it cannot compare them or warn you."
        ),
        Trouble.FILES_MISSING: say(
            "Some of the game's files are missing or damaged, such as {file}\n"
            "You can play on. Install the game again to get them back.",
            file=detail,
        ),
        Trouble.MATCH_FORKED: say(
            "Another window has played on in this match, so yours is saved as a match of its own."
        ),
    }[notice.trouble]
