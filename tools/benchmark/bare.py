"""A pygame-ce window that only blits and flips: what the game is measured against."""

import json
import sys
import time
from statistics import median

import psutil
import pygame

_FRAMES = 200


def bare(size: tuple[int, int]) -> dict[str, float]:
    pygame.display.init()
    window = pygame.Window("", size)
    picture, times = window.get_surface().copy(), []
    for _ in range(_FRAMES):
        pygame.event.pump()
        began = time.perf_counter()
        window.get_surface().blit(picture)
        window.flip()
        times.append((time.perf_counter() - began) * 1000)
        time.sleep(1 / 60)
    memory = psutil.Process().memory_info().rss / 1e6
    return {"median": median(times), "worst": max(times[1:]), "memory": memory}


def main() -> None:
    print(json.dumps(bare(json.loads(sys.argv[1]))))
