import time

import pygame
import pytest

from game.ui.audio import music, sound
from game.ui.audio.music import Music
from tests.scenes.seating import sit_down


@pytest.fixture
def listening(game, monkeypatch):
    monkeypatch.setattr(music, "FADE_MS", 200)
    game.app.screen.sounds.open()
    game.app.music.open()
    return game


def wait_for(game, holds):
    """The mixer and the decoding keep real time."""
    game.until(lambda: holds() or time.sleep(0.002))


def hear(game, wish):
    wait_for(game, lambda: game.app.music.playing is wish)


def loops():
    return [it.get_sound() for it in map(pygame.mixer.Channel, (0, 1)) if it.get_busy()]


def test_the_menus_music_fades_into_the_tables_and_plays_on_under_the_pause(listening, monkeypatch):
    hear(listening, Music.MENU)
    monkeypatch.setattr(music, "FADE_MS", 1000)
    sit_down(listening)
    hear(listening, Music.TABLE)
    assert len(loops()) == 2
    listening.key(pygame.K_ESCAPE)
    wait_for(listening, lambda: len(loops()) == 1)
    assert listening.app.music.playing is Music.TABLE


def test_it_follows_its_volume_and_is_let_go_at_nought(listening):
    hear(listening, Music.MENU)
    listening.app.change(music_volume=50)
    listening.wait(0.02)
    assert [loop.get_volume() for loop in loops()] == [0.5]
    listening.app.change(music_volume=0)
    wait_for(listening, lambda: not loops())
    assert listening.app.music.playing is Music.SILENCE


def test_it_pauses_while_the_window_is_away(listening):
    hear(listening, Music.MENU)
    listening.send(pygame.WINDOWFOCUSLOST)
    assert listening.app.music.is_paused
    listening.send(pygame.WINDOWFOCUSGAINED)
    assert not listening.app.music.is_paused


def test_a_damaged_file_is_named_once(listening, monkeypatch, tmp_path):
    (tmp_path / "music").mkdir()
    (tmp_path / "music" / "menu.ogg").write_bytes(b"OggS, and no more")
    monkeypatch.setattr(music, "ASSETS", tmp_path)
    notices = listening.app.toasts.waiting
    wait_for(listening, lambda: notices)
    listening.wait(1)
    (notice,) = notices
    assert "menu.ogg" in notice(listening.app.screen.language)


def test_missing_sounds_are_listed(monkeypatch, tmp_path):
    monkeypatch.setattr(sound, "ASSETS", tmp_path)
    sounds = sound.Sounds()
    sounds.open()
    assert "knave.wav" in sounds.unreadable
