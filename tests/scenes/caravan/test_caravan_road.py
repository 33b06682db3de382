"""The Caravan away from the table, played through the real app."""

import pygame
import pytest

from game.art.caravan.charms import CHARM_PICTURES
from game.art.caravan.map import STOPS
from game.art.caravan.skylines import SKYLINES
from game.caravan.bazaar import GLASS_PRICE, Bazaar
from game.caravan.charms import CHARMS
from game.caravan.deals import Deal
from game.caravan.journey import Journey
from game.caravan.moves import Act
from game.caravan.roads import BOSSES, City
from game.caravan.run import Phase, Run
from game.scenes.caravan.bazaar import BazaarScene
from game.scenes.caravan.ending import Ending
from game.scenes.caravan.entrance import Entrance
from game.scenes.caravan.journey import JourneyScene
from game.scenes.caravan.start import CaravanStart
from game.scenes.common import routes as to
from game.storage.caravans import CaravanStore
from game.ui.audio.sound import Sound
from game.words.caravan import boss_rule
from tests.scenes.legible import flaws
from tools.harness.made_up_runs import travelled


def goal_of_one(slot):
    return Deal(slot, 0, (1,), 1)


@pytest.fixture(autouse=True)
def quick_goals(monkeypatch):
    monkeypatch.setattr("game.play.caravan.true_deal", goal_of_one)


def visit(game, run, **how):
    game.app.go(to.RESUME_CARAVAN, game.app.context.caravans.save(Journey(run, **how)))
    return game.scene


def saved(game):
    return game.app.context.caravans.unfinished().run


def at_stall(game, wares=("bell", "rope", "ring"), tea=False, **changes):
    """A made-up bazaar, which is never read back from the disk."""
    run = Run(5, 1, Phase.BAZAAR, 2, bazaar=Bazaar(wares, tea), **changes)
    game.app.go(to.RESUME_CARAVAN, Journey(run))
    game.settle()
    return game.scene._live


def control(game, key):
    return next(it for it in game.scene.controls() if it.key == key)


def heard(game, monkeypatch):
    sounds = []
    monkeypatch.setattr(game.app.screen.sounds, "play", lambda sound, note=0: sounds.append(sound))
    return sounds


def test_every_charm_and_city_has_its_picture():
    assert CHARM_PICTURES.keys() == CHARMS.keys()
    assert list(SKYLINES) == list(STOPS) == list(City)


def test_enter_sets_out_on_the_first_road_and_reaches_the_deal(game):
    game.app.go(to.CARAVAN)
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, JourneyScene)
    game.key(pygame.K_RETURN)  # only hurries the camels
    assert isinstance(game.scene, JourneyScene)
    assert not game.scene.is_moving
    game.key(pygame.K_RETURN)
    assert saved(game).road == 1
    assert saved(game).phase is not Phase.ROAD


def test_a_locked_road_says_what_opens_it_and_is_not_taken(game):
    game.app.go(to.CARAVAN)
    assert "Spring Road" in control(game, "road:2").note
    game.click_on("road:2", "set_out")
    assert saved(game).road == 1


def test_finishing_a_road_opens_the_next_once(game):
    assert visit(game, travelled(12, Phase.OVER, 6)).opened == 2
    assert visit(game, travelled(14, Phase.OVER, 6)).opened is None
    game.click_on("again")
    assert isinstance(game.scene, CaravanStart)
    game.click_on("set_out")
    assert saved(game).road == 2


def test_a_number_is_played_on_the_chosen_road(game):
    visit(game, travelled(12, Phase.OVER, 6))
    game.click_on("again", "road:1", "numbered")
    game.write("۴۲")
    game.key(pygame.K_RETURN)
    assert (saved(game).number, saved(game).road) == (42, 1)


def test_enter_continues_a_run_where_it_was_left(game):
    run = travelled(13, Phase.BAZAAR, 2)
    visit(game, run)
    game.key(pygame.K_ESCAPE)
    game.app.go(to.CARAVAN)
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, BazaarScene)
    assert saved(game) == run


def test_a_boss_announces_his_rule_before_the_deal_however_hasty_the_player(game, monkeypatch):
    visit(game, travelled(13, Phase.ROAD, 1))
    sounds = heard(game, monkeypatch)
    game.key(pygame.K_RETURN, pygame.K_RETURN, pygame.K_RETURN)
    assert isinstance(game.scene, Entrance)
    assert saved(game).phase is Phase.ROAD
    written = " ".join(line.text for line in game.app.draw().written)
    assert boss_rule(game.scene.language, BOSSES[City.QAZVIN].suit) in written
    assert sounds.count(Sound.BOSS) == 1
    game.key(pygame.K_RETURN)
    assert saved(game).phase is not Phase.ROAD


def test_a_purchase_is_paid_for_once(game):
    live = at_stall(game, coins=1000)
    game.click_on("buy:rope", "buy:rope")
    assert (live.run.charms, live.run.coins) == (("rope",), 1000 - CHARMS["rope"].price)
    assert control(game, "buy:rope").note.endswith("Sold")


