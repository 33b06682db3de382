"""The twists, of which each daily caravan has one."""

from fractions import Fraction
from functools import partial

from game.caravan.content import sights
from game.caravan.effects import triggers as on
from game.caravan.effects import weights as by
from game.caravan.effects.effect import Effect, Entry, Moment
from game.caravan.effects.events import What

TWISTS = {
    twist.key: twist
    for twist in (
        Entry(
            "red_day", (Effect(What.LOAD, 1, partial(on.suits_taken, suits=on.RED), by.its_load),)
        ),
        Entry("small_change", (Effect(What.LOAD, 10, partial(on.taken_under, rank=5)),)),
        Entry("open_knaves", shows=sights.knaves),
        Entry("market_day", (Effect(What.CHARM_PRICE, -2),)),
        Entry("gold_rush", (Effect(What.GILDED, 1, Moment.PAID),)),
        Entry("heirloom", (Effect(What.RARE_CHARMS, 1, Moment.SETTING_OUT),)),
        Entry("long_train", (Effect(What.CHARM_SLOTS, 2), Effect(What.TOLL, Fraction("1.5")))),
        Entry(
            "feud",
            (Effect(What.POINTS, 2, on.knave_dropped), Effect(What.POINTS, -2, on.knaves_taken)),
        ),
        Entry("second_thoughts", grants="dice"),
    )
}
