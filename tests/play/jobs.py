"""Jobs for a real worker, which must be able to import them."""

import os
import time
from itertools import count

_places = count()


def next_in_line():
    return next(_places)


def for_ever(begun=None):
    if begun is not None:
        begun.touch()
    while True:
        time.sleep(0.001)


def until(begun, released):
    with begun.open("a") as attempts:
        attempts.write("x")
    while not released.exists():
        time.sleep(0.001)
    return "released"


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "alive"


def wait_for(condition, meanwhile=lambda: None):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.002)
