"""What the table announces, each once it is on show. None holds a card that is still hidden."""

from collections.abc import Callable
from dataclasses import dataclass

from game.rules import Card
from game.rules.trick import Trick

POINT_SECONDS = 0.4
KNAVE_SECONDS = 0.7  # until its cost lands


@dataclass(frozen=True, slots=True)
class Shuffled:
    round_number: int
    dealer: int


@dataclass(frozen=True, slots=True)
class CardDealt:
    count: int  # of the cards that have left the deck


@dataclass(frozen=True, slots=True)
class HandTurned:
    """The player's cards begin to turn over."""


@dataclass(frozen=True, slots=True)
class Dealt:
    """The player's hand is face up and sorted."""


@dataclass(frozen=True, slots=True)
class TrumpShown:
    card: Card


@dataclass(frozen=True, slots=True)
class YourTurn:
    pass


@dataclass(frozen=True, slots=True)
class CardRefused:
    card: Card


@dataclass(frozen=True, slots=True)
class CardThrown:
    """A card has left a hand, and may still be face down."""

    seat: int


@dataclass(frozen=True, slots=True)
class CardLanded:
    seat: int
    card: Card
    trick: Trick  # with the card in it


@dataclass(frozen=True, slots=True)
class TrickSwept:
    """Its cards are on their way to the taker."""

    trick: Trick


@dataclass(frozen=True, slots=True)
class TrickTaken:
    """Its point is on the taker's plate. Its knaves come next."""

    trick: Trick
    run: int  # the tricks that the taker has now taken in a row


@dataclass(frozen=True, slots=True)
class KnavesFell:
    """They loom over the table, on their way to the trick's taker."""

    trick: Trick
    cost: int
    given: bool  # the player dropped one that costs on an opponent


@dataclass(frozen=True, slots=True)
class KnavesCharged:
    """Their cost is on the taker's plate."""

    trick: Trick
    cost: int


@dataclass(frozen=True, slots=True)
class MatchPoint:
    """The seat has come within a trick of the target."""

    seat: int


@dataclass(frozen=True, slots=True)
class RoundOver:
    scores: tuple[int, ...]
    totals: tuple[int, ...]
    winner: int | None  # of the match


@dataclass(frozen=True, slots=True)
class Jumped:
    """The table shows a position that it did not play its way to, as after a resume or an undo."""


Moment = (
    Shuffled
    | CardDealt
    | HandTurned
    | Dealt
    | TrumpShown
    | YourTurn
    | CardRefused
    | CardThrown
    | CardLanded
    | TrickSwept
    | TrickTaken
    | KnavesFell
    | KnavesCharged
    | MatchPoint
    | RoundOver
    | Jumped
)
Scoring = TrickSwept | TrickTaken | KnavesFell | KnavesCharged
Listener = Callable[[Moment], None]
