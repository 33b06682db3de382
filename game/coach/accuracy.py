"""Accuracy: one figure, from 0 to 100, for many grades."""

from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean

from game.coach.verdict import Grade, Verdict

MARKS = {Grade.BEST: 100, Grade.GOOD: 90, Grade.INACCURACY: 50, Grade.MISTAKE: 20, Grade.BLUNDER: 0}
# From a mean mark to an accuracy. Most cards matter little, so random ones already have a mean of
# about 85, and `hard`'s 95 or 96. The scale spreads out that stretch.
_SCALE = ((0, 0), (70, 10), (85, 38), (95, 88), (100, 100))


def mean_mark(verdicts: Iterable[Verdict]) -> float | None:
    """None if every card was forced.

    Each card is marked by its grade alone, so that one very costly error cannot outweigh a match
    of good cards.
    """
    marks = [MARKS[verdict.grade] for verdict in verdicts if verdict.grade is not Grade.FORCED]
    return fmean(marks) if marks else None


def accuracy_for(mark: float) -> float:
    (left, low), (right, high) = next(ends for ends in pairwise(_SCALE) if mark <= ends[1][0])
    return low + (high - low) * (mark - left) / (right - left)


def accuracy(verdicts: Iterable[Verdict]) -> float | None:
    mark = mean_mark(verdicts)
    return None if mark is None else accuracy_for(mark)
