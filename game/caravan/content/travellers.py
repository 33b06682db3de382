"""The travellers: each starts differently, and plays differently."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from game.caravan.effects import triggers as on
from game.caravan.effects import weights as by
from game.caravan.effects.effect import Definition, Effect, Timing
from game.caravan.effects.events import What

FIRST_TRAVELLER = "merchant"


@dataclass(frozen=True, slots=True, kw_only=True)
class Traveller(Definition):
    feat: str | None = None  # the key of the one that opens it


TRAVELLERS = {
    traveller.key: traveller
    for traveller in (
        Traveller(FIRST_TRAVELLER, (Effect(What.COINS, 4, Timing.SETTING_OUT),)),
        Traveller(
            "hakem",
            (
                Effect(What.FIRST_LEAD, 1),
                Effect(What.TIMES, 3, partial(on.won_in_a_row, tricks=7)),
                Effect(What.CHARM_SLOTS, -1),
            ),
            grants="decree",
            feat="first_road",
        ),
        Traveller(
            "jeweller",
            (
                Effect(What.GILDED, 2, Timing.SETTING_OUT),
                Effect(What.TIMES, Fraction("1.1"), on.gilded_taken),
                Effect(What.CHARM_PRICE, 1),
            ),
            feat="gilder",
        ),
        Traveller(
            "driver",
            (
                Effect(What.POINTS, 1, on.won_after_a_loss),
                Effect(What.CHARM_SLOTS, 1),
                Effect(What.GLASSES, -1),
            ),
            feat="second_road",
        ),
        Traveller(
            "hunter",
            (
                Effect(What.POINTS, 1, on.knaves_taken, by.its_cost),
                Effect(What.COINS, 1, on.knaves_taken),
                Effect(What.POINTS, -1, on.knave_dropped, by.its_cost),
            ),
            feat="knave_catcher",
        ),
        Traveller(
            "storyteller",
            (
                Effect(What.COINS, -3, Timing.PAID),
                Effect(What.COINS, -4, Timing.SETTING_OUT),
                Effect(What.FREE_CHARMS, 1),
            ),
            feat="trader",
        ),
    )
}
