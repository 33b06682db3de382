"""A run's luck. It depends on the run's number alone, so quitting never draws again."""

from collections.abc import Iterable, Mapping
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


def draw(*labels: object) -> int:
    """A large number that the labels fix, on any machine and any Python."""
    label = "/".join(map(str, ("knaves", "caravan", *labels)))
    return int.from_bytes(sha256(label.encode()).digest()[:8], "big")


def shuffled(things: Iterable[T], *labels: object) -> list[T]:
    return sorted(things, key=lambda thing: draw(*labels, thing))


def pick(weights: Mapping[str, int], *labels: object) -> str:
    """One of the keys, each as often as its weight says."""
    roll = draw(*labels) % sum(weights.values())
    for key in sorted(weights):
        roll -= weights[key]
        if roll < 0:
            break
    return key
