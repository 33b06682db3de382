"""Players to measure the bots and the coach with. The game offers none of them."""

from dataclasses import dataclass

from game.bots.bot import choices, luck
from game.rules import Card, SeatView


@dataclass(frozen=True, slots=True)
class RandomPlayer:
    seed: int = 0

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        return legal[luck(self.seed, view) % len(legal)]
