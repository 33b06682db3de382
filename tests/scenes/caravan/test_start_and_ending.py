"""The start page, the collection, the arrival in Shiraz and the end of a run."""

import shutil
from dataclasses import replace
from datetime import date

import pygame

from game.caravan.content.charms import CHARMS
from game.caravan.moves import Act, Sell
from game.caravan.roads import LAST_STOP
from game.caravan.run import Phase
from game.scenes.caravan.bazaar.scene import BazaarScene
from game.scenes.caravan.old_run import OldRunSheet
from game.scenes.caravan.start.scene import CaravanStart
from game.scenes.common import routes as to
from tests.scenes.caravan.travelling import FULL, control, stored, visit
from tests.scenes.legible import flaws
from tests.scenes.looking import keys_of, said, written
from tests.storage.format_2 import FORMAT_2
from tools.harness.made_up_runs import made_up, show


def won(**changes):
    return replace(made_up(Phase.ARRIVED, charms=FULL).after(Act.END), **changes)


def test_a_new_player_has_one_button_and_it_leads_to_the_bazaar(game):
    game.app.go(to.CARAVAN)
    assert keys_of(game) == ["set_out", "back", "language"]
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, BazaarScene)
    assert (stored(game).road, stored(game).kit.traveller) == (1, "merchant")


def test_nothing_more_appears_until_a_run_has_left_a_score(game):
    visit(game, made_up(stop=2))
    game.app.go(to.CARAVAN)
    assert keys_of(game) == ["continue", "set_out", "back", "language"]


def test_the_next_road_and_traveller_say_what_opens_them_and_cannot_be_taken(game):
    visit(game, made_up(Phase.OVER, 1))
    game.click_on("choose")
    assert "road:3" not in keys_of(game)
    assert "Finish The Spring Road" in control(game, "road:2").note
    locked = [key for key in keys_of(game) if key.startswith("traveller:")][-1]
    assert "To unlock:" in control(game, locked).note
    for choice in (("road:2",), ("road:1", locked)):
        game.click_on(*choice)
        assert not control(game, "set_out").enabled
        assert not control(game, "numbered").enabled


def test_a_number_is_played_on_the_chosen_road_by_the_chosen_traveller(game):
    visit(game, won())
    game.click_on("choose", "road:1", "traveller:hakem", "numbered")
    game.write("۴۲")
    game.key(pygame.K_RETURN)
    run = stored(game)
    assert (run.number, run.road, run.kit.traveller) == (42, 1, "hakem")


def test_the_start_page_remembers_the_last_road_and_traveller_but_no_daily_ones(game):
    visit(game, won())
    visit(game, made_up(Phase.OVER, 1, traveller="hakem", number=5))
    visit(game, made_up(Phase.OVER, 1, number=6), day=date.today())
    game.click_on("choose", "set_out")
    assert (stored(game).road, stored(game).kit.traveller) == (1, "hakem")


def test_enter_continues_a_run_where_it_was_left(game):
    run = made_up(stop=2)
    visit(game, run)
    game.app.go(to.CARAVAN)
    game.key(pygame.K_RETURN)
    assert game.app.go.held.run == run


def test_each_road_has_its_own_high_scores_and_a_row_opens_its_review(game):
    run = won()
    visit(game, run)
    game.click_on("choose")
    assert "best:1" not in keys_of(game)
    game.click_on("road:1")
    assert f"{run.score:,}" in control(game, "best:1").label
    game.click_on("best:1")
    assert "Tabriz" in written(game)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, CaravanStart)


def test_the_earlier_caravan_has_a_list_of_its_own(open_game, tmp_path):
    shutil.copytree(FORMAT_2, tmp_path / "data")
    game = open_game(language="fa")
    game.app.go(to.CARAVAN)
    game.click_on("scores:True")
    game.settle()
    assert list(flaws(game.app.draw())) == []
    game.click_on("best:1")
    assert isinstance(game.scene, OldRunSheet)


