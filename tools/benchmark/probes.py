"""The measurements that run inside the game. Each gets a fresh process, with the real worker."""

import json
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import quantiles

import pygame

from game.caravan.roads import LEG
from game.caravan.run import Phase
from game.rules.view import HAND_SIZE
from game.scenes.caravan.stop.result import Result
from game.scenes.common import routes as to
from game.scenes.match.round_summary import RoundSummary
from game.scenes.match.victory.scene import Victory
from game.ui.window import Size
from tools.benchmark.session import (
    FULL_HD,
    LAST_STOP,
    Frame,
    at_the_menu,
    hardest_road,
    hurry_to,
    look,
    megabytes,
    play_a_round,
    real_frame,
    share_of_a_core,
)
from tools.harness.made_up_runs import show
from tools.harness.puppet import Puppet

Figures = dict[str, float]

_AT_FIRST = "The first 10 s of a wait, while the last remark fades"
_IDLE_SECONDS = 10
_MATCHES = 50


def frames(language: str, size: Size = FULL_HD) -> Figures:
    """One round against `expert`, from the press on New match to the end of the summary."""
    with at_the_menu((size[0], size[1]), language) as puppet:
        return _summed_up(play_a_round(puppet, RoundSummary))


def boss_frames() -> Figures:
    """The last boss's round, from the press on Deal to the end of the result."""
    with at_the_menu() as puppet:
        _meet_the_last_boss(puppet)
        return _summed_up(play_a_round(puppet, Result))


def _summed_up(played: list[Frame]) -> Figures:
    drawn = [frame.milliseconds for frame in played if frame.drew]
    worst = max(frame.milliseconds for frame in played)
    return {"p99": quantiles(drawn, n=100)[-1], "worst": worst, "frames": len(drawn)}


def _meet_the_last_boss(puppet: Puppet) -> None:
    """Enter then deals."""
    show(puppet, hardest_road(Phase.ROAD))
    look(puppet)
    puppet.key(pygame.K_RETURN)
    look(puppet, 4)  # his entrance, and a moment to read his rule


def idle() -> Figures:
    with at_the_menu() as puppet:
        at_first = _wait_at_the_table(puppet)
        waiting = share_of_a_core(puppet, _IDLE_SECONDS)
        puppet.app.change(level="easy")
        puppet.app.go(to.NEW_MATCH)
        puppet.key(pygame.K_RETURN)
        puppet.wait(1, draw=True)  # in the middle of the deal
        pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
        away = share_of_a_core(puppet, _IDLE_SECONDS)
    return {_AT_FIRST: at_first, "A table that waits": waiting, "A window without focus": away}


def boss_idle() -> Figures:
    with at_the_menu() as puppet:
        _meet_the_last_boss(puppet)
        at_first = _wait_at_the_table(puppet)
        waiting = share_of_a_core(puppet, _IDLE_SECONDS)
    return {_AT_FIRST: at_first, "A boss's table that waits": waiting}


def _wait_at_the_table(puppet: Puppet) -> float:
    puppet.key(pygame.K_RETURN)
    while not puppet.table.awaits_card or puppet.table.is_moving:
        real_frame(puppet)
    return share_of_a_core(puppet, _IDLE_SECONDS)


def history() -> Figures:
    figures = {}
    with at_the_menu(stored=10_000) as puppet:
        puppet.click_on("corner")
        for key in ("history", "statistics"):
            began = time.perf_counter()
            puppet.click_on(key)
            puppet.app.draw()
            figures[key.title()] = time.perf_counter() - began
            puppet.click_on("back")
    return figures


def scenes() -> Figures:
    """The worst frame on the first way into each, from the scene that leads there."""

    def worst(enter: Callable[[], object], seconds: float = 1) -> float:
        began = time.perf_counter()
        enter()
        entering = (time.perf_counter() - began) * 1000
        first, *later = (frame.milliseconds for frame in look(puppet, seconds))
        return max(entering + first, *later)

    figures = {}
    with at_the_menu() as puppet:
        go, enter = puppet.app.go, partial(puppet.key, pygame.K_RETURN)
        for name, route in (
            ("set-up", go.link(to.SET_UP)),
            ("Today", go.link(to.TODAY)),
            ("feats", go.link(to.FEATS)),
        ):
            figures[name] = worst(route)
            go.back()
            look(puppet, 0.5)
        figures["looks"] = worst(go.link(to.LOOKS))
        go.back()
        puppet.move(puppet.spot_of("caravan"))
        look(puppet, 0.5)
        figures["Caravan"] = worst(go.link(to.CARAVAN), 3)
        figures["map"] = worst(partial(show, puppet, hardest_road(Phase.ROAD)), 3)
        figures["boss"] = worst(enter, 3)
        for name, stop in (("bazaar", LAST_STOP - LEG), ("ending", LAST_STOP)):
            show(puppet, hardest_road(Phase.PLAYING, stop, tricks=HAND_SIZE - 1))
            hurry_to(puppet, Result)
            look(puppet, 1)
            figures[name] = worst(enter, 3)
        go.menu()
        puppet.app.change(level="easy", speed="instant")
        go(to.NEW_MATCH)
        hurry_to(puppet, RoundSummary)
        while puppet.table.board.match.winner is None:
            enter()
            hurry_to(puppet, RoundSummary)
        puppet.app.change(speed="normal")
        look(puppet, 1)
        figures["victory"] = worst(enter, 3)
    return figures


def memory() -> Figures:
    with at_the_menu() as puppet:
        matches = list(_matches(puppet, _MATCHES))
    return {"most": max(map(max, matches)), "early": matches[9][-1], "late": matches[-1][-1]}


def caravan_memory(size: Size = FULL_HD) -> Figures:
    """The most over two matches and then a whole road, which between them fill every cache."""
    with at_the_menu((size[0], size[1])) as puppet:
        return {"most": max(*map(max, _matches(puppet, 2)), *_road(puppet))}


def _matches(puppet: Puppet, count: int) -> Iterator[list[float]]:
    """Megabytes after each round of each. The first is against `expert`, the rest `medium`."""
    puppet.app.change(speed="instant")
    for _ in range(count):
        readings: list[float] = []
        while not readings or not isinstance(puppet.scene, Victory):
            puppet.key(pygame.K_RETURN)
            hurry_to(puppet, (RoundSummary, Victory))
            readings.append(megabytes())
        puppet.app.change(level="medium")
        yield readings


def _road(puppet: Puppet) -> Iterator[float]:
    """Megabytes after each stop's round, each bazaar and the ending."""
    puppet.app.go(to.CARAVAN)
    puppet.settle()
    for stop in range(LAST_STOP + 1):
        show(puppet, hardest_road(Phase.ROAD, stop))
        puppet.settle()
        hurry_to(puppet, Result)
        look(puppet, 0.7)  # the next backdrop is being drawn
        yield megabytes()
        show(puppet, hardest_road(Phase.BAZAAR if stop < LAST_STOP else Phase.ARRIVED, stop + 1))
        puppet.settle()
        look(puppet, 0.7)
        yield megabytes()


def main() -> None:
    name, arguments = sys.argv[1:]
    print(json.dumps(globals()[name](*json.loads(arguments))))
