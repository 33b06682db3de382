"""Grades: how much of the chance of winning the match a card gave up."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from statistics import fmean

from game.coach.outlook import outlook_for
from game.coach.reasons import reason_for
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
UNCONFIRMED_LOSS = 3.0  # any more is charged only as far as a second estimate bears it out
_ENDING = 4  # cards in hand: so short a playout needs no second estimate
_EVEN_STAKE = (1 / 3) * (2 / 3)
_LEAST_STAKE = 0.001
_ACCURACY_SCALE = 0.5  # the loss, in an even match, that leaves a card 100/e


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
    from game.bots.appraisal import Appraiser

    alike = outlook_for(view, card).alike(card)
    appraiser = Appraiser(view)
    chances = appraiser.win_chances()
    if len(view.legal_plays) == 1:
        return Verdict(card, card, 0.0, Grade.FORCED, reason_for(view, card), chances)
    best = appraiser.best()
    if best in alike:
        return Verdict(card, best, 0.0, Grade.BEST, reason_for(view, best), chances)
    # One card stands for all its equals, so that sampling cannot tell them apart.
    played = alike[-1]
    appraisal = appraiser.appraise(also=played)
    loss = max(0.0, 100 * (appraisal.chances[best] - appraisal.chances[played]))
    noise = 100 * appraisal.standard_errors[played]
    if loss > UNCONFIRMED_LOSS and len(view.hand) > _ENDING:
        # A long playout can hinge on everyone finding the network's very cards.
        loss = min(loss, max(UNCONFIRMED_LOSS, appraiser.loss_after_the_trick(best, played)))
    grade = grade_of(loss, noise)
    return Verdict(card, best, loss, grade, reason_for(view, best), chances)


def grade_of(loss: float, noise: float) -> Grade:
    """For a card that is not the best. `noise` is the standard error of `loss`."""
    if loss <= NOISE_ERRORS * noise:
        return Grade.GOOD
    return next((grade for grade, least in LEAST_LOSS.items() if loss >= least), Grade.GOOD)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    """The player's, from 0 to 100; None if every card was forced.

    Each card gets its own mark, so one slip at a knife's edge cannot outweigh a match of good ones.
    Marks go by what was at stake: bad cards in a lost match lose nothing, yet are not accurate.
    """
    choices = [verdict for verdict in verdicts if verdict.grade is not Grade.FORCED]
    stakes = [_stake(verdict.chances[PLAYER]) for verdict in choices]
    marks = [
        math.exp(-verdict.loss / stake / _ACCURACY_SCALE)
        for verdict, stake in zip(choices, stakes, strict=True)
    ]
    return 100 * fmean(marks, stakes) if choices else None


def _stake(chance: float) -> float:
    return max(_LEAST_STAKE, chance * (1 - chance) / _EVEN_STAKE)
