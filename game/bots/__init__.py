"""The computer's players. They see a SeatView and nothing else."""

from game.bots.bot import Bot
from game.bots.levels import LEVELS, create_bot

__all__ = ["LEVELS", "Bot", "create_bot"]
