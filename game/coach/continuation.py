"""A round played on by bots, to show what a card would have led to in this very deal."""

from collections.abc import Sequence

from game.bots import LEVELS, OPPONENTS, create_bot
from game.bots.cancellation import check_cancelled
from game.bots.opponents import Level
from game.rules.match import Match
from game.rules.seats import PLAYER

COACH_LEVEL = Level.HARD


def play_on(match: Match, players: Sequence[str]) -> Match:
    """To the end of the round. Raises WeightsError if the network's weights are damaged.

    `players` holds each seat's opponent or level. `hard` plays the player's seat, and any other.
    """
    # NumPy loads in the worker, not when the window imports this module.
    from game.bots.weights import shipped_weights

    shipped_weights()  # or `medium` would pass for `hard`
    known = (*LEVELS, *OPPONENTS)
    bots = [
        create_bot(player if seat != PLAYER and player in known else COACH_LEVEL, seed=seat)
        for seat, player in enumerate(players)
    ]
    while not match.round.is_over:
        check_cancelled()
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match
