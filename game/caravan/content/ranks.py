"""The hardships of the five ranks that follow the third road. Each rank keeps those before it."""

from fractions import Fraction

from game.caravan.effects import triggers as on
from game.caravan.effects.effect import Definition, Effect, Timing
from game.caravan.effects.events import What

RANKS = {
    rank.key: rank
    for rank in (
        Definition("dear_charms", (Effect(What.CHARM_PRICE, 1),)),
        Definition("heavy_knaves", (Effect(What.POINTS, -1, on.knaves_taken),)),
        Definition("lean_years", (Effect(What.COINS, -1, Timing.PAID),)),
        Definition("high_tolls", (Effect(What.TOLL, Fraction("1.1")),)),
        Definition("cracked_glass", (Effect(What.GLASSES, -1, Timing.SETTING_OUT),)),
    )
}
