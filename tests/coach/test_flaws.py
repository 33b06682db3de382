from dataclasses import replace

import pytest

from game.coach.flaws import Flaw, Wrong, flaw_of
from tests.coach.flaw_facts import is_true
from tests.coach.samples import SWEEPS, flaws_found
from tests.rules.talk import after, card, dealt

SPECIFIC = [wrong for wrong in Wrong if wrong is not Wrong.SIMULATION]


def flaw(round_, played, better):
    return flaw_of(round_.view(round_.to_play), card(played), card(better))


@pytest.mark.parametrize("wrong", SPECIFIC, ids=lambda wrong: wrong.name)
@pytest.mark.parametrize("sweep", SWEEPS)
def test_every_flaw_is_true_of_its_position(wrong, sweep):
    found = flaws_found(sweep)[wrong]
    assert len(found) >= sweep.least
    for view, flaw in found:
        assert is_true(flaw, view), (flaw, view)


@pytest.mark.parametrize("sweep", SWEEPS)
def test_the_check_of_flaws_catches_the_cards_the_wrong_way_round(sweep):
    for wrong in (Wrong.TAKES_KNAVE, Wrong.KEEPS_KNAVE, Wrong.GIVES_UP_TRICK, Wrong.OVERPAYS):
        for view, flaw in flaws_found(sweep)[wrong][:10]:
            assert not is_true(replace(flaw, card=flaw.better, better=flaw.card), view)


def test_the_ace_takes_the_knave_of_hearts_and_the_three_does_not():
    round_ = after(dealt("AH 3H", "JH", "2H", dealer=0), "JH 2H")
    assert flaw(round_, "AH", "3H") == Flaw(
        Wrong.TAKES_KNAVE, card("AH"), card("3H"), card("JH"), number=4
    )


def test_the_three_misses_the_chance_to_drop_the_knave():
    round_ = after(dealt("JH 3H", "AH", "2H", dealer=0), "AH 2H")
    assert flaw(round_, "3H", "JH") == Flaw(Wrong.KEEPS_KNAVE, card("3H"), card("JH"), number=4)


@pytest.mark.parametrize("cards", [("AS", "9H"), ("9H", "AS")])
def test_both_cards_must_be_legal(cards):
    with pytest.raises(ValueError, match="cannot play AS"):
        flaw(after(dealt("AS 9H", "JH", "TH", dealer=1), "TH"), *cards)
