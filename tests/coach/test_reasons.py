from dataclasses import replace

import pytest

from game.coach.reasons import reason_for
from game.coach.why import Danger, Reason, Risk, Why
from game.rules import Rules
from tests.coach.facts import dangers_proved, hides_a_danger, is_true
from tests.coach.samples import SWEEPS, WHOLE, reasons_given, under
from tests.rules.talk import after, card, dealt

SPECIFIC = [why for why in Why if why not in (Why.SIMULATION, Why.RULE_OF_THUMB)]


def reason(round_, played, totals=(0, 0, 0)):
    return reason_for(round_.view(round_.to_play, totals), card(played))


@pytest.mark.parametrize("why", SPECIFIC, ids=lambda why: why.name)
@pytest.mark.parametrize("sweep", SWEEPS)
def test_every_reason_is_true_of_its_position(why, sweep):
    given = reasons_given(sweep)[why]
    assert len(given) >= sweep.least
    for view, reason in given:
        assert is_true(reason, view), (reason, view)


@pytest.mark.parametrize("why", Why, ids=lambda why: why.name)
@pytest.mark.parametrize("sweep", SWEEPS)
def test_no_reason_hides_a_danger_or_makes_one_up(why, sweep):
    for view, reason in reasons_given(sweep)[why][::2]:
        assert not hides_a_danger(reason, view), (reason, view)
        assert set(reason.dangers) <= set(dangers_proved(reason, view)), (reason, view)


@pytest.mark.slow
def test_the_check_of_dangers_catches_a_hidden_one_of_every_kind():
    warned = {
        danger.risk: (view, reason)
        for given in reasons_given(WHOLE).values()
        for view, reason in given
        for danger in reason.dangers
    }
    assert set(warned) == set(Risk)
    for view, reason in warned.values():
        assert hides_a_danger(replace(reason, dangers=()), view)
    view, reason = reasons_given(WHOLE)[Why.WIN_OR_DRAW_TRUMP][0]
    assert hides_a_danger(replace(reason, why=Why.TOP_CARD), view)


@pytest.mark.parametrize("sweep", SWEEPS)
def test_a_card_that_takes_a_risk_in_this_trick_is_never_left_to_the_simulation_alone(sweep):
    unexplained = reasons_given(sweep)[Why.SIMULATION]
    assert {it.risk for _, reason in unexplained for it in reason.dangers} <= {Risk.LAST_TRICK}


def test_with_one_spade_out_the_top_spade_is_not_passed_off_as_a_winner():
    spades = "AS KS QS JS TS 9S 8S 7S 6S 5S 4S 3S"
    assert reason(dealt(spades, "2S"), "AS").why is Why.WIN_OR_DRAW_TRUMP


@pytest.mark.parametrize("cost", [1, 4, 9])
def test_a_dropped_knave_costs_what_the_rules_say(cost):
    round_ = after(under(Rules(hearts=cost), dealt("JH 3H", "AH", "2H", dealer=0)), "AH 2H")
    assert reason(round_, "JH") == Reason(Why.KNAVE_ON_TAKER, card("JH"), seat=1, number=cost)


def test_a_knave_that_costs_nothing_is_worth_taking_and_one_that_costs_nine_is_not():
    deal = dealt("AH 3H", "JH", "2H", dealer=0)
    free, dear = (after(under(Rules(hearts=cost), deal), "JH 2H") for cost in (0, 9))
    assert reason(free, "AH") == Reason(Why.FREE_KNAVE, card("AH"), knave=card("JH"))
    assert reason(dear, "AH").dangers == (Danger(Risk.TAKES_KNAVE, number=9, is_sure=True),)


def test_a_knave_that_costs_nothing_equals_its_neighbours():
    deal = dealt("QH JH TH", "AH KH 9H 8H 7H", "6H 5H 4H 3H 2H", dealer=0)
    assert reason(after(under(Rules(hearts=0), deal), "9H 2H"), "JH").why is Why.ALL_ALIKE
    assert reason(after(deal, "9H 2H"), "JH").why is not Why.ALL_ALIKE


@pytest.mark.parametrize("sweep", SWEEPS)
def test_the_check_of_reasons_catches_untrue_ones(sweep):
    for why in (Why.SURE_TRICK, Why.TAKE_CLEAN, Why.TOP_CARD, Why.ALL_ALIKE):
        for view, ducking in reasons_given(sweep)[Why.DUCK_KNAVE][:20]:
            assert not is_true(replace(ducking, why=why), view)


def test_play_the_nine_because_the_knave_of_hearts_could_fall_on_your_ace():
    round_ = after(dealt("AH 9H", "JH", "TH", dealer=1), "TH")
    assert reason(round_, "9H") == Reason(Why.KNAVE_COULD_FALL, card("9H"), card("AH"), card("JH"))


def test_a_knave_is_dropped_on_whoever_takes_the_trick_and_best_on_the_leader():
    round_ = after(dealt("JH 3H", "AH", "2H", dealer=0), "AH 2H")
    assert reason(round_, "JH") == Reason(Why.KNAVE_ON_TAKER, card("JH"), seat=1, number=4)
    assert reason(round_, "JH", totals=(5, 17, 5)).why is Why.KNAVE_ON_LEADER


def test_an_illegal_card_has_no_reason():
    with pytest.raises(ValueError, match="cannot play AS"):
        reason(after(dealt("AS 9H", "JH", "TH", dealer=1), "TH"), "AS")
