"""The benchmark's parts: what each measures, and the target that it is held to."""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from tools.benchmark.starts import ROOT, starts

Environment = Mapping[str, str]
_Size = tuple[int, int]

_FULL_HD, _QUAD_HD, _ULTRA_HD = (1920, 1080), (2560, 1440), (3840, 2160)


class Row(NamedTuple):
    what: str
    target: str
    measured: str
    holds: bool


class Section(NamedTuple):
    rows: Callable[[Environment], Iterator[Row]]
    screen: _Size = _FULL_HD  # the virtual one, which sets the size of the game's first window


def _run(environment: Environment, module: str, *arguments: str) -> dict[str, float]:
    # With -m, the worker would import the module too, and pygame with it, as a player's does not.
    command = [sys.executable, "-c", f"from tools.benchmark.{module} import main; main()"]
    command += arguments
    done = subprocess.run(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE, check=True)
    figures: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return figures


def _probe(environment: Environment, name: str, *arguments: object) -> dict[str, float]:
    return _run(environment, "probes", name, json.dumps(arguments))


def _bare(environment: Environment, size: _Size) -> dict[str, float]:
    return _run(environment, "bare", json.dumps(size))


def _start(environment: Environment) -> Iterator[Row]:
    times = starts(environment)
    bare = times.pop("bare")
    for name, seconds in times.items():
        most = 2.5 if "100,000" in name else 3
        target = f"{most}× a bare window's {bare * 1000:.0f} ms"
        measured = f"{seconds * 1000:.0f} ms, {seconds / bare:.2f}×"
        yield Row(f"Start, {name}", target, measured, seconds <= most * bare)


def _frames(environment: Environment) -> Iterator[Row]:
    for code, name in (("en", "English"), ("fa", "Persian")):
        yield from _frame_rows(environment, name, _probe(environment, "frames", code))


def _frame_rows(environment: Environment, name: str, it: dict[str, float]) -> Iterator[Row]:
    bare = _bare(environment, _FULL_HD)["median"]
    target, holds = f"8 ms, or 5× a bare {bare:.1f} ms", it["p99"] < max(8, 5 * bare)
    yield Row(f"99th-percentile frame, {name}", target, _p99(it, bare), holds)
    yield Row(f"Worst frame, {name}", "33 ms", f"{it['worst']:.0f} ms", it["worst"] <= 33)


def _p99(it: dict[str, float], bare: float) -> str:
    return f"{it['p99']:.1f} ms, {it['p99'] / bare:.1f}×"


def _idle(environment: Environment, probe: str = "idle") -> Iterator[Row]:
    for name, share in _probe(environment, probe).items():
        most = 0.02 if name.startswith("The first") else 0.01
        yield Row(name, f"{most:.0%} of a core", f"{share:.1%}", share <= most)


def _boss(environment: Environment) -> Iterator[Row]:
    yield from _frame_rows(environment, "a boss's round", _probe(environment, "boss_frames"))
    yield from _idle(environment, "boss_idle")
    most = _probe(environment, "caravan_memory")["most"]
    yield Row("Memory, up to the last boss", "330 MB", f"{most:.0f} MB", most < 330)


def _large(environment: Environment) -> Iterator[Row]:
    for size in (_QUAD_HD, _ULTRA_HD):
        it, bare = _probe(environment, "frames", "fa", size), _bare(environment, size)
        at, usual = "at {}×{}".format(*size), bare["median"]
        target, holds = f"4× a bare {usual:.1f} ms", it["p99"] <= 4 * usual
        yield Row(f"99th-percentile frame {at}", target, _p99(it, usual), holds)
        measured = f"{it['worst']:.0f} ms; a bare window's {bare['worst']:.0f} ms"
        yield Row(f"Worst frame {at}", "50 ms", measured, it["worst"] <= 50)
    most = _probe(environment, "caravan_memory", size)["most"]
    measured = f"{most:.0f} MB; a bare window's {bare['memory']:.0f} MB"
    yield Row(f"Memory {at}", "600 MB", measured, most <= 600)


def _scenes(environment: Environment) -> Iterator[Row]:
    measured = ", ".join(f"{name} {ms:.0f}" for name, ms in _probe(environment, "scenes").items())
    yield Row("Worst frame on first entering a scene", "none", f"{measured} ms", True)


def _history(environment: Environment) -> Iterator[Row]:
    for name, seconds in _probe(environment, "history").items():
        yield Row(f"{name}, 10,000 matches", "0.3 s", f"{seconds:.2f} s", seconds < 0.3)


def _memory(environment: Environment) -> Iterator[Row]:
    it = _probe(environment, "memory")
    yield Row("Memory", "300 MB", f"{it['most']:.0f} MB", it["most"] < 300)
    measured, holds = f"{it['early']:.0f} and {it['late']:.0f} MB", it["late"] < it["early"] * 1.03
    yield Row("Memory after 10 and 50 matches", "within 3%", measured, holds)


PARTS = {
    "start": Section(_start),
    "frames": Section(_frames),
    "idle": Section(_idle),
    "memory": Section(_memory),
    "boss": Section(_boss),
    "large": Section(_large, _ULTRA_HD),
    "history": Section(_history),
    "scenes": Section(_scenes),
}
