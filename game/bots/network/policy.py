"""The policy's opinion of the options in a batch."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.bitboards import decks_of, highest_of
from game.bots.batch.medium_ratings import kitty_risks
from game.bots.batch.rounds import Batch
from game.bots.network.model import CHUNK, POINTS_PER_LOGIT, PolicyPass


@dataclass(frozen=True, slots=True)
class Turn:
    """The options of the seat that is to play, and the rounds in which there are several."""

    options: Ints
    lowest: Ints  # one of them: the only one, in the other rounds
    open_rounds: Ints

    @staticmethod
    def of(batch: Batch) -> "Turn":
        options = batch.options
        deck = decks_of(options)
        return Turn(options, highest_of(deck & -deck), np.flatnonzero(deck & deck - 1))


def rated_options(weights: Weights, batch: Batch, turn: Turn) -> Iterator[tuple[Ints, Floats]]:
    """The rounds with a choice, some at a time, and their logits: -inf for what is no option."""
    for start in range(0, len(turn.open_rounds), CHUNK):
        rounds = turn.open_rounds[start : start + CHUNK]
        chunk = batch.take(rounds)
        forward = PolicyPass(weights, chunk, turn.options.take(rounds, axis=1))
        if chunk.kitty.any():
            # The policy was trained without this house rule, so it borrows `medium`'s fear of it.
            cells = forward.inputs.rounds, forward.inputs.numbers
            forward.logits[cells] += kitty_risks(chunk, *cells) / POINTS_PER_LOGIT
        yield rounds, forward.logits


def option_logits(weights: Weights, position: Batch) -> dict[int, float]:
    """For a batch of one round: each option's logit."""
    turn = Turn.of(position)
    for _, (logits,) in rated_options(weights, position, turn):
        return {int(card): float(logits[card]) for card in np.flatnonzero(np.isfinite(logits))}
    return {int(turn.lowest[0]): 0.0}
