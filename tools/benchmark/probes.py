"""The measurements that run inside the game. Each gets a fresh process, with the real worker."""

import json
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import psutil
import pygame

from game.app.app import FRAME
from game.caravan.deals import Slot, find_deal
from game.caravan.journey import Journey
from game.caravan.roads import ROADS, City
from game.caravan.run import Run
from game.play.caravan import LiveRun
from game.play.executor import ProcessExecutor
from game.play.thinker import Thinker
from game.scenes.caravan.result import Result
from game.scenes.common.at_table import AtTable
from game.scenes.round_summary import RoundSummary
from game.scenes.victory.scene import Victory
from game.ui.scene import Scene
from tools.fill_history import fill_history
from tools.harness.made_up_runs import UnsavedStore
from tools.harness.puppet import Puppet

_SIZE = (1920, 1080)
_IDLE_SECONDS = 10
_MATCHES = 50


@contextmanager
def _game(language: str = "fa", stored: int = 0) -> Iterator[Puppet]:
    with TemporaryDirectory() as folder:
        if stored:
            fill_history(Path(folder), stored, ("expert",))
        notify = partial(print, file=sys.stderr)
        thinker = Thinker(ProcessExecutor(notify), notify)
        with closing(Puppet(Path(folder), _SIZE, language, thinker=thinker)) as puppet:
            puppet.app.change(level="expert", seen_primer=True)
            puppet.app.draw()
            puppet.app.finish_starting()
            for _ in range(150):  # a person looks at the menu for a moment
                _real_frame(puppet)
            yield puppet


def _real_frame(puppet: Puppet, *keys: int) -> tuple[float, bool]:
    """The milliseconds of work in it, events included, and whether the picture changed."""
    began = time.perf_counter()
    kinds = pygame.KEYDOWN, pygame.KEYUP
    events = [pygame.Event(kind, key=key, scancode=0, mod=0) for key in keys for kind in kinds]
    drew = puppet.app.frame([*events, *pygame.event.get()], FRAME)
    spent = time.perf_counter() - began
    time.sleep(max(0, FRAME - spent))
    return spent * 1000, drew


def frames(language: str) -> dict[str, float]:
    """One round against `expert`, from the press on New match to the end of the summary."""
    with _game(language) as puppet:
        return _round(puppet, RoundSummary)


def _round(puppet: Puppet, ending: type[Scene]) -> dict[str, float]:
    """From a press on Enter, until the round's last scene has come to rest."""
    times = [_real_frame(puppet, pygame.K_RETURN)]
    waited = 0
    while not isinstance(puppet.scene, ending) or puppet.scene.is_moving:
        waited = waited + 1 if isinstance(puppet.scene, AtTable) and puppet.table.awaits_card else 0
        keys = {12: [pygame.K_RIGHT], 30: [pygame.K_RETURN]}.get(waited, [])
        times.append(_real_frame(puppet, *keys))
    bare, picture = [], puppet.window.surface.copy()
    for _ in range(300):
        began = time.perf_counter()
        puppet.window.surface.blit(picture)
        puppet.window.flip()
        bare.append((time.perf_counter() - began) * 1000)
        time.sleep(FRAME)
    drawn = [spent for spent, drew in times if drew]
    p99, (worst, _) = quantiles(drawn, n=100)[-1], max(times)
    return {"p99": p99, "worst": worst, "frames": len(drawn), "bare": median(bare)}


def _family() -> list[psutil.Process]:
    return [psutil.Process(), *psutil.Process().children(recursive=True)]


def _share_of_a_core(puppet: Puppet) -> float:
    def used() -> float:
        return sum(sum(process.cpu_times()[:2]) for process in _family())

    before, scenes = used(), list(puppet.app.stack.scenes)
    pygame.time.set_timer(pygame.QUIT, _IDLE_SECONDS * 1000, 1)
    puppet.app.run()
    puppet.app.stack.scenes[:] = scenes
    return (used() - before) / _IDLE_SECONDS


