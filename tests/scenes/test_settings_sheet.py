import pygame
import pytest

from game.preferences import HandOrder, Speed, Theme
from tests.scenes.seating import sit_down


def picture(game):
    game.settle()
    return pygame.image.tobytes(game.window.surface, "RGB")


def test_every_choice_is_offered_and_remembered(game, open_game):
    game.click_on("settings")
    free = Theme.LAPIS, Theme.TURQUOISE, Theme.POMEGRANATE
    for name, choices in {"speed": Speed, "theme": free, "hand_order": HandOrder}.items():
        for choice in choices:
            game.click_on(f"{name}:{choice}")
            assert getattr(game.app.context.settings, name) == choice
    game.click_on("language:fa", "volume", "large_text", "fullscreen")
    chosen = game.app.context.settings
    assert (chosen.volume, chosen.large_text, chosen.fullscreen) == (50, True, True)
    assert open_game(language=None).app.context.settings == chosen


@pytest.mark.parametrize(
    "key", ["theme:pomegranate", "hand_order:low_first", "four_colour", "large_text", "card_memory"]
)
def test_a_setting_shows_on_the_table_at_once(game, key):
    sit_down(game)
    game.click_on("pause", "settings", "back", "resume")
    before = picture(game)
    game.click_on("pause", "settings", "back", "resume")
    assert picture(game) == before
    game.click_on("pause", "settings", key, "back", "resume")
    assert picture(game) != before


@pytest.mark.parametrize(("code", "volume"), [("en", 80), ("fa", 60)])
def test_the_slider_grows_the_way_the_language_reads(game, code, volume):
    game.app.change(language=code)
    game.click_on("settings")
    game.scene.focus.key = "volume"
    game.key(pygame.K_RIGHT)
    assert game.app.context.settings.volume == volume
    assert game.app.screen.sounds.volume == volume / 100


@pytest.mark.parametrize(("code", "onward"), [("en", pygame.K_RIGHT), ("fa", pygame.K_LEFT)])
def test_menus_and_arrow_keys_are_mirrored(game, code, onward):
    game.app.change(language=code)
    assert (game.spot_of("level:easy")[0] > game.spot_of("level:hard")[0]) == (code == "fa")
    game.scene.focus.key = "level:easy"
    game.key(onward)
    assert game.focused.key == "level:medium"
