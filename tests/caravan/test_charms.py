"""Each charm does what its sentence says. The sizes are those that the sentence is given."""

from dataclasses import replace
from fractions import Fraction

import pytest

from game.caravan.bazaar import Goods, Ware
from game.caravan.content.charms import CHARMS, Build, Rarity
from game.caravan.content.gildings import GILDINGS
from game.caravan.effects.events import Origin, Source, What
from game.caravan.moves import Act, Sell, Use
from game.caravan.run import Phase
from game.rules import Card, Suit
from tests.caravan.staging import amounts, at_the_table, paid, play, run_with, staged

LOAD, POINTS, TIMES, COINS = What.LOAD, What.POINTS, What.TIMES, What.COINS
GILDED = {"3S": "gold", "4H": "ruby", "5S": "silver"}

# The player drops J♥ (cost 4), sees J♦ fall elsewhere, and wins a trick with J♠.
GIFTS = "JH AH 3H, 4D AD JD, JS 3S 4S"
# The player takes a clean trick, then J♥ (4), a clean one, J♦ (3), and another clean one.
CATCHES = "AS 3S 4S, AH JH 3H, KS 5S 6S, AD JD 3D, QS 7S 8S"
# The player wins by leading a trump, loses, trumps, and wins with a plain card.
TRUMPS = "AC 3C 4C, 3H AH 4H, 5C AS 3S, AD 3D 4D"
# The player wins with a 7, an 8, a 5 and a 4, and loses with a 3.
SMALL = "7S 6S 2S, 8H 6H 5H, 5D 4D 2D, 4H 3H 2H, 3S AS 9S"
# Four clean tricks, one with a knave, and a clean one.
CHAIN = "AS 2S 3S, KS 4S 5S, AH 2H 3H, KH 4H 5H, AD JD 2D, KD 3D 4D"
# Three tricks lost (load 16, 19, 22), one taken, and one lost with a king (load 27).
LOSSES = "2S AS 3S, 4S KS 5S, 6S 9S 7S, AH 2H 3H, KD AD 6D"
# Wins with spades, spades, hearts, diamonds and spades.
SUITS = "AS 2S 3S, KS 4S 5S, AH 2H 3H, AD 2D 3D, QS 6S 7S"
# 3♠ and 4♥ are taken, and 5♠ is lost.
GILDING = "AS 3S 2S, AH 4H 2H, 5S KS 6S"

