"""The time from the launch of a process to its first picture."""

import time
from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path

from game.bots.opponents import pair_at
from game.caravan.run import Phase
from game.play.match.numbers import daily_number
from game.rules import Match
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from tools.benchmark.processes import Bench, Figures, medians
from tools.fill_history import fill_caravans, fill_history, played_out
from tools.harness.made_up_runs import made_up

FULL = "100,000 matches and 3,000 caravans"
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


def starts(bench: Bench) -> Figures:
    """Median seconds. The ways take turns, so that a busy moment falls on them all."""
    empty, full = bench.scratch / "empty", full_folder(bench.scratch)
    ways = {
        "bare": (_BARE,),
        "English": _game("en", empty),
        "Persian": _game("fa", empty),
        FULL: _game("fa", full),
    }
    turns = range(3 * bench.runs)
    return medians([{name: _seconds(bench, *way) for name, way in ways.items()} for _ in turns])


@cache
def full_folder(scratch: Path) -> Path:
    """It also has today's match, and an open match, caravan and daily caravan."""
    folder, today, pair = scratch / "full", date.today(), pair_at("expert")
    fill_history(folder, 100_000, reviewed=True)
    fill_caravans(folder, 3000)
    with closing(MatchStore(folder, print)) as store:
        caravans = CaravanStore(store.documents)
        caravans.save(SavedRun(made_up(Phase.PLAYING, 11, road=3, tricks=8)))
        caravans.save(SavedRun(made_up(Phase.BAZAAR, 3, number=daily_number(today)), today))
        store.save(SavedMatch.new(played_out(Match.new(daily_number(today))), pair, "", daily=True))
        match = played_out(Match.new(1))
        store.save(SavedMatch.new(match.rewind(len(match.rounds) - 1, 24), pair, ""))
    return folder


def _game(language: str, folder: Path) -> tuple[str, ...]:
    return _GAME, "--lang", language, "--data-dir", str(folder)


def _seconds(bench: Bench, *arguments: str) -> float:
    began = time.perf_counter()
    with bench.start(*arguments) as child:
        assert child.stdout
        if b"shown\n" not in iter(child.stdout.readline, b""):
            raise RuntimeError("no window was shown")
        return time.perf_counter() - began
