"""The window's place and state. A real window manager is stood in for by its events."""

import gc
import json
import shutil
import subprocess
import sys

import pygame
import pytest
from pygame import Rect

from game.preferences import Placement
from game.ui import cocoa
from game.ui.window import Window, first_size, fits
from tools.bundle.project import ROOT
from tools.harness.virtual_screen import virtual_screen


def reshape(game, size, *events):
    game.window.resize(size)
    for event in (*events, pygame.WINDOWSIZECHANGED):
        game.send(event)
    game.wait(0.5)


def remembered(game):
    return game.app.context.settings.window[2:]


@pytest.mark.parametrize("screen", [(1280, 720), (1366, 768), (800, 600), (768, 1366)])
def test_the_first_window_leaves_room_for_a_title_bar_and_a_taskbar(screen):
    width, height = first_size(screen)
    assert width < screen[0]
    assert (screen[1] - height) / 2 >= 60


def test_a_place_fits_only_if_one_screen_holds_it():
    screens = [Rect(0, 0, 1920, 1080), Rect(-1280, 0, 1280, 1024)]
    assert fits(Placement(-1200, 50, 1000, 600), screens)
    assert not fits(Placement(-1200, 50, 1000, 600), screens[:1])
    assert not fits(Placement(0, 0, 2560, 1440), screens)


def test_the_window_opens_as_it_was_left_even_just_after_a_resize(game, open_game):
    game.window.resize((900, 500))
    game.send(pygame.WINDOWSIZECHANGED)
    assert open_game(size=(1000, 700)).window.surface.size == (900, 500)


def test_a_maximised_window_keeps_the_size_to_return_to(game):
    reshape(game, (900, 500))
    reshape(game, (1024, 740), pygame.WINDOWMAXIMIZED)
    assert remembered(game) == (900, 500, True)
    reshape(game, (1024, 740), pygame.WINDOWRESTORED)  # back from the taskbar
    assert remembered(game) == (900, 500, True)
    reshape(game, (900, 500), pygame.WINDOWRESTORED)
    assert remembered(game) == (900, 500, False)


def test_the_setting_follows_the_window_manager_into_full_screen_and_out(game):
    reshape(game, (900, 500))
    reshape(game, pygame.display.get_desktop_sizes()[0])
    assert game.app.context.settings.fullscreen
    reshape(game, (900, 500))
    assert not game.app.context.settings.fullscreen
    assert remembered(game) == (900, 500, False)


@pytest.mark.parametrize("by", ["the game", "the green button"])
def test_full_screen_under_a_macs_notch_is_full_screen(game, monkeypatch, by):
    reshape(game, (900, 500))
    width, height = pygame.display.get_desktop_sizes()[0]
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(Window, "handle", 1)
    monkeypatch.setattr(cocoa, "is_full_screen", lambda _window: True)
    if by == "the game":
        game.key(pygame.K_F11)
        reshape(game, (width, height))  # for a moment, until it moves down below the notch
    reshape(game, (width, height - 33))
    assert game.app.context.settings.fullscreen
    assert remembered(game) == (900, 500, False)


@pytest.mark.skipif(not (shutil.which("Xvfb") and shutil.which("xprop")), reason="it needs X11")
def test_the_desktop_knows_the_window_by_the_games_name():
    program = (
        "import os; from game.ui.window import Window; window = Window(); window.show(None); "
        "os.system(f'xprop -id {window.handle} WM_CLASS')"
    )
    with virtual_screen() as screen:
        screen.pop("SDL_VIDEO_X11_WMCLASS", None)  # an earlier test's window has set it
        seen = subprocess.check_output([sys.executable, "-c", program], env=screen, cwd=ROOT)
    assert b'= "Knaves", "Knaves"' in seen


@pytest.mark.parametrize("has_focus", [True, False])
def test_a_window_that_opens_without_the_focus_waits_for_it(game, monkeypatch, has_focus):
    monkeypatch.setattr(Window, "has_focus", has_focus)
    monkeypatch.setattr(gc, "freeze", lambda: None)
    game.app.finish_starting()
    menu = game.scene
    game.wait(0.1)
    assert game.app.music.is_paused != has_focus
    game.click_on("settings")
    assert (game.scene is not menu) == has_focus


@pytest.mark.parametrize("place", ["big", [1, 2], [0, 0, -5, 9, False], [1e30, 0, 9, 9, False]])
def test_a_place_that_makes_no_sense_gets_a_notice(open_game, tmp_path, place):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text(json.dumps({"window": place}), "utf-8")
    app = open_game().app
    assert "window" in app.toasts.waiting[0](app.screen.language)
