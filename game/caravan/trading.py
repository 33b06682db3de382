"""What buying and selling do to the kit."""

from dataclasses import replace

from game.caravan.bazaar import Goods, Stall, Ware
from game.caravan.content.provisions import PROVISIONS
from game.caravan.effects.effect import Timing
from game.caravan.effects.events import What
from game.caravan.kit import Held, Kit
from game.caravan.scoring import InPlay
from game.caravan.settling import grown
from game.rules import Card, IllegalPlay


def price_for(kit: Kit, ware: Ware, stall: Stall) -> int:
    standing = InPlay.of(kit).standing
    if ware.goods is Goods.CHARM:
        is_free = stall.charms_sold < standing(What.FREE_CHARMS)
        return 0 if is_free else max(ware.price + standing(What.CHARM_PRICE), 1)
    if ware.goods is Goods.GILDING:
        return max(ware.price + standing(What.GILDING_PRICE), 1)
    return ware.price


def bought(kit: Kit, ware: Ware, card: Card | None, price: int) -> Kit:
    if card not in (ware.cards or (None,)):
        raise IllegalPlay(f"{ware.key} is not offered for {card or 'no card'}")
    kit = replace(kit, coins=kit.coins - price)
    if ware.goods is Goods.CHARM:
        return replace(kit, charms=(*kit.charms, Held(ware.key, ware.price)))
    if ware.goods is Goods.PROVISION:
        return replace(kit, provisions=(*kit.provisions, ware.key))
    if card:
        return replace(kit, gilded=tuple({**dict(kit.gilded), card: ware.key}.items()))
    return kit


def sold(kit: Kit, key: str) -> Kit:
    """Of a charm or a provision."""
    if key in kit.provisions:
        return replace(kit.without(key), coins=kit.coins + PROVISIONS[key].resale)
    if (held := kit.held(key)) is None:
        raise IllegalPlay(f"{key} cannot be sold: the player does not hold it")
    kept = tuple(it for it in kit.charms if it != held)
    kit = replace(kit, charms=kept, coins=kit.coins + held.resale)
    return grown(kit, InPlay.of(kit).answer(Timing.CHARM_SOLD))
