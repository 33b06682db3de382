"""What is on the counter, with all that is slow to work out. It is made anew after each trade."""

from dataclasses import dataclass

from game.caravan.analysis.worth import Worth, would_have_added
from game.caravan.bazaar import Goods, Ware
from game.caravan.moves import Sell
from game.caravan.run import Refusal, Run


@dataclass(frozen=True, slots=True)
class Offer:
    place: int
    ware: Ware
    price: int
    refusal: Refusal | None
    worth: Worth | None  # of a charm, at the last stop

    @property
    def needs_a_swap(self) -> bool:
        return self.refusal is Refusal.NO_ROOM


def offers_of(run: Run) -> list[Offer]:
    return [_offer(run, place, ware) for place, ware in enumerate(run.wares)]


def in_the_way(run: Run, ware: Ware) -> tuple[str, ...]:
    """What could be sold to make room for it."""
    return {Goods.CHARM: run.kit.charm_keys, Goods.PROVISION: run.kit.provisions}.get(
        ware.goods, ()
    )


def can_swap(run: Run, ware: Ware, key: str) -> bool:
    return run.after(Sell(key)).refusal(ware) is None


def _offer(run: Run, place: int, ware: Ware) -> Offer:
    refusal, held = run.refusal(ware), in_the_way(run, ware)
    if refusal is Refusal.NO_ROOM and held and not any(can_swap(run, ware, key) for key in held):
        refusal = Refusal.TOO_DEAR
    has_worth = ware.goods is Goods.CHARM and not ware.is_sold
    worth = would_have_added(run, ware.key) if has_worth else None
    return Offer(place, ware, run.price_of(ware), refusal, worth)
