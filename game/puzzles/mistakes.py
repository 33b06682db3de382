"""A clear error of the player's, and the days on which it comes back."""

from __future__ import annotations

import zlib
from dataclasses import dataclass, replace
from datetime import date, timedelta

from game.bots.opponents import Pair
from game.rules import Card, Match
from game.rules.cards import serialise_cards

GAPS = (1, 3, 7, 14, 30, 60)  # days until it comes back, by how often it has been missed since


@dataclass(frozen=True, slots=True)
class Mistake:
    match: Match  # just before the card, and with that round alone
    round_number: int
    card: Card
    opponents: Pair

    @property
    def key(self) -> str:
        """The same for the same position, however often it is played or reviewed."""
        plays = zlib.crc32(serialise_cards(self.match.round.plays).encode())
        return f"{self.match.seed}/{self.round_number}/{plays:08x}"


@dataclass(frozen=True, slots=True)
class Reminder:
    """When a mistake is next asked."""

    key: str  # the mistake's
    seed: int  # its match's
    due: date | None  # None once it is solved
    misses: int = 0

    @staticmethod
    def first(mistake: Mistake, today: date) -> Reminder:
        return Reminder(mistake.key, mistake.match.seed, today + timedelta(GAPS[0]))

    @property
    def gap(self) -> int:
        return GAPS[min(self.misses, len(GAPS) - 1)]

    def is_due(self, today: date) -> bool:
        return self.due is not None and self.due <= today

    def solved(self) -> Reminder:
        return replace(self, due=None)

    def missed(self, today: date) -> Reminder:
        later = replace(self, misses=self.misses + 1)
        return replace(later, due=today + timedelta(later.gap))
