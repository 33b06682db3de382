"""What the player must be told when something goes wrong. The app puts it into words."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto


class Trouble(Enum):
    # The database was set aside and its readable matches kept. Detail: the set-aside file's name.
    DATABASE_DAMAGED = auto()
    # The database is damaged, but another window holds it open, so the salvage must wait.
    DATABASE_HELD = auto()
    # The settings were set aside and the readable ones kept. Detail: the set-aside file's name.
    SETTINGS_DAMAGED = auto()
    # The settings cannot be read. They are left alone, and the defaults stand in meanwhile.
    SETTINGS_UNREAD = auto()
    # They were read once, but cannot be now. They are left alone, and changes wait.
    SETTINGS_OUT_OF_REACH = auto()
    # One setting has a value that makes no sense, so its default is used. Detail: its name.
    SETTING_WRONG = auto()
    # One stored match cannot be read and was set aside; the others are fine.
    MATCH_DAMAGED = auto()
    # One stored document cannot be read and was set aside. Detail: its kind.
    DOCUMENT_DAMAGED = auto()
    # A newer Knaves wrote a document. It is left alone, and not shown. Detail: its kind.
    DOCUMENT_NEWER = auto()
    # Another window went another way with a document, so ours is kept apart. Detail: its kind.
    DOCUMENT_FORKED = auto()
    # The database is locked or cannot be read, so pages lack what it holds. Detail: its name.
    CANNOT_READ = auto()
    # After CANNOT_READ: it has been read, and merged with what was made meanwhile.
    READING_AGAIN = auto()
    # The database was deleted or replaced while it was open, and all it held is written again.
    DATABASE_REWRITTEN = auto()
    # The game's own backup could not be written. Detail: the folder of backups.
    NO_BACKUP = auto()
    # A newer Knaves wrote the database. It is left alone, so this run's matches are not saved.
    DATABASE_NEWER = auto()
    # A newer Knaves wrote the settings. They are left alone, so changes last for this run only.
    SETTINGS_NEWER = auto()
    # The disk is full, or the folder is read-only or locked. Play goes on. Detail: the file's name.
    CANNOT_SAVE = auto()
    # After CANNOT_SAVE: all that was waiting has been written. Detail: the file's name.
    SAVING_AGAIN = auto()
    # The bots' network is missing or damaged, so the strong levels play as `medium`.
    WEIGHTS_DAMAGED = auto()
    # The worker has fallen silent, and its job is being tried again.
    STALLED = auto()
    # `medium` has played a card for a stronger bot, so the game does not count at its level.
    STAND_IN = auto()
    # The worker gave no hint.
    NO_HINT = auto()
    # The worker could not rate the cards, to compare them with the hint or to warn of a blunder.
    NO_COMPARISON = auto()
    # Sounds or catalogs of the game itself are missing or damaged. Detail: the first one's name.
    FILES_MISSING = auto()
    # Another window went on with this match, so this window's line is kept as a match of its own.
    MATCH_FORKED = auto()


@dataclass(frozen=True, slots=True)
class Notice:
    trouble: Trouble
    detail: str = ""


Notify = Callable[[Notice], None]


class SavingWatch:
    """Says once that a file cannot be saved, and once that it can again."""

    def __init__(self, file_name: str, notify: Notify) -> None:
        self._file_name = file_name
        self._notify = notify
        self._failing = False

    def report(self, saved: bool) -> None:
        if saved == self._failing:
            self._failing = not saved
            trouble = Trouble.SAVING_AGAIN if saved else Trouble.CANNOT_SAVE
            self._notify(Notice(trouble, self._file_name))