# Charm, factor, tricks, and by trick how many times over its size each event is.
FIRINGS = [
    ("pomegranate", LOAD, GIFTS, {0: [4]}),
    ("sling", POINTS, GIFTS, {0: [1]}),
    ("trap", LOAD, GIFTS, {0: [1], 1: [1]}),
    ("dagger", POINTS, GIFTS, {0: [1]}),
    ("ney", POINTS, GIFTS, {0: [1]}),
    ("bow", TIMES, GIFTS, {0: [1]}),
    ("tongs", POINTS, "AS 2S 3S, KS JS 4S, JH 2H 3H, AD 2D 3D", {0: [1]}),
    ("espand", LOAD, CATCHES, {1: [1], 3: [1]}),
    ("amulet", POINTS, CATCHES, {1: [1]}),
    ("net", COINS, CATCHES, {1: [1], 3: [1]}),
    ("net", POINTS, CATCHES, {1: [1], 3: [1]}),
    ("shackles", LOAD, CATCHES, {1: [1], 3: [1]}),
    ("cage", POINTS, CATCHES, {2: [1], 3: [1], 4: [2]}),
    ("lasso", TIMES, CATCHES, {1: [1], 3: [1]}),
    ("sword", LOAD, TRUMPS, {2: [1]}),
    ("lantern", LOAD, TRUMPS, {0: [1, 1, 1], 2: [1]}),
    ("shears", POINTS, TRUMPS, {2: [1]}),
    ("whetstone", LOAD, TRUMPS, {0: [1], 2: [1]}),
    ("axe", TIMES, TRUMPS, {2: [1]}),
    ("broom", LOAD, "AS 2S 3S, 4S KS 5S, 2H QS 6S", {1: [15]}),
    ("sparrow", LOAD, SMALL, {0: [1], 2: [1], 3: [1]}),
    ("pistachio", LOAD, SMALL, {0: [1], 1: [1], 2: [1, 1, 1], 3: [1, 1, 1]}),
    ("needle", POINTS, SMALL, {0: [1], 2: [1], 3: [1]}),
    ("chessboard", LOAD, SMALL, {0: [1], 1: [2], 2: [4], 3: [8]}),
    ("mouse", TIMES, SMALL, {2: [1]}),
    ("sprouts", TIMES, SMALL, {None: [1]}),
    ("crown", LOAD, "AS KS QS, QH AH KH", {0: [1, 1]}),
    ("peacock", LOAD, "AS 2S 3S, TS 4S 5S, QH AH 2H, KD 2D 3D", {0: [1], 2: [1]}),
    ("pickles", LOAD, SUITS, {2: [2], 3: [3]}),
    ("falcon", POINTS, "AS 2S 3S, 3H AH 2H, 3C AD 2D", {0: [1], 2: [1]}),
    ("lion", POINTS, "AS TS 4S, AH TH 3H, KD AD QD", {0: [1]}),
    ("nightingale", TIMES, "AS KS QS, KH 2H 3H, QH 4H 5H, KD 2D 3D, QD AD 4D", {0: [1], 2: [1]}),
    ("rope", LOAD, CHAIN, {0: [1], 1: [2], 2: [3], 3: [4], 5: [1]}),
    ("rooster", POINTS, "AS 2S 3S, 4S KS 5S, AH 2H 3H, KH 4H 5H", {0: [1], 2: [1]}),
    ("carpet", POINTS, CHAIN, {1: [1], 3: [1]}),
    ("hourglass", LOAD, CHAIN, {0: [1], 1: [1], 2: [1], 3: [1], 5: [1]}),
    ("waterwheel", TIMES, CHAIN, {1: [1], 2: [1], 3: [1]}),
    ("feather", TIMES, GIFTS, {2: [1]}),
    ("saddlebag", LOAD, LOSSES, {0: [1], 1: [1], 2: [1], 4: [1]}),
    ("jug", LOAD, LOSSES + ", KH 4H 5H, QH 6H 7H", {3: [3], 5: [1]}),
    ("slippers", LOAD, "2S AS 3S, 9H KS 4S, 3C QS 5S", {1: [9]}),
    ("stone", POINTS, "2S AS 3S, AH 2H 3H, 4S KS 5S, 6S QS 7S, 2D AD 3D", {3: [1]}),
    ("fox", POINTS, "2H KH 3H, 2S KS 3S, 2D AD 3D, AS 4S 5S, AH 4H 5H", {1: [1]}),
    ("candle", LOAD, LOSSES, {4: [27]}),
    ("tortoise", TIMES, LOSSES + ", 2D QD 3D", {2: [1]}),
    ("rakhsh", LOAD, LOSSES, {0: [16], 1: [19], 2: [22], 4: [27]}),
    ("saffron", LOAD, SUITS + ", 4H KH 5H", {2: [1]}),
    ("spices", POINTS, SUITS, {0: [1], 2: [1], 3: [1]}),
    ("watermelon", POINTS, "AH 2H 3D, KH 4H 2S, AS 3S 4S, 5H QH 4D", {0: [1]}),
    ("cypress", TIMES, SUITS, {1: [1]}),
    ("tile", TIMES, SUITS + ", AC 3C 4C", {3: [1]}),
    ("cup", TIMES, SUITS, {0: [1], 2: [1], 3: [1]}),
    ("hammer", LOAD, GILDING, {0: [1], 1: [1]}),
    ("loupe", POINTS, GILDING, {0: [1], 1: [1]}),
    ("pearl", TIMES, GILDING, {0: [1], 1: [1]}),
    ("ice", POINTS, LOSSES + ", KH 4H 5H", {3: [1]}),
    ("samovar", LOAD, LOSSES, {3: [1]}),
    ("ledger", TIMES, LOSSES, {None: [1]}),
]
ON_THEIR_OWN = {"mace", "vase", "magnet", "alembic", "purse", "abacus", "parrot"}


