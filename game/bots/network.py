"""The two networks. Each reads the four suits with shared weights, then the table as a whole.

The policy rates the cards of the seat that is to play, from what that seat knows. The value looks
at three open hands, so it only ever meets sampled worlds. In both, a gate lets the table say how
much each thing about a suit or a card matters. A pass keeps its layers for training, which has a
copy of the passes and their inputs in tools/training/engine/.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from game.bots import features
from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES, Batch
from game.bots.cancellation import check_cancelled
from game.bots.holdings import CARDS, RANKS, SUITS, decks_of, highest_of
from game.bots.standings import RACE_INPUTS

POLICY_LAYERS = {
    "suit_1": (features.SUIT_INPUTS, 96),
    "suit_2": (96, 96),
    "table_1": (2 * 96 + features.TRICK_INPUTS + RACE_INPUTS, 192),
    "table_2": (192, 128),
    "from_table": (128, 96),
    "from_suit": (96, 96),
    "from_card": (features.CARD_INPUTS, 96),
    "card_2": (96, 96),
    "gate": (128, 96),
    "card_3": (96, 32),
    "out": (32, 1),
}
VALUE_LAYERS = {
    "suit_1": (features.OPEN_SUIT_INPUTS, 160),
    "suit_2": (160, 128),
    "glance": (2 * 128 + features.OPEN_TABLE_INPUTS, 96),
    "gate": (96, 128),
    "suit_3": (128, 128),
    "table_1": (2 * 128 + features.OPEN_TABLE_INPUTS, 192),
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
POINTS_PER_LOGIT = 0.04  # the policy is taught how much better one card is than another
STEADY_WHIM = 1.0  # a seat with more noise than this, in logits, was loose in training
CHUNK = 512  # rounds in one pass: fewer waste time on calls, and more overflow the cache

_NAMES = {stage: [(layer, f"{stage}_{layer}") for layer in LAYERS[stage]] for stage in LAYERS}
_ZEROS = {width: np.zeros(width, np.float32) for _, width in SHAPES.values()}
# In double precision, rows that differ all but never give the same product with this.
_FINGERPRINT = np.random.default_rng(0).random(features.SUIT_INPUTS)

# glibc hands freed memory back to the system, and faults it in again on the next pass, until it
# has seen one large block freed. This one is never touched, so it costs nothing.
np.empty(8 << 20, np.uint8)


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


def _kinds_of(suits: Floats) -> tuple[Ints, Ints]:
    """One row of each kind, and each row's kind. A suit often looks the same in many worlds."""
    if len(suits) == SUITS:  # one round: `hard` has no time to look
        return np.arange(SUITS), np.arange(SUITS)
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
        self.inputs = inputs = features.seat_inputs(batch, options)
        firsts, self.kinds = _kinds_of(inputs.suits)  # the suits' layers have a row for each kind
        self.suit_1 = _relu(inputs.suits.take(firsts, axis=0) @ layers["suit_1"])
        self.suit_2 = _relu(self.suit_1 @ layers["suit_2"])
        self.pooled = _pooled(self.suit_2.take(self.kinds, axis=0), inputs.table)
        self.table_1 = _relu(_in_halves(self.pooled, layers["table_1"]))
        self.table_2 = _relu(self.table_1 @ layers["table_2"])
        card = inputs.cards @ layers["from_card"]
        card += (self.suit_2 @ layers["from_suit"]).take(self.kinds[inputs.slots], axis=0)
        card += (self.table_2 @ layers["from_table"]).take(inputs.rounds, axis=0)
        self.card_1 = _relu(card)
        self.card_2 = _relu(self.card_1 @ layers["card_2"])
        self.gate = _relu(self.table_2 @ layers["gate"] + 1).take(inputs.rounds, axis=0)
        self.gated = self.card_2 * self.gate
        self.card_3 = _relu(self.gated @ layers["card_3"])
        points = self.card_3 @ layers["out"][:, 0]
        self.logits = np.full((len(batch), CARDS), -np.inf, np.float32)
        self.logits[inputs.rounds, inputs.numbers] = points / POINTS_PER_LOGIT


class ValuePass:
    def __init__(self, weights: Weights, batch: Batch, manners: Floats) -> None:
        """`manners` is (round, 2, seat): each seat's noise in logits, and then its habit."""
        check_cancelled()
        layers = layers_of(weights, value_stage(batch.tricks_left[0]))
        self.inputs = features.open_inputs(batch)
        self.suit_1 = _relu(self.inputs @ layers["suit_1"])
        self.suit_2 = _relu(self.suit_1 @ layers["suit_2"])
        table = features.open_table_inputs(batch, manners)
        self.first_pooled = _pooled(self.suit_2, table)
        self.glance = _relu(_in_halves(self.first_pooled, layers["glance"]))
        self.gate = _relu(self.glance @ layers["gate"] + 1)
        self.suit_3 = _relu(self.suit_2 @ layers["suit_3"])
        gated = self.suit_3.reshape(SUITS, len(batch), -1) * self.gate
        self.pooled = _pooled(gated, table)
        self.pooled[:, : -table.shape[1]] += self.first_pooled[:, : -table.shape[1]]
        self.table_1 = _relu(_in_halves(self.pooled, layers["table_1"]))
        self.table_2 = _relu(self.table_1 @ layers["table_2"])
        out = (self.table_2 @ layers["out"]).T
        shares = out[:PLACES] - out[:PLACES].mean(axis=0)
        # By place: the points still to come, and how far off that is likely to be.
        self.points: Floats = shares + (batch.points_left / PLACES).astype(np.float32)
        self.variance: Floats = np.exp(np.clip(out[PLACES], -4, 4))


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
        options = turn.options.take(rounds, axis=1)
        yield rounds, PolicyPass(weights, batch.take(rounds), options).logits


def best_cards(weights: Weights, batch: Batch) -> Ints:
    """In each round, the option that is rated highest."""
    turn = Turn.of(batch)
    cards = turn.lowest
    for rounds, logits in rated_options(weights, batch, turn):
        cards[rounds] = logits.argmax(axis=1)
    return cards


def whims_for(rounds: int, rng: np.random.Generator) -> Floats:
    """Gumbel noise: with it, the highest logit is a draw from the softmax."""
    whims: Floats = -np.log(rng.standard_exponential((rounds, CARDS), np.float32) + 1e-20)
    return whims


def ranked_options(weights: Weights, seen: Batch) -> dict[int, float]:
    """For a batch of one round: each option's logit, best first."""
    options = seen.options_of_one
    deck = sum(holding << RANKS * suit for suit, holding in enumerate(options))
    if deck.bit_count() == 1:
        return {deck.bit_length() - 1: 0.0}
    done = PolicyPass(weights, seen, np.array(options)[:, None])
    logits = done.logits[0].tolist()
    cards = sorted(done.inputs.numbers.tolist(), key=lambda card: -logits[card])
    return {card: logits[card] for card in cards}


def softmax(logits: Floats, axis: int) -> Floats:
    odds = np.exp(logits - logits.max(axis=axis, keepdims=True))
    shares: Floats = odds / odds.sum(axis=axis, keepdims=True)
    return shares
