"""Perfect play from a puzzle's position. Six tricks take longer than a frame: use the worker."""

from dataclasses import dataclass

from game.bots import create_bot
from game.bots.opponents import Level
from game.puzzles.puzzle import Puzzle
from game.rules import Card, Round
from game.rules.seats import PLAYER
from game.solver.open_hands import Solver
from game.solver.position import Position


@dataclass(frozen=True, slots=True)
class PerfectPlay:
    cards: tuple[Card, ...]
    sure: dict[Card, int]  # by each card that the player may play next, the points they end on


def defend(puzzle: Puzzle, round_: Round) -> PerfectPlay:
    """Up to the player's next turn. The last card plays itself."""
    solver, before = Solver(round_.rules, round_.turned_up), len(round_.plays)
    while not round_.is_over and (round_.to_play != PLAYER or len(round_.hands[PLAYER]) == 1):
        round_ = round_.play(_perfect_card(solver, round_))
    to_add = solver.sure_points_by_card(Position.of(round_), PLAYER)
    sure = {card: puzzle.gained(round_) + points for card, points in to_add.items()}
    return PerfectPlay(round_.plays[before:], sure)


def play_to_the_end(round_: Round) -> PerfectPlay:
    """To the end, with both sides at their best. It shows a solution, or why a card fails."""
    solver, before = Solver(round_.rules, round_.turned_up), len(round_.plays)
    while not round_.is_over:
        round_ = round_.play(_perfect_card(solver, round_))
    return PerfectPlay(round_.plays[before:], {})


def _perfect_card(solver: Solver, round_: Round) -> Card:
    """Among equally good cards, `medium`'s or the lowest, so that the play looks natural."""
    sure = solver.sure_points_by_card(Position.of(round_), PLAYER)
    wanted = max(sure.values()) if round_.to_play == PLAYER else min(sure.values())
    natural = create_bot(Level.MEDIUM).choose(round_.view(round_.to_play))
    perfect = (card for card, points in sure.items() if points == wanted)
    return min(perfect, key=lambda card: (card != natural, card.rank))
