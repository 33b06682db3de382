"""Compiles the engine for this processor, with the constants of the game's bots."""

import ctypes
import os
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from game.bots import medium
from game.bots.network import model, win_chance
from game.bots.network.inputs import card_odds, play_evidence, policy_bits, value_inputs
from game.rules.house_rules import STANDARD

ENDINGS = win_chance.endings_under(STANDARD)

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
    sizes: dict[str, int] = {"LATE": model.LATE, "LATER": model.LATER, "LAST": model.LAST}
    sizes["ENDINGS"] = ENDINGS.shape[1]
    sizes |= {"EVIDENCE_CELLS": play_evidence.EVIDENCE_CELLS, "SUIT_BITS": policy_bits.SUIT_BITS}
    sizes |= {"HIGHEST": card_odds.HIGHEST, "LOWEST": card_odds.LOWEST}
    for kind, layers in (("policy", model.POLICY_LAYERS), ("value", model.VALUE_LAYERS)):
        sizes |= {f"{kind}_{layer}".upper(): width for layer, (_, width) in layers.items()}
    widths = [width for _, width in model.SHAPES.values()]
    sizes["WIDEST"] = max(*widths, 2 * sizes["POLICY_SUIT_2"], 2 * sizes["VALUE_SUIT_2"])
    constants = vars(medium) | vars(card_odds)
    factors = {name: each for name, each in constants.items() if isinstance(each, float)}
    factors |= {
        "LEAST_SCORE_VARIANCE": win_chance.LEAST_SCORE_VARIANCE,
        "POINTS_PER_LOGIT": model.POINTS_PER_LOGIT,
    }
    factors |= {"NOISE_SCALE": value_inputs.NOISE_SCALE, "STEADY_NOISE": model.STEADY_NOISE}
    defines = [f"-D{name}={size}" for name, size in sizes.items()]
    defines += [f"-D{name}={factor}f" for name, factor in factors.items()]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, built = Path(__file__).with_name("selfplay.c"), str(Path(folder, "selfplay.so"))
        command = [program, *_FLAGS.split(), *more_flags, *defines, str(source), "-o", built, "-lm"]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        if done.returncode:
            raise CompilerError(f"{program} cannot build {source}:\n{done.stderr}")
        return ctypes.CDLL(built)
