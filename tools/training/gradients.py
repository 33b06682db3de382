"""Back-propagation through the passes of game.bots.network."""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import SUITS
from game.bots.network import SHAPES, PolicyPass, ValuePass


class Gradients:
    """Sums the gradient of a loss, given its slope at the outputs of each pass."""

    def __init__(self, weights: Weights) -> None:
        self._weights = weights
        self.sums = {name: np.zeros(shape, np.float32) for name, shape in SHAPES.items()}

    def add_policy(self, done: PolicyPass, slope: Floats) -> None:
        """`slope` has one number for each option."""
        inputs = done.inputs
        slope = self._through("policy_out", done.card_2, slope[:, None])
        slope = self._through("policy_card", done.card_1, slope)
        self.sums["policy_from_card"] += inputs.cards.T @ slope
        setting = _sum_into(inputs.slots, slope, len(inputs.suits))
        table = setting.reshape(SUITS, len(done.table), -1).sum(axis=0)
        table = self._through("policy_from_table", done.table, table)
        suits = self._linear("policy_from_suit", done.suit_2, setting)
        _unpool(self._linear("policy_table", done.pooled, table), suits)
        suits *= done.suit_2 > 0
        suits = self._through("policy_suit_2", done.suit_1, suits)
        self.sums["policy_suit_1"] += inputs.suits.T @ suits

    def add_value(self, done: ValuePass, slope: Floats) -> None:
        """`slope` is (round, output): the three shares, then the log of the variance."""
        slope = self._through("value_out", done.table_2, slope)
        slope = self._through("value_table_2", done.table_1, slope)
        suits = np.zeros_like(done.suit_2)
        _unpool(self._linear("value_table_1", done.pooled, slope), suits)
        suits *= done.suit_2 > 0
        suits = self._through("value_suit_2", done.suit_1, suits)
        self.sums["value_suit_1"] += done.inputs.T @ suits

    def _linear(self, name: str, layer: Floats, slope: Floats) -> Floats:
        self.sums[name] += layer.T @ slope
        back: Floats = np.dot(slope, self._weights[name].T)
        return back

    def _through(self, name: str, layer: Floats, slope: Floats) -> Floats:
        """Back through the named weights and the ReLU that made their input."""
        slope = self._linear(name, layer, slope)
        slope *= layer > 0
        return slope


def _unpool(pooled: Floats, suits: Floats) -> None:
    width = suits.shape[1]
    by_suit = suits.reshape(SUITS, -1, width)
    by_suit[0] += pooled[:, :width]
    by_suit[1:] += np.ascontiguousarray(pooled[:, width : 2 * width])


def _sum_into(slots: Ints, rows: Floats, size: int) -> Floats:
    """Like np.add.at for rising slots, but many times faster: no step meets a slot twice."""
    sums = np.zeros((size, rows.shape[1]), np.float32)
    depth = np.arange(len(slots)) - np.searchsorted(slots, slots)
    for step in range(depth.max() + 1):
        chosen = np.flatnonzero(depth == step)
        sums[slots[chosen]] = sums.take(slots[chosen], axis=0) + rows.take(chosen, axis=0)
    return sums
