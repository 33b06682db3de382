"""Back-propagation through the passes of game/bots/network/model.py."""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.bitboards import SUITS
from game.bots.network.model import PolicyPass, ValuePass, layers_of


class Gradients:
    """Sums the gradient of one stage's loss, given that at the outputs of each pass."""

    def __init__(self, weights: Weights, stage: str) -> None:
        self._stage, self._layers = stage, dict(layers_of(weights, stage))
        self._sums = {name: np.zeros_like(layer) for name, layer in self._layers.items()}
        # Only the suits' part of a pooled layer has weights behind it.
        for name in self._layers.keys() & {"glance", "table_1"}:
            self._layers[name] = self._layers[name][: 2 * self._layers["suit_2"].shape[1]]

    @property
    def sums(self) -> dict[str, Floats]:
        return {f"{self._stage}_{name}": total for name, total in self._sums.items()}

    def add_policy(self, forward: PolicyPass, gradient: Floats) -> None:
        """`gradient` has one number for each option, and is that of its rating in points."""
        inputs, rows = forward.inputs, np.flatnonzero(gradient)
        suit_rows, size = inputs.suit_rows[rows], len(forward.table_2)
        gradient = self._through("out", forward.card_3[rows], gradient[rows, None])
        gradient = self._through("card_3", forward.gated[rows], gradient)
        gate = _sum_into(suit_rows, gradient * forward.card_2[rows], SUITS * size)
        gradient = self._through("card_2", forward.card_1[rows], gradient * forward.gate[rows])
        self._add("from_card", inputs.cards[rows], gradient)
        by_suit = _sum_into(suit_rows, gradient, SUITS * size)
        table = self._through("from_table", forward.table_2, _over_suits(by_suit))
        table += self._through("gate", forward.table_2, _over_suits(gate))
        table = self._through("table_2", forward.table_1, table)
        suit_1, suit_2 = forward.suit_1[forward.kinds], forward.suit_2[forward.kinds]
        suits = self._linear("from_suit", suit_2, by_suit)
        _unpool(self._linear("table_1", forward.pooled, table), suits)
        suits *= suit_2 > 0
        self._add("suit_1", inputs.suits, self._through("suit_2", suit_1, suits))

    def add_value(self, forward: ValuePass, gradient: Floats) -> None:
        """`gradient` is (round, output): the three shares, then the log of the variance."""
        gradient = self._through("out", forward.table_2, gradient)
        gradient = self._through("table_2", forward.table_1, gradient)
        pooled = self._linear("table_1", forward.pooled, gradient)
        gated = np.zeros_like(forward.suit_3)
        _unpool(pooled, gated)
        gate = _over_suits(gated * forward.suit_3) * (forward.gate > 0)
        glance = self._through("gate", forward.glance, gate)
        pooled += self._linear("glance", forward.first_pooled, glance)
        gated *= forward.suit_3 > 0
        by_suit = gated.reshape(SUITS, *forward.gate.shape)
        by_suit *= forward.gate
        suits = self._linear("suit_3", forward.suit_2, gated)
        _unpool(pooled, suits)
        suits *= forward.suit_2 > 0
        self._add("suit_1", forward.inputs, self._through("suit_2", forward.suit_1, suits))

    def _add(self, name: str, layer: Floats, gradient: Floats) -> None:
        self._sums[name] += layer.T @ gradient

    def _linear(self, name: str, layer: Floats, gradient: Floats) -> Floats:
        self._add(name, layer, gradient)
        return gradient @ self._layers[name].T

    def _through(self, name: str, layer: Floats, gradient: Floats) -> Floats:
        """Back through the named weights and the ReLU that made their input."""
        gradient = self._linear(name, layer, gradient)
        gradient *= layer > 0
        return gradient


def _over_suits(suits: Floats) -> Floats:
    total: Floats = suits.reshape(SUITS, -1, suits.shape[1]).sum(axis=0)
    return total


def _unpool(pooled: Floats, suits: Floats) -> None:
    width = suits.shape[1]
    by_suit = suits.reshape(SUITS, -1, width)
    by_suit[0] += pooled[:, :width]
    by_suit[1:] += np.ascontiguousarray(pooled[:, width:])


def _sum_into(suit_rows: Ints, rows: Floats, size: int) -> Floats:
    """Like np.add.at for rising `suit_rows`, but many times faster: no step meets one twice."""
    sums = np.zeros((size, rows.shape[1]), np.float32)
    depth = np.arange(len(suit_rows)) - np.searchsorted(suit_rows, suit_rows)
    for step in range(depth.max(initial=-1) + 1):
        chosen = np.flatnonzero(depth == step)
        sums[suit_rows[chosen]] = sums.take(suit_rows[chosen], axis=0) + rows.take(chosen, axis=0)
    return sums
