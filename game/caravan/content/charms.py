"""The charms. A new one is an entry here, a sentence in `game/words/caravan/`, and a picture."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from fractions import Fraction
from functools import partial
from typing import TypedDict, Unpack

from game.caravan.content import sights
from game.caravan.content.gildings import GILDINGS
from game.caravan.effects import triggers as on
from game.caravan.effects import weights as by
from game.caravan.effects.effect import Definition, Effect, Reveal, Timing, Trigger
from game.caravan.effects.events import What
from game.caravan.kit import Kit
from game.rules import Rank, Suit


class Rarity(StrEnum):
    COMMON = auto()
    UNCOMMON = auto()
    RARE = auto()
    LEGENDARY = auto()


class Build(StrEnum):
    """A family of charms that want the same kind of play."""

    GIFTS = auto()
    CATCH = auto()
    TRUMPS = auto()
    SMALL = auto()
    COURTS = auto()
    CHAIN = auto()
    LOSING = auto()
    SUITS = auto()
    GILDING = auto()
    PURSE = auto()


COMMON, UNCOMMON, RARE, LEGENDARY = Rarity
PRICES = {COMMON: 4, UNCOMMON: 6, RARE: 8, LEGENDARY: 12}


@dataclass(frozen=True, slots=True, kw_only=True)
class Charm(Definition):
    build: Build
    rarity: Rarity
    feat: str | None = None  # the key of the one that opens it
    lasts: int | None = None  # it is used up once it has grown so much
    copies: bool = False  # the scoring of the cheapest other charm

    @property
    def price(self) -> int:
        return PRICES[self.rarity]

    @property
    def grows(self) -> bool:
        return any(effect.what is What.GROWTH for effect in self.effects)


load, points, coins = (partial(Effect, what) for what in (What.LOAD, What.POINTS, What.COINS))
grows = partial(Effect, What.GROWTH, 1)


def times(
    amount: str,
    when: Trigger | Timing,
    step: str = "0",
    per: Callable[[Kit], int] | None = None,
    divides: bool = False,
) -> Effect:
    """From decimals in writing, which are exact."""
    return Effect(What.TIMES, Fraction(amount), when, step=Fraction(step), per=per, divides=divides)


class _Extras(TypedDict, total=False):
    feat: str
    lasts: int
    copies: bool
    shows: Reveal
    grants: str


def _charm(
    build: Build, key: str, rarity: Rarity, *effects: Effect, **extras: Unpack[_Extras]
) -> Charm:
    return Charm(key, effects, build=build, rarity=rarity, **extras)


def _kin_of(key: str) -> Callable[[Kit], int]:
    """The other charms of its build that are held.

    A build's rare charm gains by them, so that a build beats a heap of unrelated rare charms.
    """

    def count(kit: Kit) -> int:
        others = (CHARMS[it] for it in kit.charm_keys if it != key and it in CHARMS)
        return sum(other.build is CHARMS[key].build for other in others)

    return count


def _coins_held(kit: Kit) -> int:
    return kit.coins


_gifts = partial(_charm, Build.GIFTS)
_catch = partial(_charm, Build.CATCH)
_trumps = partial(_charm, Build.TRUMPS)
_small = partial(_charm, Build.SMALL)
_courts = partial(_charm, Build.COURTS)
_chain = partial(_charm, Build.CHAIN)
_losing = partial(_charm, Build.LOSING)
_suits = partial(_charm, Build.SUITS)
_gilding = partial(_charm, Build.GILDING)
_purse = partial(_charm, Build.PURSE)

_WHEN_LOST = tuple(
    replace(effect, when=partial(on.gilded_lost, gilding=gilding.key))
    for gilding in GILDINGS.values()
    for effect in gilding.effects
)

_TABLE: tuple[Charm, ...] = (
    # Giving knaves
    _gifts("pomegranate", COMMON, load(60, on.knave_dropped, by.its_cost)),
    _gifts("sling", COMMON, points(3, on.knave_dropped)),
    _gifts("trap", COMMON, load(40, on.knaves_to_opponents)),
    _gifts("dagger", UNCOMMON, points(1, on.knave_dropped, step=1), grows(on.knave_dropped)),
    _gifts("tongs", UNCOMMON, points(1, on.won_holding_a_knave), feat="double_gift"),
    _gifts("ney", UNCOMMON, points(2, on.knave_dropped), grants="whistle", feat="three_gifts"),
    _gifts("bow", RARE, times("1.4", on.knave_dropped, step="0.4", per=_kin_of("bow"))),
    # Catching knaves
    _catch("espand", COMMON, load(80, on.knaves_taken)),
    _catch("amulet", COMMON, points(3, on.first_knave_taken)),
    _catch("net", COMMON, coins(2, on.knaves_taken), points(1, on.knaves_taken), feat="saver"),
    _catch(
        "shackles",
        UNCOMMON,
        load(50, on.knaves_taken, step=10),
        grows(on.knaves_taken),
        feat="knave_catcher",
    ),
    _catch("cage", UNCOMMON, points(1, on.won, by.knaves_before)),
    _catch("lasso", RARE, times("1.25", on.knaves_taken, step="0.1", per=_kin_of("lasso"))),
    _catch(
        "mace",
        LEGENDARY,
        points(2, on.knaves_taken, by.its_cost),
        feat="third_road",
    ),
    # Trumping
    _trumps("sword", COMMON, load(160, on.trumped)),
    _trumps("lantern", COMMON, load(30, on.trumps_taken), shows=sights.next_seats_trumps),
    _trumps("broom", COMMON, load(8, on.emptied_a_side_suit, by.tricks_to_come), feat="first_boss"),
    _trumps("shears", UNCOMMON, points(4, on.trumped)),
    _trumps(
        "whetstone",
        UNCOMMON,
        load(40, on.won_with_trump, step=10),
        grows(on.trumped),
        feat="trumps",
    ),
    _trumps("axe", RARE, times("1.5", on.trumped, step="0.6", per=_kin_of("axe"))),
    # Small cards
    _small("sparrow", COMMON, load(120, partial(on.won_under, rank=8))),
    _small("pistachio", COMMON, load(25, partial(on.taken_under, rank=6))),
    _small("needle", UNCOMMON, points(5, on.won_by_a_hair), feat="little_trump"),
    _small(
        "sprouts",
        UNCOMMON,
        times("1.2", Timing.DEAL, step="0.1"),
        grows(partial(on.won_under, rank=8)),
    ),
    _small(
        "chessboard",
        RARE,
        load(40, partial(on.won_under, rank=10), partial(by.doubling, rank=10)),
        feat="big_stop",
    ),
    _small(
        "mouse",
        RARE,
        times("2", partial(on.first_won_under, rank=7), step="1.25", per=_kin_of("mouse")),
        feat="halfway",
    ),
    # Courts and aces
    _courts("crown", COMMON, load(50, partial(on.ranks_taken, ranks=on.COUPLE))),
    _courts("peacock", COMMON, load(100, on.led_a_high_card)),
    _courts("pickles", COMMON, load(15, on.won_with_ace, by.tricks_gone), feat="clean_round"),
    _courts("falcon", UNCOMMON, points(2, partial(on.ranks_taken, ranks=(Rank.ACE,)))),
    _courts(
        "lion",
        UNCOMMON,
        points(2, partial(on.won_heavy, least=25), step=1, every=4),
        grows(partial(on.won_heavy, least=25)),
        feat="overpaid",
    ),
    _courts(
        "nightingale",
        RARE,
        times("1.5", on.couples_joined, step="1.25", per=_kin_of("nightingale")),
    ),
    # Tricks in a row
    _chain("rope", COMMON, load(25, on.won_clean, by.chain_length)),
    _chain("rooster", COMMON, points(2, partial(on.won_early, tricks=3))),
    _chain("carpet", UNCOMMON, points(4, partial(on.chain_of_each, tricks=2))),
    _chain(
        "vase",
        UNCOMMON,
        times("2.5", Timing.DEAL),
        times("1.5", on.knaves_taken, divides=True),
        feat="steady_hand",
    ),
    _chain(
        "hourglass",
        UNCOMMON,
        load(10, on.won_clean, step=2, every=3),
        grows(Timing.SPARE_TRICK),
        feat="quick_town",
    ),
    _chain(
        "waterwheel",
        RARE,
        times("1.3", partial(on.chain_from, tricks=2), step="0.3", per=_kin_of("waterwheel")),
        feat="chain",
    ),
    _chain("feather", LEGENDARY, times("1.15", on.won), feat="clean_sweep"),
    # Losing tricks
    _losing("saddlebag", COMMON, load(10, on.lost)),
    _losing("jug", COMMON, load(15, on.won, by.losses_just_before), feat="long_run"),
    _losing("slippers", COMMON, load(12, on.discarded, by.its_load)),
    _losing("stone", UNCOMMON, points(1, partial(on.each_so_many_lost, tricks=3))),
    _losing("fox", UNCOMMON, points(2, on.ducked), feat="long_loser"),
    _losing("candle", UNCOMMON, load(7, on.lost_a_high_card, by.trick_load)),
    _losing(
        "tortoise",
        RARE,
        times("1.2", partial(on.lost_in_a_row, tricks=3), step="0.15", per=_kin_of("tortoise")),
        feat="long_loser",
    ),
    _losing("rakhsh", LEGENDARY, load(2, on.lost, by.trick_load), feat="far_road"),
    # Suits
    _suits("saffron", COMMON, load(60, partial(on.won_with_suit, suit=Suit.HEARTS))),
    _suits("spices", UNCOMMON, points(1, on.won_with_new_suit)),
    _suits("watermelon", COMMON, points(1, on.won_all_red), feat="first_win"),
    _suits("cypress", UNCOMMON, times("1.2", on.won_with_same_suit), feat="high_roller"),
    _suits(
        "tile",
        RARE,
        times("1.5", partial(on.won_with_nth_suit, suits=3), step="0.75", per=_kin_of("tile")),
    ),
    _suits(
        "cup",
        LEGENDARY,
        times("1.3", on.won_with_new_suit),
        shows=sights.every_card,
        feat="huge_stop",
    ),
    # Gilding
    _gilding("hammer", COMMON, load(60, on.gilded_taken), Effect(What.GILDING_PRICE, -1)),
    _gilding(
        "loupe", COMMON, points(1, on.gilded_taken), shows=sights.gilded_cards, feat="high_roller"
    ),
    _gilding("magnet", UNCOMMON, *_WHEN_LOST),
    _gilding("alembic", UNCOMMON, Effect(What.GILDED, 1, Timing.PAID)),
    _gilding(
        "pearl",
        RARE,
        times("1.2", on.gilded_taken, step="0.03", per=_kin_of("pearl")),
        feat="gilder",
    ),
    # Trade
    _purse("purse", COMMON, coins(1, Timing.PAID, step=1, every=4, most=3, per=_coins_held)),
    _purse("ice", COMMON, points(4, on.first_won, step=-1), grows(Timing.PAID), lasts=4),
    _purse("abacus", UNCOMMON, load(0, on.won, step=3, per=_coins_held), feat="saver"),
    _purse(
        "samovar",
        UNCOMMON,
        load(10, on.won),
        Effect(What.GLASSES, 1, Timing.MISSED),
        grows(Timing.MISSED),
        lasts=1,
    ),
    _purse(
        "ledger",
        RARE,
        times("1.25", Timing.DEAL, step="0.25"),
        grows(Timing.CHARM_SOLD),
        feat="trader",
    ),
    _purse("parrot", RARE, copies=True, feat="second_road"),
)
CHARMS = {charm.key: charm for charm in _TABLE}
