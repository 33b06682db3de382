"""The music that a scene can ask for."""

from enum import StrEnum, auto


class Music(StrEnum):
    MENU = auto()
    TABLE = auto()
    MATCH_POINT = auto()
    BOSS = auto()
    SILENCE = auto()
