"""The choices that both the settings file and the screen know by name."""

from enum import StrEnum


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


class Back(StrEnum):
    MATCHING = "matching"  # the card back that goes with the table


class Portrait(StrEnum):
    """The player's."""

    TEA = "tea"
