"""Each charm does what its sentence says."""

from dataclasses import replace

import pytest

from game.caravan.charms import CHARMS, Kind, pay_for, shown_by
from game.caravan.moves import Act
from game.caravan.opening import Use
from game.caravan.pay import Taken
from game.caravan.run import Phase
from game.i18n.language import Language
from game.rules import IllegalPlay, Rules
from game.words.caravan import charm_name, charm_sentence
from tests.caravan.travel import HOPELESS, SURE, deal_for, dealt, next_try, played_out
from tests.rules.talk import trick

# Clubs are trump, and the player's card is the first.
WON, LOST = "AH 2H 3H", "2H AH 3H"
KNAVE_TAKEN, KNAVE_DROPPED = "AH JH 3H", "JH AH 3H"


def pays(charms, *tricks, rules=Rules()):  # noqa: B008
    earlier, paid = (), ()
    for cards in tricks:
        taken = trick(cards, "C") if isinstance(cards, str) else cards
        paid += (pay_for(Taken(taken, rules, earlier, paid), charms.split()),)
        earlier += (taken,)
    return paid


def chains(charms, *tricks):
    return [pay.chain for pay in pays(charms, *tricks)]


def coins(charms, *tricks):
    return [pay.coins for pay in pays(charms, *tricks)]


def points(charms, *tricks, **options):
    return [pay.points for pay in pays(charms, *tricks, **options)]


def test_with_no_charm_a_trick_pays_ten_coins_times_the_chain():
    assert coins("", WON, WON, WON, LOST, WON, KNAVE_TAKEN, WON) == [10, 20, 30, 0, 10, 0, 10]


def test_with_no_charm_a_dropped_knave_pays_by_its_cost():
    assert coins("", KNAVE_DROPPED, "JS AS 3S", "2H AH JH") == [60, 15, 0]


def test_the_ring_swaps_a_card_with_the_turned_up_one_and_so_sets_trump():
    run = dealt("ring")
    before = run.current.round
    mine = next(card for card in before.hands[0] if card.suit != before.trump)
    after = run.after(Use("ring", mine)).current.round
    assert (after.turned_up, after.trump) == (mine, mine.suit)
    assert set(after.hands[0]) == set(before.hands[0]) - {mine} | {before.turned_up}
    assert after.hands[1:] == before.hands[1:]


@pytest.mark.parametrize("seat", [1, 2])
def test_the_scales_trade_a_card_for_an_opponents_highest_trump(seat):
    run = dealt("scales")
    before = run.current.round
    mine = before.hands[0][-1]
    best = max((c for c in before.hands[seat] if c.suit == before.trump), key=lambda c: c.rank)
    after = run.after(Use("scales", mine, seat)).current.round
    assert set(after.hands[0]) == set(before.hands[0]) - {mine} | {best}
    assert mine in after.hands[seat]


def test_the_bell_takes_the_lead_and_is_not_offered_to_whoever_has_it():
    runs = [dealt("bell", number=number) for number in range(9)]
    assert {run.current.round.to_play for run in runs} == {0, 1, 2}
    for run in runs:
        if run.current.round.to_play == 0:
            assert run.phase is Phase.PLAYING
        else:
            after = run.after(Use("bell")).current.round
            assert (after.to_play, after.hands) == (0, run.current.round.hands)


def test_the_dice_bring_a_new_deal_with_its_own_goal_and_cost_no_glass():
    run = dealt("dice", goal=5)
    waiting = run.after(Use("dice"))
    again = waiting.after(deal_for(waiting, 2))
    assert again.current.round.hands != run.current.round.hands
    assert (again.current.goal, again.glasses, len(again.tries)) == (2, 3, 1)


def test_a_charm_for_the_first_card_works_once_a_stop_and_leaves_the_goal_alone():
    run = dealt("ring", goal=HOPELESS)
    run = run.after(Use("ring", run.current.round.hands[0][0]))
    assert run.current.goal == HOPELESS
    second_try = next_try(played_out(run), SURE)
    assert second_try.usable == ()
    assert next_try(played_out(second_try), SURE).usable == ("ring",)


def test_no_charm_is_used_after_the_first_card_or_on_a_card_that_is_not_held():
    run = dealt("ring", "scales")
    mine, theirs, _ = (hand[0] for hand in run.current.round.hands)
    for state, use in [
        (run.after(Act.BEGIN), Use("ring", mine)),
        (run, Use("ring", theirs)),
        (run, Use("scales", mine, 0)),
        (run, Use("scales", mine)),
        (run, Use("dice")),
    ]:
        with pytest.raises(IllegalPlay):
            state.after(use)


def test_the_mirror_shows_the_opponents_knaves():
    round_ = dealt().current.round
    knaves = {card for card in round_.hands[1] + round_.hands[2] if card.is_knave}
    assert shown_by(["mirror"], round_) == knaves != set()


def test_the_lantern_shows_the_trumps_of_the_next_seat():
    round_ = dealt().current.round
    trumps = {card for card in round_.hands[1] if card.suit == round_.trump}
    assert shown_by(["lantern"], round_) == trumps != set()


