"""The loop's pace, on a made-up clock."""

from types import SimpleNamespace

import pygame

from game.app import loop
from tests.scenes.seating import sit_down


def sleeps_of(game, monkeypatch, seconds, input_at):
    """Each as (when it began, its length)."""
    sleeps, now, due = [], 0.0, [input_at]

    def sleep(length):
        nonlocal now
        sleeps.append((now, length))
        now += length

    def events():
        if now >= seconds:
            game.app.stack.clear()
        if due and now >= due[0]:
            due.clear()
            return [pygame.Event(pygame.KEYUP, key=pygame.K_a, scancode=0)]
        return []

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: now, sleep=sleep))
    monkeypatch.setattr(pygame.event, "get", events)
    monkeypatch.setattr("game.app.preload.preload", lambda *_: iter(()))
    loop.run(game.app)
    return sleeps


def test_a_waiting_table_wakes_seldom_but_at_every_frame_after_any_input(game, monkeypatch):
    sit_down(game)
    sleeps = sleeps_of(game, monkeypatch, 6, input_at=4)

    def lengths(start, end):
        return sorted({round(length / loop.FRAME) for at, length in sleeps if start < at < end})

    assert (lengths(2, 3.9), lengths(4.1, 4.9), lengths(5.2, 5.9)) == ([3], [1], [3])
