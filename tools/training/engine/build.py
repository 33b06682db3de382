"""Compiles the engine for this processor, with the constants of the game's bots."""

import ctypes
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from game.bots import features, hunches, medium, network, race, tells, words

# Not -ffast-math, which would change how the whole process rounds.
_FLAGS = "-O3 -march=native -shared -fPIC -fno-math-errno -fno-trapping-math -fno-signed-zeros"
_FLAGS += " -ffinite-math-only -fassociative-math"


class CompilerError(Exception):
    """There is no C compiler, or it failed; the message says which."""


def compiler() -> str | None:
    return shutil.which(os.environ.get("CC", "cc"))


@cache
def library(*more_flags: str) -> ctypes.CDLL:
    if (program := compiler()) is None:
        raise CompilerError("training needs a C compiler: install gcc or clang, or name one in CC")
    sizes: dict[str, int] = {"LATE": network.LATE, "LATER": network.LATER, "LAST": network.LAST}
    sizes["ENDINGS"] = race.ENDINGS.shape[1]
    sizes |= {"TELLS": tells.TELLS, "SUIT_BITS": words.SUIT_BITS}
    sizes |= {"HIGHEST": hunches.HIGHEST, "LOWEST": hunches.LOWEST}
    for kind, layers in (("policy", network.POLICY_LAYERS), ("value", network.VALUE_LAYERS)):
        sizes |= {f"{kind}_{layer}".upper(): width for layer, (_, width) in layers.items()}
    widths = [width for _, width in network.SHAPES.values()]
    sizes["WIDEST"] = max(*widths, 2 * sizes["POLICY_SUIT_2"], 2 * sizes["VALUE_SUIT_2"])
    constants = vars(medium) | vars(hunches)
    factors = {name: each for name, each in constants.items() if isinstance(each, float)}
    factors |= {"SHARPEST": race.SHARPEST, "POINTS_PER_LOGIT": network.POINTS_PER_LOGIT}
    factors |= {"WIDE_WHIM": features.WIDE_WHIM, "STEADY_WHIM": network.STEADY_WHIM}
    defines = [f"-D{name}={size}" for name, size in sizes.items()]
    defines += [f"-D{name}={factor}f" for name, factor in factors.items()]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, built = Path(__file__).with_name("forks.c"), str(Path(folder, "forks.so"))
        command = [program, *_FLAGS.split(), *more_flags, *defines, str(source), "-o", built, "-lm"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise CompilerError(f"{program} cannot build {source}:\n{done.stderr}")
        return ctypes.CDLL(built)
