"""Par: what `hard` scores from the player's seat, with the same cards and opponents."""

from collections.abc import Sequence

from game.coach.continuation import play_on
from game.rules.match import Match
from game.rules.seats import PLAYER


def par(match: Match, players: Sequence[str]) -> int:
    """Of the match's current round, played again from its deal under its rules."""
    return play_on(match.rewind(len(match.rounds) - 1, 0), players).round.scores[PLAYER]
