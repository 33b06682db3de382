"""The ladder of levels."""

from dataclasses import dataclass

from game.bots.bot import Bot, choices
from game.bots.opponents import LEVELS, ROSTER, Level, Style
from game.rules import Card, SeatView


def create_bot(level: str, seed: int = 0) -> Bot:
    """A bot whose card depends only on the level, the seed and the view.

    An opponent's key may stand for the level, and adds that opponent's style to it.
    """
    # The window needs this package for its names only, and its start need not wait for the bots.
    from game.bots.easy import EasyBot
    from game.bots.medium import MediumBot

    if level not in (names := (*LEVELS, *ROSTER)):
        raise ValueError(f"{level!r} is not a level or an opponent: choose from {', '.join(names)}")
    style = None
    if opponent := ROSTER.get(level):
        level, style = opponent.level, opponent.style
    if level == Level.EASY:
        return EasyBot(seed, style)
    if level == Level.MEDIUM:
        return MediumBot(style)
    return TrainedBot(searches=level == Level.EXPERT, style=style)


def seated_bot(level: str, seat: int) -> Bot:
    """Seeded by the seat: the same card gets the same replies, and nothing reveals the shuffle."""
    return create_bot(level, seed=seat)


def bot_card(level: str, view: SeatView) -> Card:
    return seated_bot(level, view.seat).choose(view)


@dataclass(frozen=True, slots=True)
class TrainedBot:
    searches: bool
    style: Style | None = None

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        # NumPy loads with the first real decision, so never in the window's process.
        from game.bots.trained import trained_card

        return trained_card(view, self.searches, self.style)
