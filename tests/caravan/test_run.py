"""The number, the road and the bazaar."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

import pytest

from game.caravan.analysis.worth import Worth, is_out_of_reach, would_have_added
from game.caravan.bazaar import GLASS_PRICE, Goods, Ware, charms_among
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS, Rarity
from game.caravan.deals import KNAVE_TURNED_UP, PLAIN, book, deal_for, numbered_deal
from game.caravan.effects.events import Tally
from game.caravan.moves import Act, Buy, Sell
from game.caravan.progress.marks import MARKS
from game.caravan.progress.unlocks import daily_run, open_charms, open_travellers, run_for
from game.caravan.roads import LAST_STOP, ROADS, STOPS, City
from game.caravan.run import Phase, Refusal, Run
from game.rules import Card, IllegalPlay
from game.rules.house_rules import STANDARD
from tests.caravan.staging import (
    after,
    at_the_table,
    charm_on_sale,
    paid,
    play,
    played_to_the_end,
    run_with,
    staged,
    with_wares,
)

GLASS = Ware(Goods.GLASS, "glass", GLASS_PRICE)


def at_stop(index):
    return replace(run_with(), stop_index=index, stops_paid=index)


def test_takings_are_load_times_points():
    attempt = play(run_with(), "AS KS 2S, QH 9H 3H, JD AD 2D").current
    assert attempt.tally == Tally(load=23 + 22 + 30, points=2)
    assert attempt.takings == 150


def test_points_under_one_count_as_one():
    attempt = play(run_with(), "AH JH 2H").current
    assert (attempt.tally.points, attempt.takings) == (-3, 13)


def test_takings_are_exact_at_any_size():
    assert Tally(10**30 + 1, 3, Fraction(4, 3)).takings == 4 * 10**30 + 4
    assert Tally(5, 1, Fraction(3, 2)).takings == 7


def test_a_town_ends_with_the_trick_that_reaches_the_toll():
    tricks = "AS 2S 3S, JH AH 2H"
    assert play(run_with(), tricks, toll=57).phase is Phase.PLAYING
    run = play(run_with(coins=0), tricks, toll=56)
    assert (run.phase, run.score, run.current.spare_tricks) == (Phase.RESULT, 56, 15)
    lines = [(event.source.key, event.amount) for event in run.current.coin_events]
    assert lines == [("gift", 1), ("town", 3), ("spare", 3)]
    assert run.coins == 7


def test_a_boss_holds_all_the_tricks_and_gives_one_of_three_better_charms():
    run = play(run_with(boss="no_gilding"), "AS 2S 3S", toll=1)
    assert run.phase is Phase.PLAYING
    run = played_to_the_end(run).after(Act.GO_ON)
    assert run.phase is Phase.PRIZE
    assert [CHARMS[ware.key].rarity is Rarity.COMMON for ware in run.wares] == [False] * 3
    taken = run.after(Buy(2))
    assert (taken.phase, taken.stop_index, taken.coins) == (Phase.BAZAAR, 3, run.coins)
    assert taken.kit.charm_keys == (run.wares[2].key,)


def test_a_miss_spills_a_glass_pays_nothing_and_deals_again():
    first = after(run_with(), Act.GO_ON, Act.GO_ON)
    run = played_to_the_end(at_the_table(run_with(), first.current.round))
    assert (run.phase, run.glasses, run.score, run.coins) == (Phase.RESULT, 2, 0, first.coins)
    run = run.after(Act.GO_ON)
    assert run.current.round.dealt != first.current.round.dealt
    assert after(run, Act.GIVE_UP, Act.GO_ON, Act.GIVE_UP).is_over


def test_the_high_stakes_table_doubles_the_toll_for_the_prize_that_was_shown():
    assert Run.new(1).stakes == ()
    road = Run.new(1, has_high_stakes=True).after(Act.GO_ON)
    run = road.after(Act.HIGH_STAKES)
    assert run.current.toll == 2 * road.stop.toll
    won = replace(run, tries=(replace(run.current, stop=replace(run.stop, toll=1)),))
    assert played_to_the_end(won).after(Act.GO_ON).wares == road.stakes != ()
    lost = after(run, Act.GIVE_UP, Act.GO_ON)
    assert (lost.current.toll, lost.stakes) == (road.stop.toll, ())


def test_the_win_is_kept_on_the_endless_road_which_has_a_last_stop():
    arrived = paid(at_stop(STOPS - 1))
    assert (arrived.phase, arrived.is_finished) == (Phase.ARRIVED, True)
    onward = after(arrived, Act.ENDLESS, Act.GO_ON)
    assert (onward.stop.index, onward.stop.city, len(onward.stops)) == (12, City.TABRIZ, LAST_STOP)
    last = paid(replace(onward, stop_index=LAST_STOP - 1, stops_paid=LAST_STOP - 1))
    assert (last.is_over, last.is_finished, last.score) == (True, True, arrived.score)
    assert last.endless_score == last.current.takings
    assert onward.stops[-1].toll > 10**29


@pytest.mark.parametrize("road", ROADS)
def test_tolls_are_round_and_rise_steeply(road):
    for number in range(20):
        stops = Run.new(number, road).stops
        assert stops[-1].toll >= 25 * stops[0].toll
        assert all(len(str(stop.toll).rstrip("0")) <= 2 for stop in stops)
        assert [stop.index for stop in stops if stop.boss] == [2, 5, 8, 11]
        assert len({stop.knave for stop in stops if stop.boss}) == 4


@pytest.mark.parametrize(("road", "twist"), [*((road, None) for road in ROADS), (1, "long_train")])
def test_every_toll_is_above_the_last_under_any_rule(road, twist):
    for boss in BOSSES:
        stops = replace(Run.new(1, road, twist=twist), bosses=(boss,) * 16).stops
        assert all(low.toll < high.toll for low, high in pairwise(stops))


def test_buying_selling_and_new_wares():
    run = with_wares(run_with(coins=11), charm_on_sale("sword"), charm_on_sale("bow"), GLASS)
    run = run.after(Buy(0))
    assert list(map(run.refusal, run.wares)) == [Refusal.SOLD, Refusal.TOO_DEAR, Refusal.NO_ROOM]
    with pytest.raises(IllegalPlay, match="bow cannot be had: too dear"):
        run.after(Buy(1))
    run = run.after(Sell("sword"))
    assert (run.coins, run.kit.charms) == (9, ())
    fresh = run.after(Act.NEW_WARES)
    assert (fresh.coins, fresh.new_wares_price) == (7, 3)
    assert not {"sword", "bow"} & set(charms_among(fresh.wares))


def test_five_charms_fill_the_slots():
    run = run_with("sling trap rope jug crown", coins=20)
    assert run.refusal(charm_on_sale("sword")) is Refusal.NO_ROOM


def test_a_glass_is_refilled():
    assert with_wares(replace(run_with(coins=20), glasses=1), GLASS).after(Buy(0)).glasses == 2


def test_gilding_takes_one_of_the_cards_on_offer():
    run = run_with()
    place, ware = next(it for it in enumerate(run.wares) if it[1].goods is Goods.GILDING)
    assert run.after(Buy(place, ware.cards[1])).kit.gilded == ((ware.cards[1], ware.key),)
    with pytest.raises(IllegalPlay, match="not offered"):
        run.after(Buy(place))


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ((1, 9), "no road 9"),
        ((1, 1, "thief"), "no traveller"),
        ((1, 1, "driver", ["x"]), "no charm"),
    ],
)
def test_a_run_that_cannot_be_is_refused(arguments, words):
    with pytest.raises(ValueError, match=words):
        Run.new(*arguments)


def test_a_first_run_is_plain_and_offers_only_what_is_open():
    assert (len(open_charms(())), open_travellers(())) == (36, ("merchant",))
    for number in range(30):
        run = run_for((), number, 1, "merchant")
        assert set(charms_among(run.wares)) <= set(open_charms(()))
        assert not run.stakes
    assert run_for({"first_road"}, 1, 1, "merchant").stakes


def test_the_daily_caravan_hangs_on_its_number_alone():
    runs = [daily_run(20270100 + day) for day in range(1, 31)]
    assert runs[0] == daily_run(20270101)
    assert len({run.kit.twist for run in runs}) > 5 < len({run.kit.traveller for run in runs})
    assert runs[0].pool == CHARMS.keys()


def test_the_book_has_enough_deals_and_a_run_meets_none_twice():
    assert len(set(book()[PLAIN])) >= 2000
    assert all(numbered_deal(n, STANDARD).turned_up.is_knave for n in book()[KNAVE_TURNED_UP])
    deals = [deal_for(7, 1, stop, turn, STANDARD) for stop in range(STOPS) for turn in range(4)]
    assert len(set(deals)) == len(deals)


def test_a_preview_is_given_only_to_the_last_player():
    round_, plays = staged("AS 2S 3S", leader=1)
    run = after(at_the_table(run_with(), round_), *plays[:2])
    assert run.current.preview(plays[2]) == run.after(plays[2]).current
    assert run.current.preview(Card.parse("2H")) is None
    assert play(run_with(), "").current.preview(Card.parse("2H")) is None


def test_what_a_charm_would_have_added_and_what_it_has():
    assert would_have_added(run_with(), "saffron") is None
    load = CHARMS["saffron"].numbers()["load"]
    run = play(run_with(), "AS 2S 3S, AH 2H 3H", toll=64)
    assert would_have_added(run, "saffron") == Worth(2 * load, 0)
    run = play(run_with("saffron"), "AS 2S 3S, AH 2H 3H", toll=64)
    assert run.kit.held("saffron").added == 2 * load
    assert would_have_added(run, "bow", in_place_of="saffron") == Worth(-2 * load, 0)


def test_what_a_charm_would_have_added_heeds_the_boss():
    run = play(run_with(boss="no_heart_load"), "AH 2H 3H").after(Act.GIVE_UP)
    assert would_have_added(run, "saffron") == Worth(0, 0)


def test_a_toll_is_out_of_reach_only_when_no_line_pays_it():
    def near_the_end(toll, **kit):
        run = play(run_with(boss="no_gilding", **kit), "", toll=toll)
        while len(run.current.round.tricks) < 14:
            run = run.after(run.current.round.legal_plays[0])
        return run

    def best(attempt):
        if attempt.is_over:
            return attempt.takings
        return max(best(attempt.play(card)) for card in attempt.round.legal_plays)

    most = best(near_the_end(1).current)
    assert not is_out_of_reach(near_the_end(most))
    assert is_out_of_reach(near_the_end(most + 1))
    assert not is_out_of_reach(near_the_end(most + 1, provisions=("dates",)))
    assert not is_out_of_reach(play(run_with(), ""))


def test_the_marks_of_a_run():
    run = play(run_with(coins=9), "AS JS 3S, 4S KS 5S, AH 2H 3H, KH 4H 5H, QH 6H 7H", toll=200)
    marks = {key: mark.of(run) for key, mark in MARKS.items() if mark.of(run)}
    assert marks == {
        **dict.fromkeys(("steady_hand", "first_road", "first_boss", "halfway", "far_road"), 1),
        **dict.fromkeys(("overpaid", "knave_catcher", "long_loser"), 1),
        **dict.fromkeys(("big_stop", "huge_stop"), 3 * 72),
        "chain": 3,
        "quick_town": 12,
        "saver": 15,
    }


@pytest.mark.parametrize(
    ("times_over", "coins"), [(1, 0), (2, 1), (4, 1), (5, 2), (10, 3), (20, 3)]
)
def test_a_boss_pays_more_coins_the_further_his_toll_is_passed(times_over, coins):
    boss = run_with("crown saddlebag", boss="no_gilding")
    takings = played_to_the_end(play(boss, "AS KS QS")).current.takings
    attempt = played_to_the_end(play(boss, "AS KS QS", toll=takings // times_over)).current
    assert sum(it.amount for it in attempt.coin_events if it.source.key == "surplus") == coins


@pytest.mark.parametrize("number", range(10))
def test_no_charm_is_on_sale_in_two_bazaars_running(number):
    first = Run.new(number)
    second = paid(first).after(Act.GO_ON)
    assert len(charms_among(second.wares)) == 3
    assert not set(charms_among(first.wares)) & set(charms_among(second.wares))
