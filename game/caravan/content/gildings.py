"""The marks that a card can carry for a run. Each pays in a trick that the player takes."""

from functools import partial

from game.caravan.effects.effect import Definition, Effect
from game.caravan.effects.events import What
from game.caravan.effects.triggers import gilded_taken

GILDING_PRICE = 3
GILDING_CHOICES = 3  # cards

GILDINGS = {
    key: Definition(key, (Effect(what, amount, partial(gilded_taken, gilding=key)),))
    for key, what, amount in (
        ("gold", What.LOAD, 60),
        ("ruby", What.POINTS, 1),
        ("silver", What.COINS, 2),
    )
}
