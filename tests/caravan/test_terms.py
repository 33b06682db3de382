"""Each boss rule, traveller, rank and twist does what its sentence says."""

from dataclasses import replace

import pytest

from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS, Rarity
from game.caravan.content.ranks import RANKS
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.content.twists import TWISTS
from game.caravan.effects.events import What
from game.caravan.moves import Act, Buy, Use
from game.caravan.roads import ROADS, rounded
from game.caravan.run import Phase, Run
from game.rules import Suit
from game.rules.cards import parse_cards
from tests.caravan.staging import (
    after,
    at_the_table,
    charm_on_sale,
    on_the_players_turn,
    paid,
    play,
    played_to_the_end,
    run_with,
    staged,
    with_wares,
)

TERMS = BOSSES | TRAVELLERS | RANKS | TWISTS
# Loads of 16, 19, 17, 18 and 31. The third and fourth are red.
FIVE = "AS 2S 3S, KS 4S 5S, AH 2H 4H, KD 3D 5D, AC KC QC"
HEARTS_TAKEN, HEARTS_DROPPED = "AH JH 2H", "JH AH 2H"
SWORD = charm_on_sale("sword")


def number(key, name):
    return TERMS[key].numbers()[name]


def tally(tricks, **run):
    return play(run_with(**run), tricks).current.tally


def ranked(key):
    return run_with(ranks=(key,))


def test_every_one_is_tested():
    tests = " ".join(globals())
    assert [key for key in TERMS if f"test_{key}" not in tests] == []


def test_each_knave_has_three_rules_and_at_most_four_reprice_knaves():
    assert [sum(boss.suit is suit for boss in BOSSES.values()) for suit in Suit] == [3, 3, 3, 3]
    assert sum(not boss.rules.is_standard for boss in BOSSES.values()) <= 4


def test_last_trick():
    run = played_to_the_end(after(run_with(boss="last_trick"), Act.GO_ON, Act.GO_ON))
    round_ = run.current.round
    assert round_.turned_up.is_knave
    assert round_.turned_up in round_.tricks[-1].knaves
    assert run.current.tally.points == round_.scores[0]


def test_no_provision_undoes_the_last_trick():
    run = run_with(boss="last_trick", provisions=("decree", "ring"))
    run = play(run, "", turned_up="JC")
    assert run.usable == ("decree",)
    assert str(run.after(Use("decree", Suit.HEARTS)).current.round.turned_up) == "JH"


def test_sleeping_charm():
    run = play(run_with("espand lasso", boss="sleeping_charm"), HEARTS_TAKEN)
    assert run.current.in_play.asleep == ("lasso",)
    assert run.current.tally == tally(HEARTS_TAKEN, charms="espand")


def test_slow_start():
    assert tally(FIVE, boss="slow_start").load == 17 + 18 + 31
    kit = {"charms": "spices", "gilded": {"AS": "gold", "KS": "ruby"}}
    assert tally(FIVE, boss="slow_start", **kit) == replace(tally(FIVE, **kit), load=17 + 18 + 31)


def test_best_tricks():
    assert tally(FIVE, boss="best_tricks").load == 19 + 17 + 18 + 31


def test_no_heart_load():
    assert tally(FIVE, charms="saffron", boss="no_heart_load").load == 16 + 19 + 18 + 31


def test_flat_costs():
    assert tally("AS JS 2S, AH JH 2H", boss="flat_costs").points == 2 - 2 * number(
        "flat_costs", "cost"
    )


def test_reversed_costs():
    assert [tally(it, boss="reversed_costs").points for it in ("AS JS 2S", HEARTS_TAKEN)] == [-3, 0]


def test_double_costs():
    assert tally("AS JS 2S, AH JH 2H", boss="double_costs").points == 2 - 2 - 8


def test_no_provisions():
    run = play(run_with(boss="no_provisions", provisions=("dates", "dice")), "")
    assert (run.phase, run.usable) == (Phase.PLAYING, ())


def test_no_gilding():
    assert tally(FIVE, charms="pearl", gilded={"AS": "gold"}, boss="no_gilding") == tally(FIVE)


def test_trump_tax():
    events = play(run_with(boss="trump_tax"), FIVE).current.coin_events
    assert [(it.trick, it.amount) for it in events] == [(4, -number("trump_tax", What.COINS))]


def test_rising_toll():
    run = play(run_with(boss="rising_toll"), "AS JS 2S, AH JH 2H, JD AD 2D", toll=400)
    assert run.current.toll == 400 * number("rising_toll", What.TOLL) ** 2


def test_merchant():
    assert Run.new(1).coins == Run.new(1, traveller="driver").coins + number("merchant", What.COINS)


