"""Make the Caravan's book of fair deals: those whose par lies in a band.

Par is the geometric mean of the player's takings, without charms, in a few playouts. `medium`
plays every seat of them, with some noise in its ratings so that they differ.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

import numpy as np

from game.bots.arrays import Doubles, Ints
from game.bots.batch.bitboards import (
    CARDS,
    CARDS_UNDER,
    KNAVE,
    RANKS,
    costs_under,
    deck_of,
    decks_of,
    holdings_of,
)
from game.bots.batch.medium_ratings import medium_ratings
from game.bots.batch.rounds import PLACES, Batch
from game.caravan.content.basics import GIFT_LOAD
from game.caravan.deals import BOOK_FILE, KNAVE_TURNED_UP, PLAIN, numbered_deal
from game.caravan.effects.events import LEAST_POINTS
from game.caravan.effects.taken import load_of
from game.rules import Round, Rules, Suit
from game.rules.house_rules import STANDARD
from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import PLAYER, SEATS, left_of
from game.rules.view import HAND_SIZE

BAND = (550, 1000)
PLAYOUTS = 8
NOISE = 0.08  # in points
CHUNK = 500  # deals that are played at once
# Each length is a prime: see `deal_for`.
CHAPTERS = {PLAIN: (2503, STANDARD), KNAVE_TURNED_UP: (251, Rules(last_trick_takes_turned_up=True))}
_LOADS = np.array([load_of(card) for card in CARDS_UNDER[Suit.SPADES]])


def play_out(rounds: Sequence[Round], noise: np.random.Generator) -> tuple[Ints, Ints]:
    """The cards as (play, round), and the player's takings in each round."""
    batch, each = _dealt(rounds), np.arange(len(rounds))
    load, plays = np.zeros(len(rounds), np.int64), []
    for _ in range(HAND_SIZE):
        my_place = (PLAYER - batch.leader) % PLACES
        trick = np.array([_play(batch, noise) for _ in range(PLACES)])
        suit, rank = np.divmod(trick[my_place, each], RANKS)
        gift = GIFT_LOAD * (rank == KNAVE) * batch.costs[suit, each]
        load += np.where(batch.leader == PLAYER, _LOADS[trick].sum(axis=0), gift)
        plays.append(trick)
    points = DEFAULT_TARGET - batch.by_seat(batch.needs)[PLAYER]
    return np.concatenate(plays), load * np.maximum(points, LEAST_POINTS)


def pars(rounds: Sequence[Round], noise: np.random.Generator) -> Doubles:
    _, takings = play_out([round_ for round_ in rounds for _ in range(PLAYOUTS)], noise)
    logs = np.log(np.maximum(takings, 1)).reshape(-1, PLAYOUTS)
    means: Doubles = np.exp(logs.mean(axis=1))
    return means


def fair_shuffles(rules: Rules) -> Iterator[int]:
    """A knave is turned up in all of them or in none, as the rules want."""
    noise = np.random.default_rng(0)
    deals = ((shuffle, numbered_deal(shuffle, rules)) for shuffle in count(1))
    fitting = (it for it in deals if it[1].turned_up.is_knave == rules.last_trick_takes_turned_up)
    while True:
        shuffles, rounds = zip(*islice(fitting, CHUNK), strict=True)
        for shuffle, par in zip(shuffles, pars(rounds, noise), strict=True):
            if BAND[0] <= par <= BAND[1]:
                yield shuffle


def _dealt(rounds: Sequence[Round]) -> Batch:
    decks = [
        [deck_of(it.hands[left_of(it.to_play, place)], it.trump) for it in rounds]
        for place in SEATS
    ]
    kitties = [it.rules.cost(it.turned_up) if it.rules.kitty(it.turned_up) else 0 for it in rounds]
    return Batch.deal(
        holdings_of(np.array(decks)),
        np.array([costs_under(it.trump, it.rules) for it in rounds]).T,
        np.full((PLACES, len(rounds)), DEFAULT_TARGET),
        np.array([it.to_play for it in rounds]),
        np.array(kitties),
    )


def _play(batch: Batch, noise: np.random.Generator) -> Ints:
    rounds, cards = np.nonzero(decks_of(batch.legal)[:, None] >> np.arange(CARDS) & 1)
    ratings = np.full((len(batch), CARDS), -np.inf)
    ratings[rounds, cards] = medium_ratings(batch, rounds, cards) + noise.gumbel(
        0, NOISE, len(cards)
    )
    chosen: Ints = ratings.argmax(axis=1)
    batch.play(chosen)
    return chosen


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.caravan.book", description=__doc__)
    parser.add_argument("--out", type=Path, default=BOOK_FILE)
    options = parser.parse_args(arguments)
    book = {name: list(islice(fair_shuffles(rules), n)) for name, (n, rules) in CHAPTERS.items()}
    options.out.write_text(json.dumps(book, separators=(",", ":")) + "\n", encoding="utf-8")
    for name, shuffles in book.items():
        print(f"{name}: {len(shuffles)} deals among the first {shuffles[-1]} shuffles")


if __name__ == "__main__":
    main()
