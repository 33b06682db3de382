"""The twists, of which each daily caravan has one."""

from fractions import Fraction
from functools import partial

from game.caravan.content import sights
from game.caravan.effects import triggers as on
from game.caravan.effects import weights as by
from game.caravan.effects.effect import Item, Effect, Moment
from game.caravan.effects.events import What

TWISTS = {
    twist.key: twist
    for twist in (
        Item(
            "red_day", (Effect(What.LOAD, 1, partial(on.suits_taken, suits=on.RED), by.its_load),)
        ),
        Item("small_change", (Effect(What.LOAD, 10, partial(on.taken_under, rank=5)),)),
        Item("open_knaves", shows=sights.knaves),
        Item("market_day", (Effect(What.CHARM_PRICE, -2),)),
        Item("gold_rush", (Effect(What.GILDED, 1, Moment.PAID),)),
        Item("heirloom", (Effect(What.RARE_CHARMS, 1, Moment.SETTING_OUT),)),
        Item("long_train", (Effect(What.CHARM_SLOTS, 2), Effect(What.TOLL, Fraction("1.5")))),
        Item(
            "feud",
            (Effect(What.POINTS, 2, on.knave_dropped), Effect(What.POINTS, -2, on.knaves_taken)),
        ),
        Item("second_thoughts", grants="dice"),
    )
}
