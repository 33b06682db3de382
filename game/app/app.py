"""The running game, one frame at a time."""

from __future__ import annotations

import gc
import logging
import sys
import time
from collections.abc import Iterable, Iterator
from functools import cache, partial
from pathlib import Path

import pygame

from game.app.notices import notice_words
from game.app.router import Router
from game.app.system import system_languages
from game.art.teahouse.title import window_icon
from game.i18n.language import Language, first_spoken, next_code
from game.notices import Notice, Trouble
from game.play.worker.executor import ProcessExecutor
from game.play.worker.thinker import Thinker
from game.scenes.common.context import Context
from game.storage.matches.store import MatchStore
from game.storage.settings.file import SettingsFile
from game.table.panels.signs import sign_painters
from game.ui.audio.music import MusicPlayer
from game.ui.audio.sound import Sounds
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point, Stage
from game.ui.drawing.text import Typesetter
from game.ui.input.events import Command, Event, Key, KeysAndMouse, Moved, Pressed
from game.ui.input.pads import Pads
from game.ui.reader.reader import Reader
from game.ui.scene import Device, Screen
from game.ui.stack import SceneStack
from game.ui.toasts import Toasts
from game.ui.window import Window
from game.words.aloud import aloud

FRAME = 1 / 60
_LONGEST_STEP = 0.05  # after a stall or a laptop's sleep, things go on from where they were
_STILL = 0.1  # seconds without a change, after which there is time to spare
_DOZE = 0.25  # seconds between updates while the game waits for input
_RETRY_EVERY = 3.0  # seconds between tries to save what could not be saved
_SETTLING = 0.4  # seconds that the window must rest before its place is saved
_AWAY = (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED)
_BACK = (pygame.WINDOWFOCUSGAINED, pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN)
_STALE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_READER_FIRST = sys.platform in ("win32", "darwin")  # their adapters refuse a window on show

_log = logging.getLogger(__name__)
_language = cache(Language)


