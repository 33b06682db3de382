"""Measure the game beside a bare pygame-ce window, and say which targets hold.

python -m tools.benchmark              # on this screen
python -m tools.benchmark --xvfb       # on a virtual one
python -m tools.benchmark start match  # only some parts
"""

import argparse
import os
import sys
import time
from contextlib import nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.benchmark.parts import PARTS, Part
from tools.benchmark.processes import ON_CPU_TIME, Bench
from tools.harness.virtual_screen import virtual_screen


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--xvfb", action="store_true", help="on a virtual screen")
    parser.add_argument("--runs", type=int, default=5, help="of a median (%(default)s)")
    parser.add_argument("--cpu", action="store_true", help="time frames by CPU, on a busy machine")
    flags = parser.parse_args()
    if unknown := set(flags.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    if flags.runs < 1:
        parser.error("--runs must be 1 or more")
    if flags.cpu:
        os.environ[ON_CPU_TIME] = "1"
    print("| What | Target | Measured |\n| --- | --- | --- |", flush=True)
    held, took = True, []
    with TemporaryDirectory() as scratch:
        for name in flags.parts:
            began = time.perf_counter()
            held &= _print_rows(PARTS[name], flags, Path(scratch))
            took.append(f"{name} {time.perf_counter() - began:.0f} s")
    print("\nIt took:", ", ".join(took), file=sys.stderr)
    return int(not held)


def _print_rows(part: Part, flags: argparse.Namespace, scratch: Path) -> bool:
    """True if every target holds."""
    held = True
    with virtual_screen(part.screen) if flags.xvfb else nullcontext(os.environ) as environment:
        try:
            for what, target, measured, holds in part.rows(Bench(environment, flags.runs, scratch)):
                mark = "" if holds else " (**missed**)"
                print(f"| {what} | {target} | {measured}{mark} |", flush=True)
                held &= holds
        except RuntimeError as error:  # the other parts can still be measured
            print(f"| {error} | | (**not measured**) |", flush=True)
            return False
    return held


if __name__ == "__main__":
    raise SystemExit(main())
