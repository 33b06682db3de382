"""All that the player brings to a table."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.rules import Card

Gilded = tuple[tuple[Card, str], ...]  # each card with the key of its gilding


@dataclass(frozen=True, slots=True)
class Held:
    """A charm in hand."""

    key: str
    price: int  # as it was marked in the bazaar
    grown: int = 0
    added: int = 0  # to the takings of this run's paid stops
    earned: int = 0  # in coins

    @property
    def resale(self) -> int:
        return self.price // 2


@dataclass(frozen=True, slots=True)
class Kit:
    traveller: str
    charms: tuple[Held, ...] = ()
    provisions: tuple[str, ...] = ()
    gilded: Gilded = ()
    coins: int = 0
    ranks: tuple[str, ...] = ()
    twist: str | None = None

    @property
    def charm_keys(self) -> tuple[str, ...]:
        return tuple(held.key for held in self.charms)

    def held(self, key: str) -> Held | None:
        return next((held for held in self.charms if held.key == key), None)

    def without(self, provision: str) -> Kit:
        """One of them, if two are alike."""
        place = self.provisions.index(provision)
        return replace(self, provisions=self.provisions[:place] + self.provisions[place + 1 :])

    @property
    def dearest_first(self) -> tuple[Held, ...]:
        """The key settles a tie, so that the order of the charms never matters."""
        return tuple(sorted(self.charms, key=lambda held: (-held.price, held.key)))
