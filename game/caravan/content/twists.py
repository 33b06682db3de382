"""The twists, of which each daily caravan has one."""

from fractions import Fraction
from functools import partial

from game.caravan.content import sights
from game.caravan.effects import triggers as on
from game.caravan.effects import weights as by
from game.caravan.effects.effect import Definition, Effect, Timing
from game.caravan.effects.events import What

TWISTS = {
    twist.key: twist
    for twist in (
        Definition(
            "red_day", (Effect(What.LOAD, 1, partial(on.suits_taken, suits=on.RED), by.its_load),)
        ),
        Definition("small_change", (Effect(What.LOAD, 10, partial(on.taken_under, rank=5)),)),
        Definition("open_knaves", shows=sights.knaves),
        Definition("market_day", (Effect(What.CHARM_PRICE, -2),)),
        Definition("gold_rush", (Effect(What.GILDED, 1, Timing.PAID),)),
        Definition("heirloom", (Effect(What.RARE_CHARMS, 1, Timing.SETTING_OUT),)),
        Definition("long_train", (Effect(What.CHARM_SLOTS, 2), Effect(What.TOLL, Fraction("1.5")))),
        Definition(
            "feud",
            (Effect(What.POINTS, 2, on.knave_dropped), Effect(What.POINTS, -2, on.knaves_taken)),
        ),
        Definition("second_thoughts", grants="dice"),
    )
}
