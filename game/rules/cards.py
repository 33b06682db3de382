"""Cards, and their notation."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum, StrEnum


class Suit(StrEnum):
    SPADES = "S"
    HEARTS = "H"
    DIAMONDS = "D"
    CLUBS = "C"


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14


_RANK_LETTERS = dict(zip(Rank, "23456789TJQKA", strict=True))
_SUIT_SIGNS = str.maketrans("♠♥♦♣♤♡♢♧", "SHDCSHDC", "\ufe0e\ufe0f")


@dataclass(frozen=True, slots=True)
class Card:
    rank: Rank
    suit: Suit

    @staticmethod
    def parse(text: str) -> Card:
        """Read "JH", or the same card as people type it: "jh", "J♥", "10H" for "TH"."""
        if not isinstance(text, str):
            raise TypeError(f'a card is read from text such as "JH", not from {text!r:.40}')
        card = _BY_NAME.get(text.strip().upper().translate(_SUIT_SIGNS).replace("10", "T"))
        if card is None:
            raise ValueError(
                f"{text[:12]!r} is not a card: give a rank (2-9 T J Q K A) and a suit (S H D C)"
            )
        return card

    @property
    def is_knave(self) -> bool:
        return self.rank == Rank.JACK

    def __str__(self) -> str:
        return _RANK_LETTERS[self.rank] + self.suit

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


# Seeded deals start from this order, so it can never change.
DECK = tuple(Card(rank, suit) for suit in Suit for rank in Rank)
_BY_NAME = {str(card): card for card in DECK}
_SUIT_PLACES = {suit: place for place, suit in enumerate(Suit)}


def in_order(cards: Iterable[Card]) -> tuple[Card, ...]:
    """By suit, high cards first: one order for any set of cards, so it tells nothing."""
    return tuple(sorted(cards, key=lambda card: (_SUIT_PLACES[card.suit], -card.rank)))


def parse_cards(text: str) -> tuple[Card, ...]:
    return tuple(Card.parse(word) for word in text.split())


def serialise_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
