"""How the player likes the game to look and behave.

A new setting is one line of `Preferences`, and its words in `words/settings.py`. Its type says how
the file's value is checked, and which control the settings sheet shows on its tab.
"""

from dataclasses import dataclass, fields
from enum import StrEnum, auto
from typing import Annotated, NamedTuple, NewType, get_args

Percent = NewType("Percent", int)
LanguageCode = NewType("LanguageCode", str)


class Placement(NamedTuple):
    """Where the window was left. A maximised one returns to this place and size."""

    x: int
    y: int
    width: int
    height: int
    maximised: bool = False


class Speed(StrEnum):
    SLOW = "slow"
    NORMAL = "normal"
    FAST = "fast"
    INSTANT = "instant"


_PACES = {Speed.SLOW: 0.68, Speed.NORMAL: 1.0, Speed.FAST: 2.0, Speed.INSTANT: 9.0}


class HandOrder(StrEnum):
    HIGH_FIRST = "high_first"
    LOW_FIRST = "low_first"
    TRUMP_FIRST = "trump_first"


class Theme(StrEnum):
    """The table's cloth."""

    LAPIS = "lapis"
    TURQUOISE = "turquoise"
    POMEGRANATE = "pomegranate"
    EMERALD = "emerald"
    PLUM = "plum"
    DESERT = "desert"


class Back(StrEnum):
    MATCHING = "matching"  # the card back that goes with the table
    PAISLEY = "paisley"
    CYPRESS = "cypress"
    KILIM = "kilim"
    STARS = "stars"
    SUN = "sun"


class Portrait(StrEnum):
    """The player's."""

    TEA = "tea"
    TRAVELLER = "traveller"
    WEAVER = "weaver"
    MUSICIAN = "musician"
    FALCONER = "falconer"
    CAT = "cat"
    HOOPOE = "hoopoe"
    LION = "lion"
    SIMURGH = "simurgh"


class SettingsTab(StrEnum):
    GENERAL = auto()
    LOOK = auto()
    PLAY = auto()


@dataclass(frozen=True, slots=True)
class Preferences:
    """In the order of the settings sheet's rows."""

    language: Annotated[LanguageCode | None, SettingsTab.GENERAL] = None  # None follows the system
    speed: Annotated[Speed, SettingsTab.GENERAL] = Speed.NORMAL
    volume: Annotated[Percent, SettingsTab.GENERAL] = Percent(70)
    music_volume: Annotated[Percent, SettingsTab.GENERAL] = Percent(30)
    talk: Annotated[bool, SettingsTab.GENERAL] = True
    fullscreen: Annotated[bool, SettingsTab.GENERAL] = False

    theme: Annotated[Theme, SettingsTab.LOOK] = Theme.LAPIS
    hand_order: Annotated[HandOrder, SettingsTab.LOOK] = HandOrder.HIGH_FIRST
    anticlockwise: Annotated[bool, SettingsTab.LOOK] = False
    four_colour: Annotated[bool, SettingsTab.LOOK] = False
    large_text: Annotated[bool, SettingsTab.LOOK] = False
    reduced_motion: Annotated[bool, SettingsTab.LOOK] = False

    confirm_play: Annotated[bool, SettingsTab.PLAY] = False
    auto_play_forced: Annotated[bool, SettingsTab.PLAY] = False
    wait_after_trick: Annotated[bool, SettingsTab.PLAY] = False
    card_memory: Annotated[bool, SettingsTab.PLAY] = False
    ask_before_help: Annotated[bool, SettingsTab.PLAY] = True
    warn_before_blunder: Annotated[bool, SettingsTab.PLAY] = False

    # Chosen on the page of looks.
    back: Back = Back.MATCHING
    portrait: Portrait = Portrait.TEA

    @property
    def pace(self) -> float:
        """Table seconds to a real one."""
        return _PACES[self.speed]


def names_on(tab: SettingsTab) -> list[str]:
    return [it.name for it in fields(Preferences) if tab in get_args(it.type)]
