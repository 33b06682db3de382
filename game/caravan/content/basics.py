"""What every run pays, and the room that it has, before any charm."""

from game.caravan.effects.effect import Definition, Effect, Timing
from game.caravan.effects.events import Origin, Source, What
from game.caravan.effects.triggers import cards_taken, knave_dropped, knaves_taken, won
from game.caravan.effects.weights import its_cost, its_load
from game.rules.scoring import TRICK_POINTS

GIFT_LOAD = 10  # for each point that a dropped knave costs
TOWN_COINS, BOSS_COINS = 3, 3
SPARE_TRICKS_A_COIN = 4
# A coin for each of these multiples of a boss's toll, so that his last tricks still matter.
SURPLUS_MARKS = (2, 5, 10)
CARD, KNAVE, GIFT, SPARE = (Source(Origin.BASIC, key) for key in ("card", "knave", "gift", "spare"))

BASICS = {
    entry.key: entry
    for entry in (
        Definition("card", (Effect(What.LOAD, 1, cards_taken, its_load),)),
        Definition("trick", (Effect(What.POINTS, TRICK_POINTS, won),)),
        Definition("knave", (Effect(What.POINTS, -1, knaves_taken, its_cost),)),
        Definition(
            "gift",
            (
                Effect(What.LOAD, GIFT_LOAD, knave_dropped, its_cost),
                Effect(What.COINS, 1, knave_dropped),
            ),
        ),
        Definition(
            "start",
            (
                Effect(What.COINS, 4, Timing.SETTING_OUT),
                Effect(What.GLASSES, 3),
                Effect(What.CHARM_SLOTS, 5),
                Effect(What.PROVISION_SLOTS, 2),
                Effect(What.CHARMS_ON_SALE, 3),
            ),
        ),
    )
}
