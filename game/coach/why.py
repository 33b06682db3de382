"""The reasons that the coach can give for a card, as data."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.cards import Card, Suit


class Why(Enum):
    """What each one claims is spelled out, and checked, in tests/coach/facts.py."""

    ONLY_CARD = auto()
    ALL_ALIKE = auto()
    WINS_MATCH = auto()
    SAVES_MATCH = auto()
    LEAVES_HOPE = auto()
    NEVER_WORSE = auto()
    KNAVE_ON_LEADER = auto()
    KNAVE_ON_TAKER = auto()
    KNAVE_AWAY = auto()
    CHEAP_KNAVE = auto()
    KNAVE_STAYS = auto()
    KNAVE_TOPS = auto()
    KNAVE_MAY_BE_BEATEN = auto()
    DUCK_KNAVE = auto()
    FREE_KNAVE = auto()
    NO_DUCKING = auto()
    TAKE_CHEAP_KNAVE = auto()
    KNAVE_COULD_FALL = auto()
    KNAVE_COULD_BE_THROWN = auto()
    HOLD_KNAVE = auto()
    KNAVE_FOR_LEADER = auto()
    TAKE_FROM_LEADER = auto()
    TAKE_BEFORE_KNAVE = auto()
    TRUMP_IN = auto()
    TAKE_CHEAPLY = auto()
    TAKE_CLEAN = auto()
    SURE_TRICK = auto()
    DRAW_TRUMPS = auto()
    TOP_CARD = auto()
    RISK_CHEAP_KNAVE = auto()
    RISK_KNAVE = auto()
    WIN_OR_DRAW_TRUMP = auto()
    TRUMP_AHEAD = auto()
    FORCE_HIGHER = auto()
    UNLOAD = auto()
    VOID_FOR_KNAVE = auto()
    VOID_FOR_TRUMP = auto()
    SHORTEN = auto()
    KEEP_LOW = auto()
    KEEP_HIGH = auto()
    WAIT_WITH_HIGH = auto()
    THROW_LOSER = auto()
    SAVE_TRUMPS = auto()
    KEEP_WINNER = auto()
    HUNT_KNAVE = auto()
    SET_UP = auto()
    DRIVE_OUT = auto()
    FORCE_TRUMP = auto()
    LONG_SUIT = auto()
    GIVE_UP_LEAD = auto()
    KEEP_LOW_FOR_LAST = auto()
    WORTH_THE_RISK = auto()
    SIMULATION = auto()
    RULE_OF_THUMB = auto()

    @property
    def cites_the_search(self) -> bool:
        return self in (Why.WORTH_THE_RISK, Why.SIMULATION)


class Risk(Enum):
    TAKES_KNAVE = auto()  # one that is in the trick already, or the card itself
    CATCHES_KNAVE = auto()  # one that is still out
    TRUMPED = auto()  # though it is the best card left of its suit
    KEPT_CARD_CATCHES = auto()  # later, with the card that the reason says to keep
    LAST_TRICK = auto()  # the turned-up knave goes with the next trick


@dataclass(frozen=True, slots=True)
class Danger:
    risk: Risk
    knave: Card | None = None
    number: int = 0  # of points
    is_sure: bool = False


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    card: Card
    other: Card | None = None  # the second card that the reason speaks of
    knave: Card | None = None
    suit: Suit | None = None
    seat: int | None = None
    number: int = 0  # of points or of cards
    dangers: tuple[Danger, ...] = ()  # those that `why` does not name itself
