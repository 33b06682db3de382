"""The time from the launch of a process to its first picture."""

import subprocess
import sys
import time
from collections.abc import Mapping
from contextlib import closing
from datetime import date
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.bots.opponents import pair_at
from game.caravan.run import Phase
from game.play.match.numbers import daily_number
from game.rules import Match
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from tools.fill_history import fill_history, played_out
from tools.harness.made_up_runs import made_up

ROOT = Path(__file__).resolve().parents[2]
_STARTS = 15
_BARE = """
import os, pygame
pygame.display.init()
window = pygame.Window("", (1280, 720))
window.get_surface().fill("navy")
window.flip()
print("shown", flush=True)
os._exit(0)
"""
# The game through its own entry point, ended by the call that follows its first frame.
_GAME = """
import os, sys
from game import cli
from game.app.app import App
App.finish_starting = lambda app: (print("shown", flush=True), os._exit(0))
cli.main(sys.argv[1:])
"""


def starts(environment: Mapping[str, str]) -> dict[str, float]:
    """Median seconds. The ways take turns, so that a busy moment falls on them all."""
    # As for a player from the second start on, Python's bytecode is cached.
    environment = {k: v for k, v in environment.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with TemporaryDirectory() as temporary:
        empty, some, boss, full = (Path(temporary, name) for name in "abcd")
        fill_history(some, 10_000)
        _leave_in_a_boss_round(boss)
        fill_history(full, 100_000)
        _play_every_mode(full)
        _leave_in_a_boss_round(full)
        ways = {
            "bare": (_BARE,),
            "English": _game("en", empty),
            "Persian": _game("fa", empty),
            "10,000 matches": _game("fa", some),
            "left in a boss's round": _game("fa", boss),
            "every mode and 100,000 matches": _game("fa", full),
        }
        show = partial(_seconds_to_show, environment)
        runs = [[show(*way) for way in ways.values()] for _ in range(_STARTS)]
    return dict(zip(ways, map(median, zip(*runs, strict=True)), strict=True))


def _game(language: str, folder: Path) -> tuple[str, ...]:
    return _GAME, "--lang", language, "--data-dir", str(folder)


def _seconds_to_show(environment: Mapping[str, str], *arguments: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-c", *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE) as child:
        assert child.stdout
        if b"shown\n" not in iter(child.stdout.readline, b""):
            raise RuntimeError("no window was shown")
        return time.perf_counter() - began


def _leave_in_a_boss_round(folder: Path) -> None:
    run = made_up(Phase.PLAYING, 11, road=3, tricks=8)
    with closing(MatchStore(folder, print)) as store:
        CaravanStore(store.documents).save(SavedRun(run))


def _play_every_mode(folder: Path) -> None:
    """Ten ended caravans, an open daily one, today's match, and a match in its last round."""
    today, pair = date.today(), pair_at("expert")
    with closing(MatchStore(folder, print)) as store:
        caravans = CaravanStore(store.documents)
        for number in range(10):
            caravans.save(SavedRun(made_up(Phase.OVER, 11, number=100 + number)))
        caravans.save(SavedRun(made_up(Phase.BAZAAR, 3, number=daily_number(today)), today))
        store.save(SavedMatch.new(played_out(Match.new(daily_number(today))), pair, "", daily=True))
        match = played_out(Match.new(1))
        store.save(SavedMatch.new(match.rewind(len(match.rounds) - 1, 24), pair, ""))
