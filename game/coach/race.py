"""Each seat's position, round by round: its chance of winning if `hard` played every seat."""

from game.rules.match import Match
from game.rules.seats import SEATS, left_of


def race_chances(match: Match) -> tuple[tuple[float, ...], ...]:
    """At the start and after each finished round. A match that is won ends on its result."""
    # NumPy loads in the worker, not when the window imports this module.
    from game.bots.appraisal import chances_between_rounds

    first_dealer = match.rounds[0].dealer
    still_open = match.race if match.winner is None else match.race[:-1]
    chances = [
        tuple(map(float, chances_between_rounds(totals, match.target, left_of(first_dealer, done))))
        for done, totals in enumerate(still_open)
    ]
    if match.winner is not None:
        chances.append(tuple(float(seat == match.winner) for seat in SEATS))
    return tuple(chances)