def test_the_collection_names_what_was_met_and_says_how_to_open_the_rest(game):
    visit(game, made_up(Phase.OVER, 1, charms=["crown"]))
    game.app.go(to.CARAVAN)
    game.click_on("collection")
    met = {it.key for it in game.app.context.caravans.met()}
    locked = next(key for key, it in CHARMS.items() if it.feat and key not in met)
    unmet = next(key for key, it in CHARMS.items() if not it.feat and key not in met)
    labels = [control(game, f"charm:{key}").label for key in ("crown", locked, unmet)]
    assert labels == ["Crown", "Locked", "Not met yet"]
    game.click_on(f"charm:{locked}")
    game.settle()
    assert "To unlock:" in written(game)
    game.key(pygame.K_PAGEDOWN)
    assert "provision:dice" in keys_of(game)


def test_the_ending_counts_up_to_the_score_and_gives_the_rank(game):
    run = made_up(Phase.OVER, 4, charms=FULL)
    show(game, run)
    assert f"{run.score:,}" not in written(game)
    game.key(pygame.K_RETURN)  # only hurries it
    on_show = written(game)
    takings = [it.takings for it in run.tries if it.is_paid]
    for number in (run.score, *takings, *(held.added for held in run.kit.charms)):
        assert f"{number:,}" in on_show
    assert "A new high score!" in on_show
    assert "To unlock " in on_show


def test_the_ending_tells_what_a_sold_charm_had_added(game):
    run = made_up(stop=3, charms=FULL)
    crown = run.kit.charms[0]
    visit(game, run.after(Sell("crown")).after(Act.END))
    assert crown.added > 0
    assert f"Crown +{crown.added:,}" in written(game)
    assert "Crown (gone)" in said(game)
    assert said(game).count("(gone)") == 1


def test_with_nothing_left_to_open_the_ending_names_each_travellers_next_road(game, monkeypatch):
    visit(game, won())
    assert "Has yet to finish" not in written(game)
    monkeypatch.setattr("game.play.caravan.gains.FEATS", ())
    visit(game, made_up(Phase.OVER, 1, number=5))
    assert "The hâkem Has yet to finish The Spring Road." in written(game)
    assert game.scene.gains.challenges[-1] == ("merchant", 2)
    assert list(flaws(game.app.draw())) == []


def test_one_press_goes_again_on_the_same_road_or_the_one_just_opened(game):
    for run, road in ((made_up(Phase.OVER, 1, number=5), 1), (won(), 2), (won(number=6), 1)):
        visit(game, run)
        game.key(pygame.K_RETURN)
        assert (stored(game).road, stored(game).stop_index) == (road, 0)
        game.app.context.caravans.end(game.app.go.held.saved)


def test_after_a_daily_caravan_the_player_chooses_among_their_own_travellers(game):
    visit(game, made_up(Phase.OVER, 1, traveller="hunter"), day=date.today())
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, CaravanStart)


def test_in_shiraz_the_win_is_kept_whichever_way_the_player_goes(game):
    run = made_up(Phase.ARRIVED, charms=FULL)
    live = visit(game, run)
    assert "The Silk Road" in written(game)
    assert game.app.context.caravans.high_scores(1)[0].score == run.score
    game.click_on("finish")
    assert (live.run.is_over, game.focused.key) == (True, "again")
    assert "The Silk Road" in written(game)
    live = visit(game, run)
    game.click_on("endless")
    assert (live.run.is_endless, live.run.phase) == (True, Phase.PRIZE)


def test_the_endless_road_ends_with_a_clear_word(game):
    last = replace(made_up(Phase.OVER, 12), stop_index=LAST_STOP - 1, stops_paid=LAST_STOP)
    visit(game, replace(last, endless_score=10**30))
    assert game.scene.prompt() == "All 48 tolls are paid. There is no stop beyond this."
    assert "1×10^30" in written(game)


def test_a_repeated_number_says_why_it_is_not_ranked(game):
    visit(game, made_up(Phase.OVER, 1), is_repeat=True)
    assert "you had played this number before" in written(game)


def test_a_run_ended_at_the_gate_has_nothing_to_review(game):
    visit(game, made_up().after(Act.END))
    assert not control(game, "review").enabled
    assert list(flaws(game.app.draw())) == []


def test_whoever_has_finished_a_road_is_no_longer_greeted_as_a_newcomer(game):
    game.app.change(offered_lessons=False)
    visit(game, won())
    assert game.app.context.settings.offered_lessons


def test_the_ending_opens_the_feats_at_the_caravans_own(game):
    visit(game, won())
    game.click_on("feats")
    assert "feat:first_road" in keys_of(game)
