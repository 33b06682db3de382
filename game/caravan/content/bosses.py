"""The rules that the four knaves bend: three each."""

from dataclasses import dataclass
from fractions import Fraction
from functools import partial

from game.caravan.effects import triggers as on
from game.caravan.effects import weights as by
from game.caravan.effects.effect import Definition, Effect
from game.caravan.effects.events import Number, What
from game.rules import Rules, Suit
from game.rules.house_rules import STANDARD

BOSS_SEAT = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class Boss(Definition):
    suit: Suit  # of the knave who brings it
    toll: int  # per cent of the stop's usual toll: the harder the rule, the lower
    rules: Rules = STANDARD

    def numbers(self, grown: int = 0) -> dict[str, Number]:
        return Definition.numbers(self, grown) | {"cost": self.rules.hearts}


def knave_key(suit: Suit) -> str:
    """His portrait, name and talk are found by it, as an opponent's do."""
    return f"knave_of_{suit.name.lower()}"


BOSSES = {
    boss.key: boss
    for boss in (
        Boss(
            "last_trick", suit=Suit.SPADES, toll=100, rules=Rules(last_trick_takes_turned_up=True)
        ),
        Boss("sleeping_charm", (Effect(What.SLEEPING_CHARMS, 1),), suit=Suit.SPADES, toll=75),
        Boss(
            "slow_start",
            (Effect(What.LOAD, -1, partial(on.first_won, tricks=2), by.trick_load, silences=True),),
            suit=Suit.SPADES,
            toll=80,
        ),
        Boss("flat_costs", suit=Suit.CLUBS, toll=90, rules=Rules(3, 3, 3, 3)),
        Boss(
            "best_tricks",
            (Effect(What.LOAD, -1, on.won, partial(by.load_beyond_the_best, tricks=4)),),
            suit=Suit.CLUBS,
            toll=90,
        ),
        Boss("no_provisions", (Effect(What.NO_PROVISIONS, 1),), suit=Suit.CLUBS, toll=100),
        Boss("reversed_costs", suit=Suit.DIAMONDS, toll=100, rules=Rules(1, 2, 3, 4)),
        Boss("no_gilding", (Effect(What.NO_GILDING, 1),), suit=Suit.DIAMONDS, toll=90),
        Boss(
            "trump_tax", (Effect(What.COINS, -1, on.won_with_trump),), suit=Suit.DIAMONDS, toll=100
        ),
        Boss("double_costs", suit=Suit.HEARTS, toll=75, rules=Rules(8, 6, 4, 2)),
        Boss(
            "no_heart_load",
            (
                Effect(
                    What.LOAD,
                    -1,
                    partial(on.won_with_suit, suit=Suit.HEARTS),
                    by.trick_load,
                    silences=True,
                ),
            ),
            suit=Suit.HEARTS,
            toll=85,
        ),
        Boss(
            "rising_toll",
            (Effect(What.TOLL, Fraction("1.25"), on.knaves_taken),),
            suit=Suit.HEARTS,
            toll=80,
        ),
    )
}