def number(key, name, grown=0):
    return CHARMS[key].numbers(grown)[name]


def brought(run, key, what):
    return amounts(run.current, Source(Origin.CHARM, key), what)


def test_every_charm_is_tested():
    assert {key for key, *_ in FIRINGS} | ON_THEIR_OWN == CHARMS.keys()


@pytest.mark.parametrize(("key", "what", "tricks", "firings"), FIRINGS)
def test_a_charm_fires_when_its_sentence_says(key, what, tricks, firings):
    run = play(run_with(key, GILDED), tricks)
    size = number(key, what)
    assert brought(run, key, what) == {
        trick: [size * count for count in counts] for trick, counts in firings.items()
    }


def test_no_two_charms_are_the_same_but_for_a_number():
    def shape(charm):
        def rule(it):
            return getattr(it, "func", it)

        effects = {(it.what, rule(it.when), rule(it.by), it.per) for it in charm.effects}
        return frozenset(effects), charm.shows, charm.grants, charm.copies

    assert len(set(map(shape, CHARMS.values()))) == len(CHARMS)


def test_every_build_has_cheap_charms_and_a_rare_one_and_is_there_from_the_first_run():
    for build in Build:
        charms = [charm for charm in CHARMS.values() if charm.build is build]
        assert {charm.rarity for charm in charms} >= {Rarity.COMMON, Rarity.UNCOMMON, Rarity.RARE}
        assert sum(charm.feat is None for charm in charms) >= 2


@pytest.mark.parametrize(
    ("key", "what", "tricks", "growth"),
    [
        ("dagger", POINTS, GIFTS + ", AS 5S 6S", 1),
        ("shackles", LOAD, CATCHES, 2),
        ("whetstone", LOAD, TRUMPS, 1),
        ("sprouts", TIMES, "7S 6S 2S, 8H 6H 5H, 5D 4D 2D", 2),
        ("lion", POINTS, "AS TS 4S, AH TH 3H, AD KD QD", 2),
        ("hourglass", LOAD, "AS 2S 3S, KS 4S 5S", 15),
    ],
)
def test_a_charm_grows_when_the_stop_is_paid(key, what, tricks, growth):
    takings = play(run_with(key), tricks).current.takings
    run = play(run_with(key), tricks, toll=takings)
    assert run.current.is_paid
    assert run.kit.held(key).grown == growth

    every, step = number(key, "every"), number(key, "step")
    older = play(run_with(f"{key}:{2 * every}"), tricks)
    assert number(key, what, 2 * every) == number(key, what) + 2 * step
    assert next(iter(brought(older, key, what).values())) == [number(key, what, 2 * every)]


@pytest.mark.parametrize(
    "key",
    ["bow", "lasso", "axe", "mouse", "nightingale", "waterwheel", "tortoise", "tile", "pearl"],
)
def test_a_rare_charm_gains_by_the_others_of_its_family(key):
    kin = [it for it in CHARMS if CHARMS[it].build is CHARMS[key].build and it != key][:2]
    tricks = next(tricks for tested, _, tricks, _ in FIRINGS if tested == key)
    run = play(run_with(" ".join([key, "ice", *kin]), GILDED), tricks)
    size = number(key, TIMES) + 2 * number(key, "step")
    assert next(iter(brought(run, key, TIMES).values())) == [size]


def test_nothing_grows_in_a_miss():
    assert play(run_with("shackles"), CATCHES).after(Act.GIVE_UP).kit.held("shackles").grown == 0


def test_the_mace_turns_a_cost_into_a_gain():
    assert play(run_with("mace"), CATCHES).current.tally.points == 5 + 4 + 3


