"""Cards as numbers and sets of cards as bits.

Suits are numbered from the trump, which is 0. A card is 13 * suit + rank, with ranks from 0. A deck
is one bit a card, and a holding is one bit a rank of one suit.
"""

from collections.abc import Iterable

import numpy as np

from game.bots.arrays import Ints
from game.rules import Card, Rank, Rules, Suit
from game.rules.cards import DECK

RANKS = len(Rank)
SUITS = len(Suit)
CARDS = len(DECK)
KNAVE = Rank.JACK - Rank.TWO
WHOLE_SUIT = (1 << RANKS) - 1
UNDER_KNAVE = (1 << KNAVE) - 1
EACH_SUIT = np.arange(SUITS)[:, None]
EACH_RANK = np.arange(RANKS)[:, None]

_SUIT_STARTS = RANKS * EACH_SUIT
_COUNTS = np.bitwise_count(np.arange(WHOLE_SUIT + 1)).astype(np.int64)
_SUITS_FROM = {trump: (trump, *(suit for suit in Suit if suit != trump)) for trump in Suit}
CARDS_UNDER = {
    trump: tuple(Card(rank, suit) for suit in suits for rank in Rank)
    for trump, suits in _SUITS_FROM.items()
}
_NUMBERS_OF_RANK_0 = {
    trump: {suit: RANKS * place - Rank.TWO for place, suit in enumerate(suits)}
    for trump, suits in _SUITS_FROM.items()
}


def number_of(card: Card, trump: Suit) -> int:
    """The reverse of `CARDS_UNDER[trump]`."""
    return _NUMBERS_OF_RANK_0[trump][card.suit] + card.rank


def costs_under(trump: Suit, rules: Rules) -> list[int]:
    """What each suit's knave costs."""
    return [rules.cost(Card(Rank.JACK, suit)) for suit in _SUITS_FROM[trump]]


def count(holdings: Ints) -> Ints:
    return _COUNTS.take(holdings)


def deck_of(cards: Iterable[Card], trump: Suit) -> int:
    return sum(1 << number_of(card, trump) for card in cards)


def holdings_of(decks: Ints) -> Ints:
    """Decks (..., round) as holdings (..., suit, round)."""
    return decks[..., None, :] >> _SUIT_STARTS & WHOLE_SUIT


def decks_of(holdings: Ints) -> Ints:
    """The reverse of `holdings_of`."""
    decks: Ints = (holdings << _SUIT_STARTS).sum(axis=-2)
    return decks


def highest_of(decks: Ints) -> Ints:
    """The card with the highest number in each deck. A float holds all 52 bits exactly."""
    return np.frexp(decks)[1].astype(np.int64) - 1
