"""Cards that a seat can prove to be wrong for the match, from its view alone.

One card outdoes another if, in every deal that fits and whatever anyone plays afterwards, the
other loses the match or this one wins it, and in some deal this one surely does better.
"""

from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import cache, lru_cache
from itertools import permutations
from operator import add
from typing import NamedTuple

from game.rules import Card, SeatView
from game.rules.scoring import TRICK_POINTS, winner_of
from game.solver.open_hands import PointsToCome, Solver
from game.solver.position import positions_fitting

EXACT_TRICKS = 4  # at most 70 deals fit a view, which can take some tenths of a second
QUICK_TRICKS = 3  # at most 20, and some hundredths


class Edge(IntEnum):
    """How a card outdoes another, the most telling first."""

    WINS = 0  # it is sure to win the match
    SAVES = 1  # it is sure not to lose the match in this round, and the other is sure to
    LEAVES_HOPE = 2  # the other is sure to lose
    NEVER_WORSE = 3  # in some deals it is sure to win, and in the rest the other is sure to lose


class _Result(IntEnum):
    """Of the round, for the match."""

    LOST = 0
    GOES_ON = 1
    WON = 2


class _Span(NamedTuple):
    """What a card leads to in one deal, over all that anyone may play after it."""

    worst: _Result
    best: _Result


def surely_better(view: SeatView, tricks: int = EXACT_TRICKS) -> dict[Card, Card]:
    """From each card that is outdone to one that outdoes it, and is not outdone itself."""
    pairs = sure_edges(view) if len(view.hand) <= tricks else {}
    outdone = {card for _, card in pairs}
    # The relation is transitive, so this leaves none of them out.
    return {card: better for better, card in pairs if better not in outdone}


@lru_cache(maxsize=16)  # the search, the reason and the flaw all ask
def sure_edges(view: SeatView) -> Mapping[tuple[Card, Card], Edge]:
    """For each card, and each other that it outdoes. Empty before the last EXACT_TRICKS."""
    if len(view.hand) > EXACT_TRICKS or len(view.legal_plays) < 2:
        return {}
    totals = view.running_totals
    if not _is_at_stake(view, totals):
        return {}

    @cache
    def result(gains: PointsToCome) -> _Result:
        winner = winner_of(tuple(map(add, totals, gains)), view.target)
        if winner is None:
            return _Result.GOES_ON
        return _Result.WON if winner == view.seat else _Result.LOST

    solver, deals = Solver(view.rules, view.turned_up), []
    pairs = list(permutations(view.legal_plays, 2))
    for position in positions_fitting(view):
        spans = {}
        for card, endings in solver.gains_by_card(position).items():
            spans[card] = _Span(min(map(result, endings)), max(map(result, endings)))
        deals.append(spans)
        pairs = [
            (better, card)
            for better, card in pairs
            if spans[card].best is _Result.LOST or spans[better].worst is _Result.WON
        ]
        if not pairs:
            break
    return {
        (better, card): _edge([spans[better] for spans in deals], [spans[card] for spans in deals])
        for better, card in pairs
        if any(spans[better].worst > spans[card].best for spans in deals)
    }


def _is_at_stake(view: SeatView, totals: Sequence[int]) -> bool:
    """False if nobody can reach the target, or one seat is out of the others' reach."""
    most_gained = TRICK_POINTS * len(view.hand)
    paid = {knave for trick in view.tricks for knave in trick.knaves}
    most_lost = sum(view.rules.cost(knave) for knave in view.rules.knaves if knave not in paid)
    *_, second, first = sorted(totals)
    is_out_of_reach = first - most_lost >= max(view.target, second + most_gained + 1)
    return first + most_gained >= view.target and not is_out_of_reach


def _edge(better: Sequence[_Span], other: Sequence[_Span]) -> Edge:
    worst = min(span.worst for span in better)
    if worst is _Result.WON:
        return Edge.WINS
    if any(span.best is not _Result.LOST for span in other):
        return Edge.NEVER_WORSE
    return Edge.LEAVES_HOPE if worst is _Result.LOST else Edge.SAVES
