"""What the coach can say in a lesson, as data."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.cards import Card, Suit


class Note(Enum):
    # The tasks, lesson by lesson.
    FOLLOW = auto()
    DISCARD = auto()
    TAKE = auto()
    FOLLOW_BEFORE_TRUMP = auto()
    TRUMP = auto()
    DRAW_TRUMP = auto()
    DUCK = auto()
    DO_NOT_TRUMP = auto()
    TAKE_CLEAN = auto()
    DROP = auto()
    THROW_KNAVE = auto()
    HOLD_KNAVE = auto()
    STAY_LOW = auto()
    UNLOAD = auto()
    WATCH_IT_FALL = auto()
    WAIT_FOR_LEADER = auto()
    HIT_LEADER = auto()
    DENY_LEADER = auto()
    # Why a card is wrong.
    MUST_FOLLOW = auto()
    WASTES_WINNER = auto()
    TOO_LOW = auto()
    NOT_TRUMP = auto()
    WASTES_TRUMP = auto()
    COULD_BE_TRUMPED = auto()
    TAKES_KNAVE = auto()
    KEEPS_KNAVE = auto()
    CHEAPER_KNAVE = auto()
    TAKES_OWN_KNAVE = auto()
    COULD_CATCH_KNAVE = auto()
    KEEPS_DANGER = auto()
    WRONG_TARGET = auto()
    SPARES_LEADER = auto()
    # The closing praise.
    LEARNED_FOLLOWING = auto()
    LEARNED_TRUMP = auto()
    LEARNED_COSTS = auto()
    LEARNED_DROPPING = auto()
    LEARNED_ESCAPING = auto()
    LEARNED_STOPPING = auto()


@dataclass(frozen=True, slots=True)
class Remark:
    note: Note
    card: Card | None = None  # the wrong card that was tried
    other: Card | None = None  # the card that heads the trick
    suit: Suit | None = None  # the led suit
    seat: int | None = None  # who heads the trick
    knave: Card | None = None  # the costliest in the trick
    leader: int | None = None  # who has the highest total
