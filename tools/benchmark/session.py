"""The game in a real window with its real worker, played by keys and timed frame by frame."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import pygame

from game.app import loop
from game.app.loop import FRAME
from game.bots.levels import bot_card
from game.bots.opponents import Level
from game.play.worker.executor import ProcessExecutor
from game.play.worker.thinker import Thinker
from game.rules.seats import PLAYER
from game.rules.view import HAND_SIZE
from game.scenes.common.at_table import AtTable
from game.storage.settings.file import SETTINGS_NAME
from game.ui.scene import Scene
from game.ui.window import Size
from tools.benchmark.processes import FULL_HD, frame_clock
from tools.harness.puppet import Puppet

LONG_FRAME = 0.05  # the most that the game lets pass in one frame
_READING = 2.5  # seconds that a person spends on a scene before going on
_NAP = 0.002  # after a frame that drew nothing, so as to leave the worker its core

Act = Callable[[], object]


class Frame(NamedTuple):
    milliseconds: float  # of work, events included
    drew: bool


class Session:
    """Unless it `keeps_time`, each frame follows the last at once."""

    def __init__(self, puppet: Puppet) -> None:
        self.puppet, self.app, self.go = puppet, puppet.app, puppet.app.go
        self.keeps_time = False
        self._last = time.perf_counter()
        self.frames: list[Frame] = []
        self.answers: list[float] = []  # milliseconds from each card played to its first picture

    @property
    def scene(self) -> Scene:
        return self.puppet.scene

    @property
    def awaits_card(self) -> bool:
        return isinstance(self.scene, AtTable) and self.scene.table.awaits_card

    def frame(self, act: Act | None = None, seconds: float = FRAME) -> Frame:
        now, began = time.perf_counter(), frame_clock()
        due, passed, self._last = now + seconds, now - self._last, now
        if act:
            act()
        drew = self.app.frame(pygame.event.get(), passed if self.keeps_time else seconds)
        self.frames.append(Frame((frame_clock() - began) * 1000, drew))
        # A backdrop on its thread must get as long as it would from a player, and no longer.
        if self.keeps_time or any("ThreadPool" in it.name for it in threading.enumerate()):
            time.sleep(max(0, due - time.perf_counter()))
        elif not drew:
            time.sleep(_NAP)
        return self.frames[-1]

    def look(self, seconds: float = _READING) -> None:
        """Frames that draw are long ones, and the rest are as many as a player would leave."""
        while seconds > 0:
            step = self._step if self.frames and self.frames[-1].drew else FRAME
            self.frame(seconds=step)
            seconds -= step

    def press(self, key: int = pygame.K_RETURN) -> Frame:
        return self.frame(partial(self.post, key))

    def post(self, key: int = pygame.K_RETURN) -> None:
        self.puppet.take_a_breath()
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=key, scancode=0, mod=0))

    def choose(self, control: str) -> None:
        """Enter, on that control."""
        if control not in (it.key for it in self.scene.controls()):
            raise LookupError(f"{type(self.scene).__name__} has no {control}")
        self.scene.focus_on(control)
        self.post()

    def answer(self, act: Act, is_shown: Callable[[], object] = lambda: True) -> float:
        """Milliseconds from an input to the end of the frame that shows its answer.

        The loop looks for input once a frame, so the longest wait for that is added.
        """
        waited, frame = FRAME * 1000, self.frame(act)
        while not (frame.drew and is_shown()):
            waited += max(frame.milliseconds, FRAME * 1000)
            frame = self.frame()
        return waited + frame.milliseconds

    def until(self, holds: Callable[[], object]) -> None:
        while not holds():
            self.frame(seconds=self._step)

    def play_card(self) -> None:
        """The one that `medium` would, found with the arrow key."""
        table = self.puppet.table
        card = bot_card(Level.MEDIUM, table.board.round.view(PLAYER))
        self.look(0.3)
        for _ in range(HAND_SIZE):
            if not self.awaits_card or table.picker.focused == card:
                break
            order = list(table.picker.hand)
            is_left = table.picker.focused in order[order.index(card) :]
            self.press(pygame.K_LEFT if is_left else pygame.K_RIGHT)
        self.look(0.2)
        if self.awaits_card:  # a last card plays itself
            self.answers.append(self.answer(self.post, lambda: table.board.thrown))

    def play_to(self, *endings: type[Scene]) -> None:
        """With Enter for every other choice, until one of those scenes is on top."""
        while not isinstance(self.scene, endings):
            if self.awaits_card:
                self.play_card()
            elif isinstance(self.scene, AtTable) or self.app.stack.is_moving:
                self.frame(seconds=self._step)
            else:
                self.look(0.5)
                self.press()

    def skip_to(self, *endings: type[Scene], drawing: int = 16) -> None:
        """Untimed, with Enter for the cards too, and drawing only one frame in so many."""
        frames = 0
        while not isinstance(self.scene, endings):
            if self.awaits_card or not (isinstance(self.scene, AtTable) or self.scene.is_moving):
                self.post()
            frames += 1
            if not self.app.frame(pygame.event.get(), LONG_FRAME, draw=frames % drawing == 0):
                time.sleep(_NAP)

    def share_of_a_core(self, seconds: int) -> float:
        """While the game's own loop runs."""

        def used() -> float:
            workers = sum(sum(it.cpu_times()[:2]) for it in psutil.Process().children())
            return time.process_time() + workers

        before, scenes = used(), list(self.app.stack.scenes)
        pygame.time.set_timer(pygame.QUIT, seconds * 1000, 1)
        loop.run(self.app)
        self.app.stack.scenes[:] = scenes
        return (used() - before) / seconds

    @property
    def _step(self) -> float:
        return FRAME if self.keeps_time else LONG_FRAME


@contextmanager
def at_the_menu(
    size: Size = FULL_HD,
    language: str = "fa",
    seed: int = 7,
    folder: str | None = None,
    **settings: object,
) -> Iterator[Session]:
    """After a moment there, in an empty data folder unless one is given."""
    with TemporaryDirectory() as empty:
        Path(folder or empty, SETTINGS_NAME).unlink(missing_ok=True)  # it has a window's place
        notify = partial(print, file=sys.stderr)
        thinker = Thinker(ProcessExecutor(notify), notify)
        with closing(Puppet(Path(folder or empty), size, language, seed, thinker)) as puppet:
            puppet.app.change(**{"level": "expert", "seen_primer": True, **settings})
            puppet.app.draw()
            puppet.app.finish_starting()
            pygame.event.set_blocked(pygame.WINDOWFOCUSLOST)  # or another window would pause it
            puppet.app.focus.is_away = False
            session = Session(puppet)
            session.keeps_time = True  # the worker is starting
            session.look()
            session.keeps_time = False
            session.frames.clear()
            if puppet.window.surface.size != size:
                raise SystemExit(f"this screen has no room for a window of {size}: use --xvfb")
            yield session


def megabytes() -> float:
    processes = psutil.Process(), *psutil.Process().children(recursive=True)
    return sum(process.memory_info().rss for process in processes) / 1e6
