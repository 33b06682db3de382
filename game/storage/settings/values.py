"""The player's settings, and the values that each may have."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, fields
from typing import Any

from game.bots.opponents import ROSTER, Level, Pair, pair_at
from game.preferences import Back, HandOrder, Placement, Portrait, Speed, Theme
from game.rules.house_rules import STANDARD, Rules
from game.rules.json_files import whole_number
from game.rules.names import clean_name, is_too_long
from game.rules.record import parse_rules
from game.rules.scoring import DEFAULT_TARGET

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
