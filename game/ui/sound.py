"""Short sounds, or silence where there is no device."""

import pygame

from game.resources import ASSETS


class Sounds:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}

    def open(self) -> None:
        try:
            pygame.mixer.init(44100, -16, 2, 1024)
            pygame.mixer.set_num_channels(12)
            files = (ASSETS / "sounds").glob("*.wav")
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in files}
        except (pygame.error, OSError):
            self._sounds = {}

    def play(self, name: str) -> None:
        sound = self._sounds.get(name)
        # A hurried table would pile one sound on itself until it clipped.
        if sound and self.volume and sound.get_num_channels() < 2:
            sound.set_volume(self.volume**2)
            sound.play()
