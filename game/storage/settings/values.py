"""All that the settings file holds, and the values that each setting may have."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from enum import EnumType
from typing import Annotated, Any, get_args, get_origin

from game.bots.opponents import ROSTER, Level, Pair, pair_at
from game.preferences import LanguageCode, Percent, Placement, Preferences
from game.rules.house_rules import STANDARD, Rules
from game.rules.json_files import whole_number
from game.rules.names import clean_name, is_too_long
from game.rules.record import parse_rules
from game.rules.scoring import DEFAULT_TARGET

TARGETS = range(5, 101)
_MOST_PIXELS = 100_000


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


def _rules(value: object) -> Rules:
    return value if isinstance(value, Rules) else parse_rules(value)


@dataclass(frozen=True, slots=True)
class Settings(Preferences):
    """The preferences, with the next match's set-up and what the game remembers by itself."""

    level: Level = Level.EASY
    opponents: Annotated[tuple[str, ...], _opponents] = ()  # none for the level's usual two
    target: Annotated[int, _number_of(TARGETS)] = DEFAULT_TARGET
    rules: Annotated[Rules, _rules] = STANDARD
    name: Annotated[str, _name] = ""
    window: Annotated[Placement | None, _placement] = None
    seen_primer: bool = False
    offered_lessons: bool = False
    lessons_done: Annotated[tuple[str, ...], _lessons] = ()

    @property
    def pair(self) -> Pair:
        """The opponents of the next match."""
        if not self.opponents:
            return pair_at(self.level)
        return ROSTER[self.opponents[0]], ROSTER[self.opponents[1]]


_READERS_BY_TYPE: dict[object, _Reader] = {
    bool: _switch,
    Percent: _number_of(range(101)),
    LanguageCode | None: _language,
}


def _reader_of(hint: Any) -> _Reader:
    """The one that a setting names, or else the one for its type."""
    kind, *extras = get_args(hint) if get_origin(hint) is Annotated else (hint,)
    named: _Reader | None = next(filter(callable, extras), None)
    return named or (_word_of(kind) if isinstance(kind, EnumType) else _READERS_BY_TYPE[kind])


_READERS = {it.name: _reader_of(it.type) for it in fields(Settings)}
NAMES = tuple(_READERS)


def sort_out(stated: Mapping[str, object]) -> tuple[dict[str, Any], list[str]]:
    """The settings that make sense, and the names of those that do not."""
    valid, wrong = {}, []
    for name, read in _READERS.items():
        if name in stated:
            try:
                valid[name] = read(stated[name])
            except ValueError:
                wrong.append(name)
    return valid, wrong


def checked(changes: Mapping[str, object]) -> dict[str, Any]:
    valid, _ = sort_out(changes)
    for name, value in changes.items():
        if name not in valid:
            raise ValueError(f"the setting {name} cannot be {value!r}")
    # Choosing a level seats its usual two.
    return {"opponents": (), **valid} if "level" in valid else valid
