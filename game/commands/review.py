"""A record's review, as lines of JSON."""

import json
from collections.abc import Iterator

from game.bots.weights import WeightsError
from game.coach.verdict import judge
from game.commands.console import CommandError, print_lines
from game.rules import Match
from game.rules.record import Record
from game.rules.seats import PLAYER


def print_review(record: Record) -> None:
    """One JSON line for each card that seat 0 played."""
    try:
        print_lines(_reviewed(record.match))
    except WeightsError as error:
        raise CommandError(f"the coach cannot grade without its weights: {error}") from None


def _reviewed(match: Match) -> Iterator[str]:
    for index, round_ in enumerate(match.rounds):
        for trick, plays in enumerate(round_.turns_of(PLAYER), 1):
            verdict = judge(match.rewind(index, plays).view(PLAYER), round_.plays[plays])
            yield json.dumps(
                {
                    "round": index + 1,
                    "trick": trick,
                    "card": str(verdict.card),
                    "best": str(verdict.best),
                    "loss": round(verdict.loss, 2),
                    "points_lost": round(verdict.points_lost, 2),
                    "grade": str(verdict.grade),
                    "graded_by": "points" if verdict.by_points else "chance",
                }
            )
