"""The JSON file that remembers the settings."""

import json
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from game.notices import Notice, Notify, SavingWatch, Trouble
from game.rules.json_files import UnreadableError, decode, parse_object, read_head, whole_number
from game.rules.names import clean_name
from game.rules.record import RULE_KEYS
from game.storage.folder import aside_path
from game.storage.settings.values import NAMES, Settings, checked, sort_out

SETTINGS_NAME = "settings.json"
SETTINGS_VERSION = 1
_KEYS = ("version", *NAMES, *RULE_KEYS)  # read in any letter case


class _CannotReadError(Exception):
    """The system refuses to read the file."""


def _salvage(data: bytes) -> dict[str, object]:
    """Every `"setting": value` that is still whole in a file that is no longer JSON."""
    text, decoder = decode(data), json.JSONDecoder(strict=False)
    found = {}
    for name in ("version", *NAMES):
        if key := re.search(rf'"{name}"\s*:\s*', text, re.IGNORECASE):
            with suppress(ValueError, RecursionError):
                value, end = decoder.raw_decode(text, key.end())
                # A number at the very end may be the 7 of a 70 that was cut off.
                if end < len(text) or not text[-1].isdigit():
                    found[name] = value
    return {"version": found.get("version"), **sort_out(found)[0]}


def _is_newer(stated: Mapping[str, object]) -> bool:
    return (whole_number(stated.get("version")) or 0) > SETTINGS_VERSION


def _serialised(stated: Mapping[str, object]) -> bytes:
    text = json.dumps(stated, ensure_ascii=False, indent=2, default=asdict) + "\n"
    # A lone surrogate under an unknown key goes back as the JSON escape that it was.
    return text.encode(errors="backslashreplace")


def put_in_place(draft: Path, path: Path) -> None:
    try:
        draft.replace(path)
    except PermissionError:
        # Windows replaces no file that another program has open, but lets it be written over.
        path.write_bytes(draft.read_bytes())


class SettingsFile:
    """`now` is what holds: the file, under this run's flags, under this run's changes."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self._path = folder / SETTINGS_NAME
        self._notify = notify
        self._watch = SavingWatch(SETTINGS_NAME, notify)
        self._flags: dict[str, Any] = {}
        self._unsaved: dict[str, Any] = {}
        self._lessons_known: set[str] = set()
        self._stated: dict[str, object] = {}  # as last read or written, in case it is deleted
        self._newer = self._needs_mending = self._has_told_of_reading = False
        self._is_unread = True  # and so the defaults only stand in for what it holds
        self.now = Settings()
        self.retry()

    @property
    def has_unsaved(self) -> bool:
        """Progress, and not just a preference."""
        return "lessons_done" in self._unsaved

    def serialise(self) -> bytes | None:
        """For a backup, with the changes that are unsaved. None if the file was never read."""
        return None if self._is_unread else _serialised(self._merged(self._stated))

    def reload(self) -> None:
        """The file has been replaced by a backup's."""
        self._unsaved, self._stated, self._lessons_known, self.now = {}, {}, set(), Settings()
        self._newer, self._is_unread = False, True
        self.retry()

    def change(self, **changes: object) -> None:
        """Apply at once and remember. A value that no setting can have is a ValueError."""
        if isinstance(name := changes.get("name"), str):
            changes["name"] = clean_name(name.replace("\ufffd", ""))
        valid = checked(changes)
        self.now = replace(self.now, **valid)
        self._lessons_known.update(self.now.lessons_done)
        if self._is_unread:
            valid.pop("window", None)  # it did not open where the player had left it
        self._unsaved.update(valid)
        self.retry()

    def override(self, **flags: object) -> None:
        """Apply for this run only. None is a flag that was not given."""
        given = checked({name: value for name, value in flags.items() if value is not None})
        self._flags.update(given)
        self.now = replace(self.now, **given)

    def retry(self) -> bool:
        """Read the file if that has failed so far, and write what waits. True if `now` changed."""
        before = self.now
        try:
            if self._is_unread:
                self._load()
            self._needs_mending |= bool(self._stated) and not self._path.exists()
            if (self._unsaved or self._needs_mending) and not self._newer:
                self._save()
        except _CannotReadError:
            if not self._has_told_of_reading:
                self._has_told_of_reading = True
                trouble = (
                    Trouble.SETTINGS_UNREAD if self._is_unread else Trouble.SETTINGS_OUT_OF_REACH
                )
                self._notify(Notice(trouble, SETTINGS_NAME))
        except OSError:
            self._watch.report(saved=False)
        else:
            self._has_told_of_reading = False
            if not self._newer:
                self._watch.report(saved=True)
        return self.now != before

    def _load(self) -> None:
        stated, self._needs_mending = self._read()
        valid, wrong = sort_out(stated)
        if valid.get("volume") == 0:
            valid.setdefault("music_volume", 0)  # a game that was muted stays silent
        lessons = tuple(dict.fromkeys((*valid.get("lessons_done", ()), *self.now.lessons_done)))
        self.now = replace(Settings(**valid | self._flags | self._unsaved), lessons_done=lessons)
        self._lessons_known.update(lessons)
        self._is_unread = False
        if not self._newer:
            for name in wrong:
                self._notify(Notice(Trouble.SETTING_WRONG, name))

    def _save(self) -> None:
        # Read again, because another window may have changed other settings since.
        stated, damaged = self._read()
        if not self._newer:
            self._write(self._merged(stated), damaged)
            self._unsaved, self._needs_mending = {}, False

    def _read(self) -> tuple[dict[str, object], bool]:
        """What the file states, and whether it is damaged."""
        try:
            data = read_head(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return self._stated, False
        except OSError as error:
            raise _CannotReadError from error
        try:
            stated, damaged = parse_object(data, _KEYS), False
        except UnreadableError:
            stated, damaged = _salvage(data), True
        if _is_newer(stated):
            self._newer = True
            self._notify(Notice(Trouble.SETTINGS_NEWER, SETTINGS_NAME))
        self._stated = stated
        return stated, damaged

    def _merged(self, stated: dict[str, object]) -> dict[str, object]:
        valid, wrong = sort_out(stated)
        kept = {name: value for name, value in stated.items() if name not in wrong}
        merged = {**kept, **self._unsaved, "version": SETTINGS_VERSION}
        if "volume" in self._unsaved:  # or muting the sounds would mute the music at the next start
            merged.setdefault("music_volume", self.now.music_volume)
        if "lessons_done" in self._unsaved:
            theirs = [
                done for done in valid.get("lessons_done", ()) if done not in self._lessons_known
            ]
            merged["lessons_done"] = [*self.now.lessons_done, *theirs]
        return merged

    def _write(self, stated: dict[str, object], damaged: bool) -> None:
        path = Path(os.path.realpath(self._path))  # a link to the file stays a link
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
        try:
            draft.write_bytes(_serialised(stated))
            if damaged:
                aside = path.replace(aside_path(path))
                self._notify(Notice(Trouble.SETTINGS_DAMAGED, aside.name))
            put_in_place(draft, path)
            self._stated = json.loads(_serialised(stated))
        finally:
            draft.unlink(missing_ok=True)
