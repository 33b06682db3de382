"""What the networks should learn from rounds of self-play.

The policy learns how much better one card is than another for the seat's chance of the match, on
the scale of points. The value, which sees all the hands, learns the points still to come.
"""

from collections.abc import Iterator

import numpy as np

from game.bots.arrays import Flags, Floats, Ints, Weights
from game.bots.batch import EACH_PLACE, PLACES, PLAYS, Batch
from game.bots.network import (
    CHUNK,
    POINTS_PER_LOGIT,
    PolicyPass,
    ValuePass,
    policy_stage,
    value_stage,
)
from game.rules.view import HAND_SIZE
from tools.training.engine import Played, batch_of
from tools.training.gradients import Gradients

FOCUS = 5.0  # a card so many logits under the best counts half: the close ones decide the play
VALUE_TRACE = 0.7  # lambda, for each trick
VARIANCE_WEIGHT = 0.2
LEAST_VARIANCE = 0.05

_TURNS = [(HAND_SIZE - turn // PLACES, turn % PLACES) for turn in range(PLAYS)]
_POLICY_AT = np.array([policy_stage(*turn) for turn in _TURNS])
_VALUE_AT = np.array([value_stage(tricks_left) for tricks_left, _ in _TURNS])


def _chunks(chosen: Flags) -> Iterator[tuple[Ints, Ints]]:
    """The tables and the turns of the chosen moments, as many at a time as suit one pass."""
    tables, turns = np.nonzero(chosen)
    for start in range(0, len(tables), CHUNK):
        yield tables[start : start + CHUNK], turns[start : start + CHUNK]


def forked(played: Played, stage: str) -> Iterator[tuple[Batch, Floats]]:
    """The stage's moments that were forked, and their gains (moment, card)."""
    chosen = np.tile(stage == _POLICY_AT, (len(played.gains), 1))
    chosen[:, chosen[0]] = (played.gains[:, chosen[0]] == 0).any(axis=2)
    for place in range(PLACES):
        for cells in _chunks(chosen & (np.arange(PLAYS) % PLACES == place)):
            yield batch_of(played.moments[cells]), played.gains[cells]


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


def _aims(played: Played) -> Floats:
    """(table, tricks left, seat): a better guess at the final scores than the forecast was."""
    forecasts = played.forecasts[..., :PLACES]
    aims = np.repeat(forecasts[:, :1], HAND_SIZE + 1, axis=1)
    for left in range(1, HAND_SIZE):
        aims[:, left + 1] = VALUE_TRACE * aims[:, left] + (1 - VALUE_TRACE) * forecasts[:, left]
    return aims


def value_lesson(weights: Weights, played: Played, stage: str) -> Weights:
    gradients, aims = Gradients(weights, stage), _aims(played)
    deals = batch_of(played.moments[:, 0])
    needs, turn = deals.by_seat(deals.needs), np.arange(PLAYS)
    # Every other trick: one says much the same as the next.
    chosen = turn % (2 * PLACES) == np.arange(len(aims))[:, None] % 2 * PLACES
    for tables, turns in _chunks(chosen & (stage == _VALUE_AT)):
        batch = batch_of(played.moments[tables, turns])
        done = ValuePass(weights, batch, played.manners[tables])
        scores = (needs[:, tables] + batch.by_seat(done.points - batch.needs)).T
        seats = (batch.leader + EACH_PLACE).T % PLACES
        slope = np.empty((len(batch), PLACES + 1), np.float32)
        slope[:, :PLACES] = np.take_along_axis(scores - aims[tables, batch.tricks_left], seats, 1)
        variance = done.variance + LEAST_VARIANCE
        surprise = np.square(scores - aims[tables, 0]).mean(axis=1)
        pull = (1 - surprise / variance) * done.variance / variance
        # Where the ending is certain, an endless pull toward 0 would blow the weights up.
        slope[:, PLACES] = VARIANCE_WEIGHT * pull * ((pull < 0) | (done.variance > LEAST_VARIANCE))
        gradients.add_value(done, np.clip(slope, -8, 8))
    return gradients.sums


def value_error(played: Played) -> float:
    """The root of the mean square error of the forecasts, in points."""
    scores = played.forecasts[..., :PLACES]
    return float(np.sqrt(np.square(scores[:, 1:] - scores[:, :1]).mean()))
