"""The ladder of levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.bots.bot import Bot, choices
from game.bots.easy import EasyBot
from game.bots.medium import MediumBot
from game.rules import Card, SeatView

LEVELS = ("easy", "medium", "hard", "expert")


def create_bot(level: str, seed: int = 0) -> Bot:
    """A bot whose card depends only on the level, the seed and the view."""
    if level not in LEVELS:
        raise ValueError(f"{level!r} is not a level: choose from {', '.join(LEVELS)}")
    if level == "easy":
        return EasyBot(seed)
    return MediumBot() if level == "medium" else TrainedBot(searches=level == "expert")


@dataclass(frozen=True, slots=True)
class TrainedBot:
    searches: bool

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        return _trained_card()(view, self.searches)


@cache
def _trained_card() -> Callable[[SeatView, bool], Card]:
    """NumPy loads with the first real decision, so never in the window's process."""
    from game.bots.trained import trained_card

    return trained_card
