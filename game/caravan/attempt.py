"""One try at a stop: a round, its goal, and what each trick has paid."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.caravan.charms import CHARMS, pay_for
from game.caravan.deals import Deal
from game.caravan.pay import Pay, Taken, Takings
from game.caravan.roads import Stop
from game.rules import Card, Match, Round, SeatView
from game.rules.scoring import DEFAULT_TARGET, TRICK_POINTS
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE


@dataclass(frozen=True, slots=True)
class Try:
    deal: Deal
    round: Round  # with the cards as the charms left them
    charms: tuple[str, ...]
    paid: tuple[Pay, ...] = ()  # for each finished trick
    is_given_up: bool = False
    takings: Takings | None = None  # once the goal is made
    saved_by: str | None = None  # the charm that kept a miss from spilling a glass

    @property
    def stop(self) -> Stop:
        return self.deal.slot.stop

    @property
    def goal(self) -> int:
        return self.deal.goal

    @property
    def match(self) -> Match:
        """The round as the first of a match, which is how the bots and the table see it."""
        return Match(self.deal.slot.number, DEFAULT_TARGET, (self.round,))

    @property
    def points(self) -> int:
        """Charms included."""
        return sum(pay.points for pay in self.paid)

    @property
    def chain(self) -> int:
        return self.paid[-1].chain if self.paid else 0

    @property
    def longest_chain(self) -> int:
        return max((pay.chain for pay in self.paid), default=0)

    @property
    def coins(self) -> int:
        """At stake until the goal is made."""
        return sum(pay.coins for pay in self.paid)

    @property
    def is_over(self) -> bool:
        return self.round.is_over or self.is_given_up

    @property
    def is_made(self) -> bool:
        return self.round.is_over and self.points >= self.goal

    @property
    def is_hopeless(self) -> bool:
        """Whether the player's own view proves that the goal cannot be made."""
        if self.is_over:
            return not self.is_made
        from_tricks = TRICK_POINTS * _most_tricks(self.round.view(PLAYER))
        return self.points + from_tricks + self.charm_points_to_come < self.goal

    @property
    def charm_points_to_come(self) -> int:
        """The most that the charms can still add, beyond a point a trick."""
        hopes = (CHARMS[key].most_points for key in self.charms)
        return sum(hope(self.round.view(PLAYER), self.paid) for hope in hopes if hope)

    @property
    def has_memory(self) -> bool:
        return any(CHARMS[key].remembers for key in self.charms)

    def play(self, card: Card) -> Try:
        after = self.round.play(card)
        if after.trick.cards:
            return replace(self, round=after)
        taken = Taken(after.tricks[-1], after.rules, self.round.tricks, self.paid)
        return replace(self, round=after, paid=(*self.paid, pay_for(taken, self.charms)))


def _most_tricks(view: SeatView) -> int:
    """The tricks left, less those that the opponents' top trumps must take, two to a trick."""
    left = HAND_SIZE - len(view.tricks)
    played = [card for card in view.trick.cards if view.trick.seat_of(card) == PLAYER]
    mine = [card.rank for card in (*view.hand, *played) if card.suit == view.trump]
    theirs = [card for card in (*view.unseen, *view.trick.cards) if card.suit == view.trump]
    higher = sum(card.rank > max(mine, default=0) for card in theirs)
    return left - (higher + 1) // 2
