from dataclasses import replace

import pytest

from game.coach.reasons import reason_for
from game.coach.why import Reason, Why
from tests.coach.facts import is_true
from tests.coach.samples import reasons_given
from tests.rules.talk import after, card, dealt

SPECIFIC = [why for why in Why if why not in (Why.SIMULATION, Why.RULE_OF_THUMB)]


def reason(round_, played, totals=(0, 0, 0)):
    return reason_for(round_.view(round_.to_play, totals), card(played))


@pytest.mark.parametrize("why", SPECIFIC, ids=lambda why: why.name)
def test_every_reason_is_true_of_its_position(why):
    given = reasons_given()[why]
    assert len(given) >= 5
    for view, reason in given:
        assert is_true(reason, view), (reason, view)


def test_the_check_of_reasons_catches_untrue_ones():
    for why in (Why.SURE_TRICK, Why.TAKE_CLEAN, Why.TOP_CARD, Why.ALL_ALIKE):
        for view, ducking in reasons_given()[Why.DUCK_KNAVE][:20]:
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
