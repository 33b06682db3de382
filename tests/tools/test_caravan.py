"""tools.caravan: its lines of JSON, its lists, and the quick scoring behind them."""

import json
from dataclasses import replace
from functools import reduce
from math import floor
from random import Random

import numpy as np
import pytest

from game.bots.batch.bitboards import CARDS_UNDER
from game.bots.opponents import Level
from game.caravan.content.charms import CHARMS
from game.caravan.deals import KNAVE_TURNED_UP, PLAIN
from game.caravan.effects.events import Tally
from game.caravan.kit import Held, Kit
from game.caravan.scoring import InPlay
from game.rules import Round
from game.rules.cards import DECK
from game.rules.record import parse_round, parse_rules
from tests.sweeps import sampled
from tools.caravan import book, lines
from tools.caravan.appraisal import Appraiser
from tools.caravan.cli import main


def output(capsys, arguments):
    main(arguments.split())
    return capsys.readouterr().out.splitlines()


def test_the_list_of_keys(capsys):
    (line,) = output(capsys, "--list")
    sizes = {name: len(keys) for name, keys in json.loads(line).items()}
    assert sizes == {"charms": 64, "provisions": 11, "bosses": 12, "travellers": 6}


@pytest.mark.parametrize("shop", sampled(["none", "random", "good"], quick=["none", "random"]))
def test_a_line_a_run(capsys, shop):
    (line,) = output(capsys, f"--bot easy --shop {shop} --runs 1 --seed 5 --json")
    run = json.loads(line)
    assert (run["number"], run["road"]) == (5, 1)
    assert run["score"] == sum(stop["takings"] for stop in run["stops"] if stop["paid"])
    assert run["finished"] == (sum(stop["paid"] for stop in run["stops"]) == 12)
    assert any(stop["charms"] for stop in run["stops"]) == (shop != "none")
    assert len(run["stops"][0]["offered"]) >= 3
    for stop in run["stops"]:
        product = stop["load"] * max(stop["points"], 1) * stop["times"]
        assert stop["takings"] == pytest.approx(floor(product), abs=1)
        assert stop["paid"] == (stop["takings"] >= stop["toll"])
        round_ = parse_round(stop["round"], parse_rules(stop["rules"]))
        assert round_.is_over or (stop["paid"] and not stop["boss"])


def test_no_charm_is_worthless(capsys):
    rows = {row.split()[0]: row.split() for row in output(capsys, "--report worth")[1:]}
    assert rows.keys() == CHARMS.keys()
    scoring = [key for key, row in rows.items() if float(row[4]) >= 1.25 or float(row[3]) >= 1]
    assert scoring == list(CHARMS)


def test_the_lists_of_runs(capsys):
    text = "\n".join(output(capsys, "--stored --runs 2 --report stops shares bosses"))
    assert all(words in text for words in ("of 2 runs", "coins left", "a run offers", "last_trick"))


def test_a_bad_count_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["--runs", "0"])
    assert "--runs must be 1 or more" in capsys.readouterr().err


def test_the_appraiser_agrees_with_the_engine():
    stored = list(lines.stored_lines("hard", Level.HARD, PLAIN))[:6]
    rounds, luck = [reduce(Round.play, plays, deal) for deal, plays in stored], Random(1)
    appraiser, keys = Appraiser(rounds), sorted(CHARMS)
    for start in range(0, len(keys), 4):
        charms = tuple(Held(key, CHARMS[key].price, 3) for key in keys[start : start + 4])
        gilded = tuple(zip(luck.sample(DECK, 6), ("gold", "ruby", "silver") * 2, strict=True))
        kit = replace(Kit("hunter"), charms=charms, gilded=gilded, coins=5)
        exact = [Tally.of(InPlay.of(kit).answer_round(it)).takings for it in rounds]
        assert list(appraiser.takings(kit)) == pytest.approx(exact, abs=1)


@pytest.mark.parametrize("level", lines.STORED_LEVELS)
def test_the_stored_lines_are_what_the_bots_play(level):
    deal, plays = next(lines.stored_lines(level, level, PLAIN))
    assert lines.played_out(deal, level, level) == plays


@pytest.mark.parametrize("chapter", [PLAIN, KNAVE_TURNED_UP])
def test_the_books_playouts_are_legal_and_scored_as_the_engine_would(chapter):
    deals = lines.stored_deals(chapter)[:20]
    plays, takings = book.play_out(deals, np.random.default_rng(1))
    for deal, numbers, taken in zip(deals, plays.T, takings, strict=True):
        round_ = reduce(Round.play, (CARDS_UNDER[deal.trump][n] for n in numbers), deal)
        assert Tally.of(InPlay.of(Kit("merchant")).answer_round(round_)).takings == taken
