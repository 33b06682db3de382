import pytest

from game.bots import create_bot
from game.bots.side_by_side import play_side_by_side
from game.bots.weights import shipped_weights
from game.caravan.deals import Slot


@pytest.mark.parametrize("stop", [0, 1, 6])
def test_each_bot_plays_side_by_side_as_it_would_alone(stop):
    def bot_for(copy, view):
        own = "hard" if (len(view.tricks) + copy) % 2 else "medium"
        return create_bot((own, "kaveh", "tahmineh")[view.seat])

    rounds = play_side_by_side(shipped_weights(), Slot(7, 3, stop, 0).cards(0), 2, bot_for)
    assert rounds[0] != rounds[1]
    others = 0
    for copy, round_ in enumerate(rounds):
        before = round_.rewind(0)
        for card in round_.plays:
            view = before.view(before.to_play)
            others += card != bot_for(copy, view).choose(view)
            before = before.play(card)
    assert others <= 1  # rounding may turn the choice between two level cards
