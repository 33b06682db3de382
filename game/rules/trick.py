"""One trick: what may be played to it, and who takes it."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.cards import Card, Suit
from game.rules.seats import SEATS, left_of


def beats(card: Card, winning: Card, trump: Suit) -> bool:
    """Whether `card` takes the trick from the card that is winning it."""
    if card.suit == winning.suit:
        return card.rank > winning.rank
    return card.suit == trump


@dataclass(frozen=True, slots=True)
class Trick:
    leader: int
    trump: Suit
    cards: tuple[Card, ...] = ()
    kitty: Card | None = None  # the turned-up knave, where a house rule adds it to this trick

    @property
    def led(self) -> Suit | None:
        return self.cards[0].suit if self.cards else None

    @property
    def is_complete(self) -> bool:
        return len(self.cards) == len(SEATS)

    @property
    def to_play(self) -> int:
        return left_of(self.leader, len(self.cards))

    @property
    def winning_card(self) -> Card:
        """The best card so far. The trick must have been led."""
        winning = self.cards[0]
        for card in self.cards[1:]:
            if beats(card, winning, self.trump):
                winning = card
        return winning

    @property
    def taker(self) -> int:
        """The seat of the best card so far."""
        return self.seat_of(self.winning_card)

    @property
    def knaves(self) -> tuple[Card, ...]:
        """Those that the taker pays for."""
        played = tuple(card for card in self.cards if card.is_knave)
        return (*played, self.kitty) if self.kitty else played

    @property
    def gifts(self) -> tuple[tuple[int, Card], ...]:
        """Each knave that another seat dropped on the taker, with that seat."""
        played = ((self.seat_of(card), card) for card in self.cards if card.is_knave)
        return tuple((seat, knave) for seat, knave in played if seat != self.taker)

    def seat_of(self, card: Card) -> int:
        return left_of(self.leader, self.cards.index(card))

    def allows(self, hand: tuple[Card, ...]) -> tuple[Card, ...]:
        """The cards of `hand` that may be played: the led suit if it has any."""
        led = self.led
        return tuple(card for card in hand if card.suit == led) or hand

    def add(self, card: Card) -> Trick:
        return Trick(self.leader, self.trump, (*self.cards, card), self.kitty)
