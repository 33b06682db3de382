"""The ladder of levels."""

from game.bots.bot import Bot
from game.bots.easy import EasyBot
from game.bots.medium import MediumBot

LEVELS = ("easy", "medium", "hard", "expert")


def create_bot(level: str, seed: int = 0) -> Bot:
    """A bot whose card depends only on the level, the seed and the view."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
    return EasyBot(seed) if level == "easy" else MediumBot()
