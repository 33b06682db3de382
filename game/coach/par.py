"""Par: what `hard` scores from the player's seat, with the same cards and opponents."""

from collections.abc import Sequence

from game.bots import LEVELS, OPPONENTS, create_bot
from game.rules.match import Match
from game.rules.seats import PLAYER

PAR_LEVEL = "hard"


def par(match: Match, players: Sequence[str]) -> int:
    """Of the match's current round, played again from its deal under its rules.

    `players` holds each seat's opponent or level. Any other seat is played by `hard`.
    """
    known = (*LEVELS, *OPPONENTS)
    bots = [
        create_bot(player if seat != PLAYER and player in known else PAR_LEVEL, seed=seat)
        for seat, player in enumerate(players)
    ]
    match = match.rewind(len(match.rounds) - 1, 0)
    while not match.round.is_over:
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match.round.scores[PLAYER]
