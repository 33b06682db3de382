from unittest.mock import Mock

import pygame
import pytest

from game.preferences import HandOrder, SettingsTab, Speed, Theme, names_on
from game.scenes.common import routes as to
from tests.scenes.looking import picture
from tests.scenes.seating import sit_down


def tab_of(name):
    return next(f"tab:{tab}" for tab in SettingsTab if name in names_on(tab))


def test_every_choice_is_offered_and_remembered(game, open_game):
    game.click_on("settings")
    free = Theme.LAPIS, Theme.TURQUOISE, Theme.POMEGRANATE
    for name, choices in {"speed": Speed, "theme": free, "hand_order": HandOrder}.items():
        game.click_on(tab_of(name))
        for choice in choices:
            game.click_on(f"{name}:{choice}")
            assert getattr(game.app.context.settings, name) == choice
    game.click_on("large_text", "tab:general", "language:fa", "volume", "fullscreen")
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
    game.click_on("pause", "settings", tab_of(key.partition(":")[0]), key, "back", "resume")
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
    game.click_on("set_up")
    assert (game.spot_of("level:easy")[0] > game.spot_of("level:hard")[0]) == (code == "fa")
    game.scene.focus.key = "level:easy"
    game.key(onward)
    assert game.focused.key == "level:medium"


@pytest.mark.parametrize("code", ["en", "fa"])
def test_every_setting_is_explained_on_screen(game, code):
    game.app.change(language=code)
    game.app.go(to.SETTINGS)
    for names in map(names_on, SettingsTab):
        lines = [line.text for line in game.app.draw().written]
        for name in names:
            control = next(it for it in game.scene.contents() if it.key.partition(":")[0] == name)
            assert control.note in lines
        game.key(pygame.K_PAGEDOWN)


def test_a_switch_says_whether_it_is_on(game):
    game.app.go(to.SETTINGS)
    game.click_on("talk")
    assert (game.focused.label, game.focused.value) == ("Table talk", False)
    assert not game.app.context.settings.talk


def test_the_music_has_its_own_volume(game, open_game):
    game.app.go(to.SETTINGS)
    game.scene.focus.key = "volume"
    game.key(*[pygame.K_LEFT] * 7)
    app = open_game().app
    assert (app.screen.sounds.volume, app.music.volume) == (0, 0.3)


def test_a_game_that_was_muted_before_it_had_music_stays_silent(open_game, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"volume": 0}', encoding="utf-8")
    assert open_game().app.music.volume == 0


def test_settings_that_were_locked_at_the_start_apply_once_they_can_be_read(open_game, monkeypatch):
    open_game().app.change(large_text=True)
    with monkeypatch.context() as locked:
        locked.setattr("game.storage.settings.file.read_head", Mock(side_effect=PermissionError))
        game = open_game()
    assert not game.app.screen.large_text
    game.until(lambda: game.app.screen.large_text)
