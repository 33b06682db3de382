import io
import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from game.cli import main
from game.coach.verdict import Grade
from game.rules import Rules
from game.rules.record import Record, parse_record, read_record, serialise_record
from tests.rules.talk import FIXTURES, positions
from tests.storage.faults import contents, tamper

ROOT = Path(__file__).parents[1]
SHORT = Record(positions(1)[6], ("human", "easy", "easy"))


@pytest.fixture
def knaves(capsys):
    def knaves(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as leaving:
            status = leaving.code
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out.splitlines(), err=err.splitlines())

    return knaves


@pytest.fixture
def windows(monkeypatch):
    """What each window would have been opened with."""
    opened = []

    def run(folder, log, **flags):
        opened.append({"folder": folder, **flags})
        return 7

    monkeypatch.setitem(sys.modules, "game.app", SimpleNamespace(run=run))
    return opened


@pytest.fixture
def short_record(tmp_path):
    path = tmp_path / "بازی من.json"
    path.write_text(serialise_record(SHORT), "utf-16")
    return path


def python(*arguments, cwd=ROOT, **environment):
    return subprocess.Popen(
        [sys.executable, *arguments],
        cwd=cwd,
        env={**os.environ, **environment},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_flags_reach_the_window_and_its_status_comes_back(knaves, windows, tmp_path):
    flags = ["--lang", "EN-us", "--level", "Hard", "--speed", "fast", "--seed", "۴۲"]
    assert knaves(*flags, "--data-dir", tmp_path).status == 7
    chosen = {"language": "en", "level": "hard", "speed": "fast", "seed": 42, "record": None}
    assert windows == [{"folder": tmp_path, **chosen}]


def test_review_opens_the_window_on_the_record(knaves, windows, short_record):
    knaves("--lang", "en", "review", short_record)
    assert (windows[0]["record"], windows[0]["language"], windows[0]["seed"]) == (SHORT, "en", None)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--lang xx", "choose from en"),
        ("--level godlike", "godlike"),
        ("--speed", "expected one argument"),
        ("--seed 1.5", "not a whole number"),
        ("--seed " + "9" * 81, "80 digits"),
        ("--data-dir=", "empty"),
        ("--new\nline", "unrecognized"),
        ("shuffle", "invalid choice"),
        ("simulate --bots easy,easy", "three levels"),
        ("simulate --bots easy,easy,human", "'human' is not a level"),
        ("simulate --costs 1,2,3", "four costs"),
        (
            "simulate --costs 4,10,2,1",
            "knave of diamonds must cost a whole number from 0 to 9, not 10",
        ),
        ("simulate --costs=-1,3,2,1", "knave of hearts"),
        ("simulate --costs 4,3,2,x", "knave of spades"),
        ("simulate --matches 0", "from 1 to"),
        ("simulate --target 1001", "from 1 to 1000"),
        ("simulate --matches 2 --seed " + "9" * 80, "80 digits"),
        (f"export --data-dir={os.devnull}", "is not a folder"),
        ("review", "FILE"),
        ("review missing.json", "missing.json: cannot be read"),
        (f"review {os.devnull} --json", "empty"),
    ],
)
def test_wrong_arguments_get_one_clear_line_and_status_2(knaves, windows, arguments, cause):
    ran = knaves(*arguments.split(" "))
    assert (ran.status, ran.out, len(ran.err), windows) == (2, [], 1, [])
    assert cause in ran.err[0]


def test_simulate_prints_one_finished_record_a_line_and_the_same_each_time(knaves):
    arguments = ["simulate", "--bots", "hard,medium,easy", "--target", 10]
    ran = knaves(*arguments, "--matches", 2, "--seed", 5)
    records = [parse_record(line.encode()) for line in ran.out]
    assert [record.match.seed for record in records] == [5, 6]
    assert records[0].players == ("hard", "medium", "easy")
    assert json.loads(ran.out[0])["winner"] == records[0].match.winner is not None
    assert (ran.status, ran.err[-4][:10]) == (0, "2 matches,")
    assert knaves(*arguments, "--seed", 6).out == ran.out[1:]


def test_simulate_takes_house_rules_and_opponents(knaves):
    rules = ["--costs", "۱، ۲، ۰، ۹", "--last-trick-takes-turned-up"]
    (line,) = knaves("simulate", "--bots", "Nima,medium,bahram", "--target", 5, *rules).out
    stated = json.loads(line)
    assert parse_record(line.encode()).match.rules == Rules(1, 2, 0, 9, True)
    assert (stated["version"], stated["players"]) == (2, ["easy", "medium", "medium"])
    assert stated["opponents"] == ["nima", None, "bahram"]


def test_a_match_that_the_costs_keep_from_ending_is_stopped(knaves):
    ran = knaves("simulate", "--bots", "easy,easy,easy", "--costs", "9,9,9,9", "--target", 100)
    assert (ran.status, parse_record(ran.out[0].encode()).match.winner) == (0, None)
    assert ran.err[0] == "1 stopped with no winner: at these costs nobody gets to 100"


