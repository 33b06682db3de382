"""The networks' losses on rounds of self-play, and their gradients.

The policy learns how much better one card is than another for the seat's chance of the match, on
the scale of points. The value, which sees all the hands, learns the points still to come.
"""

from collections.abc import Iterator

import numpy as np

from game.bots.arrays import Flags, Floats, Ints, Weights
from game.bots.batch.rounds import EACH_PLACE, PLACES, PLAYS, Batch
from game.bots.network.model import (
    CHUNK,
    POINTS_PER_LOGIT,
    PolicyPass,
    ValuePass,
    policy_stage,
    value_stage,
)
from game.rules.view import HAND_SIZE
from tools.training.engine import PlayedRounds, batch_of
from tools.training.gradients import Gradients

FOCUS = 5.0  # a card so many logits under the best counts half: the close ones decide the play
TD_LAMBDA = 0.7  # for each trick
VARIANCE_WEIGHT = 0.2
LEAST_VARIANCE = 0.05

_TURNS = [(HAND_SIZE - turn // PLACES, turn % PLACES) for turn in range(PLAYS)]
_POLICY_AT = np.array([policy_stage(*turn) for turn in _TURNS])
_VALUE_AT = np.array([value_stage(tricks_left) for tricks_left, _ in _TURNS])


def _chunks(chosen: Flags) -> Iterator[tuple[Ints, Ints]]:
    """The tables and the turns of the chosen positions, as many at a time as suit one pass."""
    tables, turns = np.nonzero(chosen)
    for start in range(0, len(tables), CHUNK):
        yield tables[start : start + CHUNK], turns[start : start + CHUNK]


def forked(played: PlayedRounds, stage: str) -> Iterator[tuple[Batch, Floats]]:
    """The stage's positions that were forked, and their gains (position, card)."""
    chosen = np.tile(stage == _POLICY_AT, (len(played.gains), 1))
    chosen[:, chosen[0]] = (played.gains[:, chosen[0]] == 0).any(axis=2)
    for place in range(PLACES):
        for cells in _chunks(chosen & (np.arange(PLAYS) % PLACES == place)):
            yield batch_of(played.positions[cells]), played.gains[cells]


def policy_loss_gradient(weights: Weights, played: PlayedRounds, stage: str) -> Weights:
    """The gradient of the squared error in the gaps between the logits of the cards tried."""
    gradients = Gradients(weights, stage)
    for batch, gains in forked(played, stage):
        forward = PolicyPass(weights, batch, batch.options)
        tables, cards = forward.inputs.rounds, forward.inputs.numbers
        logits, labels = forward.logits[tables, cards], gains[tables, cards] / POINTS_PER_LOGIT
        behind = forward.logits.max(axis=1)[tables] - logits
        shares = ~np.isnan(labels) / (1 + (behind / FOCUS) ** 2)
        errors = logits - np.nan_to_num(labels)
        errors -= (np.bincount(tables, shares * errors) / np.bincount(tables, shares))[tables]
        gradients.add_policy(forward, shares * errors)
    return gradients.sums


def _td_labels(played: PlayedRounds) -> Floats:
    """(table, tricks left, seat): a better guess at the final scores than the forecast was."""
    forecasts = played.forecasts[..., :PLACES]
    labels = np.repeat(forecasts[:, :1], HAND_SIZE + 1, axis=1)
    for left in range(1, HAND_SIZE):
        labels[:, left + 1] = TD_LAMBDA * labels[:, left] + (1 - TD_LAMBDA) * forecasts[:, left]
    return labels


def value_loss_gradient(weights: Weights, played: PlayedRounds, stage: str) -> Weights:
    """Of the squared error in the points to come, and the log loss of their variance."""
    gradients, labels = Gradients(weights, stage), _td_labels(played)
    deals = batch_of(played.positions[:, 0])
    needs, turn = deals.by_seat(deals.needs), np.arange(PLAYS)
    # Every other trick: one says much the same as the next.
    chosen = turn % (2 * PLACES) == np.arange(len(labels))[:, None] % 2 * PLACES
    for tables, turns in _chunks(chosen & (stage == _VALUE_AT)):
        batch = batch_of(played.positions[tables, turns])
        forward = ValuePass(weights, batch, played.seat_models[tables])
        scores = (needs[:, tables] + batch.by_seat(forward.points - batch.needs)).T
        seats = (batch.leader + EACH_PLACE).T % PLACES
        gradient = np.empty((len(batch), PLACES + 1), np.float32)
        errors = scores - labels[tables, batch.tricks_left]
        gradient[:, :PLACES] = np.take_along_axis(errors, seats, 1)
        variance = forward.variance + LEAST_VARIANCE
        square_error = np.square(scores - labels[tables, 0]).mean(axis=1)
        variance_gradient = (1 - square_error / variance) * forward.variance / variance
        # Where the ending is certain, an endless pull toward 0 would blow the weights up.
        variance_gradient *= (variance_gradient < 0) | (forward.variance > LEAST_VARIANCE)
        gradient[:, PLACES] = VARIANCE_WEIGHT * variance_gradient
        gradients.add_value(forward, np.clip(gradient, -8, 8))
    return gradients.sums


def value_error(played: PlayedRounds) -> float:
    """The root of the mean square error of the forecasts, in points."""
    scores = played.forecasts[..., :PLACES]
    return float(np.sqrt(np.square(scores[:, 1:] - scores[:, :1]).mean()))
