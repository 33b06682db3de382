import pytest

from game.bots.cancellation import Cancelled, cancel_when
from game.coach.comparison import compare
from game.coach.flaws import Wrong
from game.coach.verdict import Grade, judge
from tests.bots.tables import ending, random_round, turn_in
from tests.rules.talk import after, card, dealt


def test_the_ace_is_sure_to_take_the_trick_and_the_knave_and_the_three_is_not():
    view = ending("AH 3H 6C", "7S 8S", "9S TC", "9H JH", turned_up="2C")
    ace, three = compare(view, card("AH")), compare(view, card("3H"))
    assert (ace.grade, ace.takes_trick, ace.catches_knave) == (Grade.MISTAKE, 1, 1)
    assert (ace.flaw.wrong, ace.flaw.better) == (Wrong.TAKES_KNAVE, card("3H"))
    assert ace.points < -1.5
    assert (three.grade, three.points) == (Grade.BEST, 0)
    assert (three.takes_trick, three.catches_knave) == (0, 0)


def test_a_knave_that_may_lie_on_either_side_is_caught_some_of_the_time():
    view = after(dealt("AH 9H", "JH", "TH", dealer=1), "TH").view(0)
    ace, nine = compare(view, card("AH")), compare(view, card("9H"))
    assert 0.2 < ace.catches_knave < 0.8 < ace.takes_trick < 1
    assert nine.takes_trick == nine.catches_knave == 0


@pytest.mark.slow
def test_cards_get_the_reviews_grades_in_any_order_and_after_a_cancelled_search():
    view = turn_in(random_round(5, 36))
    compare(view, view.legal_plays[0])
    with cancel_when(lambda: True), pytest.raises(Cancelled):
        compare(view, view.legal_plays[-1])
    for each in reversed(view.legal_plays):
        found, verdict = compare(view, each), judge(view, each)
        assert found.grade is verdict.grade
        assert max(0, -found.points) == pytest.approx(verdict.points_lost, abs=1e-3)
