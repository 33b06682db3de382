"""The Caravan away from the table, as a screen reader tells it."""

from dataclasses import replace

import pytest

from game.caravan.run import Phase
from game.words.caravan.content import charm_name, charm_sentence
from tests.ui.reader.ear import Ear
from tools.harness.made_up_runs import made_up, show


@pytest.fixture
def ear(game):
    return Ear(game)


def test_the_bazaar_tells_of_the_purse_the_toll_and_each_ware(game, ear):
    run = made_up(stop=1, coins=20, boss="double_costs")
    ear.hear()
    show(game, run)
    heard = ear.hear()
    for words in ("coins: 20", f"Toll in Qazvin: {run.stop.toll}", "Every knave costs double."):
        assert words in heard
    ware, part, language = run.wares[0], ear.part("buy:0"), game.scene.language
    assert part.label == f"Buy {charm_name(language, ware.key)} for {ware.price} coins"
    assert charm_sentence(language, ware.key) in part.note
    assert "At the last stop it would have added:" in part.note
    assert f"coins: {20 - ware.price}" in ear.ask("buy:0")
    assert ear.part(f"held:{ware.key}").note.endswith("It has added nothing yet.")
    heard = ear.ask("new_wares")
    assert charm_name(language, game.app.go.held.run.wares[0].key) in heard


def test_the_map_tells_of_the_next_stop_and_keeps_the_other_tolls_to_look_up(game, ear):
    run = made_up(Phase.ROAD, 9, high_stakes=True)
    ear.hear()
    show(game, run)
    heard = ear.hear()
    assert f"Toll: {run.stop.toll:,}" in heard
    assert f"High stakes: pay {2 * run.stop.toll:,}" in heard
    assert "Bam" not in heard
    assert any(f"Bam: {run.stops[10].toll:,}" in it.text for it in ear.view.outline.passages)


def test_an_ending_says_its_score_once_and_in_words(game, ear):
    ear.hear()
    show(game, replace(made_up(Phase.OVER, 12, charms=["crown"]), endless_score=10**30))
    heard = ear.hear()
    assert heard.count("Score: 1 times ten to the power of 30") == 1
    assert "Crown: In this run: +" in heard
