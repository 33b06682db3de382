"""The two networks. Each reads the four suits with shared weights, then the table as a whole.

The policy rates the cards of the seat that is to play, from what that seat knows. The value looks
at three open hands, so it only ever meets sampled worlds. In both, a gate lets the table say how
much each thing about a suit or a card matters.
"""

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.bitboards import CARDS, SUITS
from game.bots.batch.rounds import PLACES, Batch
from game.bots.cancellation import check_cancelled
from game.bots.network.inputs.policy_inputs import (
    CARD_INPUTS,
    SUIT_INPUTS,
    TABLE_INPUTS,
    seat_inputs,
)
from game.bots.network.inputs.value_inputs import (
    OPEN_SUIT_INPUTS,
    OPEN_TABLE_INPUTS,
    open_inputs,
    open_table_inputs,
)

POLICY_LAYERS = {
    "suit_1": (SUIT_INPUTS, 96),
    "suit_2": (96, 96),
    "table_1": (2 * 96 + TABLE_INPUTS, 192),
    "table_2": (192, 128),
    "from_table": (128, 96),
    "from_suit": (96, 96),
    "from_card": (CARD_INPUTS, 96),
    "card_2": (96, 96),
    "gate": (128, 96),
    "card_3": (96, 32),
    "out": (32, 1),
}
VALUE_LAYERS = {
    "suit_1": (OPEN_SUIT_INPUTS, 160),
    "suit_2": (160, 128),
    "glance": (2 * 128 + OPEN_TABLE_INPUTS, 96),  # a first pooling, which sets the gate
    "gate": (96, 128),
    "suit_3": (128, 128),
    "table_1": (2 * 128 + OPEN_TABLE_INPUTS, 192),
    "table_2": (192, 96),
    "out": (96, PLACES + 1),
}
# Each stage of a round has weights of its own, which adds knowledge and no time.
LATE, LATER, LAST = 8, 6, 4  # tricks left: the endings are the hardest to learn
POLICIES = tuple(
    f"{phase}_{part}" for phase in ("early", "late", "later", "last") for part in ("lead", "follow")
)
VALUES = ("early_value", "late_value")
LAYERS = dict.fromkeys(POLICIES, POLICY_LAYERS) | dict.fromkeys(VALUES, VALUE_LAYERS)
SHAPES = {
    f"{stage}_{layer}": shape for stage, layers in LAYERS.items() for layer, shape in layers.items()
}
POINTS_PER_LOGIT = 0.04  # the policy learns how much better one card is than another
STEADY_NOISE = 1.0  # a seat with more noise than this, in logits, was loose in training
CHUNK = 512  # rounds in one pass: fewer waste time on calls, and more overflow the cache

_NAMES = {stage: [(layer, f"{stage}_{layer}") for layer in LAYERS[stage]] for stage in LAYERS}
_ZEROS = {width: np.zeros(width, np.float32) for _, width in SHAPES.values()}
# In double precision, rows that differ all but never give the same product with this.
_FINGERPRINT = np.random.default_rng(0).random(SUIT_INPUTS)


def policy_stage(tricks_left: int, place: int) -> str:
    phase = sum(int(tricks_left) <= first for first in (LATE, LATER, LAST))
    return POLICIES[2 * phase + (place > 0)]


def value_stage(tricks_left: int) -> str:
    return VALUES[int(tricks_left <= LATE)]


def layers_of(weights: Weights, stage: str) -> Weights:
    return {layer: weights[name] for layer, name in _NAMES[stage]}


def _relu(layer: Floats) -> Floats:
    # Against a row of zeros NumPy takes its vector path, which it does not for a lone 0.
    return np.maximum(layer, _ZEROS[layer.shape[1]], out=layer)


def _in_halves(layer: Floats, weights: Floats) -> Floats:
    """The product. With over 200 inputs at once, OpenBLAS on a Zen 1 is three times slower."""
    half = len(weights) // 2
    product: Floats = layer[:, :half] @ weights[:half]
    product += layer[:, half:] @ weights[half:]
    return product


def kinds_of(suits: Floats) -> tuple[Ints, Ints]:
    """One row of each kind, and each row's kind. A suit often looks the same in many worlds."""
    _, firsts, kinds = np.unique(suits @ _FINGERPRINT, return_index=True, return_inverse=True)
    return firsts, kinds


def _pooled(suits: Floats, extra: Floats) -> Floats:
    """The trump suit, the sum of the side suits, and whatever else is known."""
    by_suit = suits.reshape(SUITS, len(extra), -1)
    return np.concatenate([by_suit[0], by_suit[1] + by_suit[2] + by_suit[3], extra], axis=1)


class PolicyPass:
    def __init__(self, weights: Weights, batch: Batch, options: Ints) -> None:
        """The rounds of the batch must all be at the same stage."""
        check_cancelled()
        layers = layers_of(weights, policy_stage(batch.tricks_left[0], batch.place))
        self.inputs = inputs = seat_inputs(batch, options)
        firsts, kinds = kinds_of(inputs.suits)  # the suits' layers have a row for each kind
        suit_1 = _relu(inputs.suits.take(firsts, axis=0) @ layers["suit_1"])
        suit_2 = _relu(suit_1 @ layers["suit_2"])
        pooled = _pooled(suit_2.take(kinds, axis=0), inputs.table)
        table_1 = _relu(_in_halves(pooled, layers["table_1"]))
        table_2 = _relu(table_1 @ layers["table_2"])
        card = inputs.cards @ layers["from_card"]
        card += (suit_2 @ layers["from_suit"]).take(kinds[inputs.suit_rows], axis=0)
        card += (table_2 @ layers["from_table"]).take(inputs.rounds, axis=0)
        card_1 = _relu(card)
        card_2 = _relu(card_1 @ layers["card_2"])
        gate = _relu(table_2 @ layers["gate"] + 1).take(inputs.rounds, axis=0)
        gated = card_2 * gate
        card_3 = _relu(gated @ layers["card_3"])
        points = card_3 @ layers["out"][:, 0]
        self.logits = np.full((len(batch), CARDS), -np.inf, np.float32)
        self.logits[inputs.rounds, inputs.numbers] = points / POINTS_PER_LOGIT


class ValuePass:
    def __init__(self, weights: Weights, batch: Batch, seat_models: Floats) -> None:
        """`seat_models` is (round, 2, seat): each seat's noise in logits, and its medium share."""
        check_cancelled()
        layers = layers_of(weights, value_stage(batch.tricks_left[0]))
        suit_1 = _relu(open_inputs(batch) @ layers["suit_1"])
        suit_2 = _relu(suit_1 @ layers["suit_2"])
        table = open_table_inputs(batch, seat_models)
        first_pooled = _pooled(suit_2, table)
        glance = _relu(_in_halves(first_pooled, layers["glance"]))
        gate = _relu(glance @ layers["gate"] + 1)
        suit_3 = _relu(suit_2 @ layers["suit_3"])
        gated = suit_3.reshape(SUITS, len(batch), -1) * gate
        pooled = _pooled(gated, table)
        pooled[:, : -table.shape[1]] += first_pooled[:, : -table.shape[1]]
        table_1 = _relu(_in_halves(pooled, layers["table_1"]))
        table_2 = _relu(table_1 @ layers["table_2"])
        out = (table_2 @ layers["out"]).T
        shares = out[:PLACES] - out[:PLACES].mean(axis=0)
        # By place: the points still to come, and how far off that is likely to be.
        self.points: Floats = shares + (batch.points_left / PLACES).astype(np.float32)
        self.variance: Floats = np.exp(np.clip(out[PLACES], -4, 4))
