"""Par: what `hard` scores from the player's seat, with the same cards and opponents."""

from collections.abc import Sequence

from game.bots import LEVELS, create_bot
from game.rules.match import Match
from game.rules.seats import PLAYER

PAR_LEVEL = "hard"


def par(match: Match, players: Sequence[str]) -> int:
    """Of the match's current round, played again from its deal."""
    bots = [
        create_bot(player if seat != PLAYER and player in LEVELS else PAR_LEVEL, seed=seat)
        for seat, player in enumerate(players)
    ]
    match = match.rewind(len(match.rounds) - 1, 0)
    while not match.round.is_over:
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match.round.scores[PLAYER]
