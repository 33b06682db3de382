"""Jobs for a real worker, which must be able to import them."""

import os
import time
from itertools import count

from game.bots.cancellation import check_cancelled

_places = count()


def next_in_line():
    return next(_places)


def for_ever(begun=None):
    if begun is not None:
        begun.touch()
    while True:
        check_cancelled()
        time.sleep(0.001)


def until(begun, released):
    with begun.open("a") as attempts:
        attempts.write("x")
    while not released.exists():
        check_cancelled()
        time.sleep(0.001)
    return "released"


def busy_for(seconds):
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        check_cancelled()
        time.sleep(0.001)
    return os.getpid()


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return "alive"


def wait_for(condition, meanwhile=lambda: None):
    """The limit only keeps a broken test from hanging."""
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        meanwhile()
        time.sleep(0.002)
