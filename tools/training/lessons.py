"""What the networks should learn from a round of self-play.

The policy learns how much better one card is than another for the seat's chance of the match, on
the scale of points. The value, which sees all the hands, learns the points still to come.
"""

from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import EACH_PLACE, PLACES, Batch
from game.bots.race import Stakes, chances_before_deal
from game.rules.view import HAND_SIZE
from tools.training.gradients import Gradients
from tools.training.pairs import Pairs
from tools.training.selfplay import SelfPlay

VALUE_TRACE = 0.7  # lambda, for each trick
VARIANCE_WEIGHT = 0.2
PRIDE = 0.1  # the share of a card's worth that is plain points, so a decided match is played well


@dataclass(frozen=True, slots=True)
class Lesson:
    pairs: list[Pairs]  # for the policy, by place
    gradients: dict[str, Floats]  # for the value
    needs: Ints  # (seat, table), after the round
    chances: Floats  # (seat, table), after the round
    value_error: float  # the root of the mean square, in points, over all the tricks


def lesson_from(weights: Weights, seed: list[int], needs: Ints, dealer: Ints) -> Lesson:
    """Plays a round at each table."""
    gradients = Gradients(weights, "value")
    played = SelfPlay(gradients.weights, np.random.default_rng(seed), needs, dealer)
    _teach_value(gradients, played)
    pairs = _pairs(played, _gains(weights, played, needs, dealer))
    errors = [forecast.scores - played.scores for forecast in played.forecasts.values()]
    after = needs - played.scores
    chances = chances_before_deal(weights, after, dealer + 1)
    return Lesson(pairs, gradients.sums, after, chances, float(np.sqrt(np.square(errors).mean())))


def _teach_value(gradients: Gradients, played: SelfPlay) -> None:
    aim = played.scores.astype(np.float32)
    tables = np.arange(aim.shape[1])
    for forecast in reversed(played.forecasts.values()):
        slope = np.empty((len(tables), PLACES + 1), np.float32)
        seats = (forecast.leader + EACH_PLACE) % PLACES
        slope[:, :PLACES] = (forecast.scores - aim)[seats, tables].T
        surprise = np.square(forecast.scores - played.scores).mean(axis=0)
        slope[:, PLACES] = VARIANCE_WEIGHT * (1 - surprise / (forecast.done.variance + 0.05))
        gradients.add_value(forecast.done, np.clip(slope, -8, 8))
        aim = VALUE_TRACE * aim + (1 - VALUE_TRACE) * forecast.scores


def _gains(weights: Weights, played: SelfPlay, needs: Ints, dealer: Ints) -> Floats:
    """For each fork, what its seat gained beside the table."""
    tables = np.concatenate([forks.tables for forks in played.forks])
    stops = np.concatenate([forks.stops for forks in played.forks])
    seats = np.concatenate([forks.before.to_play for forks in played.forks])
    # Each table has a column for each count of tricks left, and then one for each of its forks.
    columns, used = [], np.full(len(dealer), HAND_SIZE + 1)
    for forks in played.forks:
        columns.append(used[forks.tables])
        used[forks.tables] += 1
    column = np.concatenate(columns)
    scores = np.repeat(played.scores[..., None].astype(np.float32), used.max(), axis=2)
    variance = np.zeros(scores.shape[1:], np.float32)
    for left, forecast in played.forecasts.items():
        scores[..., left], variance[:, left] = forecast.scores, forecast.done.variance
    scores[:, tables, column] = played.fork_scores[:, : len(tables)]
    variance[tables, column] = played.fork_variance[: len(tables)]
    stakes = Stakes(weights, needs, played.points, dealer)
    worth = (1 - PRIDE) * stakes.expected(scores, variance) / stakes.point_worth + PRIDE * scores
    gains: Floats = worth[seats, tables, column] - worth[seats, tables, stops]
    return gains


def _pairs(played: SelfPlay, gains: Floats) -> list[Pairs]:
    by_play = np.split(gains, np.cumsum([len(forks.tables) for forks in played.forks])[:-1])
    return [
        Pairs(
            Batch.joined([forks.before for forks in played.forks[place::PLACES]]),
            np.concatenate([forks.cards for forks in played.forks[place::PLACES]], axis=1),
            np.concatenate(by_play[place::PLACES]),
        )
        for place in range(PLACES)
    ]