def test_the_cup_shows_both_hands_for_the_last_six_tricks():
    round_ = played_out(dealt()).current.round
    assert shown_by(["cup"], round_.rewind(32)) == set()
    late = round_.rewind(33)
    assert len(late.hands[0]) == 6
    assert shown_by(["cup"], late) == {*late.hands[1], *late.hands[2]}


def test_the_abacus_gives_the_card_memory():
    assert [key for key in CHARMS if dealt(key).current.has_memory] == ["abacus"]


def test_with_wild_rue_a_knave_adds_to_the_chain_and_still_costs():
    assert chains("espand", WON, KNAVE_TAKEN, WON, LOST) == [1, 2, 3, 0]
    assert points("espand", KNAVE_TAKEN) == [-3]


def test_with_the_rope_a_lost_trick_keeps_the_chain_and_pays_nothing():
    assert chains("rope", WON, LOST, WON, KNAVE_TAKEN) == [1, 1, 2, 0]
    assert coins("rope", WON, LOST) == [10, 0]


def test_with_the_slingshot_a_dropped_knave_adds_two_to_the_chain():
    assert chains("sling", WON, KNAVE_DROPPED, WON, LOST) == [1, 3, 4, 0]


def test_with_the_sparrow_a_win_under_seven_adds_two_more():
    assert chains("sparrow", "6H 2H 3H", "7H 2H 3H", "2H 5H 3H") == [3, 4, 0]


def test_with_the_sword_trumping_pays_triple_but_leading_trumps_does_not():
    trumped = trick("AH KH 2C", "C", leader=1)
    assert coins("sword", trumped, "AC 2C 3C", trumped) == [30, 20, 90]


def test_with_the_pomegranate_a_dropped_knave_pays_triple():
    assert coins("pomegranate", KNAVE_DROPPED, WON) == [180, 10]


@pytest.mark.parametrize(("saved", "more"), [(0, 0), (403, 100), (5000, 200)])
def test_the_purse_pays_a_coin_for_every_four_saved_up_to_200(saved, more):
    plain, with_purse = (played_out(dealt(*c, goal=SURE, coins=saved)) for c in ((), ("purse",)))
    assert with_purse.coins - plain.coins == with_purse.score - plain.score == more


def test_with_the_blue_bead_only_the_first_knave_costs_two_less_and_never_pays():
    assert points("amulet", KNAVE_DROPPED, KNAVE_TAKEN, "AD JD 2D") == [0, -1, -2]
    assert points("amulet", "AS JS 2S") == [1]
    assert points("amulet", KNAVE_TAKEN, rules=Rules(8, 6, 4, 2)) == [-5]


def test_with_the_hourglass_the_last_trick_brings_two_extra_points():
    assert points("hourglass", *[WON] * 17)[-2:] == [1, 3]
    assert points("hourglass", *[WON] * 16, LOST)[-1] == 0


def test_with_the_dagger_each_knave_that_the_player_drops_is_a_point():
    assert points("dagger", KNAVE_DROPPED, "JS AS 2S", "2D AD JD", "JD 2D 3D") == [1, 1, 0, -2]


def test_with_the_carpet_the_first_chain_of_four_brings_two_extra_points():
    assert points("carpet", *[WON] * 5, LOST, *[WON] * 4) == [1, 1, 1, 3, 1, 0, 1, 1, 1, 1]


def test_the_samovar_refills_one_glass_even_the_last_and_is_used_up():
    run = played_out(dealt("samovar", goal=HOPELESS, glasses=1))
    assert (run.glasses, run.charms, run.current.saved_by) == (1, (), "samovar")
    assert played_out(next_try(run, HOPELESS)).is_over


def test_charms_build_on_each_other_in_whatever_order_they_were_bought():
    for charms in ("carpet sparrow sling", "sling sparrow carpet"):
        last = pays(charms, KNAVE_DROPPED, "6H 2H 3H")[-1]
        assert (last.chain, last.points, last.charms) == (5, 3, ("sparrow", "carpet"))


def test_a_charm_flashes_only_when_it_has_changed_something():
    assert [pay.charms for pay in pays("rope espand", LOST, WON, LOST)] == [(), (), ("rope",)]


def test_the_bots_see_nothing_of_a_charm_that_only_counts_or_shows():
    plain = played_out(dealt()).current
    for key, charm in CHARMS.items():
        if charm.kind is not Kind.OPENING:
            assert played_out(dealt(key)).current.match == plain.match


def test_a_goal_charm_keeps_a_try_from_being_called_hopeless():
    attempt = dealt(goal=17).current
    assert attempt.is_hopeless
    most = next(g for g in range(17, 0, -1) if not dealt(goal=g).current.is_hopeless)
    assert not replace(dealt(goal=most + 2).current, charms=("hourglass",)).is_hopeless


@pytest.mark.parametrize("code", ["en", "fa"])
def test_every_charm_has_its_own_name_and_sentence(code):
    language = Language(code)
    for words in (charm_name, charm_sentence):
        assert len({words(language, key) for key in CHARMS}) == len(CHARMS) >= 18
