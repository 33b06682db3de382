import random

import pytest

from tests.rules.talk import FIXTURES, finished, positions
from tools.harness.killed_chores import CHORES
from tools.kill_test import LossError, cards_lost, kill_in_chore, kill_test, moves_lost


def test_the_real_game_continues_after_being_killed():
    tally = kill_test(kills=2, seed=0)
    assert (tally["at the table"], tally["in a caravan"]) == (1, 1)


@pytest.mark.slow
@pytest.mark.parametrize("chore", CHORES)
def test_a_kill_leaves_a_chore_undone_or_done(chore):
    kill_in_chore(chore, FIXTURES, random.Random(1))  # it raises LossError otherwise


def test_the_kill_test_allows_one_lost_move_of_a_caravan_and_no_more():
    one, two, three = ({"run": [saves, f"digest {saves}"]} for saves in (1, 2, 3))
    assert moves_lost(one, [two, three], three) == 0
    assert moves_lost(one, [two, three], two) == 1
    for before, reached, after in [(one, [two, three], one), (three, [two], two), (one, [], {})]:
        with pytest.raises(LossError):
            moves_lost(before, reached, after)


def test_the_kill_test_allows_one_lost_card_and_no_more():
    old, cards = finished(1), list(positions(2)[:4])
    assert cards_lost([old], cards, [old, cards[3]]) == 0
    assert cards_lost([old], cards, [old, cards[2]]) == 1
    for before, after in [
        ([old], [old, cards[1]]),
        ([old], [cards[3]]),
        ([old, cards[1]], [old, cards[3]]),
    ]:
        with pytest.raises(LossError):
            cards_lost(before, cards, after)
