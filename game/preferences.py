"""The choices that both the settings file and the screen know by name."""

from enum import StrEnum
from typing import NamedTuple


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
