"""The player's settings, and the JSON file that remembers them."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, fields, replace
from pathlib import Path
from typing import Any

from game.bots.opponents import ROSTER, Level, Pair, pair_at
from game.preferences import Back, HandOrder, Placement, Portrait, Speed, Theme
from game.rules.house_rules import STANDARD, Rules
from game.rules.json_files import UnreadableError, decode, parse_object, read_head, whole_number
from game.rules.names import clean_name, is_too_long
from game.rules.record import parse_rules
from game.rules.scoring import DEFAULT_TARGET
from game.storage.folder import aside_path
from game.storage.notices import Notice, Notify, SavingWatch, Trouble

SETTINGS_NAME = "settings.json"
SETTINGS_VERSION = 1

TARGETS = range(5, 101)
_MOST_PIXELS = 100_000


@dataclass(frozen=True, slots=True)
class Settings:
    language: str | None = None  # None follows the system
    speed: Speed = Speed.NORMAL
    volume: int = 70
    music_volume: int = 30
    fullscreen: bool = False
    window: Placement | None = None
    level: Level = Level.EASY
    opponents: tuple[str, ...] = ()  # two keys, or none for the level's usual two
    target: int = DEFAULT_TARGET
    rules: Rules = STANDARD
    anticlockwise: bool = False
    name: str = ""
    portrait: Portrait = Portrait.TEA
    theme: Theme = Theme.LAPIS
    back: Back = Back.MATCHING
    hand_order: HandOrder = HandOrder.HIGH_FIRST
    card_memory: bool = False
    four_colour: bool = False
    large_text: bool = False
    reduced_motion: bool = False
    confirm_play: bool = False
    auto_play_forced: bool = False
    wait_after_trick: bool = False
    talk: bool = True
    ask_before_help: bool = True
    warn_before_blunder: bool = False
    seen_primer: bool = False
    offered_lessons: bool = False
    lessons_done: tuple[str, ...] = ()

    @property
    def pair(self) -> Pair:
        """The opponents of the next match."""
        if not self.opponents:
            return pair_at(self.level)
        return ROSTER[self.opponents[0]], ROSTER[self.opponents[1]]


# A reader gives a setting's value in its one proper form, or raises ValueError.
_Reader = Callable[[object], object]


def _word_of(words: Iterable[str]) -> _Reader:
    choices = tuple(words)
    return lambda value: choices[choices.index(str(value).strip().lower())]


def _number_of(numbers: Iterable[int]) -> _Reader:
    choices = tuple(numbers)
    return lambda value: choices[choices.index(whole_number(value))]


def _switch(value: object) -> bool:
    return _word_of(("true", "false", "1", "0"))(value) in ("true", "1")


def _language(value: object) -> str | None:
    if value is None:
        return None
    pattern = r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|[0-9]{3}))?"
    if not isinstance(value, str) or not (code := re.fullmatch(pattern, value.strip().lower())):
        raise ValueError
    language, script, region = code.groups("")
    return "_".join(filter(None, (language, script.title(), region.upper())))


def _name(value: object) -> str:
    # U+FFFD stands where the file was saved in a code page that cannot be told from another.
    if not isinstance(value, str) or is_too_long(value) or "\ufffd" in value:
        raise ValueError
    return clean_name(value)


def _opponents(value: object) -> tuple[object, ...]:
    if not isinstance(value, list | tuple):
        raise ValueError
    keys = tuple(map(_word_of(ROSTER), value))
    if keys and not len(keys) == len(set(keys)) == 2:
        raise ValueError
    return keys


def _pixels(value: object, least: int) -> int:
    number = whole_number(value)
    if number is None or not least <= number <= _MOST_PIXELS:
        raise ValueError
    return number


def _placement(value: object) -> Placement | None:
    if value is None:
        return None
    if not isinstance(value, list | tuple) or len(value) != len(Placement._fields):
        raise ValueError
    x, y = (_pixels(number, least=-_MOST_PIXELS) for number in value[:2])
    width, height = (_pixels(number, least=1) for number in value[2:4])
    return Placement(x, y, width, height, _switch(value[4]))


def _lessons(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(word, str) for word in value):
        raise ValueError
    return tuple(dict.fromkeys(value))


_READERS: dict[str, _Reader] = {
    "language": _language,
    "speed": _word_of(Speed),
    "volume": _number_of(range(101)),
    "music_volume": _number_of(range(101)),
    "window": _placement,
    "level": _word_of(Level),
    "opponents": _opponents,
    "rules": lambda value: value if isinstance(value, Rules) else parse_rules(value),
    "target": _number_of(TARGETS),
    "name": _name,
    "theme": _word_of(Theme),
    "back": _word_of(Back),
    "portrait": _word_of(Portrait),
    "hand_order": _word_of(HandOrder),
    "lessons_done": _lessons,
    **{field.name: _switch for field in fields(Settings) if field.type is bool},
}


def _sort_out(stated: Mapping[str, object]) -> tuple[dict[str, Any], list[str]]:
    """The settings that make sense, and the names of those that do not."""
    valid, wrong = {}, []
    for name, read in _READERS.items():
        if name in stated:
            try:
                valid[name] = read(stated[name])
            except ValueError:
                wrong.append(name)
    return valid, wrong


def _checked(changes: Mapping[str, object]) -> dict[str, Any]:
    valid, _ = _sort_out(changes)
    for name, value in changes.items():
        if name not in valid:
            raise ValueError(f"the setting {name} cannot be {value!r}")
    # Choosing a level seats its usual two.
    return {"opponents": (), **valid} if "level" in valid else valid


def _salvage(data: bytes) -> dict[str, object]:
    """Every `"setting": value` that is still whole in a file that is no longer JSON."""
    text, decoder = decode(data), json.JSONDecoder(strict=False)
    found = {}
    for name in ("version", *_READERS):
        if key := re.search(rf'"{name}"\s*:\s*', text):
            with suppress(ValueError, RecursionError):
                value, end = decoder.raw_decode(text, key.end())
                # A number at the very end may be the 7 of a 70 that was cut off.
                if end < len(text) or not text[-1].isdigit():
                    found[name] = value
    return {"version": found.get("version"), **_sort_out(found)[0]}


def _is_newer(stated: Mapping[str, object]) -> bool:
    return (whole_number(stated.get("version")) or 0) > SETTINGS_VERSION


def _put_in_place(draft: Path, path: Path) -> None:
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
        self._unsaved: dict[str, object] = {}
        self._newer = False
        try:
            stated, damaged = self._read()
        except OSError:
            stated, damaged = {}, False
            self._watch.report(saved=False)
        valid, wrong = _sort_out(stated)
        if valid.get("volume") == 0:
            valid.setdefault("music_volume", 0)  # a game that was muted stays silent
        self.now = Settings(**valid)
        self._lessons_known = set(self.now.lessons_done)
        if not self._newer:
            for name in wrong:
                notify(Notice(Trouble.SETTING_WRONG, name))
        if damaged:
            self._unsaved = {"version": SETTINGS_VERSION}
            self.retry()

    def change(self, **changes: object) -> None:
        """Apply at once and remember. A value that no setting can have is a ValueError."""
        if isinstance(name := changes.get("name"), str):
            changes["name"] = clean_name(name.replace("\ufffd", ""))
        valid = _checked(changes)
        self.now = replace(self.now, **valid)
        self._lessons_known.update(self.now.lessons_done)
        self._unsaved.update(valid)
        self.retry()

    def override(self, **flags: object) -> None:
        """Apply for this run only. None is a flag that was not given."""
        given = {name: value for name, value in flags.items() if value is not None}
        self.now = replace(self.now, **_checked(given))

    def retry(self) -> None:
        """Write the changes that are still waiting, if any."""
        if not self._unsaved or self._newer:
            return
        try:
            # Read again, because another window may have changed other settings since.
            stated, damaged = self._read()
            if self._newer:
                return
            self._write(self._merged(stated), damaged)
        except OSError:
            self._watch.report(saved=False)
        else:
            self._unsaved = {}
            self._watch.report(saved=True)

    def _read(self) -> tuple[dict[str, object], bool]:
        """What the file states, and whether it is damaged."""
        try:
            data = read_head(self._path)
        except (FileNotFoundError, NotADirectoryError):
            return {}, False
        try:
            stated, damaged = parse_object(data), False
        except UnreadableError:
            stated, damaged = _salvage(data), True
        if _is_newer(stated):
            self._newer = True
            self._notify(Notice(Trouble.SETTINGS_NEWER, SETTINGS_NAME))
        return stated, damaged

    def _merged(self, stated: dict[str, object]) -> dict[str, object]:
        valid, wrong = _sort_out(stated)
        kept = {name: value for name, value in stated.items() if name not in wrong}
        merged = {**kept, **self._unsaved, "version": SETTINGS_VERSION}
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
        text = json.dumps(stated, ensure_ascii=False, indent=2, default=asdict) + "\n"
        try:
            # A lone surrogate under an unknown key goes back as the JSON escape that it was.
            draft.write_bytes(text.encode(errors="backslashreplace"))
            if damaged:
                aside = path.replace(aside_path(path))
                self._notify(Notice(Trouble.SETTINGS_DAMAGED, aside.name))
            _put_in_place(draft, path)
        finally:
            draft.unlink(missing_ok=True)
