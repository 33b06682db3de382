"""What the networks should learn from rounds of self-play.

The policy learns how much better one card is than another for the seat's chance of the match, on
the scale of points. The value, which sees all the hands, learns the points still to come.
"""

from collections.abc import Iterator

import numpy as np

from game.bots.arrays import Floats, Weights
from game.bots.batch import EACH_PLACE, PLACES, PLAYS, Batch
from game.bots.network import (
    POINTS_PER_LOGIT,
    VALUES,
    PolicyPass,
    ValuePass,
    policy_stage,
    value_stage,
)
from tools.training.engine import Played, batch_of
from tools.training.gradients import Gradients

FOCUS = 5.0  # a card so many logits under the best counts half: the close ones decide the play
VALUE_TRACE = 0.7  # lambda, for each trick
VARIANCE_WEIGHT = 0.2
LEAST_VARIANCE = 0.05


def forked(played: Played, stage: str) -> Iterator[tuple[Batch, Floats]]:
    """Turn by turn through a stage: the tables that were forked, and their gains (table, card)."""
    for turn in range(PLAYS):
        if policy_stage(batch_of(played.moments[:1, turn])) == stage:
            gains = played.gains[:, turn]
            tables = np.flatnonzero((gains == 0).any(axis=1))
            if len(tables):
                yield batch_of(played.moments[tables, turn]), gains[tables]


def policy_lesson(weights: Weights, played: Played, stage: str) -> Weights:
    """The gradient of the squared error in the gaps between the logits of the cards tried."""
    gradients = Gradients(weights, stage)
    for batch, gains in forked(played, stage):
        done = PolicyPass(weights, batch, batch.options)
        tables, cards = done.inputs.rounds, done.inputs.numbers
        logits, aims = done.logits[tables, cards], gains[tables, cards] / POINTS_PER_LOGIT
        behind = done.logits.max(axis=1)[tables] - logits
        shares = ~np.isnan(aims) / (1 + (behind / FOCUS) ** 2)
        errors = logits - np.nan_to_num(aims)
        errors -= (np.bincount(tables, shares * errors) / np.bincount(tables, shares))[tables]
        gradients.add_policy(done, shares * errors)
    return gradients.sums


def value_lesson(weights: Weights, played: Played) -> tuple[Weights, float]:
    """The gradient, and the root of the mean square error in points, over all the tricks."""
    gradients = {stage: Gradients(weights, stage) for stage in VALUES}
    moments = played.moments[:, ::PLACES]
    end, tables = batch_of(moments[:, -1]), np.arange(len(moments))
    # These are by seat, and are what it will need after the round.
    outcome = aim = end.by_seat(end.needs).astype(np.float32)
    surprises = []
    for trick in reversed(range(moments.shape[1] - 2)):
        batch = batch_of(moments[:, trick])
        done = ValuePass(weights, batch)
        forecast = batch.by_seat(batch.needs - done.points).astype(np.float32)
        surprises.append(np.square(forecast - outcome).mean(axis=0))
        slope = np.empty((len(tables), PLACES + 1), np.float32)
        slope[:, :PLACES] = (aim - forecast)[(batch.leader + EACH_PLACE) % PLACES, tables].T
        variance = done.variance + LEAST_VARIANCE
        pull = (1 - surprises[-1] / variance) * done.variance / variance
        # Where the ending is certain, an endless pull toward 0 would blow the weights up.
        slope[:, PLACES] = VARIANCE_WEIGHT * pull * ((pull < 0) | (done.variance > LEAST_VARIANCE))
        gradients[value_stage(batch)].add_value(done, np.clip(slope, -8, 8))
        aim = VALUE_TRACE * aim + (1 - VALUE_TRACE) * forecast
    sums = {name: total for each in gradients.values() for name, total in each.sums.items()}
    return sums, float(np.sqrt(np.mean(surprises)))
