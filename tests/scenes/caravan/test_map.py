"""The map and a boss's entrance."""

from dataclasses import replace

import pygame
import pytest

from game.caravan.moves import Act
from game.caravan.run import Phase
from game.scenes.caravan.common.figures import draw_figure
from game.scenes.caravan.road.entrance import Entrance
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY
from game.ui.drawing.styles import STRONG
from game.ui.drawing.text import Face, TextFormat
from game.words.aloud import aloud
from game.words.caravan.numbers import amount
from tests.scenes.caravan.travelling import control, stored, visit
from tests.scenes.legible import flaws
from tests.scenes.looking import keys_of, written
from tools.harness.made_up_runs import made_up, show


@pytest.mark.parametrize("stop", [1, 2])
def test_two_presses_lead_from_the_bazaar_to_the_deal(game, stop):
    visit(game, made_up(stop=stop))
    game.key(pygame.K_RETURN)
    if stop == 2:
        game.settle()
    game.key(pygame.K_RETURN)
    assert (stored(game).phase, stored(game).stop_index) == (Phase.PLAYING, stop)


@pytest.mark.parametrize("phase", [Phase.BAZAAR, Phase.ROAD])
@pytest.mark.parametrize("stop", [0, 1, 2])
def test_a_boss_beyond_the_next_town_is_said_to_come_later(game, phase, stop):
    visit(game, made_up(phase, stop))
    assert ("Later, in Hamadan" in written(game)) == (stop < 2)


def test_every_toll_of_the_lap_is_on_the_map(game):
    for stop, lap in ((4, slice(0, 12)), (12, slice(12, 24))):
        live = visit(game, made_up(Phase.ROAD, stop))
        on_show = written(game)
        assert all(f"{it.toll:,}" in on_show for it in live.run.stops[lap] if it.toll < 10**7)
    assert game.scene.prompt() == "The endless road, lap 2: stop 13 of 48"


def test_the_high_stakes_are_a_choice_that_enter_does_not_make(game):
    run = made_up(stop=1, high_stakes=True)
    live = visit(game, run)
    game.key(pygame.K_RETURN)
    assert f"pay {2 * run.stop.toll:,}" in control(game, "high_stakes").note
    game.key(pygame.K_RETURN)
    assert not live.run.current.is_high_stakes
    live = visit(game, run)
    game.click_on("go_on", "high_stakes")
    assert live.run.current.toll == 2 * run.stop.toll
    visit(game, made_up(Phase.ROAD, 1))
    assert "high_stakes" not in keys_of(game)


def test_a_boss_shows_his_rule_before_the_deal_however_hasty_the_player(game):
    live = visit(game, made_up(stop=2, boss="double_costs"))
    game.key(pygame.K_RETURN, pygame.K_RETURN)
    assert isinstance(game.scene, Entrance)
    assert "Every knave costs double." in written(game)
    game.key(pygame.K_RETURN)
    assert live.run.phase is Phase.PLAYING


def test_dealing_goes_to_where_another_window_has_played_on(game):
    live = visit(game, made_up(stop=1))
    game.click_on("go_on")
    caravans = game.app.context.caravans
    elsewhere = caravans.load(live.saved.key)
    ahead = elsewhere.run.after(Act.GO_ON).after(Act.GO_ON).after(Act.GIVE_UP)
    caravans.save(replace(elsewhere, run=ahead))
    game.click_on("go_on")
    assert (live.run.phase, live.saved.is_fork) == (Phase.RESULT, False)


@pytest.mark.parametrize("phase", [Phase.ROAD, Phase.BAZAAR, Phase.OVER])
def test_animations_follow_the_speed_and_reduced_motion(game, phase):
    def seconds(**settings):
        game.app.change(**settings)
        show(game, made_up(phase, 1))
        scene = game.scene
        return game.until(lambda: not scene.is_moving, step=0.02)

    assert seconds(speed="fast") == pytest.approx(seconds(speed="normal") / 2, abs=0.03)
    assert seconds(reduced_motion=True) == 0


@pytest.mark.parametrize("code", ["en", "fa"])
def test_a_figure_of_any_size_fits_a_narrow_box(open_game, code):
    game = open_game(language=code)
    screen = game.app.screen
    for digits in range(1, 40):
        number, canvas = 10**digits - 1, screen.canvas(game.window.surface)
        draw_figure(canvas, screen.language, number, Box(99, 99, 68, 22), STRONG._replace(size=15))
        assert list(flaws(canvas)) == []
        assert [it.text for it in canvas.passages] == [amount(screen.language, number)]


@pytest.mark.parametrize(
    ("code", "spoken"),
    [("en", "7.58 times ten to the power of 30"), ("fa", "۷٫۵۸ ضرب در ده به توان ۳۰")],
)
def test_a_power_of_ten_is_raised_at_the_right_and_said_in_words(open_game, code, spoken):
    screen = open_game(language=code).app.screen
    figure = amount(screen.language, 7589 * 10**27)
    assert aloud(screen.language, figure) == spoken
    line = screen.typesetter.line(figure, TextFormat(Face.BOLD, 40, screen.language.rtl), IVORY)
    left, right = (line.subsurface(x, 0, 24, 80) for x in (0, line.width - 24))
    assert right.get_bounding_rect().bottom < left.get_bounding_rect().bottom - 8
