"""Running a measurement in a fresh process, as a player runs the game."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parents[2]
FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
ON_CPU_TIME = "KNAVES_BENCHMARK_CPU"  # in the environment, to time frames by their CPU time

_PATIENCE = 600  # seconds

frame_clock = time.thread_time if ON_CPU_TIME in os.environ else time.perf_counter

Figures = dict[str, float]

# With -m, the worker would import the probe too, and pygame with it, as a player's does not.
_CALL = """
import json, sys
from tools.benchmark.{} import {} as probe
print(json.dumps(probe(**json.loads(sys.argv[1]))))
"""


@dataclass(frozen=True)
class Bench:
    environment: Mapping[str, str]
    runs: int  # of a figure that is a median
    scratch: Path  # a folder that lasts as long as the benchmark

    def start(self, code: str, *arguments: str) -> subprocess.Popen[bytes]:
        # As for a player from the second start on, Python's bytecode is cached.
        environment = {k: v for k, v in self.environment.items() if k != "PYTHONDONTWRITEBYTECODE"}
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.PIPE)

    def probe(self, name: str, **arguments: object) -> Figures:
        """`name` is a function of this package, as "module.function"."""
        with self.start(_CALL.format(*name.split(".")), json.dumps(arguments)) as child:
            try:
                printed, _ = child.communicate(timeout=_PATIENCE)
            except subprocess.TimeoutExpired:
                child.kill()
                raise RuntimeError(f"{name} never ended") from None
        if child.returncode:
            raise RuntimeError(f"{name} failed")
        figures: Figures = json.loads(printed.splitlines()[-1])
        return figures


def medians(runs: list[Figures]) -> Figures:
    return {name: median(run[name] for run in runs) for name in runs[0]}
