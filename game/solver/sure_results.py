"""Cards that a seat can prove to be wrong for the match, from its view alone."""

from enum import IntEnum
from operator import add
from typing import NamedTuple

from game.rules import Card, SeatView
from game.rules.scoring import winner_of
from game.rules.view import HAND_SIZE
from game.solver.open_hands import Gains, Solver
from game.solver.position import positions_fitting

EXACT_TRICKS = 3  # at most 20 deals fit a view, so this takes a few milliseconds


class Result(IntEnum):
    """Of the round, for the match."""

    LOST = 0
    GOES_ON = 1
    WON = 2


class Span(NamedTuple):
    """What a card leads to in one deal, over all that anyone may play after it."""

    worst: Result
    best: Result


def spans_by_deal(view: SeatView) -> list[dict[Card, Span]]:
    before = tuple(map(add, view.totals, view.scores))

    def result(gains: Gains) -> Result:
        winner = winner_of(tuple(map(add, before, gains)), view.target)
        if winner is None:
            return Result.GOES_ON
        return Result.WON if winner == view.seat else Result.LOST

    def span(endings: frozenset[Gains]) -> Span:
        results = set(map(result, endings))
        return Span(min(results), max(results))

    solver = Solver(view.rules, view.turned_up)
    return [
        {card: span(endings) for card, endings in solver.gains_by_card(position).items()}
        for position in positions_fitting(view)
    ]


def surely_better(view: SeatView) -> dict[Card, Card]:
    """From each card that is provably wrong to a better one that is not. Empty before the ending.

    A card is wrong if, in every deal that fits, it surely loses the match or the other card surely
    wins it, and in some deal the other surely does better.
    """
    tricks_left = HAND_SIZE - len(view.tricks)
    highest = max(map(add, view.totals, view.scores)) + tricks_left
    if tricks_left > EXACT_TRICKS or highest < view.target or len(view.legal_plays) < 2:
        return {}
    deals = spans_by_deal(view)

    def outdoes(better: Card, card: Card) -> bool:
        return all(
            spans[card].best is Result.LOST or spans[better].worst is Result.WON for spans in deals
        ) and any(spans[better].worst > spans[card].best for spans in deals)

    legal = view.legal_plays
    sound = [card for card in legal if not any(outdoes(other, card) for other in legal)]
    # The relation is transitive, so some sound card outdoes each of the others.
    return {card: better for card in legal for better in sound if outdoes(better, card)}
