from functools import cache

import numpy as np
import pygame
import pytest

from game.ui.audio.music import Music
from tools.instruments import RATE
from tools.make_music.performance import bars, notes, perform, seconds_of
from tools.make_music.pieces import PIECES
from tools.make_sounds import TONIC

each_piece = pytest.mark.parametrize("music", [it for it in Music if it is not Music.SILENCE])


@cache
def heard(music):
    """The shipped file, as the game's own mixer decodes it."""
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    samples = np.frombuffer(pygame.mixer.Sound(music.path).get_raw(), np.int16) / 32768
    pygame.mixer.quit()
    return samples.astype(np.float32)


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def click_at_the_seam(loop):
    """The sharpest bend where the end meets the start, in decibels."""
    return 20 * np.log10(np.abs(np.diff([*loop[-8:], *loop[:8]], 2)).max() + 1e-9)


@each_piece
def test_it_is_soft_and_as_loud_as_the_others(music):
    assert -33 < decibels(heard(music)) < -27
    assert np.abs(heard(music)).max() < 1 / 3


@each_piece
def test_it_loops_on_the_beat_and_without_a_click(music):
    loop = heard(music)
    assert len(loop) == round(seconds_of(PIECES[music]) * RATE)
    assert click_at_the_seam(loop) < -60


def test_the_check_hears_a_loop_that_is_cut_short():
    loop = heard(Music.MATCH_POINT)
    assert click_at_the_seam(loop[: loop.argmax()]) > -60


@each_piece
def test_the_second_degree_is_neutral_neither_minor_nor_major(music):
    power = np.abs(np.fft.rfft(heard(music))) ** 2
    cents = 1200 * np.log2(np.fft.rfftfreq(len(heard(music)), 1 / RATE)[1:] / TONIC)
    minor, neutral, major = (power[1:][abs(cents - at) < 15].sum() for at in (100, 150, 200))
    assert neutral > 5 * max(minor, major)


@pytest.mark.slow
def test_the_shipped_music_is_what_the_tool_plays():
    shipped = heard(Music.MATCH_POINT)
    assert decibels(shipped - perform(PIECES[Music.MATCH_POINT])) < decibels(shipped) - 15


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="bar 2"):
        list(notes(bars("1:6 | 1 2 3")))
