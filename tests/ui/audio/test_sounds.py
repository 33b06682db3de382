import wave

import numpy as np
import pytest

from game.resources import ASSETS
from game.ui.audio.sound import FILE_STEMS, NOTES, RISING, file_stem
from tools.make_sounds import write_sounds

FOLDER = ASSETS / "sounds"


def samples(name, folder=FOLDER):
    with wave.open(str(folder / f"{name}.wav")) as file:
        assert (file.getnchannels(), file.getsampwidth(), file.getframerate()) == (1, 2, 44100)
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)


def pitch(name):
    return np.abs(np.fft.rfft(samples(name), 44100)).argmax()


@pytest.mark.parametrize("name", FILE_STEMS)
def test_a_sound_is_audible_and_starts_and_ends_on_silence(name):
    sound = samples(name)
    assert np.abs(sound).max() > 2000
    assert np.abs(sound[:3]).max() < 30
    assert np.abs(sound[-40:]).max() < 30
    assert abs(sound.mean()) < 100


def test_no_three_sounds_clip_together():
    assert 3 * max(np.abs(samples(name)).max() for name in FILE_STEMS) <= 32767


@pytest.mark.parametrize("sound", RISING)
def test_a_run_climbs_an_octave_and_the_knave_is_far_below(sound):
    pitches = [pitch(file_stem(sound, note)) for note in range(NOTES)]
    assert pitches == sorted(set(pitches))
    assert pitches[-1] / pitches[0] == pytest.approx(2, rel=0.01)
    assert pitch("knave") < 120


@pytest.mark.slow
def test_the_shipped_sounds_are_what_the_tool_makes(tmp_path):
    write_sounds(tmp_path)
    assert {path.stem for path in tmp_path.iterdir()} == set(FILE_STEMS)
    for name in FILE_STEMS:
        assert np.abs(samples(name, tmp_path) - samples(name)).max() <= 1, name
