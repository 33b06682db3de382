"""What happened, one thing at a time, for whoever shows the match."""

from dataclasses import dataclass
from enum import Enum, auto

from game.rules.cards import Card
from game.rules.match import Match


class Happening(Enum):
    DEAL = auto()
    PLAY = auto()  # a card goes to the middle
    TAKE = auto()  # a full trick goes to its taker
    JUMP = auto()  # any other change: a resumed match, an undo, a step in a review


@dataclass(frozen=True, slots=True)
class Step:
    happening: Happening
    match: Match  # as it stands afterwards


def steps_of(match: Match, card: Card) -> tuple[Step, ...]:
    """Play a card. The third of a trick makes two steps."""
    after = match.play(card)
    if after.round.trick.cards:
        return (Step(Happening.PLAY, after),)
    return Step(Happening.PLAY, after), Step(Happening.TAKE, after)