class App:
    def __init__(
        self,
        window: Window,
        folder: Path,
        *,
        language: str | None = None,
        level: str | None = None,
        speed: str | None = None,
        seed: int | None = None,
        thinker: Thinker | None = None,
    ) -> None:
        self.window = window
        self.toasts = Toasts()
        self._settings = SettingsFile(folder, self._notify)
        self._settings.override(language=language, level=level, speed=speed)
        self.screen = Screen(self._spoken(), Stage((1, 1), False), Typesetter({}), Sounds())
        self.stack = SceneStack(self.screen)
        self.go = Router(self.stack, seed)
        self.context = self.go.context = Context(
            self.screen,
            folder,
            self._settings,
            MatchStore(folder, self._notify),
            thinker or Thinker(ProcessExecutor(self._notify), self._notify),
            self.toasts,
            self.go,
            self.change,
        )
        self.is_away = False
        self.music = MusicPlayer(self._miss)
        self.pads = Pads()
        self.reader = Reader(self.screen, self.stack, self.toasts, aloud)
        self._keys_and_mouse = KeysAndMouse()
        self._settle_at: float | None = None
        self._clock = self._retry_at = self._still_for = 0.0
        self._preloading: Iterator[object] | None = None
        self._four_colour: bool | None = None
        if _READER_FIRST and window.handle:
            self._link_reader()
        window.show(self._settings.now.window)
        self._apply_settings()
        self.go.menu()

    def finish_starting(self) -> None:
        """All that the first frame can do without."""
        from game.app.memory import return_large_blocks

        return_large_blocks()
        self.context.thinker.start()
        self.screen.sounds.open()
        self.music.open()
        if unreadable := self.screen.sounds.unreadable:
            self._miss(*unreadable)
        self.pads.open()
        if not _READER_FIRST:
            self._link_reader()
        self.window.set_icon(window_icon(64))
        gc.freeze()  # so that no collection in a later frame has all this to search
        gc.enable()

    def run(self) -> None:
        last, dozes = time.perf_counter(), False
        while self.stack.scenes:
            now, events = time.perf_counter(), pygame.event.get()
            if events or not dozes or self.reader.has_news or now - last >= _DOZE:
                if dozes:  # the time has passed, but what an event sets going starts now
                    self._clock += now - last - FRAME
                self.frame(events, FRAME if dozes else now - last)
                last, dozes = now, self._can_doze
            # Waiting on SDL's queue would cost more than this does.
            time.sleep(max(0.0, now + FRAME * (6 if self.is_away else 1) - time.perf_counter()))

    @property
    def _can_doze(self) -> bool:
        """Only input can change the picture, so even the updates can be spared."""
        has_work = self._preloading is not None or bool(self.toasts.waiting) or self.pads.is_held
        is_still = self._still_for > _STILL and bool(self.stack.scenes)
        return is_still and not has_work and not self.stack.is_moving

    def frame(self, events: Iterable[pygame.Event], seconds: float, draw: bool = True) -> bool:
        """True if the picture changed."""
        self._clock += seconds
        self._fit_window()
        for event in events:
            if self.stack.scenes:
                self._take(event)
        for key in self.pads.update(self._clock):
            if self.stack.scenes:
                self._act_on(key)
        self._is_stale |= self.reader.serve()
        if not self.stack.scenes:
            return False
        if self._clock >= self._retry_at:
            self._retry_at = self._clock + _RETRY_EVERY
            self.context.store.retry()
            self._settings.retry()
        if self._settle_at is not None and self._clock >= self._settle_at:
            self._remember_window()
        self.music.update(self.stack.music, self.is_away)
        self.context.thinker.poll()
        if not self.is_away:
            step = min(seconds, _LONGEST_STEP)
            self._is_stale |= self.stack.update(step) | self.toasts.update(step)
        changed = self._is_stale
        self._still_for = 0 if changed else self._still_for + seconds
        if changed and draw:
            # A fade opens on the picture that is showing, so its first frame need not be drawn.
            if not self.stack.prepare(self.window.surface):
                self.draw()
        elif draw and self._still_for > _STILL and not self.is_away:
            self._preload_a_little()
        self.reader.update(seconds, changed, has_focus=not self.is_away)
        return changed

    def draw(self) -> Canvas:
        self._fit_window()
        toasts = partial(self.toasts.draw, language=self.screen.language)
        canvas = self.stack.draw(self.window.surface, toasts)
        self.window.flip()
        self.reader.drawn(canvas.passages)
        self._is_stale = False
        return canvas

    def change(self, **changes: object) -> None:
        self._settings.change(**changes)
        self._apply_settings()

    def close(self) -> None:
        self.stack.clear()
        self.reader.close()
        self.pads.close()
        self.music.close()
        if self._settle_at is not None:
            self._remember_window()
        self._settings.retry()
        self.context.store.close()
        self.context.thinker.close()

    def _link_reader(self) -> None:
        try:
            from game.ui.reader.link import SystemLink
        except ImportError:  # AccessKit is not built for every system
            return
        self.reader.link = SystemLink(self.window, self.screen.language.say("Knaves"))

    def _notify(self, notice: Notice) -> None:
        self.toasts.show(partial(notice_words, notice))

    def _miss(self, *file_names: str) -> None:
        _log.warning("missing or damaged: %s", ", ".join(file_names))
        self._notify(Notice(Trouble.FILES_MISSING, file_names[0]))

    def _follow_full_screen(self) -> None:
        if self.window.is_full_screen != self._settings.now.fullscreen:
            self.change(fullscreen=self.window.is_full_screen)

    def _remember_window(self) -> None:
        self._settle_at = None
        if (placement := self.window.settle()) != self._settings.now.window:
            self._settings.change(window=placement)

    def _spoken(self) -> Language:
        wish = self._settings.now.language
        return _language(first_spoken([wish] if wish else system_languages()))

    def _apply_settings(self) -> None:
        now, screen = self._settings.now, self.screen
        screen.language = self._spoken()
        screen.large_text, screen.reduced_motion = now.large_text, now.reduced_motion
        screen.sounds.volume, self.music.volume = now.volume / 100, now.music_volume / 100
        if now.four_colour != self._four_colour:
            self._four_colour = now.four_colour
            screen.typesetter = Typesetter(sign_painters(now.four_colour))
        self.window.dress(screen.language.say("Knaves"), now.fullscreen)
        self.stack.refresh()
        self._is_stale = True
        self._fit_window()
        self._preloading = self._preload()

    def _fit_window(self) -> None:
        stage = Stage(self.window.surface.size, self.screen.language.rtl)
        if stage != self.screen.stage:
            self.screen.stage = stage
            PictureCache.fit_window(stage.size)
            self.stack.refresh()
            self._let_go()
            self._preloading = self._preload()

    def _preload(self) -> Iterator[object]:
        """While the screen is still, get ready for the table."""
        from game.app.preload import preload

        yield self.stack.reserve("under", self.window.surface)
        scrap = self.stack.reserve("fading", self.window.surface)  # nothing fades meanwhile
        yield scrap
        yield from preload(self.context, scrap)

    def _preload_a_little(self) -> None:
        enough = time.perf_counter() + FRAME / 4
        if all(time.perf_counter() < enough for _ in self._preloading or ()):
            self._preloading = None

    def _let_go(self) -> None:
        self._is_stale = True
        if self.stack.scenes:
            self.stack.top.let_go()

    def _take(self, raw: pygame.Event) -> None:
        if raw.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.go.quit()
        elif raw.type in _AWAY:
            self.is_away = True
            self._keys_and_mouse.let_go()
            self.pads.let_go()
            self.stack.refresh()
            self._let_go()
        elif raw.type in _BACK and self.is_away:
            self.is_away = False
            self._keys_and_mouse.come_back(self._clock)
        if self.window.follow(raw):
            self._settle_at = self._clock + _SETTLING
            self._follow_full_screen()
        if raw.type in _STALE:
            self._is_stale = True
            self.stack.forget_picture()
        if self.pads.follow(raw):
            self._lose_pad()
        if self.is_away:
            return
        event = self._keys_and_mouse.read(raw, self._clock, self._on_stage)
        if event := event or self.pads.read(raw, self._clock):
            self._act_on(event)
            # What a pointer's move sets going is seen by the next update.
            self._is_stale |= isinstance(event, Moved) and any(raw.buttons)

    def _lose_pad(self) -> None:
        if self.screen.device is Device.PAD:
            self.screen.device = Device.KEYS
        self.toasts.answer(lambda language: language.say("The controller was unplugged."))
        self._is_stale = True
        if self.stack.scenes:
            self.stack.top.pause()

    def _act_on(self, event: Event) -> None:
        if isinstance(event, Pressed) and self.toasts.dismiss_at(event.at):
            return
        if not self.stack.handle(event) and isinstance(event, Key):
            self._shortcut(event.command)
        if not isinstance(event, Moved):
            self._is_stale = True
            self.reader.stir()

    def _on_stage(self, position: Point) -> Point:
        return self.screen.stage.to_units(self.window.to_pixels(position))

    def _shortcut(self, command: Command | None) -> None:
        if command is Command.LANGUAGE:
            self.change(language=next_code(self.screen.language.code))
        elif command is Command.FULL_SCREEN:
            self.change(fullscreen=not self._settings.now.fullscreen)
        elif command is Command.HELP:
            self.go.how_to_play()
        elif command is Command.PAUSE:
            self.stack.top.pause()
