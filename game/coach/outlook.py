"""What a seat can work out, for certain, about the trick on the table."""

from collections.abc import Iterator

from game.rules.cards import Card, Suit
from game.rules.scoring import TRICK_POINTS, leaders
from game.rules.seats import SEATS, left_of
from game.rules.trick import Trick, beats
from game.rules.view import SeatView


class Outlook:
    """A view whose seat is to play. "Could" means in some deal that fits all it has seen."""

    def __init__(self, view: SeatView) -> None:
        self.view = view
        self.trick = view.trick
        self.legal = view.legal_plays
        self.voids = view.voids
        unseen = view.unseen
        self.out = {suit: tuple(card for card in unseen if card.suit == suit) for suit in Suit}
        self.cost = view.rules.cost
        # Costliest first. A knave that costs nothing is a card like any other.
        knaves = [knave for knave in view.rules.knaves if self.cost(knave)]
        self.knaves_out = tuple(knave for knave in knaves if knave in unseen)
        self.knaves_held = tuple(knave for knave in knaves if knave in view.hand)
        self.knave_on_table = next((knave for knave in knaves if knave in self.trick.knaves), None)
        self.cost_on_table = sum(map(self.cost, self.trick.knaves))
        self._rivals = tuple(left_of(view.seat, places) for places in range(1, len(SEATS)))
        self.still_to_play = self._rivals[: len(self._rivals) - len(self.trick.cards)]
        self._sizes = view.hand_sizes

    @property
    def front_runner(self) -> int | None:
        """The opponent alone at the top, with this round's tricks, once half way to the target."""
        points = self.view.running_totals
        first, *level = leaders(points)
        is_near = 2 * points[first] >= self.view.target
        return first if is_near and not level and first != self.view.seat else None

    @property
    def last_trick_knave(self) -> Card | None:
        """The turned-up knave, if it makes the last trick a loss and that trick is the next."""
        knave = self.view.rules.kitty(self.view.turned_up)
        is_next = len(self.view.hand) == 2
        return knave if knave and is_next and self.cost(knave) > TRICK_POINTS else None

    def held(self, suit: Suit) -> tuple[Card, ...]:
        """High cards first, like `out`."""
        return tuple(card for card in self.view.hand if card.suit == suit)

    def above(self, card: Card) -> tuple[Card, ...]:
        """The cards of its suit that are still out and beat it."""
        return tuple(other for other in self.out[card.suit] if other.rank > card.rank)

    def knave_under(self, card: Card) -> Card | None:
        """The knave of its suit, if that is still out and ranks below it."""
        knaves = (knave for knave in self.knaves_out if knave.suit == card.suit)
        return next((knave for knave in knaves if knave.rank < card.rank), None)

    def has_none(self, seat: int, suit: Suit) -> bool:
        return suit in self.voids[seat] or not self.out[suit]

    def both_may_follow(self, suit: Suit) -> bool:
        shown_out = any(suit in self.voids[seat] for seat in self._rivals)
        return len(self.out[suit]) >= len(self._rivals) and not shown_out

    def heads(self, card: Card) -> bool:
        """Whether it would be the best card on the table, for now."""
        return not self.trick.cards or beats(card, self.trick.winning_card, self.trick.trump)

    def alike(self, card: Card) -> tuple[Card, ...]:
        """The cards in hand, itself too, that no rule and no card still in play tells from it."""
        if self.cost(card):
            return (card,)
        return tuple(
            other
            for other in self.held(card.suit)
            if not self.cost(other)
            and self.above(other) == self.above(card)
            and self.heads(other) == self.heads(card)
        )

    def could_take(self, card: Card) -> bool:
        return self.heads(card) and any(end.winning_card == card for end in self.endings(card))

    def could_lose(self, card: Card) -> bool:
        return any(end.winning_card != card for end in self.endings(card))

    def could_catch(self, card: Card, knave: Card) -> bool:
        """Whether `knave`, still out, could fall in this trick with `card` taking it."""
        return self.heads(card) and any(
            knave in end.cards and end.winning_card == card for end in self.endings(card)
        )

    def must_catch(self, card: Card, knave: Card) -> bool:
        return all(knave in end.cards and end.winning_card == card for end in self.endings(card))

    def meets_a_void(self, card: Card) -> bool:
        """Whether someone who plays after `card` is sure to be out of the led suit.

        It may be unknown who: one spade is out, and two must follow.
        """
        first_reply = len(self.trick.cards) + 1
        return all(
            any(reply.suit != end.led for reply in end.cards[first_reply:])
            for end in self.endings(card)
        )

    def sure_taker(self, card: Card) -> int | None:
        endings = self.endings(card)
        taker = next(endings).taker
        return taker if all(end.taker == taker for end in endings) else None

    def endings(self, card: Card) -> Iterator[Trick]:
        """Every way in which the trick could end after `card`."""
        return self._endings(self.trick.add(card), self.voids)

    def could_hold(self, seat: int, card: Card) -> bool:
        return self._fits({seat: card}, self.voids)

    def _endings(self, trick: Trick, voids: tuple[frozenset[Suit], ...]) -> Iterator[Trick]:
        if trick.is_complete:
            yield trick
            return
        seat, led = trick.to_play, trick.cards[0].suit
        replies = dict(zip(self._rivals, trick.cards[len(self.trick.cards) + 1 :], strict=False))
        shown_out = (*voids[:seat], voids[seat] | {led}, *voids[seat + 1 :])
        for suit, cards in self.out.items():
            after = voids if suit == led else shown_out
            left = [card for card in cards if card not in trick.cards]
            # Only suits limit who holds what, so one card answers for its whole suit.
            if left and self._fits({**replies, seat: left[0]}, after):
                for card in left:
                    yield from self._endings(trick.add(card), after)

    def _fits(self, shown: dict[int, Card], voids: tuple[frozenset[Suit], ...]) -> bool:
        """Whether the unseen cards can be shared so that these seats hold these cards."""
        for seat, other in (self._rivals, self._rivals[::-1]):
            must_hold = {card for suit in voids[other] for card in self.out[suit]}
            if seat in shown:
                must_hold.add(shown[seat])
            too_many = len(must_hold) > self._sizes[seat]
            if too_many or any(card.suit in voids[seat] for card in must_hold):
                return False
        return True


def outlook_for(view: SeatView, card: Card) -> Outlook:
    if card not in view.legal_plays:
        raise ValueError(f"seat {view.seat} cannot play {card} now")
    return Outlook(view)