def test_a_dear_ware_says_how_many_coins_are_missing(game):
    live = at_stall(game, coins=CHARMS["rope"].price - 30)
    game.click_on("buy:rope")
    assert live.run.charms == ()
    assert control(game, "buy:rope").note.endswith("30 coins short")


def test_a_fourth_charm_waits_until_one_is_sold(game):
    live = at_stall(game, coins=1000, charms=("cup", "sword", "purse"))
    game.click_on("buy:bell")
    assert "Sell me one" in game.scene.prompt()
    game.click_on("sell:sword")
    assert game.focused.key == "buy:bell"
    game.settle()
    game.key(pygame.K_RETURN)
    assert live.run.charms == ("cup", "purse", "bell")


def test_enter_travels_on_after_a_purchase(game):
    live = at_stall(game, coins=1000)
    game.click_on("buy:rope")
    game.key(pygame.K_RETURN)  # only hurries the coins
    assert live.run.phase is Phase.BAZAAR
    game.key(pygame.K_RETURN)
    assert live.run.phase is Phase.ROAD


def test_a_double_click_sells_one_charm(game):
    live = at_stall(game, charms=("cup", "sword"))
    spot = game.spot_of("sell:cup")
    game.click(spot)
    game.click(spot, hastily=True)
    assert live.run.charms == ("sword",)


def test_tea_needs_no_room(game):
    live = at_stall(game, tea=True, coins=GLASS_PRICE, glasses=1, charms=("cup", "sword", "purse"))
    game.click_on("buy:glass")
    assert (live.run.glasses, live.run.coins) == (2, 0)


@pytest.mark.parametrize("code", ["en", "fa"])
def test_the_words_of_every_charm_and_stop_fit_in_larger_text(open_game, code, monkeypatch):
    monkeypatch.setattr(CaravanStore, "save", lambda _, journey: journey)  # these would not replay
    game = open_game(language=code)
    game.app.change(large_text=True, reduced_motion=True)
    keys, found = tuple(CHARMS) * 2, []
    for first in range(0, len(CHARMS), 3):
        held = keys[first + 3 : first + 6]
        at_stall(game, keys[first : first + 3], tea=True, charms=held, coins=12345, score=123456)
        found += flaws(game.app.draw())
    for stop in range(len(City)):
        run = Run(5, 3, Phase.BAZAAR, stop, bazaar=Bazaar(keys[:3], False))
        game.app.go(to.RESUME_CARAVAN, Journey(run))
        found += flaws(game.app.draw())
        for _ in range(2 if run.stop.boss else 1):  # the map, and the entrance
            game.click_on("go_on")
            found += flaws(game.app.draw())
    assert found == []


def test_the_ending_counts_up_to_the_score_and_gives_the_rank(game):
    run = travelled(12, Phase.OVER, 6)
    visit(game, run)
    score = game.scene.language.number(run.score)
    assert score not in [line.text for line in game.app.draw().written]
    game.settle()
    assert score in [line.text for line in game.app.draw().written]
    assert game.scene.rank == 1
    assert any(gain.is_earned for gain in game.scene.gains)
    assert visit(game, travelled(11, Phase.OVER, 3, misses=4)).rank == 2


def test_the_ending_leads_to_the_feats_and_back(game):
    ending = visit(game, travelled(12, Phase.OVER, 6))
    game.click_on("feats")
    assert game.scene.title().startswith("Feats")
    game.key(pygame.K_ESCAPE)
    assert game.scene is ending


def test_whoever_has_finished_a_road_is_no_longer_greeted_as_a_newcomer(game):
    game.app.change(offered_lessons=False)
    visit(game, travelled(11, Phase.OVER, 3, misses=4))
    assert not game.app.context.settings.offered_lessons
    visit(game, travelled(12, Phase.OVER, 6))
    assert game.app.context.settings.offered_lessons


def test_a_repeated_number_says_why_it_is_not_ranked(game):
    ending = visit(game, travelled(11, Phase.OVER, 3, misses=4), is_repeat=True)
    assert (ending.rank, ending.gains) == (None, [])
    assert "played this number before" in ending.prompt()


def test_a_run_abandoned_at_the_gate_has_an_ending_with_nothing_to_review(game):
    visit(game, Run.new(5).after(Act.ABANDON))
    game.settle()
    assert not control(game, "review").enabled


def test_a_high_score_leads_to_its_run_and_each_round_to_its_review(game):
    run = travelled(11, Phase.OVER, 3, misses=4)
    visit(game, run)
    game.click_on("again", "best:1")
    assert isinstance(game.scene, Ending)
    game.app.context.thinker.least_urgent = None
    game.click_on("review", "tab:rounds", "round:1")
    assert game.scene.match_on_show.round == run.tries[1].round


@pytest.mark.parametrize("phase", [Phase.ROAD, Phase.BAZAAR, Phase.OVER])
def test_animations_follow_the_speed_and_reduced_motion(game, phase):
    run = travelled(11, phase, 3, misses=4 * (phase is Phase.OVER))

    def seconds(**settings):
        game.app.change(**settings)
        scene = visit(game, run)
        return game.until(lambda: not scene.is_moving, step=0.02)

    assert seconds(speed="fast") == pytest.approx(seconds(speed="normal") / 2, abs=0.03)
    assert seconds(reduced_motion=True) == 0
