"""The game in a real window with its real worker, and the ways to play and watch it."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import psutil
import pygame

from game.app import loop
from game.app.loop import FRAME
from game.caravan.roads import STOPS
from game.caravan.run import Phase, Run
from game.play.worker.executor import ProcessExecutor
from game.play.worker.thinker import Thinker
from game.scenes.common.at_table import AtTable
from game.ui.scene import Scene
from game.ui.window import Size
from tools.fill_history import fill_history
from tools.harness.made_up_runs import made_up
from tools.harness.puppet import Puppet

FULL_HD = (1920, 1080)
LAST_STOP = STOPS - 1
_CHARMS = "sword", "rope", "sparrow", "dagger", "feather"  # which between them fire most tricks
_LOOK = 2.5  # seconds that a person spends on a scene before going on
_LONG_FRAME = 0.05


class Frame(NamedTuple):
    milliseconds: float  # of work, events included
    drew: bool


@contextmanager
def at_the_menu(size: Size = FULL_HD, language: str = "fa", stored: int = 0) -> Iterator[Puppet]:
    with TemporaryDirectory() as folder:
        if stored:
            fill_history(Path(folder), stored, ("expert",), reviewed=True)
        notify = partial(print, file=sys.stderr)
        thinker = Thinker(ProcessExecutor(notify), notify)
        with closing(Puppet(Path(folder), size, language, thinker=thinker)) as puppet:
            puppet.app.change(level="expert", seen_primer=True)
            puppet.app.draw()
            puppet.app.finish_starting()
            look(puppet)
            if puppet.window.surface.size != size:
                raise SystemExit(f"this screen has no room for a window of {size}: use --xvfb")
            yield puppet


def real_frame(puppet: Puppet, *keys: int) -> Frame:
    began = time.perf_counter()
    kinds = pygame.KEYDOWN, pygame.KEYUP
    events = [pygame.Event(kind, key=key, scancode=0, mod=0) for key in keys for kind in kinds]
    drew = puppet.app.frame([*events, *pygame.event.get()], FRAME)
    spent = time.perf_counter() - began
    time.sleep(max(0, FRAME - spent))
    return Frame(spent * 1000, drew)


def look(puppet: Puppet, seconds: float = _LOOK) -> list[Frame]:
    return [real_frame(puppet) for _ in range(round(seconds / FRAME))]


def play_a_round(puppet: Puppet, ending: type[Scene]) -> list[Frame]:
    """At a person's pace, from a press on Enter until the round's last scene has come to rest."""
    frames, waited = [real_frame(puppet, pygame.K_RETURN)], 0
    while not isinstance(puppet.scene, ending) or puppet.scene.is_moving:
        waited = waited + 1 if _waits_for_the_player(puppet) else 0
        keys = [pygame.K_RIGHT] if waited == 12 and _awaits_card(puppet) else []
        frames.append(real_frame(puppet, *([pygame.K_RETURN] if waited % 40 == 30 else keys)))
    return frames


def hurry_to(puppet: Puppet, endings: type[Scene] | tuple[type[Scene], ...]) -> None:
    """On a fast clock, with Enter for every choice."""
    while not isinstance(puppet.scene, endings):
        if _waits_for_the_player(puppet):
            puppet.key(pygame.K_RETURN)
        puppet.app.frame(pygame.event.get(), _LONG_FRAME)
    puppet.settle()


def _awaits_card(puppet: Puppet) -> bool:
    return isinstance(puppet.scene, AtTable) and puppet.table.awaits_card


def _waits_for_the_player(puppet: Puppet) -> bool:
    return _awaits_card(puppet) or not puppet.scene.is_moving


def hardest_road(phase: Phase, stop: int = LAST_STOP, tricks: int = 0) -> Run:
    """With five charms, and a toll that any takings pay once a try is dealt."""
    return made_up(phase, stop, charms=_CHARMS, road=3, tricks=tricks, toll=1 if tricks else None)


def _processes() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def megabytes() -> float:
    return sum(process.memory_info().rss for process in _processes()) / 1e6


def share_of_a_core(puppet: Puppet, seconds: int) -> float:
    """While the game's own loop runs."""

    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in _processes())

    before, scenes = used(), list(puppet.app.stack.scenes)
    pygame.time.set_timer(pygame.QUIT, seconds * 1000, 1)
    loop.run(puppet.app)
    puppet.app.stack.scenes[:] = scenes
    return (used() - before) / seconds
