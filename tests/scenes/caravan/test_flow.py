"""Into a run from the menu, from Today and from the old Caravan."""

import shutil
from dataclasses import replace

import pytest

from game.caravan.moves import Act
from game.caravan.progress.unlocks import open_charms
from game.caravan.run import Phase
from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress
from game.scenes.caravan.carried_over import CarriedOver
from game.scenes.common import routes as to
from game.storage.caravans.saved_run import SavedRun
from tests.scenes.legible import flaws
from tests.scenes.looking import written
from tests.storage.format_2 import FORMAT_2, SHOWN
from tests.sweeps import sampled
from tools.harness.made_up_runs import made_up


@pytest.mark.parametrize(
    ("phase", "stop", "is_paid", "words"),
    [
        (Phase.PLAYING, 1, True, "Next stop: Qazvin"),
        (Phase.RESULT, 1, False, "Next stop: Qazvin"),
        (Phase.RESULT, 1, True, "Next stop: Hamadan"),
        (Phase.PRIZE, 2, True, "Next stop: Isfahan"),
        (Phase.ARRIVED, 11, True, "You have reached Shiraz"),
        (Phase.ROAD, 13, True, "Next stop: Qazvin"),
    ],
)
def test_the_menu_names_the_stop_that_is_really_next(game, phase, stop, is_paid, words):
    game.app.context.caravans.save(SavedRun(made_up(phase, stop, is_paid=is_paid)))
    game.app.go.menu()
    game.settle()
    assert words in next(it.note for it in game.scene.controls() if it.key == "caravan")


def test_a_new_caravan_asks_first_and_has_what_the_last_one_opened(game):
    caravans = game.app.context.caravans
    arrived = caravans.save(SavedRun(made_up(Phase.ARRIVED)))
    game.app.go(to.NEW_CARAVAN, 2, "merchant")
    assert caravans.unfinished() == arrived
    game.click_on("yes")
    run = caravans.unfinished().run
    assert (run.road, run.has_high_stakes, caravans.load(arrived.key).run.is_over) == (
        2,
        True,
        True,
    )
    assert run.pool == {*open_charms(FeatProgress(game.app.context.store).earned_keys)}
    assert run.pool > {*open_charms(())}


def test_a_page_that_was_left_open_goes_on_from_what_is_stored(game):
    caravans = game.app.context.caravans
    stale = caravans.save(SavedRun(made_up()))
    elsewhere = caravans.unfinished()
    elsewhere = caravans.save(replace(elsewhere, run=elsewhere.run.after(Act.GO_ON)))
    game.app.go(to.RESUME_CARAVAN, stale)
    assert game.app.go.held.saved == elsewhere


def test_a_run_of_the_old_caravan_is_explained_once_and_gets_what_feats_opened(open_game, tmp_path):
    shutil.copytree(FORMAT_2, tmp_path / "data")
    told = []
    for _ in range(2):
        game = open_game()
        game.app.go(to.RESUME_CARAVAN, game.app.context.caravans.unfinished())
        told.append(isinstance(game.scene, CarriedOver))
    assert told == [True, False]
    assert game.app.go.held.run.pool >= {*open_charms(SHOWN["feats"])}


def test_a_player_of_the_old_caravan_is_taught_the_takings(open_game, tmp_path):
    shutil.copytree(FORMAT_2, tmp_path / "data")
    game = open_game()
    game.app.go(to.RESUME_CARAVAN, game.app.context.caravans.unfinished())
    assert "the cards in your tricks" in written(game)
    assert game.app.stack.scenes[-2].has_come(99)  # the bazaar behind the news is drawn whole
    for _ in ("the news", "the bazaar", "the boss's entrance"):
        game.click_on("go_on")
        game.settle()
    assert game.scene.prompt().startswith("Beware of the knaves")


def test_a_player_who_drops_the_old_run_is_taught_in_the_new_one(open_game, tmp_path):
    shutil.copytree(FORMAT_2, tmp_path / "data")
    game = open_game()
    for key in ("caravan", "set_out", "yes", "go_on", "go_on"):
        game.click_on(key)
        game.settle()
    assert game.scene.prompt().startswith("Beware of the knaves")


@pytest.mark.parametrize("language", sampled(["en", "fa"], quick=["fa"]))
def test_the_old_rounds_and_what_each_feat_opens_fit(open_game, tmp_path, language):
    shutil.copytree(FORMAT_2, tmp_path / "data")
    game = open_game(language=language)
    go, caravans = game.app.go, game.app.context.caravans
    go(to.CARRIED_OVER, caravans.unfinished())
    found = [*flaws(game.app.draw())]
    go(to.OLD_RUN, caravans.old_runs()[0])
    game.click_on("later")
    found += flaws(game.app.draw())
    go(to.FEATS)
    for feat in (it for it in FEATS if it.opens):
        game.click_on("case:caravan" if feat.measure.caravan else "case:teahouse")
        game.scene.focus.key = f"feat:{feat.key}"
        found += flaws(game.app.draw())
    assert found == []
