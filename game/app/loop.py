"""The real clock: when the game gets a frame, and how long it sleeps between two."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import pygame

if TYPE_CHECKING:
    from game.app.app import App

FRAME = 1 / 60
_DOZE = 0.25  # seconds between updates while the game waits for input


def run(app: App) -> None:
    """Until the last scene has gone."""
    last, dozes = time.perf_counter(), False
    while app.stack.scenes:
        now, events = time.perf_counter(), pygame.event.get()
        if events or not dozes or app.reader.has_news or now - last >= _DOZE:
            if dozes:  # the time has passed, but what an event sets going starts now
                app.clock += now - last - FRAME
            app.frame(events, FRAME if dozes else now - last)
            last, dozes = now, app.dozing.is_possible
        # Waiting on SDL's queue would cost more than this does.
        pause = FRAME * (6 if app.focus.is_away else 1)
        time.sleep(max(0.0, now + pause - time.perf_counter()))
