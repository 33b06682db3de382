"""Players to measure the bots and the coach with. The game offers none of them."""

from dataclasses import dataclass, replace

from game.bots import LEVELS, OPPONENTS, Bot, create_bot
from game.bots.bot import choices, view_seed
from game.rules import Card, SeatView

PLAYERS = ("random", *LEVELS, *OPPONENTS, "blind-hard")


@dataclass(frozen=True, slots=True)
class RandomPlayer:
    seed: int = 0

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        return legal[view_seed(self.seed, view) % len(legal)]


@dataclass(frozen=True, slots=True)
class BlindPlayer:
    """A bot that is told that all totals are 0."""

    bot: Bot

    def choose(self, view: SeatView) -> Card:
        return self.bot.choose(replace(view, totals=(0, 0, 0)))


def create_player(name: str, seed: int = 0) -> Bot:
    if name == "random":
        return RandomPlayer(seed)
    if name == "blind-hard":
        return BlindPlayer(create_bot("hard", seed))
    return create_bot(name, seed)
