"""From points to the chance of winning the match.

Everything here is by seat, and is told what each seat still needs: the target less its total.
"""

from functools import cache

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.rounds import PLACES
from game.rules import Rules
from game.rules.scoring import TRICK_POINTS
from game.rules.view import HAND_SIZE

TERMS = 4  # fitted to matches under the standard rules
SCORE_SPREAD = 3.3  # the standard deviation of a round's score, under the standard rules
_LEAST_SWING = 0.03  # keeps a point's worth from vanishing in a match that is all but decided
LEAST_SCORE_VARIANCE = 0.2  # a narrower normal would fall between whole scores


def _terms_of(needs: Floats, dealer: Ints) -> list[Floats]:
    """What counts for a seat before a deal. Each term has a fitted weight."""
    least = needs.min(axis=0)
    nearness = 1 / np.sqrt(np.maximum(least, 0) + 6)
    behind = (needs - least) * nearness
    place = (np.arange(PLACES).reshape(-1, *[1] * (needs.ndim - 1)) - dealer - 1) % PLACES
    return [
        -behind * nearness,
        -behind / (behind + 2),
        nearness * (place == 0),
        nearness * (place == 1),
    ]


def chances_before_deal(weights: Weights, needs: Ints, dealer: Ints) -> Floats:
    """(seat, ...): each seat's chance, which is 1 for a seat that has won."""
    short = needs.astype(np.float32)
    logits = np.zeros_like(short)
    for weight, term in zip(weights["win_chance"], _terms_of(short, dealer), strict=True):
        logits += weight * term
    least = short.min(axis=0)
    leads = short == least
    is_won = (least <= 0) & (leads.sum(axis=0, dtype=np.int8) == 1)
    odds = np.exp(logits - logits.max(axis=0))
    chances: Floats = np.where(is_won, leads, odds / odds.sum(axis=0))
    return chances


@cache
def endings_under(rules: Rules) -> Ints:
    """(2, ending): every score that seats 0 and 1 can end a round on together."""
    worst, best = -sum(rules.costs), HAND_SIZE * TRICK_POINTS
    pairs = np.mgrid[worst : best + 1, worst : best + 1].reshape(2, -1)
    lost, gained = np.minimum(pairs, 0).sum(axis=0), np.maximum(pairs, 0).sum(axis=0)
    return np.ascontiguousarray(pairs[:, (lost >= worst) & (gained <= best)])


class EndingChances:
    """For some rounds, each seat's chance of the match after every way that the round can end."""

    def __init__(
        self, weights: Weights, needs: Ints, points: Ints, dealer: Ints, rules: Rules
    ) -> None:
        """`needs` (seat, round) are from before the round, whose scores add up to `points`."""
        endings = endings_under(rules)
        first, second = endings.astype(np.float32)
        square = first**2 + first * second + second**2
        self._powers = np.stack([square, first, second, np.ones_like(first)])
        after = np.repeat(needs[:, :, None], endings.shape[1], axis=2)
        after[:2] -= endings[:, None]
        after[2] -= points[:, None] - endings.sum(axis=0)
        chances = chances_before_deal(weights, after, dealer[:, None] + 1)
        self.chances: Floats = chances.transpose(1, 2, 0)  # (round, ending, seat)
        self._points = points

    @property
    def point_worth(self) -> Floats:
        """(seat, round, 1): about how much one point adds to the seat's chance."""
        even = np.tile(self._points[:, None] / PLACES, (PLACES, 1, 1)).astype(np.float32)
        wide = np.full(even.shape[1:], SCORE_SPREAD**2, np.float32)
        swing = self.expected(even, wide, 2) - self.expected(even, wide) ** 2
        worth: Floats = np.sqrt(np.abs(swing) + _LEAST_SWING**2) / SCORE_SPREAD
        return worth

    def expected(self, scores: Floats, variance: Floats, power: int = 1) -> Floats:
        """The mean chance (or power of it) when the scores are normal around a forecast.

        `scores` and the result are (seat, round, forecast), and `variance` is (round, forecast).
        """
        first, second = scores[0], scores[1]
        square = first**2 + first * second + second**2
        factors = np.stack([-np.ones_like(first), 2 * first + second, first + 2 * second, -square])
        factors /= 1.5 * np.maximum(variance, LEAST_SCORE_VARIANCE)
        density = factors.reshape(len(self._powers), -1).T @ self._powers
        np.exp(np.clip(density, -40, 1, out=density), out=density)
        sums = density.reshape(*first.shape, -1) @ self.chances**power
        means: Floats = sums / (density @ self._powers[-1]).reshape(*first.shape, 1)
        return means.transpose(2, 0, 1)
