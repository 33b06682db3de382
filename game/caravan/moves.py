"""All that can be done to a run."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules import Card, Suit


class Act(StrEnum):
    GO_ON = auto()  # from the bazaar, the map, a result or a prize, to whatever comes next
    HIGH_STAKES = auto()  # from the map, to the table with the doubled toll
    GIVE_UP = auto()  # the try
    NEW_WARES = auto()
    ENDLESS = auto()  # on from the end of the road
    END = auto()  # the run, at any time


@dataclass(frozen=True, slots=True)
class Buy:
    """Or take, if it is a prize."""

    place: int  # among the stall's wares
    card: Card | None = None  # the one to gild


@dataclass(frozen=True, slots=True)
class Sell:
    key: str  # of a charm or a provision


@dataclass(frozen=True, slots=True)
class Use:
    key: str  # of a provision
    choice: Card | Suit | None = None  # as the provision asks


# The opponents' cards are moves too, so a run itself never asks a bot.
Move = Act | Buy | Sell | Use | Card
