import pytest

from game.bots import create_bot
from tests.bots.tables import random_round, turn_in
from tools.players import BlindPlayer, RandomPlayer
from tools.tournament.__main__ import main
from tools.tournament.contest import contest
from tools.tournament.ledger import ledger_path, read_outcomes
from tools.tournament.report import interval


def test_the_three_seatings_cancel_the_luck_of_the_deal():
    outcome = contest(create_bot("medium"), create_bot("medium"), 3, whole_match=True)
    assert any(outcome.leads)
    assert (sum(outcome.leads), sum(outcome.wins)) == (0, 1)


@pytest.mark.parametrize(
    ("player", "rival", "deals"),
    [
        ("easy", None, 10),
        ("medium", "easy", 15),
        pytest.param("hard", "medium", 25, marks=pytest.mark.slow),
    ],
)
def test_each_level_leads_the_one_below(player, rival, deals):
    bots = create_bot(player), create_bot(rival) if rival else RandomPlayer()
    lead, doubt = interval([sum(contest(*bots, n, False).leads) / 3 for n in range(deals)])
    assert lead > doubt


def test_the_interval_is_two_standard_errors_near_enough():
    assert interval([0, 2] * 50) == pytest.approx((1, 0.197), abs=0.001)


def test_a_run_that_was_split_and_killed_reports_the_same(tmp_path, capsys):
    def figures(folder, *words):
        main(["easy", "random", f"--results={tmp_path / folder}", *words])
        return capsys.readouterr().out.splitlines()[:2]

    figures("split", "--first=3", "--deals=2")
    path = ledger_path(tmp_path / "split", "easy", "random")
    path.write_text(path.read_text()[:-20])
    assert list(read_outcomes(path)) == [3]
    assert figures("split", "--deals=4") == figures("whole", "--deals=4")
    assert path.read_text().count('"number":3') == 1


def test_a_blind_player_sees_no_totals():
    class Witness:
        def choose(self, view):
            return view.totals

    assert BlindPlayer(Witness()).choose(turn_in(random_round(1, 0), (9, 4, 1))) == (0, 0, 0)


def test_other_rules_are_played_and_kept_apart(tmp_path, capsys):
    def lead(*words):
        main(["medium", "easy", f"--results={tmp_path}", "--deals=3", *words])
        return capsys.readouterr().out.splitlines()[1]

    assert lead() != lead("--costs=9,9,9,9")
    assert len([*tmp_path.iterdir()]) == 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["easy", "easy", "--costs=4,3,2,10"], "the knave of spades must cost"),
        (["easy", "easy", "--costs=4,3"], "invalid costs value: '4,3'"),
    ],
)
def test_rules_that_cannot_be_played_are_named(words, cause, capsys):
    with pytest.raises(SystemExit):
        main(words)
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("source", ["game/rules/trick.py", "game/bots/network/inputs/new.py"])
def test_a_change_to_the_rules_or_to_any_part_of_a_bot_starts_a_new_ledger(
    source, tmp_path, monkeypatch
):
    monkeypatch.setattr("tools.tournament.ledger.ROOT", tmp_path)
    for path in (tmp_path / "tools" / "players.py", tmp_path / source):
        path.parent.mkdir(parents=True)
        path.write_bytes(b"before")
    before = ledger_path(tmp_path, "easy", "random")
    (tmp_path / source).write_bytes(b"after")
    assert ledger_path(tmp_path, "easy", "random") != before
