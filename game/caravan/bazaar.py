"""What is laid out: the bazaar's wares, a boss's prize, and the high-stakes table's."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto

from game.caravan.content.charms import CHARMS, COMMON, LEGENDARY, RARE, UNCOMMON, Rarity
from game.caravan.content.gildings import GILDING_CHOICES, GILDING_PRICE, GILDINGS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.kit import Kit
from game.caravan.luck import draw, pick, shuffled
from game.rules import Card
from game.rules.cards import DECK, in_order

GLASS_PRICE = 10
NEW_WARES_PRICE = 2  # and one more each time, in the same bazaar
PRIZE_CHOICES = 3
# How often each charm of a rarity is drawn.
ON_SALE = {COMMON: 24, UNCOMMON: 18, RARE: 8, LEGENDARY: 1}
AS_PRIZE = {UNCOMMON: 5, RARE: 10, LEGENDARY: 2}
ONLY_RARE = {RARE: 1}
KIN = 7  # so much oftener, if a charm of its build is held: builds should come together
FAMILIAR = 4  # and if the run has offered it before: one run should not show the whole pool


class Goods(StrEnum):
    CHARM = auto()
    PROVISION = auto()
    GILDING = auto()
    GLASS = auto()


@dataclass(frozen=True, slots=True)
class Ware:
    goods: Goods
    key: str
    price: int  # as marked; `Run.price_of` has what the player pays
    cards: tuple[Card, ...] = ()  # of a gilding, to choose from
    is_sold: bool = False


@dataclass(frozen=True, slots=True)
class Stall:
    wares: tuple[Ware, ...]
    is_one_choice: bool = False  # as a boss's prize is
    restocks: int = 0
    charms_sold: int = 0

    def without(self, place: int) -> Stall:
        ware = self.wares[place]
        wares = (*self.wares[:place], replace(ware, is_sold=True), *self.wares[place + 1 :])
        sold = self.charms_sold + (ware.goods is Goods.CHARM)
        return replace(self, wares=wares, charms_sold=sold)

    @property
    def is_spent(self) -> bool:
        return (any if self.is_one_choice else all)(ware.is_sold for ware in self.wares)


def charms_among(wares: tuple[Ware, ...]) -> tuple[str, ...]:
    return tuple(ware.key for ware in wares if ware.goods is Goods.CHARM)


@dataclass(frozen=True, slots=True)
class Supplier:
    """Draws wares for one occasion of one run."""

    occasion: str
    kit: Kit
    pool: Collection[str]
    seen: Collection[str]  # the charms that the run has offered

    def bazaar(
        self, charms: int, lacks_a_glass: bool, but: Collection[str] = ()
    ) -> tuple[Ware, ...]:
        has_glass = lacks_a_glass and draw(self.occasion, "glass") % 2 == 0
        return (
            *self.charms(charms, ON_SALE, but),
            *self.provisions(1),
            *self.gildings(1),
            *([_GLASS] if has_glass else []),
        )

    def stakes(self, lacks_a_glass: bool) -> tuple[Ware, ...]:
        """The prize of a high-stakes table."""
        prizes = {
            Goods.CHARM: self.charms(1, AS_PRIZE),
            Goods.PROVISION: self.provisions(2),
            Goods.GILDING: self.gildings(2),
            Goods.GLASS: (_GLASS,) if lacks_a_glass else (),
        }
        return prizes[shuffled((it for it in Goods if prizes[it]), self.occasion)[0]]

    def charms(
        self, count: int, odds: Mapping[Rarity, int], but: Collection[str] = ()
    ) -> tuple[Ware, ...]:
        """Cheapest first, and none that is held. A small pool may give fewer."""
        held = self.kit.charm_keys
        builds = {CHARMS[key].build for key in held}
        weights = {
            key: odds[charm.rarity]
            * (KIN if charm.build in builds else 1)
            * (FAMILIAR if key in self.seen else 1)
            for key, charm in CHARMS.items()
            if key in self.pool and key not in held and key not in but and charm.rarity in odds
        }
        wares = []
        for place in range(min(count, len(weights))):
            key = pick(weights, self.occasion, "charm", place)
            del weights[key]
            wares.append(Ware(Goods.CHARM, key, CHARMS[key].price))
        return tuple(sorted(wares, key=lambda ware: ware.price))

    def provisions(self, count: int) -> tuple[Ware, ...]:
        keys = shuffled(PROVISIONS, self.occasion, "provision")[:count]
        return tuple(Ware(Goods.PROVISION, key, PROVISIONS[key].price) for key in keys)

    def gildings(self, count: int) -> tuple[Ware, ...]:
        """No two offer the same card, and none a card that is gilded."""
        gilded = dict(self.kit.gilded)
        plain = shuffled((card for card in DECK if card not in gilded), self.occasion, "gilding")
        keys = shuffled(GILDINGS, self.occasion, "gilding")
        return tuple(
            Ware(Goods.GILDING, keys[place % len(keys)], GILDING_PRICE, in_order(cards))
            for place in range(count)
            if (cards := plain[place * GILDING_CHOICES : (place + 1) * GILDING_CHOICES])
        )


_GLASS = Ware(Goods.GLASS, "glass", GLASS_PRICE)
