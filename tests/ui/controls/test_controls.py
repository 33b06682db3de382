import pygame
import pytest

from game.scenes.common import routes as to
from game.ui.controls.widgets import Role
from game.ui.drawing.chart import Chart
from game.ui.drawing.layout import Box
from game.ui.drawing.styles import BODY
from tests.scenes.looking import picture


def test_the_focus_ring_comes_with_the_keys_and_goes_with_a_click(game):
    plain = picture(game)
    game.key(pygame.K_TAB)
    game.key(pygame.K_TAB, mod=pygame.KMOD_LSHIFT)
    assert picture(game) != plain
    game.click((700, 20))
    assert picture(game) == plain


def test_controls_say_what_they_are(game):
    game.app.go(to.SETTINGS)
    said = {it.key: (it.role, it.label, it.value) for it in game.scene.controls()}
    assert said["tab:general"] == (Role.TAB, "General", True)
    assert said["speed:fast"] == (Role.OPTION, "Fast", False)
    assert said["volume"] == (Role.SLIDER, "Sounds", 70)
    assert said["fullscreen"] == (Role.SWITCH, "Full screen", False)
    assert said["back"] == (Role.BUTTON, "Back", None)


def test_a_frame_lists_its_text_whole_and_leaves_out_the_controls(game):
    game.app.go(to.ASK_NUMBER)
    passages = [passage.text for passage in game.app.draw().passages]
    assert passages[:2] == [game.scene.title(), game.scene.prompt()]
    assert "Deal" not in passages


def test_one_sentence_stands_for_a_picture(game):
    canvas = game.app.screen.canvas(game.window.surface)
    with canvas.described_as("You lead."):
        canvas.text("20", Box(0, 0, 60, 30), BODY)
    assert [passage.text for passage in canvas.passages] == ["You lead."]


@pytest.mark.parametrize(
    ("code", "heads_columns", "later_is_right"),
    [("en", False, True), ("en", True, True), ("fa", False, True), ("fa", True, False)],
)
def test_a_chart_runs_left_to_right_unless_its_columns_do_not(
    open_game, code, heads_columns, later_is_right
):
    game = open_game(language=code)
    canvas = game.app.screen.canvas(game.window.surface)
    chart = Chart(canvas, Box(100, 100, 400, 200), (0, 1), (0, 1), heads_columns)
    first, last = (canvas.stage.mirror_point(chart.spot(time, 0))[0] for time in (0, 1))
    assert (last > first) == later_is_right
