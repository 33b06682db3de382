"""Measure the game beside a bare pygame-ce window, and say which targets hold.

python -m tools.benchmark              # on this screen
python -m tools.benchmark --xvfb       # on a virtual one
python -m tools.benchmark start frames # only some parts
"""

import argparse
import os
import sys
import time
from contextlib import nullcontext

from tools.benchmark.parts import PARTS
from tools.harness.virtual_screen import virtual_screen


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    parser.add_argument("--xvfb", action="store_true")
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"no such part: {', '.join(unknown)}")
    print("| What | Target | Measured |\n| --- | --- | --- |", flush=True)
    missed = False
    for name in arguments.parts:
        part, began = PARTS[name], time.perf_counter()
        screen = virtual_screen(part.screen) if arguments.xvfb else nullcontext(dict(os.environ))
        with screen as environment:
            for what, target, measured, holds in part.rows(environment):
                print(
                    f"| {what} | {target} | {measured}{'' if holds else ' (MISSED)'} |", flush=True
                )
                missed |= not holds
        print(f"{name} took {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
