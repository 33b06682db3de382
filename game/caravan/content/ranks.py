"""The hardships of the five ranks that follow the third road. Each rank keeps those before it."""

from fractions import Fraction

from game.caravan.effects import triggers as on
from game.caravan.effects.effect import Effect, Entry, Moment
from game.caravan.effects.events import What

RANKS = {
    rank.key: rank
    for rank in (
        Entry("dear_charms", (Effect(What.CHARM_PRICE, 1),)),
        Entry("heavy_knaves", (Effect(What.POINTS, -1, on.knaves_taken),)),
        Entry("lean_years", (Effect(What.COINS, -1, Moment.PAID),)),
        Entry("high_tolls", (Effect(What.TOLL, Fraction("1.1")),)),
        Entry("cracked_glass", (Effect(What.GLASSES, -1),)),
    )
}
