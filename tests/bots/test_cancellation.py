from itertools import count

import pytest

from game.bots import create_bot
from game.bots.appraisal import Appraiser
from game.bots.cancellation import Cancelled, cancel_when, check_cancelled
from tests.bots.tables import random_round, turn_in

QUESTIONS = {
    "a card": create_bot("expert").choose,
    "an appraisal": lambda view: Appraiser(view).appraise(),
    "the chances": lambda view: Appraiser(view).win_chances(),
}


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_search_stops_at_the_first_batch_after_it_is_cancelled(question):
    checks = count(1)
    with cancel_when(lambda: next(checks) >= 5), pytest.raises(Cancelled):
        QUESTIONS[question](turn_in(random_round(5, 6)))
    assert next(checks) == 6


def test_a_cancelled_search_leaves_the_next_one_alone():
    view, expert = turn_in(random_round(5, 6)), create_bot("expert")
    card = expert.choose(view)
    with cancel_when(lambda: True), pytest.raises(Cancelled):
        expert.choose(view)
    check_cancelled()
    assert expert.choose(view) == card
