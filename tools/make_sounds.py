"""Write the game's sounds: python -m tools.make_sounds [FOLDER]."""

import argparse
import wave
from functools import partial
from pathlib import Path

import numpy as np
from numpy.random import Generator

from game.resources import ASSETS
from tools.instruments import (
    RATE,
    Wave,
    bell,
    drop,
    eased,
    in_room,
    levelled,
    mix,
    rim,
    santur,
    snap,
    swish,
    tap,
    tombak,
)

SEED = 1403
LOUDEST = 0.33  # of full scale, so that any three together cannot clip
TONIC = 392.0
# In cents. Shur's second degree is a koron, about a quarter tone flat.
SHUR = (0, 150, 300, 500, 700, 800, 1000, 1200)

Recipes = dict[str, tuple[float, Wave]]  # each with its share of the loudest


def _note(chance: Generator, cents: float, seconds: float, bright: float = 1) -> Wave:
    return santur(chance, TONIC * 2 ** (cents / 1200), seconds, bright)


def _phrase(
    chance: Generator, cents: list[int], step: float, ring: float, bright: float = 1
) -> Wave:
    """Even notes, of which the last rings on."""
    lengths = [min(ring, 0.5)] * (len(cents) - 1) + [ring]
    notes = (_note(chance, *note, bright) for note in zip(cents, lengths, strict=True))
    return mix(*((n * step, 1, note) for n, note in enumerate(notes)))


def _paper(chance: Generator) -> Recipes:
    riffle = [
        (0.5 * (n / 25) ** 0.8, 0.35 + 0.4 * chance.random(), snap(chance, 0.005, 1100, 5500))
        for n in range(26)
    ]
    squared = [(start, 0.6, tap(210, 0.012)) for start in (0.64, 0.73)]
    land = mix((0, 1, snap(chance, 0.012, 700, 5000)), (0.002, 0.7, tap(165, 0.018)))
    return {
        "shuffle": (0.7, mix(*riffle, (0.46, 0.3, swish(chance, 0.18, 700, 3500)), *squared)),
        "deal": (
            0.4,
            mix(
                (0, 0.5, swish(chance, 0.04, 1500, 6000)),
                (0.022, 1, snap(chance, 0.006, 1200, 5500)),
            ),
        ),
        "flip": (
            0.6,
            mix(
                (0, 0.4, swish(chance, 0.07, 900, 4500)), (0.05, 1, snap(chance, 0.008, 1600, 7000))
            ),
        ),
        "play": (0.9, mix((0, 0.2, swish(chance, 0.035, 900, 4000)), (0.018, 1, land))),
        "sweep": (
            0.45,
            mix((0, 1, swish(chance, 0.26, 450, 2400)), (0.1, 0.5, swish(chance, 0.2, 1400, 4800))),
        ),
    }


def _wood(chance: Generator) -> Recipes:
    return {
        "click": (0.55, mix((0, 1, tap(784, 0.014)), (0, 0.25, snap(chance, 0.003, 1500, 5000)))),
        "tick": (0.22, tap(1320, 0.006)),
        "count": (0.45, tap(1176, 0.018)),
        "illegal": (0.75, mix((0, 1, tap(233, 0.028)), (0.095, 0.9, tap(196, 0.034)))),
    }


def _strings(chance: Generator) -> Recipes:
    # The riz, a quick roll of both mallets, is how a santur holds a note.
    riz = [(0.62 + 0.06 * n, 0.6 - 0.04 * n, _note(chance, 1200, 0.4)) for n in range(6)]
    chord = [
        (1.04 + 0.02 * n, 0.7, _note(chance, c, 1.3))
        for n, c in enumerate((-1200, 0, 400, 700, 1200))
    ]
    drums = [(start, 0.8, tombak(chance, 98, 0.4)) for start in (0, 0.62, 1.04)]
    climb = _phrase(chance, [0, 200, 400, 500, 700, 1100], 0.1, 0.5)
    sting = mix((0, 1, _note(chance, -1200, 0.6)), (0.012, 0.8, _note(chance, -1050, 0.6)))
    recipes = {
        "trump": (
            0.85,
            mix(
                (0, 0.6, tombak(chance, 98, 0.35)),
                (0, 1, _phrase(chance, [0, 700, 1200], 0.07, 0.8)),
            ),
        ),
        "turn": (0.4, _phrase(chance, [700, 1200], 0.075, 0.35, 0.6)),
        "hint": (0.5, _phrase(chance, [1200, 1700, 1900], 0.06, 0.45, 0.7)),
        "undo": (0.5, _phrase(chance, [500, 0], 0.07, 0.28, 0.65)),
        "knave": (1.0, mix((0, 1, tombak(chance, 66, 0.75)), (0.01, 0.3, sting))),
        "win": (1.0, mix((0, 0.8, climb), *riz, *chord, *drums)),
        "lose": (
            0.7,
            mix(
                (0, 1, _phrase(chance, [500, 300, 150, 0], 0.26, 1.1, 0.7)),
                (0.78, 0.6, _note(chance, -1200, 1.2, 0.7)),
            ),
        ),
        "record": (0.85, _phrase(chance, [700, 1200, 1600, 1900, 1600, 1900, 2400], 0.075, 0.8)),
    }
    for step, cents in enumerate(SHUR):
        recipes[f"point{step}"] = (0.8, _note(chance, cents, 0.6))
    return {name: (share, in_room(chance, sound)) for name, (share, sound) in recipes.items()}


