"""The moments at which an opponent may speak."""

from enum import StrEnum, auto


class Occasion(StrEnum):
    """Each is from the speaker's side, and is something that the whole table has seen."""

    GREETING = auto()
    GAVE_KNAVE = auto()  # their knave went to another seat
    TOOK_KNAVE = auto()
    TRUMPED = auto()  # and took the trick
    WAS_TRUMPED = auto()  # their card was the best of the led suit
    LONG_RUN = auto()  # several tricks in a row
    PLAYER_RUN = auto()
    GOOD_ROUND = auto()  # the round's best score
    BAD_ROUND = auto()  # a score below 0
    MATCH_POINT = auto()
    RIVAL_MATCH_POINT = auto()
    WON = auto()  # the match; for a boss, the stop
    LOST = auto()


Script = dict[Occasion, tuple[str, ...]]
