"""A pygame-ce window that only blits and flips: what the game is measured against."""

import time
from statistics import median, quantiles

import pygame

from tools.benchmark.processes import FULL_HD, Figures, frame_clock

_FRAMES = 200


def window(size: tuple[int, int] = FULL_HD) -> Figures:
    pygame.display.init()
    shown = pygame.Window("", size)
    picture, times = shown.get_surface().copy(), []
    for _ in range(_FRAMES):
        pygame.event.pump()
        began = frame_clock()
        shown.get_surface().blit(picture)
        shown.flip()
        times.append((frame_clock() - began) * 1000)
        time.sleep(1 / 60)
    return {"median": median(times), "p99": quantiles(times[1:], n=100)[-1]}
