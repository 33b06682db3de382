"""What a card suggests about the hand that it came from. Nothing here is certain.

Each play adds to the seat's lean toward every other card: half the log of the odds that it holds
that card. The amounts are learnt, and are looked up by a few things about the play and the card.
All of it is public, so a lean is the same for every onlooker and in every sampled world.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bots.arrays import Floats, Ints, Weights
from game.bots.batch import PLACES, Batch, beats
from game.bots.holdings import CARDS, EACH_RANK, KNAVE, RANKS, SUITS, WHOLE_SUIT

# Each thing, and how many values it can take. A card's standing is among the live cards of its
# suit: where it is from the knave, if that is live, and how many are over and under it.
_STANDING = {"knave": 4, "over": 3, "under": 3}
_PLAY = {"place": PLACES, "trump": 2, "follows": 2, "wins": 2, "penalty": 3, **_STANDING}
_CARD = {"gap": 8, "wins": 2, **_STANDING}
_STANDINGS = int(np.prod([*_STANDING.values()]))
# One table of everything would be too thinly filled, so three small ones are added up.
_DEED = ("place", "trump", "follows", "wins")
_TABLES = (
    ((*_DEED, "penalty", "knave"), ("gap", "wins", "knave")),
    ((*_DEED, "over", "under"), ("gap", "over", "under")),
    ((*_DEED, "knave", "over"), ("gap", "knave", "over")),
)


def _narrowed(things: dict[str, int], kept: tuple[str, ...]) -> Ints:
    """For each mix of the things, the number of its mix of those that are kept."""
    values = dict(zip(things, np.indices([*things.values()]).reshape(len(things), -1), strict=True))
    mixes = np.ravel_multi_index([values[name] for name in kept], [things[name] for name in kept])
    return np.asarray(mixes, np.int64)


def _laid_out() -> tuple[Ints, Ints, int]:
    """(table, kind of play) and (table, kind of card), which add up to a cell; and how many."""
    rows, columns, size = [], [], 0
    for of_play, of_card in _TABLES:
        columns.append(_narrowed(_CARD, of_card))
        rows.append(size + _narrowed(_PLAY, of_play) * (columns[-1].max() + 1))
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


_ROWS, _COLUMNS, TELLS = _laid_out()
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
# (place, led suit, card): the first three things of a play, as one number.
_PLACE, _LED, _SUIT = np.indices((PLACES, SUITS, SUITS)).repeat(RANKS, axis=-1)
_DEEDS = _PLACE * 4 + (_SUIT == 0) * 2 + (_SUIT == _LED)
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
    """(table, suit, rank, play): which of the weights say what the play tells of each card."""
    size = len(plays.cards)
    played = plays.cards * size + np.arange(size)
    line, standing = _BY_HOLDING.take(plays.live, axis=0).transpose(2, 0, 3, 1).astype(int, "C")
    line += _SUIT_STARTS
    standing += _WINS.take(np.where(plays.place, plays.top, CARDS), axis=2)
    cards = _GAPS.take(line - line.take(played)) + standing
    cells: Ints = _COLUMNS.take(cards, axis=1)
    deeds = _DEEDS[plays.place, plays.led, plays.cards]
    cells += _ROWS_BY[:, deeds, np.minimum(plays.penalty, 2), standing.take(played)][:, None, None]
    return cells


def leans_of(weights: Weights, plays: Plays) -> Floats:
    """(suit, rank, play). What it says of a card that is gone means nothing."""
    leans: Floats = weights["tells"].take(cells_of(plays)).sum(axis=0)
    return leans


def play_in_sight(weights: Weights, batch: Batch, cards: Ints) -> None:
    """`Batch.play`, with the other seats drawing their conclusions."""
    batch.leans[batch.place] += leans_of(weights, Plays.of(batch, cards))
    batch.play(cards)
