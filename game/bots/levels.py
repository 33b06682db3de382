"""The ladder of levels."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from game.bots.bot import Bot, choices
from game.bots.easy import EasyBot
from game.bots.medium import MediumBot
from game.bots.opponents import LEVELS, OPPONENTS, Level
from game.rules import Card, SeatView


def create_bot(level: str, seed: int = 0) -> Bot:
    """A bot whose card depends only on the level, the seed and the view.

    An opponent's key may stand for the level.
    """
    if level not in (names := (*LEVELS, *OPPONENTS)):
        raise ValueError(f"{level!r} is not a level or an opponent: choose from {', '.join(names)}")
    level = OPPONENTS.get(level, level)
    if level == Level.EASY:
        return EasyBot(seed)
    return MediumBot() if level == Level.MEDIUM else TrainedBot(searches=level == Level.EXPERT)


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