def test_each_knave_cracks_the_vase():
    tally_after = play(run_with("vase"), CATCHES).current.tally_after
    whole, crack = number("vase", TIMES), number("vase", "divisor")
    assert [tally_after(n).times for n in (1, 2, 4)] == [whole, whole / crack, whole / crack**2]


def test_the_magnet_pays_the_gilding_of_lost_tricks_only():
    run = play(run_with("magnet", GILDED | {"6S": "gold", "KS": "ruby"}), GILDING)
    for key, what in (("gold", LOAD), ("ruby", POINTS), ("silver", COINS)):
        assert brought(run, "magnet", what) == {2: [GILDINGS[key].numbers()[what]]}


def test_the_alembic_gilds_a_plain_card_with_each_toll():
    run = paid(run_with("alembic", GILDED))
    assert len(dict(run.kit.gilded)) == len(GILDED) + number("alembic", What.GILDED)


def test_the_hammer_makes_gilding_cheaper():
    gold = Ware(Goods.GILDING, "gold", 3, (Card.parse("AS"),))
    assert run_with("hammer").price_of(gold) == 3 - number("hammer", What.GILDING_PRICE)


@pytest.mark.parametrize("steps", [0, 1, 2, 100])
def test_the_purse_pays_interest_up_to_its_limit(steps):
    coins = (steps + 1) * number("purse", "every") - 1
    interest = min(steps * number("purse", "step"), number("purse", "most"))
    run = paid(run_with("purse", coins=coins))
    assert run.kit.held("purse").earned == number("purse", COINS) + interest


def test_the_abacus_counts_the_coins():
    run = play(run_with("abacus", coins=7), LOSSES)
    assert brought(run, "abacus", LOAD) == {3: [7 * number("abacus", "step")]}


def test_the_ice_melts_and_is_gone_when_nothing_is_left():
    run, sizes = run_with("ice"), []
    while run.kit.charms:
        run = paid(replace(run, stop_index=0))
        sizes += brought(run, "ice", POINTS)[0]
    assert sizes == list(range(number("ice", POINTS), 0, -number("ice", "step")))


def test_the_samovar_refills_one_glass_even_the_last():
    run = play(replace(run_with("samovar"), glasses=1), "").after(Act.GIVE_UP)
    assert (run.phase, run.glasses, run.kit.charms) == (Phase.RESULT, 1, ())


def test_the_ledger_grows_with_each_sale():
    run = run_with("ledger sword sling").after(Sell("sword")).after(Sell("sling"))
    grown = number("ledger", TIMES) + 2 * number("ledger", "step")
    assert play(run, "").current.tally.times == grown


def test_the_parrot_repeats_the_cheapest_charm_that_scores():
    run = play(run_with("lasso parrot shackles:2 purse"), CATCHES)
    assert brought(run, "parrot", LOAD) == brought(run, "shackles", LOAD) != {}
    assert brought(run, "parrot", What.GROWTH) == {}
    assert play(run_with("parrot"), CATCHES).current.tally.times == Fraction(1)


def test_the_reed_flute_trades_for_a_knave_once_in_every_try():
    run = at_the_table(run_with("ney"), staged("")[0])
    run = run.after(Use("whistle", Card.parse("2S")))
    assert Card.parse("JH") in run.current.round.hands[0]
    assert (run.phase, run.usable) == (Phase.PLAYING, ())
    assert run.after(Act.GIVE_UP).after(Act.GO_ON).granted == ("whistle",)


def test_what_charms_show():
    def shown(key):
        return play(run_with(key, {"AH": "gold", "2S": "gold"}), "", turned_up="2D").current.shown

    _, left, right = staged("", turned_up="2D")[0].hands
    assert shown("lantern") == {card for card in left if card.suit is Suit.DIAMONDS} != set()
    assert shown("loupe") == {Card.parse("AH")}
    assert shown("cup") == {*left, *right}
    assert shown("sword") == set()
