"""Self-play in C, with the networks in 8 bits. It knows the standard rules only."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch.bitboards import CARDS, RANKS, SUITS
from game.bots.batch.rounds import PLACES, PLAYS, Batch
from game.bots.network.inputs.card_odds import CARD_ODDS, SUIT_ODDS
from game.bots.network.inputs.value_inputs import OPEN_TABLE_INPUTS
from game.bots.network.model import SHAPES
from game.rules.view import HAND_SIZE
from tools.training.engine import build

Records = np.ndarray[Any, Any]  # of the engine's structs

_BY_SUIT = 3 * PLACES * SUITS
_SINGLES = 7  # the place, and the fields from `tricks_left` to `penalty`
_NUMBERS = _BY_SUIT + SUITS + PLACES + _SINGLES
_ROUND = np.dtype([("numbers", "i8", _NUMBERS), ("evidence", "f4", (PLACES, SUITS, RANKS))])
_INPUTS = np.dtype(
    [
        ("suits", "u4", (SUITS, 4)),
        ("table", "u4", 2),
        ("cards", "u4", CARDS),
        ("numbers", "f4", OPEN_TABLE_INPUTS),
        ("suit_odds", "f4", (SUITS, SUIT_ODDS)),
        ("card_odds", "f4", (CARDS, CARD_ODDS)),
    ]
)


@dataclass(frozen=True, slots=True)
class PlayedRounds:
    """One round at each table."""

    seat_models: Floats  # (table, 2, seat): noise in logits, and medium share
    positions: Records  # (table, turn): before each card, and after the last. See `batch_of`.
    cards: Ints  # (table, turn)
    forecasts: Floats  # (table, tricks left, 4): each seat's score at the end, then their variance
    gains: Floats  # (table, turn, card): beside the option that was played; NaN if not tried

    @staticmethod
    def joined(parts: Sequence["PlayedRounds"]) -> "PlayedRounds":
        names = [field.name for field in fields(PlayedRounds)]
        return PlayedRounds(
            *(np.concatenate([getattr(part, name) for part in parts]) for name in names)
        )


@dataclass(frozen=True, slots=True)
class Inspection:
    """What the engine makes of some rounds, to hold against the game's own code."""

    seat_inputs: Records
    open_inputs: Records
    logits: Floats  # (round, card)
    medium_ratings: Floats  # (round, card)
    forecasts: Floats  # (round, 4): each seat's points to come, then their variance


def play_tables(
    weights: Weights,
    deals: Batch,
    seat_models: Floats,
    worths: Floats,
    seeds: Ints,
    extra_depth: int,
) -> PlayedRounds:
    """`worths` (table, seat, ending) is what each of the ENDINGS would be worth.

    `extra_depth` is the tricks that are added to the forks of a round's second half.
    """
    size, rows = len(deals), _rows_of(deals)
    positions = np.empty((size, PLAYS + 1), _ROUND)
    cards = np.empty((size, PLAYS), np.int64)
    forecasts = np.empty((size, HAND_SIZE, PLACES + 1), np.float32)
    gains = np.full((size, PLAYS, CARDS), np.nan, np.float32)
    endings, worths, seat_models = (
        np.ascontiguousarray(each, np.float32) for each in (build.ENDINGS, worths, seat_models)
    )
    tables = seat_models, seeds, np.array([extra_depth], np.int64), endings, worths
    _call("play_tables", weights, rows, *tables, positions, cards, forecasts, gains)
    return PlayedRounds(seat_models, positions, cards, forecasts, gains)


def inspect(weights: Weights, batch: Batch, seat_models: Floats) -> Inspection:
    inputs = np.zeros((len(batch), 2), _INPUTS)
    logits, medium_ratings = np.full((2, len(batch), CARDS), -np.inf, np.float32)
    forecasts = np.empty((len(batch), PLACES + 1), np.float32)
    seat_models = np.ascontiguousarray(seat_models, np.float32)
    _call(
        "inspect", weights, _rows_of(batch), seat_models, inputs, logits, medium_ratings, forecasts
    )
    return Inspection(inputs[:, 0], inputs[:, 1], logits, medium_ratings, forecasts)


def batch_of(positions: Records) -> Batch:
    """Of rounds with the same place to play."""
    columns = np.ascontiguousarray(positions["numbers"].T)
    by_suit, costs, needs, rest = np.split(columns[1:], np.cumsum([_BY_SUIT, SUITS, PLACES]))
    hands, voids, spared = by_suit.reshape(3, PLACES, SUITS, -1)
    evidence = np.ascontiguousarray(np.moveaxis(positions["evidence"], 0, -1))
    place, no_kitty = int(columns[0, 0]), np.zeros(len(positions), np.int64)
    return Batch(place, hands, voids > 0, spared > 0, evidence, costs, needs, *(*rest, no_kitty))


def _rows_of(batch: Batch) -> Records:
    names = [field.name for field in fields(Batch) if field.name not in ("evidence", "kitty")]
    place, *arrays = (getattr(batch, name) for name in names)
    columns = [np.full((1, len(batch)), place), *(each.reshape(-1, len(batch)) for each in arrays)]
    rows = np.empty(len(batch), _ROUND)
    rows["numbers"], rows["evidence"] = (
        np.concatenate(columns).T,
        np.moveaxis(batch.evidence, -1, 0),
    )
    return rows


def _call(name: str, weights: Weights, rows: Records, *arrays: np.ndarray[Any, Any]) -> None:
    matrices = [np.ascontiguousarray(weights[layer], np.float32) for layer in (*SHAPES, "tells")]
    addresses = np.array([matrix.ctypes.data for matrix in matrices], np.uintp)
    pointers = [ctypes.c_void_p(each.ctypes.data) for each in (addresses, rows, *arrays)]
    getattr(build.library(), name)(ctypes.c_int64(len(rows)), *pointers)
