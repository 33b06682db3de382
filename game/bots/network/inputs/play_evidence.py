"""What a card suggests about the hand that it came from. Nothing here is certain.

Each play adds to the evidence that the seat holds each other card, in halves of log odds. The
amounts are learnt, and are looked up by a few features of the play and the card. All of it is
public, so the evidence is the same for every onlooker and in every sampled world.
"""

from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.bitboards import CARDS, EACH_RANK, KNAVE, RANKS, SUITS, WHOLE_SUIT
from game.bots.batch.from_view import replayed
from game.bots.batch.rounds import PLACES, Batch, beats
from game.rules import SeatView

# Each feature, and how many values it can take. A card's standing is among the live cards of its
# suit: where it is from the knave, if that is live, and how many are over and under it.
_STANDING = {"knave": 4, "over": 3, "under": 3}
_PLAY = {"place": PLACES, "trump": 2, "follows": 2, "wins": 2, "penalty": 3, **_STANDING}
_CARD = {"gap": 8, "wins": 2, **_STANDING}
_STANDINGS = int(np.prod([*_STANDING.values()]))
# One table of everything would be too thinly filled, so three small ones are added up.
_ACTION = ("place", "trump", "follows", "wins")
_TABLES = (
    ((*_ACTION, "penalty", "knave"), ("gap", "wins", "knave")),
    ((*_ACTION, "over", "under"), ("gap", "over", "under")),
    ((*_ACTION, "knave", "over"), ("gap", "knave", "over")),
)


def _projected(features: dict[str, int], kept: tuple[str, ...]) -> Ints:
    """For each combination of the features, its index among those of the kept features."""
    grid = np.indices([*features.values()]).reshape(len(features), -1)
    values = dict(zip(features, grid, strict=True))
    sizes = [features[name] for name in kept]
    return np.asarray(np.ravel_multi_index([values[name] for name in kept], sizes), np.int64)


def _table_layout() -> tuple[Ints, Ints, int]:
    """(table, kind of play) and (table, kind of card), which add up to a cell; and how many."""
    rows, columns, size = [], [], 0
    for of_play, of_card in _TABLES:
        columns.append(_projected(_CARD, of_card))
        rows.append(size + _projected(_PLAY, of_play) * (columns[-1].max() + 1))
        size = int(rows[-1].max() + columns[-1].max() + 1)
    return np.array(rows), np.array(columns), size


def _by_holding() -> NDArray[np.uint8]:
    """(live holding, 2, rank): how many cards are under the rank, and its standing."""
    live = np.arange(WHOLE_SUIT + 1)
    under = np.bitwise_count(live & (1 << EACH_RANK) - 1)
    over = np.bitwise_count(live >> EACH_RANK + 1)
    knave = (live >> KNAVE & 1) * (2 + np.sign(EACH_RANK - KNAVE))
    none_few_many = np.minimum([(over + 1) // 2, (under + 1) // 2], 2)
    standing = np.ravel_multi_index([knave, *none_few_many], [*_STANDING.values()])
    return np.array([under, standing], np.uint8).transpose(2, 0, 1).copy()


_ROWS, _COLUMNS, EVIDENCE_CELLS = _table_layout()
_BY_HOLDING = _by_holding()
# The live cards stand in a line, with the suits far apart and the trumps furthest. The gap from the
# played card is 0 for another side suit, 1 for trumps, and 2 to 7 within its own suit.
_SUIT_STARTS = np.array([0, 128, 160, 192])[:, None, None]
_STEPS = np.arange(512) - 512 * (np.arange(512) > 255)  # a negative one counts from the end
_GAPS = np.where(abs(_STEPS) < RANKS, 5 + np.clip(_STEPS, -3, 3) - (_STEPS > 0), _STEPS < -100)
_GAPS *= 2 * _STANDINGS  # this and the wins are scaled to add up to a kind of card
# (card, top card): the last column is for a trick that has not been led.
_BEATS = np.pad(beats(np.arange(CARDS)[:, None], np.arange(CARDS)), ((0, 0), (0, 1)))
_WINS = _BEATS.reshape(SUITS, RANKS, -1) * _STANDINGS
# (place, led suit, card): the first three features of a play, as one number.
_PLACE, _LED, _SUIT = np.indices((PLACES, SUITS, SUITS)).repeat(RANKS, axis=-1)
_ACTIONS = _PLACE * 4 + (_SUIT == 0) * 2 + (_SUIT == _LED)
# (table, that number, penalty, whether it wins and its standing)
_ROWS_BY = _ROWS.reshape(len(_TABLES), -1, 2, 3, _STANDINGS).swapaxes(2, 3)
_ROWS_BY = _ROWS_BY.reshape(len(_TABLES), -1, 3, 2 * _STANDINGS)


class Plays(NamedTuple):
    """Some cards, each with the trick as it stood before it."""

    cards: Ints
    place: Ints | int
    led: Ints
    top: Ints
    penalty: Ints
    live: Ints  # (suit, play): with the card itself

    @staticmethod
    def of(batch: Batch, cards: Ints) -> "Plays":
        return Plays(cards, batch.place, batch.led, batch.top, batch.penalty, batch.live)


def cells_of(plays: Plays) -> Ints:
    """(table, suit, rank, play): which of the weights say what the play suggests of each card."""
    size = len(plays.cards)
    played = plays.cards * size + np.arange(size)
    line, standing = _BY_HOLDING.take(plays.live, axis=0).transpose(2, 0, 3, 1).astype(int, "C")
    line += _SUIT_STARTS
    standing += _WINS.take(np.where(plays.place, plays.top, CARDS), axis=2)
    cards = _GAPS.take(line - line.take(played)) + standing
    cells: Ints = _COLUMNS.take(cards, axis=1)
    actions = _ACTIONS[plays.place, plays.led, plays.cards]
    cells += _ROWS_BY[:, actions, np.minimum(plays.penalty, 2), standing.take(played)][
        :, None, None
    ]
    return cells


def evidence_of(weights: Weights, plays: Plays) -> Floats:
    """(suit, rank, play). What it says of a card that is gone means nothing."""
    evidence: Floats = weights["evidence"].take(cells_of(plays)).sum(axis=0)
    return evidence


def play_with_evidence(weights: Weights, batch: Batch, cards: Ints) -> None:
    """`Batch.play`, which also adds what the cards suggest to `batch.evidence`."""
    batch.evidence[batch.place] += evidence_of(weights, Plays.of(batch, cards))
    batch.play(cards)


def position_of(weights: Weights, view: SeatView) -> Batch:
    """The view as a batch of one round, with the evidence of its plays."""
    return replayed(view, partial(play_with_evidence, weights))
