"""A finished trick, as the effects see it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace

from game.rules import Card, Rank, Round, Rules
from game.rules.seats import PLAYER, SEATS
from game.rules.trick import Trick

_LOADS = {Rank.JACK: 0, Rank.QUEEN: 10, Rank.KING: 10, Rank.ACE: 11}


def load_of(card: Card) -> int:
    return _LOADS.get(card.rank, int(card.rank))


@dataclass(frozen=True, slots=True)
class Taken:
    trick: Trick
    index: int  # from 0
    rules: Rules
    gilded: Mapping[Card, str]
    earlier: tuple[Taken, ...]
    is_mine: bool
    card: Card  # the player's
    hand: tuple[Card, ...]  # what the player has left

    @property
    def load(self) -> int:
        return sum(map(load_of, self.trick.cards))

    @property
    def is_clean(self) -> bool:
        """The player took it, and no knave with it."""
        return self.is_mine and not self.trick.knaves

    @property
    def my_earlier(self) -> list[Taken]:
        return [taken for taken in self.earlier if taken.is_mine]

    @property
    def knaves_before(self) -> int:
        """Those that the player took in earlier tricks."""
        return sum(len(taken.trick.knaves) for taken in self.my_earlier)

    def since(self, index: int) -> Taken:
        """As if the round had begun with that trick: how a provision sees it."""
        return replace(self, earlier=self.earlier[index:])


def tricks_of(round_: Round, gilded: Mapping[Card, str]) -> tuple[Taken, ...]:
    tricks: tuple[Taken, ...] = ()
    hand = round_.dealt[PLAYER]
    for index, trick in enumerate(round_.tricks):
        card = trick.cards[(PLAYER - trick.leader) % len(SEATS)]
        place = hand.index(card)
        hand = hand[:place] + hand[place + 1 :]
        is_mine = trick.taker == PLAYER
        tricks += (Taken(trick, index, round_.rules, gilded, tricks, is_mine, card, hand),)
    return tricks
