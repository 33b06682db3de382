"""Synthesised instruments: a santur, a tombak, bells, a wooden tap, water and paper."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

Wave = NDArray[np.float64]

RATE = 44100


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def eased(wave: Wave, attack: float, release: float) -> Wave:
    """Start and end on silence: a step in the wave is heard as a click."""
    time = np.arange(len(wave)) / RATE
    ramps = np.minimum(time / attack, 1) * np.minimum(time[::-1] / release, 1)
    return np.asarray(wave * np.sin(ramps * np.pi / 2) ** 2)


def levelled(wave: Wave, peak: float = 1) -> Wave:
    return wave * (peak / float(np.abs(wave).max()))


def mix(*parts: tuple[float, float, Wave]) -> Wave:
    """Each part is its start in seconds, its gain and its wave."""
    starts = [round(start * RATE) for start, _, _ in parts]
    total = np.zeros(max(at + len(part[2]) for at, part in zip(starts, parts, strict=True)))
    for at, (_, gain, wave) in zip(starts, parts, strict=True):
        total[at : at + len(wave)] += gain * wave
    return total


def noise(chance: Generator, seconds: float, low: float, high: float) -> Wave:
    """Noise between two frequencies, with gentle slopes."""
    white = chance.random(len(clock(seconds))) - 0.5
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = hertz**2 / (hertz**2 + low**2) / (1 + (hertz / high) ** 4)
    return levelled(np.fft.irfft(np.fft.rfft(white) * band, len(white)))


def snap(chance: Generator, decay: float, low: float, high: float) -> Wave:
    seconds = decay * 7
    burst = noise(chance, seconds, low, high) * np.exp(-clock(seconds) / decay)
    return levelled(eased(burst, 0.001, decay))


def swish(chance: Generator, seconds: float, low: float, high: float) -> Wave:
    return levelled(eased(noise(chance, seconds, low, high), seconds * 0.55, seconds * 0.6))


def tap(hertz: float, decay: float) -> Wave:
    """A small block of wood."""
    time = clock(decay * 7)
    modes = ((1, 1), (2.57, 0.35), (4.2, 0.12))
    wave = np.sum(
        [
            gain * np.sin(2 * np.pi * hertz * n * time) * np.exp(-time * n / decay)
            for n, gain in modes
        ],
        axis=0,
    )
    return levelled(eased(wave, 0.001, decay))


def santur(chance: Generator, hertz: float, seconds: float, bright: float = 1) -> Wave:
    """A course of three stiff strings, never quite in tune, struck near the bridge."""
    time = clock(seconds)
    wave = np.zeros(len(time))
    for cents in (-3.5, 0, 3):
        for n in range(1, min(16, int(9000 / hertz)) + 1):
            partial = hertz * 2 ** (cents / 1200) * n * np.sqrt(1 + 0.00012 * n * n)
            gain = abs(np.sin(np.pi * n / 7.3)) / n ** (1.35 / bright)
            decay = np.exp(-time * (3.4 / seconds + 1.5 * n / bright))
            wave += gain * decay * np.sin(2 * np.pi * partial * time + chance.random())
    strings = levelled(eased(wave, 0.0015, seconds * 0.35))
    return mix((0, 1, strings), (0, 0.16 * bright, snap(chance, 0.005, 1200, 5000)))


def tombak(chance: Generator, hertz: float, seconds: float) -> Wave:
    """The goblet drum's deep stroke. Its upper modes carry it on a laptop's speakers."""
    time = clock(seconds)
    phase = 2 * np.pi * hertz * (time + 0.022 * (1 - np.exp(-time / 0.035)))
    modes = ((1, 1), (1.59, 0.5), (2.3, 0.42), (3.6, 0.26), (5.4, 0.12))
    skin = np.sum(
        [gain * np.sin(phase * n) * np.exp(-time * (3.6 + 2 * n) / seconds) for n, gain in modes],
        axis=0,
    )
    body = levelled(eased(np.tanh(1.3 * skin), 0.002, seconds * 0.3))
    return mix((0, 1, body), (0, 0.3, snap(chance, 0.014, 300, 2200)))


def rim(chance: Generator) -> Wave:
    """The tombak's dry stroke, a finger on the edge of the skin."""
    return levelled(mix((0, 1, tap(520, 0.022)), (0, 0.7, snap(chance, 0.011, 700, 4200))))


def bell(hertz: float, decay: float) -> Wave:
    """Struck brass or glass. Each mode is a close pair, which makes it shimmer."""
    time = clock(decay * 6)
    modes = ((1, 1), (1.004, 0.5), (2.32, 0.45), (2.33, 0.25), (4.25, 0.2), (6.63, 0.08))
    wave = np.sum(
        [
            gain * np.sin(2 * np.pi * hertz * n * time) * np.exp(-time * n**0.6 / decay)
            for n, gain in modes
            if hertz * n < 14_000
        ],
        axis=0,
    )
    return levelled(eased(wave, 0.001, decay))


def drop(hertz: float) -> Wave:
    """A bubble in water, whose pitch rises as it bursts."""
    time = clock(0.07)
    wave = np.sin(2 * np.pi * hertz * time * (1 + 5 * time)) * np.exp(-time / 0.016)
    return levelled(eased(wave, 0.002, 0.02))


def in_room(chance: Generator, wave: Wave) -> Wave:
    """With the short echo of a tiled room."""
    seconds = 0.22
    echo = eased(noise(chance, seconds, 250, 4000) * np.exp(-clock(seconds) / 0.06), 0.02, 0.05)
    length = len(wave) + len(echo)
    wet = np.fft.irfft(np.fft.rfft(wave, length) * np.fft.rfft(echo, length), length)
    return mix((0, 1, levelled(wave)), (0, 0.16, levelled(wet)))[: len(wave) + RATE // 20]
