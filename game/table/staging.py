"""How a mode dresses the table. The defaults are the ordinary match."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field

from pygame import Surface

from game.rules import Card
from game.table.board import Board
from game.table.seating import Seating
from game.table.tempo import Tempo


def _no_cards(_board: Board) -> Collection[Card]:
    return ()


def open_hands(board: Board) -> Collection[Card]:
    """For `Staging.revealed`: every card."""
    return {card for hand in board.round.hands for card in hand}


@dataclass(frozen=True)
class Staging:
    # In place of the cloth, from the window's size. It is asked in every frame, so it must cache.
    backdrop: Callable[[tuple[int, int]], Surface] | None = None
    # The points that the player must make in this round. With a goal there is no race to a target.
    goal: int | None = None
    keeps_score: bool = True  # or else the mode draws its own panels, and shows what a trick pays
    seating: type[Seating] = Seating
    tempo: Tempo = field(default_factory=Tempo)
    gilded: Mapping[Card, str] = field(default_factory=dict)  # each with its gilding's key
    revealed: Callable[[Board], Collection[Card]] = _no_cards  # opponents' cards that lie face up
    unscored: int = 0  # tricks played before the scene began, which the plates leave out
    tracker: bool = True
    card_memory: bool = True  # whether the setting for it holds
    always_card_memory: bool = False  # for a round whose earlier tricks the player did not see
    held: bool = False  # it is nobody's turn, as after a lesson

    @property
    def is_race(self) -> bool:
        return self.keeps_score and self.goal is None