def _meet_the_last_boss(puppet: Puppet) -> None:
    """On the third road, with the charms that put most on the table. Enter then deals."""
    context = puppet.app.context
    run = Run(7, 3, stop_index=6, charms=("cup", "abacus", "rope"))
    live = LiveRun(Journey(run), context.thinker, UnsavedStore(context.store.documents))
    for show in (puppet.app.go.caravan_scene, puppet.app.go.caravan_entrance):
        show(live)
        while puppet.scene.is_moving:
            _real_frame(puppet)


def boss() -> dict[str, float]:
    with _game() as puppet:
        _meet_the_last_boss(puppet)
        figures = _round(puppet, Result) | {"memory": _megabytes()}
        _meet_the_last_boss(puppet)
        puppet.key(pygame.K_RETURN)
        for _ in range(round(_IDLE_SECONDS / FRAME)):  # the deal, and the talk that follows it
            _real_frame(puppet)
        return figures | {"idle": _share_of_a_core(puppet)}


def goals() -> dict[str, float]:
    """The CPU seconds that a stop's deal takes to find, beside those that it takes to show."""
    with _game() as puppet:
        puppet.key(pygame.K_RETURN)
        shown = puppet.until(lambda: puppet.table.board.dealing is None, FRAME)
    find_deal(Slot(0, 1, 0, 0))  # the worker, too, loads the networks before its first job
    times = []
    for number, road, stop in product(range(1, 6), ROADS, range(len(City))):
        began = time.process_time()
        find_deal(Slot(number, road, stop, 0))
        times.append(time.process_time() - began)
    return {"median": median(times), "worst": max(times), "deals": len(times), "shown": shown}


def idle() -> dict[str, float]:
    with _game() as puppet:
        puppet.key(pygame.K_RETURN)
        while not puppet.table.awaits_card or puppet.table.is_moving:
            _real_frame(puppet)
        waiting = _share_of_a_core(puppet)
        puppet.app.change(level="easy")
        puppet.app.go.new_match()
        puppet.key(pygame.K_RETURN)
        puppet.wait(1, draw=True)  # in the middle of the deal
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        return {"A table that waits": waiting, "A window without focus": _share_of_a_core(puppet)}


def history() -> dict[str, float]:
    figures = {}
    with _game(stored=10_000) as puppet:
        puppet.click_on("corner")
        for key in ("history", "statistics"):
            began = time.perf_counter()
            puppet.click_on(key)
            puppet.app.draw()
            figures[key.title()] = time.perf_counter() - began
            puppet.click_on("back")
    return figures


def memory() -> dict[str, float]:
    """The first match is against `expert`, the rest against `medium`, on a fast clock."""
    readings, most = [], 0.0
    with _game() as puppet:
        puppet.app.change(speed="instant")
        for _ in range(_MATCHES):
            puppet.key(pygame.K_RETURN)
            while not isinstance(puppet.scene, Victory):
                puppet.app.frame(pygame.event.get(), 0.05)
                if isinstance(puppet.scene, RoundSummary):
                    most = max(most, _megabytes())
                    puppet.settle()
                    puppet.key(pygame.K_RETURN)
                elif puppet.table.awaits_card:
                    puppet.key(pygame.K_RETURN)
            puppet.wait(0.5, draw=True)
            puppet.app.change(level="medium")
            readings.append(_megabytes())
    return {"most": max(most, *readings), "early": readings[9], "late": readings[-1]}


def _megabytes() -> float:
    return sum(process.memory_info().rss for process in _family()) / 1e6


if __name__ == "__main__":
    name, *arguments = sys.argv[1:]
    if name == "frames":
        print(json.dumps(frames(*arguments)))
    else:
        probes = {probe.__name__: probe for probe in (idle, history, memory, boss, goals)}
        print(json.dumps(probes[name]()))
