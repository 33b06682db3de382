"""The game's parts, put together, and the order in which they work in a frame."""

from __future__ import annotations

import gc
import sys
from collections.abc import Iterable
from datetime import date
from functools import cache, partial
from pathlib import Path

import pygame

from game.app.dispatch import Dispatcher
from game.app.dozing import Dozing
from game.app.notifier import Notifier
from game.app.safekeeping import Safekeeping
from game.app.system import system_languages
from game.app.window_focus import WindowFocus
from game.app.window_keeper import WindowKeeper
from game.art.teahouse.title import window_icon
from game.i18n.language import Language, first_spoken
from game.play.match.numbers import Numbers
from game.play.worker.executor import ProcessExecutor
from game.play.worker.thinker import Thinker
from game.scenes.common.context import Context, Words
from game.scenes.common.navigator import Navigator
from game.storage.backups.keeper import Keeper
from game.table.panels.signs import sign_painters
from game.ui.audio.music import MusicPlayer
from game.ui.audio.sound import Sounds
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Stage
from game.ui.drawing.text import Typesetter
from game.ui.input.pad_signs import pad_sign_painters
from game.ui.reader.reader import Reader
from game.ui.scene import Screen
from game.ui.stack import SceneStack
from game.ui.toasts import Toasts
from game.ui.window import ICON_SIZE, Window
from game.words.aloud import aloud

_LONGEST_STEP = 0.05  # after a stall or a laptop's sleep, things go on from where they were
_STALE = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
_READER_FIRST = sys.platform in ("win32", "darwin")  # their adapters refuse a window on show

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
        self.notify = Notifier(self.toasts)
        keeper = Keeper(folder, self.notify)
        self._settings = keeper.settings
        self._settings.override(language=language, level=level, speed=speed)
        self.screen = Screen(self._spoken(), Stage((1, 1), False), Typesetter({}), Sounds())
        self.stack = SceneStack(self.screen)
        self.go = Navigator(self.stack)
        self.context = self.go.context = Context(
            self.screen,
            folder,
            self._settings,
            keeper.store,
            keeper,
            thinker or Thinker(ProcessExecutor(self.notify), self.notify),
            self.toasts,
            self.go,
            self.change,
            self._say_first,
            Numbers(asked_for=seed),
        )
        self.music = MusicPlayer(self.notify.of_missing)
        self.reader = Reader(self.screen, self.stack, self.toasts, aloud)
        self._dispatcher = Dispatcher(self.context, window, self.stack, self.reader)
        self.pads = self._dispatcher.pads
        self.focus = WindowFocus(self._dispatcher.keys_and_mouse, self.pads)
        self.dozing = Dozing(self.context, window, self.stack, self.pads)
        self._window_keeper = WindowKeeper(window, self._settings, self.change)
        self._safekeeping = Safekeeping(self.context, self.stack)
        self.clock = 0.0
        self._day = date.today()
        self._four_colour: bool | None = None
        if _READER_FIRST and window.handle:
            self.link_reader()
        window.show(self._settings.now.window)
        self._apply_settings()
        self.go.menu()

    def finish_starting(self) -> None:
        """All that the first frame can do without."""
        from game.app.memory import return_large_blocks

        return_large_blocks()
        self.focus.is_away = not self.window.has_focus  # no event tells of a focus never given
        self.context.thinker.start()
        self.screen.sounds.open()
        self.music.open()
        if unreadable := self.screen.sounds.unreadable:
            self.notify.of_missing(*unreadable)
        self.pads.open()
        if not _READER_FIRST:
            self.link_reader()
        self.window.set_icon(window_icon(ICON_SIZE))
        self._safekeeping.makes_backups = True
        gc.freeze()  # so that no collection in a later frame has all this to search
        gc.enable()

    def frame(self, events: Iterable[pygame.Event], seconds: float, draw: bool = True) -> bool:
        """True if the picture changed."""
        # Input that has waited out a stall counts as early in it, so a doubled press stays one.
        step = min(seconds, _LONGEST_STEP)
        self.clock += step
        self._fit_window()
        for event in events:
            if self.stack.scenes:
                self._take(event)
        self.clock += seconds - step
        self._is_stale |= self._dispatcher.repeat(self.clock) | self.reader.serve()
        if not self.stack.scenes:
            return False
        self._is_stale |= self._safekeeping.update(self.clock)
        self._follow_the_date()
        self._window_keeper.update(self.clock)
        self.music.update(self.stack.music, self.focus.is_away)
        self.context.thinker.poll()
        if not self.focus.is_away:
            self._is_stale |= self.stack.update(step) | self.toasts.update(step)
        changed = self._is_stale
        self.dozing.follow(seconds, changed)
        if changed and draw:
            # A fade opens on the picture that is showing, so its first frame need not be drawn.
            if not self.stack.prepare(self.window.surface):
                self.draw()
            elif self.focus.is_away:  # a fade would stand still, and hide the new scene
                self.stack.refresh()
                self.draw()
        elif draw and not self.focus.is_away:
            self.dozing.use_spare_time()
        self.reader.update(seconds, changed, has_focus=not self.focus.is_away)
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
        self.screen.sounds.close()
        self._window_keeper.close()
        self.context.keeper.close()
        self.context.thinker.close()

    def _say_first(self, words: Words) -> None:
        with self.toasts.interrupt(words):
            self.stack.prepare(self.window.surface)
            self.stack.refresh()  # a fade would hide them
            self.draw()
        self._is_stale = True

    def link_reader(self) -> None:
        try:
            from game.ui.reader.link import SystemLink
        except ImportError:  # AccessKit is not built for every system
            return
        self.reader.link = SystemLink(self.window, self.screen.language.say("Knaves"))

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
            screen.typesetter = Typesetter(sign_painters(now.four_colour) | pad_sign_painters())
        self.window.dress(screen.language.say("Knaves"), now.fullscreen)
        self.stack.refresh()
        self._is_stale = True
        self._fit_window()
        self.dozing.preload_again()

    def _follow_the_date(self) -> None:
        if (today := date.today()) != self._day:
            self._day = today
            for scene in self.stack.scenes:
                scene.new_day()
            self.stack.refresh()
            self._is_stale = True

    def _fit_window(self) -> None:
        stage = Stage(self.window.surface.size, self.screen.language.rtl)
        if stage != self.screen.stage:
            self.screen.stage = stage
            PictureCache.fit_window(stage.size)
            self.stack.refresh()
            self._let_go()
            self.dozing.preload_again()

    def _let_go(self) -> None:
        self._is_stale = True
        if self.stack.scenes:
            self.stack.top.let_go()

    def _take(self, raw: pygame.Event) -> None:
        if self._safekeeping.take(raw):
            self._is_stale = True
            return
        if self.focus.follow(raw, self.clock):
            self.stack.refresh()
            self._let_go()
        self._window_keeper.follow(raw, self.clock)
        if raw.type in _STALE:
            self._is_stale = True
            self.stack.forget_picture()
        if self._dispatcher.follow_plugging(raw):
            self._is_stale = True
        if not self.focus.is_away and self._dispatcher.take(raw, self.clock):
            self._is_stale = True