def _roll(chance: Generator, cents: float, strokes: int) -> Wave:
    swelling = (0.3 + 0.7 * n / strokes for n in range(strokes))
    return mix(*((0.06 * n, gain, _note(chance, cents, 0.4)) for n, gain in enumerate(swelling)))


def _chord(chance: Generator, cents: list[int], ring: float) -> Wave:
    return mix(*((0.018 * n, 0.7, _note(chance, c, ring)) for n, c in enumerate(cents)))


def _moments(chance: Generator) -> Recipes:
    tom, deep = tombak(chance, 98, 0.35), tombak(chance, 60, 0.9)
    given = mix(
        (0, 0.7, rim(chance)),
        (0.09, 0.9, tom),
        (0, 0.8, _phrase(chance, [500, 700, 1000], 0.055, 0.3)),
        (0.18, 1, _chord(chance, [700, 1200, 1900], 0.7)),
    )
    heartbeat = [(start, 0.9, tombak(chance, 74, 0.3)) for start in (0, 0.2)]
    tension = mix(
        *heartbeat, (0.2, 0.5, _roll(chance, 150, 9)), (0.76, 0.8, _note(chance, 700, 0.7))
    )
    # Chahargah's call, from the koron below up to the tonic, over a drum roll.
    boss = mix(
        *((0.05 * n, 0.1 + 0.04 * n, rim(chance)) for n in range(10)),
        *((start, 1, deep) for start in (0.52, 1.2)),
        (0.52, 0.7, _phrase(chance, [-1550, -1550], 0.34, 0.5)),
        (1.2, 0.9, _chord(chance, [-2400, -1200, -1050, -500], 1.2)),
    )
    feat = mix(
        (0, 0.8, _phrase(chance, [0, 500, 700, 1200], 0.08, 0.4)),
        (0.32, 0.5, _roll(chance, 1700, 5)),
        (0.64, 1, _chord(chance, [700, 1200, 1900], 1.0)),
        (0.64, 0.5, bell(TONIC * 6, 0.16)),
    )
    goal = mix(
        *((start, 0.8, tom) for start in (0, 0.3)),
        (0, 0.8, _phrase(chance, [700, 700, 1000], 0.1, 0.3)),
        (0.3, 1, _chord(chance, [0, 700, 1200], 0.9)),
    )
    broken = mix((0, 0.7, rim(chance)), (0.01, 1, _phrase(chance, [650, 150, -600], 0.07, 0.45)))
    recipes = {
        "knave_given": (1.0, given),
        "match_point": (0.8, tension),
        "boss": (1.0, boss),
        "feat": (0.9, feat),
        "goal": (0.95, goal),
        "solved": (0.8, _phrase(chance, [500, 700, 1000, 1200, 1900], 0.085, 0.8)),
        "setback": (0.75, broken),
        "talk": (0.25, mix((0, 1, tap(440, 0.022)), (0.07, 0.8, tap(587, 0.026)))),
    }
    for step, cents in enumerate(SHUR):
        hertz = 2 * TONIC * 2 ** (cents / 1200)
        link = mix((0, 1, _note(chance, cents + 1200, 0.35)), (0.045, 0.6, bell(hertz, 0.06)))
        recipes[f"charm{step}"] = (0.55 + 0.03 * step, link)
    return {name: (share, in_room(chance, sound)) for name, (share, sound) in recipes.items()}


