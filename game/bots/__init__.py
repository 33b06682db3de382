"""The computer's players. They see a SeatView and nothing else."""

from game.bots.bot import Bot
from game.bots.levels import create_bot
from game.bots.opponents import LEVELS, OPPONENTS

__all__ = ["LEVELS", "OPPONENTS", "Bot", "create_bot"]
