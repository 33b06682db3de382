"""The bazaar between two stops."""

from __future__ import annotations

from dataclasses import dataclass

from game.caravan.charms import CHARMS, Kind
from game.caravan.luck import draw

WARES = 3
MOST_CHARMS = 3
GLASSES = 3
GLASS_PRICE = 400


@dataclass(frozen=True, slots=True)
class Bazaar:
    charms: tuple[str, ...]  # as they were laid out, sold or not
    has_glass: bool
    sold: tuple[str, ...] = ()
    is_glass_sold: bool = False

    @staticmethod
    def before(number: int, road: int, stop: int, held: tuple[str, ...], glasses: int) -> Bazaar:
        """Three charms of three kinds, none of which the player holds."""

        def luck(label: str) -> int:
            return draw(number, road, stop, "bazaar", label)

        by_kind: dict[Kind, str] = {}
        for key in sorted(CHARMS.keys() - held, key=luck):
            by_kind.setdefault(CHARMS[key].kind, key)
        wares = sorted(list(by_kind.values())[:WARES], key=lambda key: CHARMS[key].price)
        return Bazaar(tuple(wares), has_glass=glasses < GLASSES and luck("glass") % 2 == 0)

    @property
    def for_sale(self) -> tuple[str, ...]:
        return tuple(key for key in self.charms if key not in self.sold)

    @property
    def sells_glass(self) -> bool:
        return self.has_glass and not self.is_glass_sold
