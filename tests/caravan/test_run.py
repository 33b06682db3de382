from dataclasses import replace

import pytest

from game.caravan.bazaar import GLASS_PRICE, Bazaar
from game.caravan.charms import CHARMS
from game.caravan.journey import Journey, high_scores, open_roads
from game.caravan.moves import Act, Buy, Sell
from game.caravan.roads import ROADS
from game.caravan.run import Phase, Run
from game.rules import IllegalPlay
from tests.caravan.travel import HOPELESS, SURE, dealt, finished, in_bazaar, next_try, played_out


def test_a_goal_made_pays_the_tricks_the_goal_and_each_point_over_it():
    scored = played_out(dealt()).current
    run = played_out(dealt(goal=scored.points - 2))
    assert run.score == run.coins == scored.coins + 100 + 2 * 25
    assert run.glasses == 3


def test_exactly_the_goal_is_enough_and_one_less_spills_a_glass_and_the_coins():
    scored = played_out(dealt()).current.points
    assert played_out(dealt(goal=scored)).current.is_made
    missed = played_out(dealt(goal=scored + 1))
    assert missed.current.coins > 0
    assert (missed.glasses, missed.coins, missed.score) == (2, 0, 0)


def test_a_missed_stop_is_played_again_with_new_cards():
    first = played_out(dealt(goal=HOPELESS))
    second = next_try(first, 1)
    assert second.stop == first.stop
    assert second.current.round.dealt != first.current.round.dealt


def test_giving_up_spills_a_glass_and_the_third_ends_the_run():
    run = Run.new(7)
    for glasses in (2, 1, 0):
        run = next_try(run, 1).after(Act.GIVE_UP)
        assert run.glasses == glasses
    assert run.is_over
    assert not run.is_finished
    with pytest.raises(IllegalPlay, match="go_on"):
        run.after(Act.GO_ON)


@pytest.mark.parametrize("road", ROADS)
def test_the_end_of_the_road_pays_for_each_full_glass(road):
    run = finished(road=road)
    assert (run.is_finished, len(run.tries)) == (True, 7)
    assert [it.takings.glasses for it in run.tries] == [0] * 6 + [3 * ROADS[road].glass_bonus]


def test_four_knaves_sit_down_and_each_bends_his_rule():
    bent = {it.stop.opponents[1].key: it.round for it in finished().tries if it.stop.boss}
    spades = bent.pop("knave_of_spades")
    assert spades.turned_up.is_knave
    assert spades.turned_up in spades.tricks[-1].knaves
    assert {key: round_.rules.costs for key, round_ in bent.items()} == {
        "knave_of_clubs": (3, 3, 3, 3),
        "knave_of_diamonds": (1, 2, 3, 4),
        "knave_of_hearts": (8, 6, 4, 2),
    }


def test_the_roads_climb_through_the_levels():
    ends = [(road.stops[0].level, road.stops[-1].level) for road in ROADS.values()]
    assert ends == [("easy", "medium"), ("medium", "hard"), ("hard", "expert")]
    with pytest.raises(ValueError, match="no road 4"):
        Run.new(7, 4)


def test_buying_and_selling_move_coins_but_never_the_score():
    run = in_bazaar(coins=1000)
    key = run.bazaar.charms[0]
    bought = run.after(Buy(key))
    assert (bought.coins, bought.charms) == (1000 - CHARMS[key].price, (key,))
    sold = bought.after(Sell(key))
    assert (sold.coins, sold.charms) == (1000 - CHARMS[key].price // 2, ())
    assert run.score == bought.score == sold.score
    assert not sold.can_buy(key)


def test_a_charm_needs_its_price_and_a_free_place():
    poor, full = in_bazaar(), in_bazaar("rope", "sword", "mirror", coins=1000)
    for run in (poor, full):
        with pytest.raises(IllegalPlay):
            run.after(Buy(run.bazaar.charms[0]))
    assert full.after(Sell("rope")).can_buy(full.bazaar.charms[0])


def test_bazaars_offer_every_charm_but_none_that_is_held_and_sometimes_a_glass():
    bazaars = [Bazaar.before(number, 1, 1, ("rope",), glasses=2) for number in range(60)]
    assert {key for bazaar in bazaars for key in bazaar.charms} == CHARMS.keys() - {"rope"}
    assert all(len({CHARMS[key].kind for key in bazaar.charms}) == 3 for bazaar in bazaars)
    assert {bazaar.has_glass for bazaar in bazaars} == {True, False}
    assert not any(Bazaar.before(number, 1, 1, (), glasses=3).has_glass for number in range(60))


def test_one_glass_of_tea_can_be_bought():
    runs = (in_bazaar(coins=1000, glasses=1, number=number) for number in range(20))
    run = next(run for run in runs if run.can_buy_glass).after(Act.BUY_GLASS)
    assert (run.glasses, run.coins, run.can_buy_glass) == (2, 1000 - GLASS_PRICE, False)


def test_the_deal_that_comes_next_was_always_named_a_move_ahead():
    for goal in (SURE, HOPELESS):
        run = dealt(goal=goal)
        assert next_try(played_out(run), 1).current.deal.slot in run.slots_ahead
    assert run.phase is Phase.PLAYING


def test_the_ten_best_leave_out_repeats_and_stand_ins():
    outcome = Journey(finished()).outcome
    fair = [replace(outcome, score=score) for score in range(12)]
    unfair = [replace(outcome, is_repeat=True), replace(outcome, stood_in=True)]
    assert [each.score for each in high_scores(fair + unfair)] == list(range(11, 1, -1))


def test_finishing_a_road_opens_the_next():
    first = Journey(finished()).outcome
    assert open_roads([replace(first, stops_made=6)]) == (1,)
    assert open_roads([first]) == (1, 2)
    assert open_roads([replace(first, road=3)]) == (1, 2, 3)
