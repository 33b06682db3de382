"""The music: one loop at a time, fading into the next."""

from __future__ import annotations

from collections.abc import Callable
from enum import StrEnum, auto
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame.mixer import Channel, Sound

from game.resources import ASSETS
from game.ui.drawing.threads import on_a_thread

if TYPE_CHECKING:
    from concurrent.futures import Future

FADE_MS = 1500
CHANNELS = 2  # the loop that plays and the one that fades out


class Music(StrEnum):
    """Each but the last is a file in `assets/music/`."""

    MENU = auto()
    TABLE = auto()
    MATCH_POINT = auto()
    BOSS = auto()
    SILENCE = auto()

    @property
    def path(self) -> Path:
        return ASSETS / "music" / f"{self}.ogg"


class MusicPlayer:
    """It keeps only the loop that is playing, and decodes the next on a thread."""

    def __init__(self, on_unreadable: Callable[[str], object]) -> None:
        self.volume = 0.0
        self.playing = Music.SILENCE
        self.is_paused = False
        self._on_unreadable = on_unreadable
        self._unreadable: set[Music] = set()
        self._channels: list[Channel] = []  # that of `playing` first
        self._loading: tuple[Music, Future[Sound]] | None = None

    def open(self) -> None:
        """Once the mixer is open. With no sound device there is never any music."""
        if pygame.mixer.get_init():
            pygame.mixer.set_reserved(CHANNELS)
            self._channels = [Channel(index) for index in range(CHANNELS)]

    def close(self) -> None:
        for channel in self._channels:
            channel.stop()

    def update(self, wish: Music, is_away: bool) -> None:
        for channel in self._channels:
            if is_away != self.is_paused:
                (channel.pause if is_away else channel.unpause)()
            if loop := channel.get_sound():
                loop.set_volume(self.volume)
        self.is_paused = is_away
        if not self.volume or wish in self._unreadable:
            wish = Music.SILENCE
        if wish is self.playing or is_away or not self._channels:
            return
        if wish is Music.SILENCE:
            self._fade_to(wish, None)
        elif self._loading is None or self._loading[0] is not wish:
            self._loading = wish, on_a_thread(partial(Sound, wish.path))
        elif self._loading[1].done() and not self._channels[1].get_busy():
            self._take(*self._loading)

    def _take(self, music: Music, decoding: Future[Sound]) -> None:
        try:
            self._fade_to(music, decoding.result())
        except (pygame.error, OSError):
            self._unreadable.add(music)
            self._on_unreadable(music.path.name)

    def _fade_to(self, music: Music, loop: Sound | None) -> None:
        if self._channels[0].get_volume():
            self._channels[0].fadeout(FADE_MS)
        else:
            self._channels[0].stop()  # it has only just begun, and SDL would not fade it
        self.playing, self._loading = music, None
        if loop:
            self._channels.reverse()
            loop.set_volume(self.volume)
            self._channels[0].set_volume(1)
            self._channels[0].play(loop, loops=-1, fade_ms=FADE_MS)
