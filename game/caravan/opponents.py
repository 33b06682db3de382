"""The opponents' cards. They depend on the stop and on what a seat sees, and on nothing else."""

from game.bots.levels import bot_card
from game.bots.opponents import Opponent
from game.caravan.attempt import Attempt
from game.rules import Card, SeatView
from game.rules.seats import PLAYER


def opponent_to_play(attempt: Attempt) -> tuple[Opponent, SeatView] | None:
    """None when it is the player's turn, or the try is over."""
    seat = attempt.round.to_play
    if attempt.is_over or seat == PLAYER:
        return None
    return attempt.stop.bots[seat - 1], attempt.round.view(seat)


def opponent_card(attempt: Attempt) -> Card:
    """`hard` needs NumPy, so the window asks the worker for this."""
    turn = opponent_to_play(attempt)
    if turn is None:
        raise ValueError("no opponent is to play")
    opponent, view = turn
    return bot_card(opponent.key, view)
