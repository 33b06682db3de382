"""Why not this one? How a legal card compares with the hinted one, before it is played."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from game.coach.flaws import Flaw, flaw_of
from game.coach.outlook import outlook_for
from game.coach.verdict import Grade, judge_with
from game.rules.cards import Card
from game.rules.view import SeatView

if TYPE_CHECKING:
    from game.bots.appraisal import Appraiser

_LEAST_DOUBT = 0.01

# The last view's. With it, each card after the first takes a few hundredths of a second.
_appraisers: dict[SeatView, Appraiser] = {}


@dataclass(frozen=True, slots=True)
class Comparison:
    """A chance is 0 or 1 only if the view proves it."""

    card: Card
    grade: Grade  # as the review would give it
    flaw: Flaw
    points: float  # beside the best card's; above 0 if that one gives up points for the match
    takes_trick: float
    catches_knave: float  # takes this trick with a costly knave in it, whoever played that


def compare(view: SeatView, card: Card) -> Comparison:
    """Raises WeightsError if the network's weights are damaged."""
    # NumPy loads in the worker, not when the window imports this module.
    from game.bots.appraisal import Appraiser

    look = outlook_for(view, card)
    # Taken out while in use, so that a search that is cancelled half way is not kept.
    appraiser = _appraisers.pop(view, None) or Appraiser(view)
    verdict, rated = judge_with(appraiser, view, card), appraiser.appraise(also=card)
    takes_trick, catches_knave = appraiser.trick_odds(card)
    _appraisers.clear()
    _appraisers[view] = appraiser
    gained = 0.0 if verdict.grade is Grade.BEST else rated.points[card] - rated.points[rated.best]
    ends = list(look.endings(card))
    takes = [end.taker == view.seat for end in ends]
    catches = [end.taker == view.seat and any(map(look.cost, end.knaves)) for end in ends]
    return Comparison(
        card,
        verdict.grade,
        flaw_of(view, card, verdict.best),
        -verdict.points_lost or gained,
        _within_the_possible(takes_trick, takes),
        _within_the_possible(catches_knave, catches),
    )


def _within_the_possible(sampled: float, happens: list[bool]) -> float:
    if all(happens) or not any(happens):
        return float(happens[0])
    return min(max(sampled, _LEAST_DOUBT), 1 - _LEAST_DOUBT)
