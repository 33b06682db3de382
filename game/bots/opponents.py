"""The levels, and the eight opponents who play at them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from game.rules.record import Record


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    EXPERT = "expert"


class Style(StrEnum):
    """A preference that tilts the choice among cards that the level rates nearly alike."""

    DRAWS_TRUMPS = auto()
    LEADS_HEARTS = auto()
    SHOWS_OFF = auto()
    HUNTS_THE_LEADER = auto()
    HOLDS_A_GRUDGE = auto()
    HOARDS_ACES = auto()
    FLUSHES_KNAVES = auto()
    EMPTIES_SHORT_SUITS = auto()


@dataclass(frozen=True, slots=True)
class Opponent:
    key: str  # the portrait, the name and the talk hang on it
    level: Level
    style: Style


Pair = tuple[Opponent, Opponent]  # in seats 1 and 2

ROSTER = {
    opponent.key: opponent
    for opponent in (
        Opponent("nima", Level.EASY, Style.DRAWS_TRUMPS),
        Opponent("goli", Level.EASY, Style.LEADS_HEARTS),
        Opponent("bahram", Level.MEDIUM, Style.SHOWS_OFF),
        Opponent("shirin", Level.MEDIUM, Style.HUNTS_THE_LEADER),
        Opponent("kaveh", Level.HARD, Style.HOLDS_A_GRUDGE),
        Opponent("tahmineh", Level.HARD, Style.HOARDS_ACES),
        Opponent("mirza", Level.EXPERT, Style.FLUSHES_KNAVES),
        Opponent("khatun", Level.EXPERT, Style.EMPTIES_SHORT_SUITS),
    )
}
LEVELS = tuple(level.value for level in Level)
OPPONENTS = {key: opponent.level.value for key, opponent in ROSTER.items()}


def pair_at(level: str) -> Pair:
    first, second = (opponent for opponent in ROSTER.values() if opponent.level == level)
    return first, second


def weaker_level(pair: Pair) -> Level:
    """The level at which a table counts."""
    return min((opponent.level for opponent in pair), key=LEVELS.index)


def pair_in(record: Record) -> Pair:
    """A seat with no known key gets its level's usual opponent, and with no level, `medium`'s."""

    def seated(seat: int) -> Opponent:
        player = record.players[seat]
        named = ROSTER.get(record.opponents[seat] or player)
        return named or pair_at(player if player in LEVELS else Level.MEDIUM)[seat - 1]

    return seated(1), seated(2)
