"""One puzzle, and its line in the file."""

import json
from dataclasses import dataclass

from game.puzzles.themes import PuzzleTheme
from game.rules import Card, Round
from game.rules.cards import parse_cards, serialise_cards
from game.rules.record import parse_round, serialise_round
from game.rules.seats import PLAYER

TRICKS = range(3, 7)
DIFFICULTIES = range(1, 6)


@dataclass(frozen=True, slots=True)
class Puzzle:
    id: int
    round: Round  # under standard rules, with the player to play
    goal: int  # the points that the player can still be sure to add
    best: tuple[Card, ...]  # the first cards that reach it
    theme: PuzzleTheme
    difficulty: int

    def gained(self, later: Round) -> int:
        return later.scores[PLAYER] - self.round.scores[PLAYER]

    def serialise(self) -> str:
        position = serialise_round(self.round)
        del position["scores"]
        solution = {"goal": self.goal, "best": serialise_cards(self.best)}
        labels = {"theme": self.theme, "difficulty": self.difficulty}
        return json.dumps({"id": self.id, **position, **solution, **labels})


@dataclass(frozen=True, slots=True)
class Listing:
    """A line of the file, read just far enough to choose it. Replaying them all takes too long."""

    id: int
    theme: PuzzleTheme
    difficulty: int
    line: str

    @staticmethod
    def parse(line: str) -> "Listing":
        """Raises ValueError."""
        match json.loads(line):
            case {"id": int(id_), "theme": str(theme), "difficulty": int(difficulty)}:
                if difficulty in DIFFICULTIES:
                    return Listing(id_, PuzzleTheme(theme), difficulty, line)
        raise ValueError("a puzzle needs an id, a theme and a difficulty")

    def puzzle(self) -> Puzzle:
        """Raises ValueError."""
        fields = json.loads(self.line)
        round_ = parse_round(fields)
        if round_.to_play != PLAYER or len(round_.hands[PLAYER]) not in TRICKS:
            raise ValueError(f"puzzle {self.id} is not an ending with the player to play")
        match fields:
            case {"goal": int(goal), "best": str(best)}:
                return Puzzle(self.id, round_, goal, parse_cards(best), self.theme, self.difficulty)
        raise ValueError(f"puzzle {self.id} needs a goal and its best cards")
