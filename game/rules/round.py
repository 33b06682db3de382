"""One round: a deal and the cards played from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence, Sized
from dataclasses import dataclass

from game.rules.cards import DECK, Card, Suit, in_order
from game.rules.checks import check_seat, check_target, check_whole
from game.rules.house_rules import STANDARD, Rules
from game.rules.scoring import DEFAULT_TARGET, scores_of
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE, SeatView


class IllegalPlay(ValueError):  # noqa: N818 - a fixed public name
    """The move breaks a rule; the message says which."""


@dataclass(frozen=True, slots=True)
class Round:
    dealer: int
    dealt: tuple[tuple[Card, ...], ...]
    turned_up: Card
    hands: tuple[tuple[Card, ...], ...]  # what each seat still holds
    tricks: tuple[Trick, ...]  # the finished ones
    trick: Trick  # the one on the table
    rules: Rules = STANDARD

    @staticmethod
    def deal(deck: Iterable[Card], dealer: int, rules: Rules = STANDARD) -> Round:
        """Deal 52 cards, top card first, clockwise from the dealer's left."""
        if not isinstance(deck, Iterable):
            raise TypeError(f"a deck is a sequence of cards, not {deck!r:.40}")
        cards = tuple(deck)
        if len(cards) != len(DECK):
            raise ValueError(f"a deck has {len(DECK)} cards, not {len(cards)}")
        dealer = check_seat(dealer)
        hands = [cards[left_of(seat, -dealer - 1) : -1 : len(SEATS)] for seat in SEATS]
        return Round.from_hands(hands, cards[-1], dealer, rules)

    @staticmethod
    def from_hands(
        hands: Sequence[Sequence[Card]], turned_up: Card, dealer: int, rules: Rules = STANDARD
    ) -> Round:
        dealer = check_seat(dealer)
        if not isinstance(rules, Rules):
            raise TypeError(f"the rules must be a Rules, not {rules!r:.40}")
        if [len(hand) for hand in hands] != [HAND_SIZE] * len(SEATS):
            sizes = ", ".join(str(len(hand)) for hand in hands)
            raise ValueError(f"three hands of {HAND_SIZE} cards are needed, not {sizes}")
        counts = Counter([*(card for hand in hands for card in hand), turned_up])
        for card, count in counts.items():
            if not isinstance(card, Card):
                raise TypeError(f"{card!r} is not a Card")
            if count > 1:
                raise ValueError(f"{card} is dealt more than once")
        dealt = tuple(map(in_order, hands))
        first = Trick(left_of(dealer), turned_up.suit)
        return Round(dealer, dealt, turned_up, dealt, (), first, rules)

    @property
    def trump(self) -> Suit:
        return self.turned_up.suit

    @property
    def to_play(self) -> int:
        """The seat whose turn it is; once the round is over, the last trick's taker."""
        return self.trick.to_play

    @property
    def legal_plays(self) -> tuple[Card, ...]:
        return self.trick.allows(self.hands[self.to_play])

    @property
    def is_over(self) -> bool:
        return len(self.tricks) == HAND_SIZE

    @property
    def scores(self) -> tuple[int, ...]:
        """Of the tricks taken so far."""
        return scores_of(self.tricks, self.rules)

    @property
    def plays(self) -> tuple[Card, ...]:
        return tuple(card for trick in (*self.tricks, self.trick) for card in trick.cards)

    def play(self, card: Card) -> Round:
        seat = self.to_play
        self._check(card)
        kept = tuple(held for held in self.hands[seat] if held != card)
        hands = (*self.hands[:seat], kept, *self.hands[seat + 1 :])
        tricks, trick = self.tricks, self.trick.add(card)
        if trick.is_complete:
            tricks = (*tricks, trick)
            kitty = self.rules.kitty(self.turned_up) if len(tricks) == HAND_SIZE - 1 else None
            trick = Trick(trick.taker, self.trump, kitty=kitty)
        return Round(self.dealer, self.dealt, self.turned_up, hands, tricks, trick, self.rules)

    def rewind(self, plays: int) -> Round:
        """This round as it stood after its first `plays` cards."""
        round_ = Round.from_hands(self.dealt, self.turned_up, self.dealer, self.rules)
        for card in self.plays[:plays]:
            round_ = round_.play(card)
        return round_

    def turns_of(self, seat: int) -> tuple[int, ...]:
        """The places in `plays` of the cards that `seat` has played."""
        return tuple(place for place, card in enumerate(self.plays) if card in self.dealt[seat])

    def view(
        self, seat: int, totals: Sequence[int] = (0, 0, 0), target: int = DEFAULT_TARGET
    ) -> SeatView:
        seat = check_seat(seat)
        if not isinstance(totals, Sized):
            raise TypeError(f"the totals must be three whole numbers, not {totals!r:.40}")
        if len(totals) != len(SEATS):
            raise ValueError(f"three totals are needed, not {len(totals)}")
        return SeatView(
            seat,
            self.hands[seat],
            self.turned_up,
            self.dealer,
            self.tricks,
            self.trick,
            tuple(check_whole("a total", total) for total in totals),
            check_target(target),
            self.rules,
        )

    def _check(self, card: Card) -> None:
        if not isinstance(card, Card):
            raise TypeError(f"{card!r} is not a Card: read it with Card.parse")
        if self.is_over:
            raise IllegalPlay(f"{card} cannot be played: the round is over")
        if card not in self.hands[self.to_play]:
            raise IllegalPlay(f"seat {self.to_play} is to play and does not hold {card}")
        if card.suit != self.trick.led and card not in self.legal_plays:
            led = self.trick.cards[0].suit.name.lower()
            raise IllegalPlay(f"seat {self.to_play} must follow suit ({led}), not play {card}")
