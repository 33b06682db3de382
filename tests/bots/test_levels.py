import subprocess
import sys

import pytest

from game.bots import LEVELS, create_bot
from game.bots.appraisal import Appraiser
from game.rules import Match
from tests.bots.tables import ending, random_round, turn_in
from tests.rules.talk import card, redealt
from tests.sweeps import sampled

TRAINED = ("hard", "expert")


@pytest.mark.parametrize(
    ("level", "target"),
    [("easy", 20), ("medium", 20), ("hard", 20), pytest.param("expert", 3, marks=pytest.mark.slow)],
)
def test_every_level_plays_legal_cards_through_a_whole_match(level, target):
    bots, match = (
        [create_bot(name, seed=1) for name in (level, "easy", "medium")],
        Match.new(4, target),
    )
    while match.winner is None:
        if match.round.is_over:
            match = match.next_round()
        view = match.view(match.round.to_play)
        chosen = bots[view.seat].choose(view)
        assert chosen in view.legal_plays
        match = match.play(chosen)


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("plays", [3, 20, 33])
def test_moving_hidden_cards_never_changes_a_bots_card(level, plays):
    round_ = random_round(8, plays)
    other = redealt(round_, round_.to_play)
    assert other.hands != round_.hands
    assert create_bot(level, 1).choose(turn_in(other)) == create_bot(level, 1).choose(
        turn_in(round_)
    )


@pytest.mark.parametrize("level", LEVELS[1:])
@pytest.mark.parametrize(
    ("hand", "left", "right", "trick", "duck"),
    [
        ("AH 3H 5S 6C", "7S 8S 9C", "9S TC 4H", "9H JH", "3H"),
        ("KD 4D 5S 6C", "7S 8S 9C", "9S TC 4H", "JD 8D", "4D"),
        ("AS 2S 5H 6C", "7H 8H 9C", "9H TC 4H", "TS JH", "2S"),
    ],
)
def test_the_last_seat_ducks_a_costly_knave(level, hand, left, right, trick, duck):
    view = ending(hand, left, right, trick, turned_up="2C")
    assert create_bot(level).choose(view) == card(duck)


@pytest.mark.parametrize("level", TRAINED)
@pytest.mark.parametrize("totals", [(0, 0, 0), (10**12, -(10**12), 5), (-70, 19, 19), (25, 25, 3)])
@pytest.mark.parametrize("target", sampled([1, 10**20], quick=[10**20]))
def test_any_totals_and_target_will_do(level, totals, target):
    round_ = random_round(2, 42)
    view = round_.view(round_.to_play, totals, target)
    assert len(view.legal_plays) > 1
    assert create_bot(level).choose(view) in view.legal_plays


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_that_is_not_to_play_is_refused(level):
    round_ = random_round(1, 4)
    with pytest.raises(ValueError, match="no card to choose"):
        create_bot(level).choose(round_.view((round_.to_play + 1) % 3))


@pytest.mark.parametrize("ask", [*(create_bot(level).choose for level in LEVELS), Appraiser])
@pytest.mark.parametrize(
    ("wrong", "cause"),
    [
        (Match.new(1), r"not a Match: pass match\.view\(seat\)"),
        (Match.new(1).round, r"not a Round: pass round\.view\(seat\)"),
        (None, "takes a SeatView, not None"),
    ],
)
def test_anything_but_a_view_is_refused_by_name(ask, wrong, cause):
    with pytest.raises(TypeError, match=cause):
        ask(wrong)


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="not a level"):
        create_bot("master")


def test_making_a_bot_does_not_load_numpy():
    script = "import sys, game.bots as b; b.create_bot('expert'); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
