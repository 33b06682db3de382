"""Self-play in C, with the networks in 8 bits. The game itself never uses it."""

import ctypes
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES, PLAYS, Batch
from game.bots.features import OPEN_TABLE_INPUTS
from game.bots.holdings import CARDS, RANKS, SUITS
from game.bots.hunches import CARD_HUNCHES, SUIT_HUNCHES
from game.bots.network import SHAPES
from game.bots.race import ENDINGS
from game.rules.view import HAND_SIZE
from tools.training.engine import build

Records = np.ndarray[Any, Any]  # of the engine's structs

_BY_SUIT = 3 * PLACES * SUITS
_SINGLES = 7  # the place, and the fields from `tricks_left` on
_NUMBERS = _BY_SUIT + SUITS + PLACES + _SINGLES
_ROUND = np.dtype([("numbers", "i8", _NUMBERS), ("leans", "f4", (PLACES, SUITS, RANKS))])
_WORDS = np.dtype(
    [
        ("suits", "u4", (SUITS, 4)),
        ("table", "u4", 2),
        ("cards", "u4", CARDS),
        ("numbers", "f4", OPEN_TABLE_INPUTS),
        ("suit_hunches", "f4", (SUITS, SUIT_HUNCHES)),
        ("card_hunches", "f4", (CARDS, CARD_HUNCHES)),
    ]
)


@dataclass(frozen=True, slots=True)
class Played:
    """One round at each table."""

    manners: Floats  # (table, 2, seat): noise in logits, and habit
    moments: Records  # (table, turn): before each card, and after the last. See `batch_of`.
    cards: Ints  # (table, turn)
    forecasts: Floats  # (table, tricks left, 4): each seat's score at the end, then their variance
    gains: Floats  # (table, turn, card): beside the option that was played; NaN if not tried

    @staticmethod
    def joined(parts: Sequence["Played"]) -> "Played":
        names = [field.name for field in fields(Played)]
        return Played(*(np.concatenate([getattr(part, name) for part in parts]) for name in names))


@dataclass(frozen=True, slots=True)
class Inspection:
    """What the engine makes of some rounds, to hold against the game's own code."""

    seat_words: Records
    open_words: Records
    logits: Floats  # (round, card)
    habits: Floats  # (round, card): `medium`'s ratings
    forecasts: Floats  # (round, 4): each seat's points to come, then their variance


def play_tables(
    weights: Weights, deals: Batch, manners: Floats, worths: Floats, seeds: Ints, patience: int
) -> Played:
    """`worths` (table, seat, ending) is what each of the ENDINGS would be worth.

    `patience` is the tricks that are added to the forks of a round's second half.
    """
    size, rows = len(deals), _rows_of(deals)
    moments = np.empty((size, PLAYS + 1), _ROUND)
    cards = np.empty((size, PLAYS), np.int64)
    forecasts = np.empty((size, HAND_SIZE, PLACES + 1), np.float32)
    gains = np.full((size, PLAYS, CARDS), np.nan, np.float32)
    endings, worths, manners = (
        np.ascontiguousarray(each, np.float32) for each in (ENDINGS, worths, manners)
    )
    tables = manners, seeds, np.array([patience], np.int64), endings, worths
    _call("play_tables", weights, rows, *tables, moments, cards, forecasts, gains)
    return Played(manners, moments, cards, forecasts, gains)


def inspect(weights: Weights, batch: Batch, manners: Floats) -> Inspection:
    words = np.zeros((len(batch), 2), _WORDS)
    logits, habits = np.full((2, len(batch), CARDS), -np.inf, np.float32)
    forecasts = np.empty((len(batch), PLACES + 1), np.float32)
    manners = np.ascontiguousarray(manners, np.float32)
    _call("inspect", weights, _rows_of(batch), manners, words, logits, habits, forecasts)
    return Inspection(words[:, 0], words[:, 1], logits, habits, forecasts)


def batch_of(moments: Records) -> Batch:
    """Of rounds with the same place to play."""
    columns = np.ascontiguousarray(moments["numbers"].T)
    by_suit, costs, needs, rest = np.split(columns[1:], np.cumsum([_BY_SUIT, SUITS, PLACES]))
    hands, voids, spared = by_suit.reshape(3, PLACES, SUITS, -1)
    leans = np.ascontiguousarray(np.moveaxis(moments["leans"], 0, -1))
    return Batch(int(columns[0, 0]), hands, voids > 0, spared > 0, leans, costs, needs, *rest)


def _rows_of(batch: Batch) -> Records:
    place, *arrays = (getattr(batch, each.name) for each in fields(Batch) if each.name != "leans")
    columns = [np.full((1, len(batch)), place), *(each.reshape(-1, len(batch)) for each in arrays)]
    rows = np.empty(len(batch), _ROUND)
    rows["numbers"], rows["leans"] = np.concatenate(columns).T, np.moveaxis(batch.leans, -1, 0)
    return rows


def _call(name: str, weights: Weights, rows: Records, *arrays: np.ndarray[Any, Any]) -> None:
    matrices = [np.ascontiguousarray(weights[layer], np.float32) for layer in (*SHAPES, "tells")]
    addresses = np.array([matrix.ctypes.data for matrix in matrices], np.uintp)
    pointers = [ctypes.c_void_p(each.ctypes.data) for each in (addresses, rows, *arrays)]
    getattr(build.library(), name)(ctypes.c_int64(len(rows)), *pointers)