def _coins(chance: Generator, count: int, seconds: float) -> Wave:
    starts = (seconds * (n / count) ** 1.3 for n in range(count))
    return mix(
        *((at, chance.uniform(0.5, 1), bell(chance.uniform(2300, 3600), 0.035)) for at in starts)
    )


def _bazaar(chance: Generator) -> Recipes:
    coins = partial(_coins, chance)
    drops = [(0.2 + 0.05 * n, 0.6 - 0.04 * n, drop(chance.uniform(500, 1300))) for n in range(11)]
    glass = [(at, gain, bell(1870, 0.06)) for at, gain in ((0, 1), (0.13, 0.6), (0.2, 0.35))]
    spill = mix(*glass, (0.13, 0.6, tap(180, 0.03)), (0.15, 0.35, swish(chance, 0.5, 600, 3200)))
    # A large bell and a small one, swinging with the camel's uneven step.
    steps = ((0, 392, 0.7), (0.2, 587, 0.45), (0.56, 392, 1), (0.78, 587, 0.6), (1.12, 392, 0.55))
    recipes = {
        "coin": (0.4, mix((0, 0.7, bell(2349, 0.025)), (0.05, 1, bell(3136, 0.045)))),
        "coins": (0.55, coins(12, 0.5)),
        "buy": (
            0.7,
            mix((0, 0.7, coins(4, 0.16)), (0.18, 1, _phrase(chance, [700, 1200], 0.08, 0.5))),
        ),
        "sell": (
            0.6,
            mix((0, 1, _phrase(chance, [1200, 700], 0.08, 0.3)), (0.18, 0.7, coins(5, 0.2))),
        ),
        "spill": (0.85, mix((0, 1, spill), *drops)),
        "camel_bells": (0.55, mix(*((at, gain, bell(hertz, 0.14)) for at, hertz, gain in steps))),
    }
    return {name: (share, in_room(chance, sound)) for name, (share, sound) in recipes.items()}


def _takings(chance: Generator) -> Recipes:
    """A bale thuds onto the load, a times strikes the drum, and the toll's gate swings open."""
    toll = mix(
        (0, 1, tombak(chance, 60, 0.7)),
        (0, 0.6, rim(chance)),
        (0.02, 0.7, _phrase(chance, [0, 400, 700, 1200], 0.06, 0.3)),
        (0.28, 0.9, tombak(chance, 98, 0.4)),
        (0.28, 1, _chord(chance, [0, 700, 1200, 1600, 1900], 0.9)),
        (0.3, 0.45, _coins(chance, 14, 0.6)),
    )
    recipes = {"toll": (1.0, in_room(chance, toll))}
    for step, cents in enumerate(SHUR):
        hertz = TONIC * 2 ** (cents / 1200)
        bale = mix((0, 1, tap(hertz, 0.034)), (0, 0.3, tap(hertz / 2, 0.02)))
        strike = mix(
            (0, 0.5, tombak(chance, 98, 0.12)),
            (0, 0.45, _chord(chance, [cents + 700, cents + 1200], 0.3)),
            (0.02, 1, tap(3 * hertz, 0.07)),
        )
        recipes[f"load{step}"] = (0.6, bale)
        recipes[f"times{step}"] = (0.85, strike)
        run = _phrase(chance, [cents + rise for rise in (700, 1200, 1600)], 0.045, 0.2)
        shower = mix(
            (0, 0.6, tombak(chance, 74, 0.16)),
            (0, 0.5, run),
            (0.135, 1, tap(3 * hertz, 0.1)),
            (0.14, 0.35, _coins(chance, 8, 0.3)),
        )
        recipes[f"overpaid{step}"] = (0.95, shower)
    return recipes  # dry, since many of them sound at once


def write_sounds(folder: Path) -> None:
    chance = np.random.default_rng(SEED)
    folder.mkdir(parents=True, exist_ok=True)
    recipes = _paper(chance) | _wood(chance) | _strings(chance) | _moments(chance) | _bazaar(chance)
    recipes |= _takings(chance)
    for name, (share, sound) in recipes.items():
        samples = levelled(eased(sound, 0.001, 0.01), share * LOUDEST * 32767)
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(samples.round().astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description="Synthesise the game's sounds.")
    parser.add_argument("folder", nargs="?", type=Path, default=ASSETS / "sounds")
    write_sounds(parser.parse_args().folder)


if __name__ == "__main__":
    main()
