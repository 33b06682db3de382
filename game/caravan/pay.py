"""What a trick and a stop pay, before any charm has had its say."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules import Card, Rules
from game.rules.scoring import trick_value
from game.rules.seats import PLAYER
from game.rules.trick import Trick
from game.rules.view import HAND_SIZE

TRICK_COINS = 10  # times the chain
GIFT_COINS = 15  # times the cost of a knave that the player drops on an opponent
GOAL_COINS = 100  # so that even a poor hand, well played, can buy something
SPARE_POINT_COINS = 25  # for each point over the goal


@dataclass(frozen=True, slots=True)
class Pay:
    """What one trick brought the player."""

    points: int = 0  # towards the goal
    chain: int = 0  # as the trick leaves it
    rate: int = 0  # coins for each link of the chain; 0 for a trick that an opponent took
    gift_coins: int = 0
    charms: tuple[str, ...] = ()  # the keys of those that changed something

    @property
    def trick_coins(self) -> int:
        return self.rate * self.chain

    @property
    def coins(self) -> int:
        return self.trick_coins + self.gift_coins


@dataclass(frozen=True, slots=True)
class Taken:
    """A finished trick, as the player and the charms see it."""

    trick: Trick
    rules: Rules
    earlier: tuple[Trick, ...]
    paid: tuple[Pay, ...]  # for each of the earlier tricks

    @property
    def is_mine(self) -> bool:
        return self.trick.taker == PLAYER

    @property
    def is_last(self) -> bool:
        return len(self.earlier) == HAND_SIZE - 1

    @property
    def card(self) -> Card:
        """The player's."""
        return next(card for card in self.trick.cards if self.trick.seat_of(card) == PLAYER)

    @property
    def is_gift(self) -> bool:
        return self.card.is_knave and not self.is_mine

    @property
    def chain_before(self) -> int:
        return self.paid[-1].chain if self.paid else 0

    @property
    def plain_pay(self) -> Pay:
        if not self.is_mine:
            return Pay(gift_coins=GIFT_COINS * self.rules.cost(self.card))
        chain = 0 if self.trick.knaves else self.chain_before + 1
        return Pay(trick_value(self.trick, self.rules), chain, TRICK_COINS)


@dataclass(frozen=True, slots=True)
class Takings:
    """What a try that made its goal pays, line by line."""

    tricks: int
    gifts: int
    goal: int
    spare_points: int
    charms: tuple[tuple[str, int], ...] = ()  # key and coins
    glasses: int = 0  # at the end of the road

    @property
    def total(self) -> int:
        from_charms = sum(coins for _key, coins in self.charms)
        return self.tricks + self.gifts + self.goal + self.spare_points + from_charms + self.glasses
