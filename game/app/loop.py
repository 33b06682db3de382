"""The real clock: when the game gets a frame, and how long it sleeps between two."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from game.app.app import App

FRAME = 1 / 60
_DOZE = 0.25  # seconds between updates while the game waits for input
_WIDE_AWAKE = 1.0  # seconds after any input, in which the next is looked for at every frame
_LOOK_WHILE_DOZING, _LOOK_WHILE_AWAY = 3 * FRAME, 6 * FRAME  # seconds between looks for input


def run(app: App) -> None:
    """Until the last scene has gone."""
    last = last_input = time.perf_counter()
    dozes = False
    while app.stack.scenes:
        now, events = time.perf_counter(), pygame.event.get()
        if events or not dozes or app.reader.has_news or now - last >= _DOZE:
            if dozes:  # the time has passed, but what an event sets going starts now
                app.clock += now - last - FRAME
            app.frame(events, FRAME if dozes else now - last)
            last, dozes = now, app.dozing.is_possible
        if events:
            last_input = now
        # Waking is most of a dozing game's work, and pygame's own wait wakes every millisecond.
        pause = _pause(app.focus.is_away, dozes and now - last_input > _WIDE_AWAKE)
        time.sleep(max(0.0, now + pause - time.perf_counter()))


def _pause(is_away: bool, is_left_alone: bool) -> float:
    if is_away:
        return _LOOK_WHILE_AWAY
    return _LOOK_WHILE_DOZING if is_left_alone else FRAME
