"""Measure the game beside a bare pygame-ce window, and say which targets hold.

python -m tools.benchmark              # on this screen
python -m tools.benchmark --xvfb       # on a virtual one
python -m tools.benchmark start frames # only some parts
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tools.fill_history import fill_history
from tools.harness.virtual_screen import virtual_screen

_ROOT = Path(__file__).resolve().parents[2]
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

_Row = tuple[str, str, bool]  # what, its figure, and whether the target holds
_Environment = Mapping[str, str]


def _seconds_to_show(environment: _Environment, *arguments: str) -> float:
    began = time.perf_counter()
    command = [sys.executable, "-c", *arguments]
    with subprocess.Popen(command, cwd=_ROOT, env=environment, stdout=subprocess.PIPE) as child:
        assert child.stdout
        if b"shown\n" not in iter(child.stdout.readline, b""):
            raise RuntimeError("no window was shown")
        return time.perf_counter() - began


def _start(environment: _Environment) -> Iterator[_Row]:
    # As for a player from the second start on, Python's bytecode is cached.
    environment = {k: v for k, v in environment.items() if k != "PYTHONDONTWRITEBYTECODE"}
    with TemporaryDirectory() as empty, TemporaryDirectory() as full:
        fill_history(Path(full), 10_000)
        ways = {
            "bare": (_BARE,),
            "English": (_GAME, "--lang", "en", "--data-dir", empty),
            "Persian": (_GAME, "--lang", "fa", "--data-dir", empty),
            "Persian, 10,000 matches": (_GAME, "--lang", "fa", "--data-dir", full),
        }
        runs = [
            [_seconds_to_show(environment, *way) for way in ways.values()] for _ in range(_STARTS)
        ]
    bare, *others = map(median, zip(*runs, strict=True))
    for name, seconds in zip(list(ways)[1:], others, strict=True):
        figure = f"{seconds * 1000:.0f} ms, {seconds / bare:.2f} x bare ({bare * 1000:.0f} ms)"
        yield f"Start, {name}", figure, seconds <= 3 * bare


def _probe(environment: _Environment, *arguments: str) -> dict[str, float]:
    command = [sys.executable, "-m", "tools.benchmark.probes", *arguments]
    done = subprocess.run(command, cwd=_ROOT, env=environment, stdout=subprocess.PIPE, check=True)
    figures: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return figures


def _frames(environment: _Environment) -> Iterator[_Row]:
    for code in ("en", "fa"):
        yield from _frame_rows(code, _probe(environment, "frames", code))


def _frame_rows(name: str, it: dict[str, float]) -> Iterator[_Row]:
    figure = f"{it['p99']:.1f} ms of {it['frames']} frames (bare {it['bare']:.1f} ms)"
    yield f"99th-percentile frame, {name}", figure, it["p99"] < max(8, 5 * it["bare"])
    yield f"Worst frame, {name}", f"{it['worst']:.1f} ms", it["worst"] <= 33


def _boss(environment: _Environment) -> Iterator[_Row]:
    it = _probe(environment, "boss")
    yield from _frame_rows("a boss", it)
    yield "A boss's table that waits", f"{it['idle']:.1%} of a core", it["idle"] <= 0.02
    yield "Memory after a boss's round", f"{it['memory']:.0f} MB", it["memory"] < 330


def _goals(environment: _Environment) -> Iterator[_Row]:
    it = _probe(environment, "goals")
    figure = f"median {it['median']:.2f} s, worst {it['worst']:.2f} s (deal {it['shown']:.1f} s)"
    yield f"A caravan's goal, {it['deals']} stops", figure, it["worst"] <= it["shown"]


def _idle(environment: _Environment) -> Iterator[_Row]:
    for name, share in _probe(environment, "idle").items():
        yield name, f"{share:.1%} of a core", share <= 0.02


def _memory(environment: _Environment) -> Iterator[_Row]:
    it = _probe(environment, "memory")
    yield "Most memory, worker included", f"{it['most']:.0f} MB", it["most"] < 300
    figure = f"{it['early']:.0f} MB, then {it['late']:.0f} MB"
    yield "Memory after 10 and 50 matches", figure, it["late"] < it["early"] * 1.03


def _history(environment: _Environment) -> Iterator[_Row]:
    for name, seconds in _probe(environment, "history").items():
        yield f"{name}, 10,000 matches", f"{seconds * 1000:.0f} ms", seconds < 0.3


_PARTS: dict[str, Callable[[_Environment], Iterator[_Row]]] = {
    "start": _start,
    "frames": _frames,
    "idle": _idle,
    "boss": _boss,
    "goals": _goals,
    "history": _history,
    "memory": _memory,
}


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(_PARTS), help=", ".join(_PARTS))
    parser.add_argument("--xvfb", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(_PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    missed = False
    with virtual_screen() if arguments.xvfb else nullcontext(dict(os.environ)) as environment:
        for part in arguments.parts:
            for name, figure, holds in _PARTS[part](environment):
                print(f"{name:38} {figure:46} {'holds' if holds else 'MISSED'}", flush=True)
                missed |= not holds
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