def test_hakem():
    run = at_the_table(run_with(traveller="hakem"), staged("", leader=2)[0])
    assert run.current.round.to_play == 0
    assert run.after(Use("decree", Suit.HEARTS)).current.round.trump is Suit.HEARTS
    assert run.charm_slots == 5 - number("hakem", What.CHARM_SLOTS)
    kot = play(run_with(traveller="hakem"), FIVE + ", KH 3H 5H, AD JD 2D, QS 6S 7S").current
    assert [kot.tally_after(n).times for n in (6, 7, 8)] == [1, *[number("hakem", What.TIMES)] * 2]


def test_jeweller():
    assert len(dict(Run.new(1, traveller="jeweller").kit.gilded)) == number("jeweller", What.GILDED)
    times = tally(FIVE, traveller="jeweller", gilded={"AS": "gold", "4S": "ruby"}).times
    assert times == number("jeweller", What.TIMES) ** 2
    assert run_with(traveller="jeweller").price_of(SWORD) == 4 + number(
        "jeweller", What.CHARM_PRICE
    )


def test_driver():
    run = Run.new(1, traveller="driver")
    assert (run.charm_slots, run.glasses, run.most_glasses) == (6, 2, 2)
    won_lost_won_won = "AS 2S 3S, 4S KS 5S, AH 2H 4H, KD 3D 5D"
    assert tally(won_lost_won_won, traveller="driver").points == 3 + number("driver", What.POINTS)


def test_hunter():
    taken, plain = (
        play(run_with(traveller=it), HEARTS_TAKEN, toll=1) for it in ("hunter", "merchant")
    )
    assert taken.current.tally.points == 1
    assert taken.current.coins == plain.current.coins + number("hunter", What.COINS)
    assert tally(HEARTS_DROPPED, traveller="hunter").points == -4


def test_storyteller():
    run = with_wares(run_with(traveller="storyteller"), SWORD, charm_on_sale("bow"))
    assert (run.coins, run.price_of(SWORD)) == (0, 0)
    assert run.after(Buy(1)).price_of(SWORD) == SWORD.price
    assert paid(run).current.coins == paid(run_with()).current.coins - number(
        "storyteller", What.COINS
    )


def test_each_rank_keeps_the_hardships_before_it():
    assert [Run.new(1, road).kit.ranks for road in ROADS] == [
        *[()] * 3,
        *(tuple(RANKS)[:rank] for rank in range(1, 6)),
    ]


def test_dear_charms():
    assert ranked("dear_charms").price_of(SWORD) == 4 + number("dear_charms", What.CHARM_PRICE)


def test_heavy_knaves():
    points = play(ranked("heavy_knaves"), HEARTS_TAKEN).current.tally.points
    assert points == 1 - 4 - number("heavy_knaves", What.POINTS)


def test_lean_years():
    less = number("lean_years", What.COINS)
    assert paid(ranked("lean_years")).coins == paid(run_with()).coins - less


def test_high_tolls():
    rise = number("high_tolls", What.TOLL)
    assert ranked("high_tolls").stop.toll == rounded(run_with().stop.toll * rise)


def test_cracked_glass():
    assert Run.new(1, 8).most_glasses == 3
    assert Run.new(1, 8).glasses == 3 - number("cracked_glass", What.GLASSES)


def test_red_day():
    assert tally(FIVE, twist="red_day").load == tally(FIVE).load + 17 + 18


def test_small_change():
    more = 6 * number("small_change", What.LOAD)
    assert tally(FIVE, twist="small_change").load == tally(FIVE).load + more


def test_open_knaves():
    assert play(run_with(twist="open_knaves"), "").current.shown == set(parse_cards("JS JH JD JC"))


def test_market_day():
    assert run_with(twist="market_day").price_of(SWORD) == 4 - number(
        "market_day", What.CHARM_PRICE
    )


def test_gold_rush():
    assert len(paid(run_with(twist="gold_rush")).kit.gilded) == number("gold_rush", What.GILDED)


def test_heirloom():
    (key,) = Run.new(1, twist="heirloom").kit.charm_keys
    assert CHARMS[key].rarity is Rarity.RARE


def test_long_train():
    run = run_with(twist="long_train")
    assert run.charm_slots == 5 + number("long_train", What.CHARM_SLOTS)
    assert run.stop.toll == rounded(run_with().stop.toll * number("long_train", What.TOLL))


@pytest.mark.parametrize(("trick", "sign"), [(HEARTS_DROPPED, 1), (HEARTS_TAKEN, -1)])
def test_feud(trick, sign):
    change = sign * number("feud", What.POINTS)
    assert tally(trick, twist="feud") == replace(tally(trick), points=tally(trick).points + change)


def test_second_thoughts():
    run = on_the_players_turn(after(run_with(twist="second_thoughts"), Act.GO_ON, Act.GO_ON))
    again = run.after(Use("dice"))
    assert again.current.round != run.current.round
    assert again.granted == ()
    assert after(again, Act.GIVE_UP, Act.GO_ON).granted == ("dice",)
