import pytest

from game.bots.opponents import ROSTER
from game.bots.styles import HABITS, Habit
from tools import styles


def test_a_real_habit_tells_an_opponent_from_their_partner():
    nima, goli = (styles.played(ROSTER[key], rounds=30, deals=10) for key in ("nima", "goli"))
    for own, partner in ((nima, goli), (goli, nima)):
        fitted, by_chance = (each.habit(own.opponent.style) for each in (own, partner))
        assert sum(fitted) / len(fitted) > 2 * sum(by_chance) / len(by_chance)


@pytest.mark.slow
def test_a_style_too_faint_to_notice_is_not_shown(monkeypatch, capsys):
    style = ROSTER["shirin"].style
    monkeypatch.setitem(HABITS, style, Habit(HABITS[style].fits, 1e-9))
    assert styles.main(["medium", "--rounds=30", "--deals=10"]) == 1
    assert capsys.readouterr().out.splitlines()[1].endswith("NOT SHOWN")


def test_a_clear_habit_that_costs_too_much_is_not_shown():
    nima, goli = (styles.played(ROSTER[key], rounds=30, deals=10) for key in ("nima", "goli"))
    for cost, holds in ((0.3, True), (0.5, False)):
        nima.costs = [cost] * 10
        assert styles.verdict(nima, goli)[1] == holds


def test_the_experts_answer_at_the_same_positions():
    mirza, khatun = styles.searched(rounds=1)
    assert [view for view, _ in mirza.plays] == [view for view, _ in khatun.plays] != []
    assert len(mirza.costs) == len(khatun.costs) == 1


def test_an_unknown_level_is_named(capsys):
    with pytest.raises(SystemExit):
        styles.main(["master"])
    assert "'master' is not a level" in capsys.readouterr().err
