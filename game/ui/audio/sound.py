"""Short sounds, or silence where there is no device."""

from enum import StrEnum, auto

import pygame

from game.resources import ASSETS

NOTES = 8  # in the scale that a rising sound climbs
_CHANNELS = 14


class Sound(StrEnum):
    """Each is a file in `assets/sounds/`. A rising one has a file for each note."""

    CLICK = auto()
    TICK = auto()
    ILLEGAL = auto()
    SHUFFLE = auto()
    DEAL = auto()
    FLIP = auto()
    PLAY = auto()
    SWEEP = auto()
    TRUMP = auto()
    TURN = auto()
    POINT = auto()
    COUNT = auto()
    KNAVE = auto()
    KNAVE_GIVEN = auto()
    MATCH_POINT = auto()
    TALK = auto()
    HINT = auto()
    UNDO = auto()
    WIN = auto()
    LOSE = auto()
    RECORD = auto()
    FEAT = auto()
    SOLVED = auto()
    COIN = auto()
    COINS = auto()
    CHARM = auto()
    SETBACK = auto()
    SPILL = auto()
    BUY = auto()
    SELL = auto()
    BOSS = auto()
    GOAL = auto()
    CAMEL_BELLS = auto()
    LOAD = auto()
    TIMES = auto()
    TOLL = auto()
    OVERPAID = auto()


RISING = (Sound.POINT, Sound.CHARM, Sound.LOAD, Sound.TIMES, Sound.OVERPAID)


def file_stem(sound: Sound, note: int = 0) -> str:
    return f"{sound}{min(note, NOTES - 1)}" if sound in RISING else str(sound)


FILE_STEMS = sorted({file_stem(sound, note) for sound in Sound for note in range(NOTES)})


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self.unreadable: list[str] = []
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        try:
            # Mono like the files, whatever the device is, or each would take twice the memory.
            pygame.mixer.init(44100, -16, 1, 1024, allowedchanges=0)
        except pygame.error:
            return  # no device
        pygame.mixer.set_num_channels(_CHANNELS)
        for stem in FILE_STEMS:
            try:
                self._sounds[stem] = pygame.mixer.Sound(ASSETS / "sounds" / f"{stem}.wav")
            except (pygame.error, OSError):
                self.unreadable.append(f"{stem}.wav")

    def play(self, sound: Sound, note: int = 0) -> None:
        """`note` counts from 0, and stays at the top of the scale once it is there."""
        clip = self._sounds.get(file_stem(sound, note))
        # A hurried table would pile one sound on itself until it clipped.
        if clip and self.volume and clip.get_num_channels() < 2:
            clip.set_volume(self.volume**2)
            clip.play()

    def close(self) -> None:
        """If a sound ends just as pygame shuts its mixer, the process hangs for good."""
        if self._sounds:
            self._sounds.clear()
            pygame.mixer.stop()
