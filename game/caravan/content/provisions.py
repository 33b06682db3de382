"""The provisions: each is used once, at the table."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction
from functools import partial

from game.caravan.content import rearranging, sights
from game.caravan.content.rearranging import Choice
from game.caravan.effects import triggers, weights
from game.caravan.effects.effect import Definition, Effect
from game.caravan.effects.events import Number, What
from game.rules import Round


class Asks(Enum):
    NOTHING = auto()
    CARD = auto()  # from the player's hand
    SUIT = auto()


@dataclass(frozen=True, slots=True, kw_only=True)
class Provision(Definition):
    price: int
    asks: Asks = Asks.NOTHING
    rearrange: Callable[[Round, Choice], Round] | None = None
    deals_again: bool = False
    sight_tricks: int | None = None  # for how long it shows cards, if not to the end

    @property
    def is_opening(self) -> bool:
        """Whether it must be used on the player's first turn. Any turn will do for the rest."""
        return self.deals_again or self.rearrange is not None

    @property
    def resale(self) -> int:
        return self.price // 2

    def numbers(self, grown: int = 0) -> dict[str, Number]:
        return Definition.numbers(self, grown) | ({"tricks": n} if (n := self.sight_tricks) else {})


PROVISIONS = {
    provision.key: provision
    for provision in (
        Provision("decree", price=4, asks=Asks.SUIT, rearrange=rearranging.name_trump),
        Provision("scales", price=3, asks=Asks.CARD, rearrange=rearranging.trade_for_best_trump),
        Provision("ring", price=4, asks=Asks.CARD, rearrange=rearranging.swap_with_turned_up),
        Provision("bell", price=2, rearrange=rearranging.take_the_lead),
        Provision("dice", price=2, deals_again=True),
        Provision("whistle", price=2, asks=Asks.CARD, rearrange=rearranging.trade_for_knave),
        Provision("mirror", price=2, shows=sights.knaves),
        Provision("spyglass", price=2, shows=sights.every_card, sight_tricks=3),
        Provision(
            "dates", (Effect(What.LOAD, 8, triggers.first_won, weights.trick_load),), price=3
        ),
        Provision(
            "sherbet",
            (Effect(What.POINTS, 1, triggers.first_knave_taken, weights.its_cost),),
            price=3,
        ),
        Provision(
            "sugarloaf",
            (Effect(What.TIMES, Fraction("1.5"), partial(triggers.won_early, tricks=1)),),
            price=4,
        ),
    )
}
