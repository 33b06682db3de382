"""Grades: how much a card weakened the seat's position, or how many points it gave up.

A position is measured by the chance of winning if `hard` played on in every seat. At another table
the true chance is far from that, so the player is never told it as one.
"""

from __future__ import annotations

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import TYPE_CHECKING, NamedTuple

from game.coach.outlook import outlook_for
from game.coach.reasons import reason_for
from game.coach.why import Reason
from game.rules.cards import Card
from game.rules.view import SeatView
from game.solver.sure_results import surely_better

if TYPE_CHECKING:
    from game.bots.appraisal import Appraiser


class Grade(StrEnum):
    FORCED = "forced"
    BEST = "best"
    GOOD = "good"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self in LEAST_LOSS


# In percentage points, worst first.
LEAST_LOSS = {Grade.BLUNDER: 7.0, Grade.MISTAKE: 3.5, Grade.INACCURACY: 1.5}
NOISE_ERRORS = 2  # a loss within this many standard errors proves nothing
UNCONFIRMED_LOSS = 3.0  # any more is charged only as far as a second estimate bears it out
_ENDING = 4  # cards in hand: so short a playout needs no second estimate
POINT_WORTH = 4.0  # in percentage points: what a point is worth half way through an even match
DECIDED = 0.1  # a chance this near to 0 or 1 hardly moves, so points are graded too


@dataclass(frozen=True, slots=True)
class Verdict:
    card: Card
    best: Card
    loss: float  # of the position, on a scale of 100
    grade: Grade
    reason: Reason  # for `best`
    chances: tuple[float, ...]  # of each seat, before the card
    points_lost: float = 0.0  # of the round's expected score
    by_points: bool = False  # whether the grade goes by `points_lost`, and not by `loss`

    @property
    def severity(self) -> float:
        """What the grade goes by, in percentage points: it ranks errors of both kinds."""
        return POINT_WORTH * self.points_lost if self.by_points else self.loss


def judge(view: SeatView, card: Card) -> Verdict:
    """Raises WeightsError if the network's weights are damaged."""
    # NumPy loads in the worker, not when the window imports this module.
    from game.bots.appraisal import Appraiser

    return judge_with(Appraiser(view), view, card)


def judge_with(appraiser: Appraiser, view: SeatView, card: Card) -> Verdict:
    """Verdicts on several cards of one view can share its appraiser."""
    alike = outlook_for(view, card).alike(card)
    chances = appraiser.win_chances()
    is_forced = len(view.legal_plays) == 1
    best = card if is_forced else appraiser.best()
    counts_points = not DECIDED <= chances[view.seat] <= 1 - DECIDED
    grade = Grade.FORCED if is_forced else Grade.BEST
    faultless = Verdict(card, best, 0.0, grade, reason_for(view, best), chances, 0.0, counts_points)
    if best in alike:
        return faultless
    # One card stands for all its equals, so that sampling cannot tell them apart.
    chance, points = _losses(appraiser, view, best, alike[-1])
    is_outdone = card in surely_better(view)
    # Even a match that is all but won can be thrown away, and that outweighs any points.
    by_points = counts_points and points.proven >= chance.proven
    grade = grade_of(*(points if by_points else chance))
    if is_outdone and not grade.is_error:
        grade = Grade.INACCURACY  # a proof needs no sample, however little was at stake
    points_lost = points.size / POINT_WORTH
    return replace(
        faultless, loss=chance.size, grade=grade, points_lost=points_lost, by_points=by_points
    )


class _Loss(NamedTuple):
    """In percentage points."""

    size: float
    noise: float  # its standard error

    @property
    def proven(self) -> float:
        return self.size if self.size > NOISE_ERRORS * self.noise else 0.0

    def confirmed(self, second_estimate: float) -> _Loss:
        return self._replace(size=min(self.size, max(UNCONFIRMED_LOSS, second_estimate)))


def _losses(appraiser: Appraiser, view: SeatView, best: Card, played: Card) -> tuple[_Loss, _Loss]:
    """Of the chance, and of the points at POINT_WORTH each."""
    rated = appraiser.appraise(also=played)
    chance = _Loss(
        max(0.0, 100 * (rated.chances[best] - rated.chances[played])),
        100 * rated.standard_errors[played],
    )
    points = _Loss(
        max(0.0, POINT_WORTH * (rated.points[best] - rated.points[played])),
        POINT_WORTH * rated.point_errors[played],
    )
    if max(chance.size, points.size) <= UNCONFIRMED_LOSS or len(view.hand) <= _ENDING:
        return chance, points
    # A long playout can hinge on everyone finding the network's very cards.
    second_chance, second_points = appraiser.loss_after_the_trick(best, played)
    return chance.confirmed(second_chance), points.confirmed(POINT_WORTH * second_points)


def grade_of(loss: float, noise: float) -> Grade:
    """For a card that is not the best. `noise` is the standard error of `loss`."""
    proven = _Loss(loss, noise).proven
    return next((grade for grade, least in LEAST_LOSS.items() if proven >= least), Grade.GOOD)
