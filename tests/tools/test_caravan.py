import json

import pytest

from game.rules.record import parse_round, parse_rules
from tools.caravan import main


def test_a_line_tells_of_a_run_whose_every_try_replays(capsys, easy_goals):
    main(["--bot", "medium", "--road", "1", "--runs", "2", "--seed", "5", "--json"])
    runs = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [run["number"] for run in runs] == [5, 6]
    for run in runs:
        made = [stop for stop in run["stops"] if stop["points"] >= stop["goal"]]
        assert run["finished"] == (len(made) == 7)
        assert run["score"] >= 50 * len(made) > 0
        assert any(stop["charms"] for stop in run["stops"])
        for stop in run["stops"]:
            round_ = parse_round(stop["round"], parse_rules(stop["rules"]))
            assert list(round_.scores) == stop["round"]["scores"]
            assert stop["points"] == round_.scores[0] or stop["charms"]


def test_no_runs_is_refused_by_name(capsys):
    with pytest.raises(SystemExit):
        main(["--runs", "0"])
    assert "--runs must be 1 or more" in capsys.readouterr().err