def test_a_dash_reviews_standard_input(knaves, windows, monkeypatch, short_record):
    monkeypatch.setattr(sys, "stdin", SimpleNamespace(buffer=io.BytesIO(short_record.read_bytes())))
    knaves("review", "-")
    assert windows[0]["record"] == SHORT
    assert knaves("review", "-").err == ["knaves: standard input: the file is empty"]
    monkeypatch.setattr(sys, "stdin", None)
    assert knaves("review", "-").err == ["knaves: there is no standard input to read"]


def test_export_prints_every_match_oldest_first_and_changes_nothing(knaves, tmp_path):
    shutil.copy(FIXTURES / "matches.db", tmp_path)
    before, ran = contents(tmp_path), knaves("export", "--data-dir", tmp_path)
    records = [json.loads(line) for line in ran.out]
    assert [(one["seed"], one["winner"]) for one in records] == [
        (1, 2),
        (2, None),
        (20261225, None),
    ]
    assert (ran.status, ran.err, contents(tmp_path)) == (0, [], before)


def test_export_of_no_matches_prints_none(knaves, tmp_path):
    ran = knaves("--data-dir", tmp_path / "new", "export")
    assert (ran.status, ran.out, contents(tmp_path)) == (0, [], {})


def test_export_passes_over_a_bad_match_and_refuses_a_newer_database(knaves, tmp_path):
    shutil.copy(FIXTURES / "matches.db", tmp_path)
    tamper(tmp_path, "UPDATE matches SET entry = 'scribbles' WHERE abandoned")
    ran = knaves("export", "--data-dir", tmp_path)
    assert (ran.status, len(ran.out)) == (0, 2)
    assert "match 2 of 3" in ran.err[0]
    tamper(tmp_path, "PRAGMA user_version = 99")
    ran = knaves("export", "--data-dir", tmp_path)
    assert (ran.status, ran.out) == (2, [])
    assert "a newer Knaves" in ran.err[0]


def test_review_prints_a_line_for_each_of_seat_0s_cards(knaves, short_record):
    ran, round_ = knaves("review", short_record, "--json"), read_record(short_record).match.round
    lines = [json.loads(line) for line in ran.out]
    assert [(line["round"], line["trick"]) for line in lines] == [(1, 1), (1, 2)]
    assert [line["card"] for line in lines] == [
        str(card) for card in round_.plays if card in round_.dealt[0]
    ]
    for line in lines:
        assert " ".join(line) == "round trick card best loss points_lost grade graded_by"
        assert 0 <= line["loss"] <= 100
        assert line["grade"] in set(Grade)


def test_damaged_weights_give_one_clear_line(short_record, tmp_path):
    (tmp_path / "weights.npz").write_bytes(b"scribbles")
    script = f"""
import pathlib, game.bots.weights, game.cli
game.bots.weights.SHIPPED = pathlib.Path({str(tmp_path / "weights.npz")!r})
from game.coach.advice import advise
from game.rules import Match
match = Match.new(1)
print(advise(match.view(match.round.to_play)).card)
game.cli.main(["review", {str(short_record)!r}, "--json"])
"""
    with python("-c", script) as game:
        out, err = game.communicate()
    assert (game.returncode, len(out.split()), len(err.splitlines())) == (2, 1, 1)
    assert b"weights.npz cannot be read" in err


@pytest.mark.parametrize("encoding", ["ascii", "cp1252"])
def test_a_console_that_cannot_show_persian_still_gets_its_line(encoding, tmp_path):
    with python(
        ROOT / "main.py", "review", "سرباز", cwd=tmp_path, PYTHONIOENCODING=encoding
    ) as game:
        _, err = game.communicate()
    assert game.returncode == 2
    assert err.startswith(rb"knaves: \u0633")


@pytest.fixture
def ctrl_c_heard():
    """A test run in the background ignores Ctrl-C, and its children would inherit that."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.usefixtures("ctrl_c_heard")
@pytest.mark.parametrize(
    ("leave", "status"),
    [(lambda game: game.send_signal(signal.SIGINT), 130), (lambda game: game.stdout.close(), 0)],
    ids=["Ctrl-C", "closed pipe"],
)
def test_a_simulation_that_is_cut_short_ends_quietly(leave, status):
    with python("main.py", "simulate", "--bots", "easy,easy,easy", "--matches", "9999") as game:
        parse_record(game.stdout.readline())
        leave(game)
        if not game.stdout.closed:
            game.stdout.read()
        assert all(b"matches played" in line for line in game.stderr)
    assert game.returncode == status


def test_a_command_without_a_window_loads_neither_pygame_nor_needless_numpy(tmp_path):
    with python("-X", "importtime", "main.py", "export", "--data-dir", tmp_path) as game:
        _, imported = game.communicate()
    assert b"game.commands" in imported
    assert not any(heavy in imported for heavy in (b"pygame", b"numpy", b"babel"))
