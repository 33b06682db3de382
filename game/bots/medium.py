"""Rules of thumb: drop knaves on others' tricks, duck under them, count cards, remember voids.

Each legal card is rated by what the trick is likely to bring, less what the card would be worth
if it were kept.
"""

from dataclasses import dataclass

from game.bots.bot import choices
from game.bots.opponents import Style
from game.bots.styles import bonuses
from game.rules import Card, Rank, SeatView, Suit
from game.rules.scoring import trick_value
from game.rules.seats import SEATS, left_of
from game.rules.trick import beats

KEPT_MASTER = 0.15  # a card that nobody can top may take a later trick
KEPT_TRUMP = 0.12
KEPT_RANK = 0.009
KEPT_KNAVE = 0.21  # the share of its cost that a knave left in hand is likely to charge
GUARDS = 0.25  # the share of a held knave's cost that its last companion saves
OVERTAKES = 0.8  # how often a seat that can take a clean trick does
FORCED = 0.5  # how often a seat has no way round a costly trick, for each card that ducks it
LONG_SUIT = 0.04  # to a lead, for each card more than the other two hold in its suit
FLUSHES = 0.06  # to a lead, for each point of an unseen knave whose guards it draws
SIDE_SUIT_LASTS = 0.4  # how often the top card of a side suit takes the last trick, if it is kept


@dataclass(frozen=True, slots=True)
class MediumBot:
    style: Style | None = None

    def choose(self, view: SeatView) -> Card:
        legal = choices(view)
        if len(legal) == 1:
            return legal[0]
        count, bonus = Count(view), bonuses(self.style, view)
        return max(legal, key=lambda card: count.rating(card) + bonus[card])


class Count:
    """What a player who counts cards knows."""

    def __init__(self, view: SeatView) -> None:
        self.view, self.cost = view, view.rules.cost
        unseen = view.unseen
        self.unseen = {suit: [card for card in unseen if card.suit == suit] for suit in Suit}
        self.voids = view.voids
        waiting = len(SEATS) - 1 - len(view.trick.cards)
        self.still_to_play = [left_of(view.seat, place + 1) for place in range(waiting)]

    def rating(self, card: Card) -> float:
        worth_played = self.gain(card) + self.worth_led(card.suit)
        return worth_played - self.worth_kept(card) + self.kitty_risk(card)

    def gain(self, card: Card) -> float:
        """The points that this trick is likely to bring."""
        trick = self.view.trick.add(card)
        if trick.winning_card != card:
            return 0.0
        value = trick_value(trick, self.view.rules)
        led = trick.cards[0].suit
        holds, dropped = 1.0, 0.0
        for seat in self.still_to_play:
            void = self._void_chance(seat, led)
            tops = self._top_chance(seat, card, led, value) if card.suit == led else 0.0
            ruffs = self._top_chance(seat, card, trick.trump, value) if led != trick.trump else 0.0
            holds *= 1 - (1 - void) * tops - void * ruffs
            threats = [self._knave_threat(seat, card, suit) for suit in Suit]
            dropped += self._knave_threat(seat, card, led) * (1 - void) + void * max(threats)
        return holds * (value - dropped)

    def worth_kept(self, card: Card) -> float:
        if self.cost(card):
            return -KEPT_KNAVE * self.cost(card)
        worth = KEPT_RANK * card.rank + KEPT_MASTER / (1 + self._higher(card)) ** 2
        knave = Card(Rank.JACK, card.suit)
        if self.cost(knave) and knave in self.view.hand:
            worth += GUARDS * self.cost(knave) / (self._length(card.suit) - 1)
        return worth + KEPT_TRUMP * (card.suit == self.view.trump)

    def worth_led(self, suit: Suit) -> float:
        """What leading the suit does for later tricks."""
        if self.view.trick.cards:
            return 0.0
        unseen = self.unseen[suit]
        flushed = sum(map(self.cost, unseen))
        return LONG_SUIT * (self._length(suit) - len(unseen)) + FLUSHES * flushed

    def kitty_risk(self, card: Card) -> float:
        """What keeping the card may cost, where the last trick takes a turned-up knave."""
        kitty, kept = self.view.rules.kitty(self.view.turned_up), len(self.view.hand) - 1
        if not kitty or not kept:
            return 0.0
        takes = (1 if card.suit == self.view.trump else SIDE_SUIT_LASTS) / (1 + self._higher(card))
        return self.cost(kitty) * takes / kept

    def _higher(self, card: Card) -> int:
        return sum(other.rank > card.rank for other in self.unseen[card.suit])

    def _length(self, suit: Suit) -> int:
        return sum(card.suit == suit for card in self.view.hand)

    def _share(self, seat: int, suit: Suit) -> float:
        """The chance that `seat` holds any one unseen card of the suit."""
        if suit in self.voids[seat]:
            return 0.0
        other = sum(SEATS) - seat - self.view.seat
        return 1.0 if suit in self.voids[other] else 0.5

    def _void_chance(self, seat: int, suit: Suit) -> float:
        return (1 - self._share(seat, suit)) ** len(self.unseen[suit])

    def _top_chance(self, seat: int, card: Card, suit: Suit, value: int) -> float:
        """The chance that `seat` beats `card` with a card of the suit."""
        higher = sum(beats(other, card, self.view.trump) for other in self.unseen[suit])
        lower = len(self.unseen[suit]) - higher
        share = self._share(seat, suit)
        can = 1 - (1 - share) ** higher
        if value > 0:
            return can * (OVERTAKES if lower else 1.0)
        is_ruff = suit != (self.view.trick.led or card.suit)
        return 0.0 if is_ruff else can * FORCED**lower

    def _knave_threat(self, seat: int, card: Card, suit: Suit) -> float:
        """The likely cost of the suit's knave, if `seat` can drop it under `card`."""
        knave = Card(Rank.JACK, suit)
        if knave not in self.unseen[suit] or beats(knave, card, self.view.trump):
            return 0.0
        return self._share(seat, suit) * self.cost(knave)
