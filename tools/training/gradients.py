"""Back-propagation through the passes of game.bots.network."""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.holdings import SUITS
from game.bots.network import PolicyPass, ValuePass, layers_of


class Gradients:
    """Sums the gradient of one stage's loss, given its slope at the outputs of each pass."""

    def __init__(self, weights: Weights, stage: str) -> None:
        self._stage, self._layers = stage, dict(layers_of(weights, stage))
        self._sums = {name: np.zeros_like(layer) for name, layer in self._layers.items()}
        # Only the suits' part of a pooled layer has weights behind it.
        for name in self._layers.keys() & {"glance", "table_1"}:
            self._layers[name] = self._layers[name][: 2 * self._layers["suit_2"].shape[1]]

    @property
    def sums(self) -> dict[str, Floats]:
        return {f"{self._stage}_{name}": total for name, total in self._sums.items()}

    def add_policy(self, done: PolicyPass, slope: Floats) -> None:
        """`slope` has one number for each option, and is that of its rating in points."""
        inputs, taught = done.inputs, np.flatnonzero(slope)
        slots, size = inputs.slots[taught], len(done.table_2)
        slope = self._through("out", done.card_3[taught], slope[taught, None])
        slope = self._through("card_3", done.gated[taught], slope)
        gate = _sum_into(slots, slope * done.card_2[taught], SUITS * size)
        slope = self._through("card_2", done.card_1[taught], slope * done.gate[taught])
        self._add("from_card", inputs.cards[taught], slope)
        setting = _sum_into(slots, slope, SUITS * size)
        table = self._through("from_table", done.table_2, _over_suits(setting))
        table += self._through("gate", done.table_2, _over_suits(gate))
        table = self._through("table_2", done.table_1, table)
        suit_1, suit_2 = done.suit_1[done.kinds], done.suit_2[done.kinds]
        suits = self._linear("from_suit", suit_2, setting)
        _unpool(self._linear("table_1", done.pooled, table), suits)
        suits *= suit_2 > 0
        self._add("suit_1", inputs.suits, self._through("suit_2", suit_1, suits))

    def add_value(self, done: ValuePass, slope: Floats) -> None:
        """`slope` is (round, output): the three shares, then the log of the variance."""
        slope = self._through("out", done.table_2, slope)
        slope = self._through("table_2", done.table_1, slope)
        pooled, gated = self._linear("table_1", done.pooled, slope), np.zeros_like(done.suit_3)
        _unpool(pooled, gated)
        gate = _over_suits(gated * done.suit_3) * (done.gate > 0)
        glance = self._through("gate", done.glance, gate)
        pooled += self._linear("glance", done.first_pooled, glance)
        gated *= done.suit_3 > 0
        by_suit = gated.reshape(SUITS, *done.gate.shape)
        by_suit *= done.gate
        suits = self._linear("suit_3", done.suit_2, gated)
        _unpool(pooled, suits)
        suits *= done.suit_2 > 0
        self._add("suit_1", done.inputs, self._through("suit_2", done.suit_1, suits))

    def _add(self, name: str, layer: Floats, slope: Floats) -> None:
        self._sums[name] += layer.T @ slope

    def _linear(self, name: str, layer: Floats, slope: Floats) -> Floats:
        self._add(name, layer, slope)
        return slope @ self._layers[name].T

    def _through(self, name: str, layer: Floats, slope: Floats) -> Floats:
        """Back through the named weights and the ReLU that made their input."""
        slope = self._linear(name, layer, slope)
        slope *= layer > 0
        return slope


def _over_suits(suits: Floats) -> Floats:
    total: Floats = suits.reshape(SUITS, -1, suits.shape[1]).sum(axis=0)
    return total


def _unpool(pooled: Floats, suits: Floats) -> None:
    width = suits.shape[1]
    by_suit = suits.reshape(SUITS, -1, width)
    by_suit[0] += pooled[:, :width]
    by_suit[1:] += np.ascontiguousarray(pooled[:, width:])


def _sum_into(slots: Ints, rows: Floats, size: int) -> Floats:
    """Like np.add.at for rising slots, but many times faster: no step meets a slot twice."""
    sums = np.zeros((size, rows.shape[1]), np.float32)
    depth = np.arange(len(slots)) - np.searchsorted(slots, slots)
    for step in range(depth.max(initial=-1) + 1):
        chosen = np.flatnonzero(depth == step)
        sums[slots[chosen]] = sums.take(slots[chosen], axis=0) + rows.take(chosen, axis=0)
    return sums
