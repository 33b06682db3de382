"""Playing a piece as two musicians would: never quite on the beat, never twice alike."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import cycle, islice
from typing import NamedTuple

import numpy as np

from tools.instruments import RATE, Wave, clock, eased, levelled, noise, rim, santur, tombak
from tools.make_music.pieces import Piece
from tools.make_sounds import SEED, TONIC

EIGHTHS = 6  # in a bar
PEAK = 0.3  # of full scale
_RIZ = 0.075  # seconds between the strokes of a tremolo
_GRACE = 0.07
_LEAD_IN = 0.12  # the file starts just before a downbeat, where it is quietest
_TAKES = 2  # of each string, so that a repeated note is no copy
_NOTE = re.compile(r"(?P<degree>[^:^~]+)(?::(?P<length>\d))?(?P<ornament>[\^~]?)")

Stroke = tuple[float, float, Wave]  # its start in seconds, its gain and its wave


class WrittenNote(NamedTuple):
    start: int  # in eighths
    length: int
    degree: str
    ornament: str


def bars(score: str) -> list[str]:
    return [bar.strip() for bar in score.split("|")]


def notes(score: list[str]) -> Iterator[WrittenNote]:
    start = 0
    for number, bar in enumerate(score, 1):
        for word in bar.split():
            parts = _NOTE.fullmatch(word)
            if parts is None:
                raise ValueError(f"bar {number}: {word!r} is no note")
            length = int(parts["length"] or 1)
            if parts["degree"] != "-":
                yield WrittenNote(start, length, parts["degree"], parts["ornament"])
            start += length
        if start != number * EIGHTHS:
            raise ValueError(f"bar {number} does not have {EIGHTHS} eighths: {bar}")


def seconds_of(piece: Piece) -> float:
    return len(bars(piece.melody)) * EIGHTHS * piece.eighth


def perform(piece: Piece) -> Wave:
    """Whatever rings past the end is heard at the start, so the loop has no seam."""
    players = _Players(piece)
    loop = np.zeros(round(seconds_of(piece) * RATE))
    for start, gain, wave in (*players.melody(), *players.bass(), *players.drum()):
        at = round((start + _LEAD_IN) * RATE)
        loop[np.arange(at, at + len(wave)) % len(loop)] += gain * wave
    return levelled(players.in_hall(loop), PEAK)


@cache
def _string(cents: int, ring: float, take: int) -> Wave:
    """Struck with felted mallets."""
    chance = np.random.default_rng([SEED, cents + 2400, take])
    return santur(chance, TONIC * 2 ** (cents / 1200), ring, bright=0.8)


class _Players:
    def __init__(self, piece: Piece) -> None:
        self._piece = piece
        self._chance = np.random.default_rng(SEED)

    def melody(self) -> Iterator[Stroke]:
        mode, eighth = self._piece.mode, self._piece.eighth
        for note in notes(bars(self._piece.melody)):
            start, cents = note.start * eighth, mode[note.degree]
            gain = 0.9 if note.start % 3 == 0 else 0.62
            if note.ornament == "^":
                above = min(pitch for pitch in mode.values() if pitch >= cents + 100)
                yield self._strike(start - _GRACE, gain * 0.45, above, ring=0.5)
            yield self._strike(start, gain, cents, ring=min(2.4, 7 * eighth))
            if note.ornament == "~":
                yield from self._riz(start, (note.length - 0.6) * eighth, cents)

    def bass(self) -> Iterator[Stroke]:
        piece = self._piece
        for note in notes(self._repeated(piece.bass)):
            gain = 0.42 if note.start % EIGHTHS == 0 else 0.26
            cents = piece.mode[note.degree] - 1200
            yield self._strike(note.start * piece.eighth, gain, cents, ring=8 * piece.eighth)

    def drum(self) -> Iterator[Stroke]:
        piece, chance = self._piece, self._chance
        for sixteenth, mark in enumerate("".join(self._repeated(piece.tombak))):
            if mark != ".":
                wave = tombak(chance, TONIC / 4, 0.45) if mark == "T" else rim(chance)
                gain = {"T": 1, "b": 0.6, "p": 0.25}[mark] * piece.drum_gain
                yield self._loosely(sixteenth * piece.eighth / 2, gain, wave)

    def in_hall(self, loop: Wave) -> Wave:
        """A transform as long as the loop carries the echo round the seam."""
        seconds = 1.6
        tail = noise(self._chance, seconds, 200, 3000) * np.exp(-clock(seconds) / 0.3)
        echo = np.fft.rfft(eased(tail, 0.03, 0.3), len(loop))
        wet = np.fft.irfft(np.fft.rfft(loop) * echo, len(loop))
        return np.asarray(loop + 0.35 * wet * loop.std() / wet.std())

    def _repeated(self, score: str) -> list[str]:
        return list(islice(cycle(bars(score)), len(bars(self._piece.melody))))

    def _riz(self, start: float, seconds: float, cents: int) -> Iterator[Stroke]:
        """It swells and dies away, and the left hand is the lighter."""
        strokes = round(seconds / _RIZ)
        for stroke in range(2, strokes):
            gain = (0.12 + 0.2 * np.sin(np.pi * stroke / strokes)) * (0.75 if stroke % 2 else 1)
            yield self._strike(start + stroke * _RIZ, gain, cents, ring=0.5)

    def _strike(self, start: float, gain: float, cents: int, ring: float) -> Stroke:
        return self._loosely(start, gain, _string(cents, ring, int(self._chance.integers(_TAKES))))

    def _loosely(self, start: float, gain: float, wave: Wave) -> Stroke:
        return start + self._chance.normal(0, 0.005), gain * self._chance.uniform(0.88, 1.08), wave
