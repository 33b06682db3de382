"""Starting on an unkind machine, and faults on the way."""

import os
import subprocess
import sys
import weakref
from pathlib import Path

import pygame
import pytest

from game.app import loop
from game.app.launch import play_through_faults
from game.app.preload import preload_next_pages
from game.caravan.run import Phase
from game.crash import reporting
from game.resources import ASSETS
from game.scenes.match.round_summary import RoundSummary
from game.ui.audio.sound import Sound, Sounds, file_stem
from game.ui.scene import Scene
from tests.scenes.legible import flaws
from tests.scenes.seating import FOLLOWING, sit_down
from tools.harness.made_up_runs import made_up, show
from tools.harness.puppet import Puppet

MAIN = Path(__file__).parents[2] / "main.py"


@pytest.mark.skipif(sys.platform != "linux", reason="the others always have a display")
def test_no_display_is_one_clear_line(tmp_path):
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER", "XDG_RUNTIME_DIR")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [sys.executable, MAIN, "--data-dir", tmp_path]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert done.returncode == 1
    assert done.stdout == ""
    (line,) = done.stderr.splitlines()
    assert "cannot open a window" in line


def test_without_a_sound_device_the_game_is_silent(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-such")
    sounds = Sounds()
    sounds.open()
    sounds.play(Sound.KNAVE)
    assert pygame.mixer.get_init() is None


def test_no_sound_is_left_playing_when_the_game_has_closed(tmp_path):
    puppet = Puppet(tmp_path)
    puppet.app.screen.sounds.open()
    for sound in Sound:
        puppet.app.screen.sounds.play(sound)
    assert pygame.mixer.get_busy()
    puppet.close()
    assert not pygame.mixer.get_busy()


def test_every_sound_of_a_round_exists(game, monkeypatch):
    asked = set()
    monkeypatch.setattr(game.app.screen.sounds, "play", lambda *it: asked.add(file_stem(*it)))
    while not isinstance(game.scene, RoundSummary):
        game.key(pygame.K_RETURN)
        game.wait(0.2)
    game.settle()
    assert {"deal", "play", "trump", "point0", "knave"} <= asked
    assert asked <= {path.stem for path in (ASSETS / "sounds").iterdir()}


@pytest.mark.skipif(sys.platform != "linux", reason="the others are asked through SDL")
@pytest.mark.parametrize(("system", "code"), [("fa_IR.UTF-8", "fa"), ("xx_YY.UTF-8", "en")])
def test_the_first_start_follows_the_systems_language(open_game, monkeypatch, system, code):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("LANG", system)
    assert open_game(language=None).app.screen.language.code == code


def test_damaged_files_are_explained_in_the_players_language(open_game, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "settings.json").write_text('{"language": "fa", "volume": ')
    (tmp_path / "data" / "matches.db").write_text("not a database" * 99)
    game, told = open_game(language=None), []
    while game.app.toasts.waiting:
        game.wait(1)
        told.append(game.app.draw().written[-1].text)
        game.click((640, 40))
        game.wait(0.4)
    assert len(told) == 2
    assert all("کنار گذاشته شد" in line and ".damaged-1" in line for line in told)


def test_after_an_unexpected_exception_the_match_is_safe_and_the_log_is_named(
    game, capsys, monkeypatch
):
    sit_down(game)
    game.scene.update = lambda _seconds: 1 / 0
    told = []

    def run(_app):
        told.append(game.app.draw())
        if len(told) == 1:
            game.app.frame((), 0)

    monkeypatch.setattr(loop, "run", run)
    with reporting(game.app.context.folder) as log_file:
        assert play_through_faults(game.app, log_file) == 1
    log = game.app.context.folder / "crash.log"
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert str(log) in capsys.readouterr().err
    assert "crash.log" in told[-1].written[-4].text
    assert list(flaws(told[-1])) == []
    game.click_on("yes", "continue")
    assert game.scene.live.match == FOLLOWING


def test_preloading_the_table_stores_and_changes_nothing(game):
    game.settle()
    before = pygame.image.tobytes(game.window.surface, "RGB")
    game.wait(3, draw=True)
    assert pygame.image.tobytes(game.app.draw().surface, "RGB") == before
    assert game.app.context.store.count() == 0
    assert not game.app.context.thinker.busy


def test_a_table_that_was_left_is_freed(game):
    sit_down(game)
    table = weakref.ref(game.table)
    game.click_on("pause", "leave")
    game.wait(0.3, draw=True)
    assert table() is None


def test_a_table_at_which_the_preloading_ended_is_freed_at_the_menu(game, monkeypatch):
    monkeypatch.setattr("game.app.preload.preload", lambda *_: iter(()))
    sit_down(game)
    game.settle()
    game.wait(0.5, draw=True)
    table = weakref.ref(game.table)
    game.click_on("pause", "leave")
    game.settle()
    game.wait(0.2, draw=True)
    assert table() is None


@pytest.mark.parametrize("phase", [Phase.BAZAAR, Phase.ROAD, Phase.PLAYING, Phase.RESULT])
def test_preloading_a_caravans_next_page_changes_nothing(game, monkeypatch, phase):
    monkeypatch.setattr("game.app.preload.preload", lambda *_: iter(()))
    live, context = show(game, made_up(phase, 1)), game.app.context
    game.settle()
    saved, before = live.saved, pygame.image.tobytes(game.app.draw().surface, "RGB")
    steps = list(preload_next_pages(context, game.window.surface.copy(), game.scene))
    assert isinstance(steps[0], Scene)
    assert live.saved == saved == context.caravans.unfinished()
    assert not context.screen.announcements
    game.app.stack.forget_picture()
    assert pygame.image.tobytes(game.app.draw().surface, "RGB") == before
