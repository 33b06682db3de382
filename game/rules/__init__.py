"""The rules of Knaves: immutable values, standard library only."""

from game.rules.cards import Card, Rank, Suit
from game.rules.house_rules import Rules
from game.rules.match import Match
from game.rules.round import IllegalPlay, Round
from game.rules.view import SeatView

__all__ = ["Card", "IllegalPlay", "Match", "Rank", "Round", "Rules", "SeatView", "Suit"]
