import pytest

from tests.rules.talk import finished, positions
from tools.kill_test import LossError, cards_lost, kill_test


def test_the_real_game_continues_after_being_killed():
    assert kill_test(kills=2, seed=0)["at the table"] == 2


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
