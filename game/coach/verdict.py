"""Grades: how much of the chance of winning the match a card gave up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.coach.reasons import outlook_for, reason_for
from game.coach.why import Reason
from game.rules.cards import Card
from game.rules.seats import PLAYER
from game.rules.view import SeatView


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
_EVEN_STAKE = (1 / 3) * (2 / 3)
_LEAST_STAKE = 0.05
_ACCURACY_SCALE = 3.0  # the mean loss, in an even match, that leaves 100/e


@dataclass(frozen=True, slots=True)
class Verdict:
    card: Card
    best: Card
    loss: float  # percentage points of the chance of winning the match
    grade: Grade
    reason: Reason  # for `best`
    chances: tuple[float, ...]  # of each seat, before the card


def judge(view: SeatView, card: Card) -> Verdict:
    """Raises WeightsError if the network's weights are damaged."""
    # NumPy loads in the worker, not when the window imports this module.
    from game.bots.appraisal import appraise, win_chances

    alike = outlook_for(view, card).alike(card)
    chances = tuple(map(float, win_chances(view)))
    if len(view.legal_plays) == 1:
        return Verdict(card, card, 0.0, Grade.FORCED, reason_for(view, card), chances)
    # One card stands for all its equals, so that sampling cannot tell them apart.
    played = alike[-1]
    appraisal = appraise(view, also=played)
    best = appraisal.best
    if best in alike:
        return Verdict(card, best, 0.0, Grade.BEST, reason_for(view, best), chances)
    loss = max(0.0, 100 * (appraisal.chances[best] - appraisal.chances[played]))
    grade = grade_of(loss, noise=100 * appraisal.noise[played])
    return Verdict(card, best, loss, grade, reason_for(view, best), chances)


def grade_of(loss: float, noise: float) -> Grade:
    """For a card that is not the best. `noise` is the standard error of `loss`."""
    if loss <= NOISE_ERRORS * noise:
        return Grade.GOOD
    return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), Grade.GOOD)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """The player's, from 0 to 100; None if every card was forced.

    Losses count against what was at stake: a lost match leaves nothing to lose, and bad cards
    played in it must not pass for accurate ones.
    """
    choices = [verdict for verdict in verdicts if verdict.grade is not Grade.FORCED]
    if not choices:
        return None
    stakes = sum(_stake(verdict.chances[PLAYER]) for verdict in choices)
    return 100 * math.exp(-sum(verdict.loss for verdict in choices) / stakes / _ACCURACY_SCALE)


def _stake(chance: float) -> float:
    return max(_LEAST_STAKE, chance * (1 - chance) / _EVEN_STAKE)
