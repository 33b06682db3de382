"""An X screen of our own (Xvfb), for the tools that need a real window."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def virtual_screen(size: tuple[int, int] = (1920, 1080)) -> Iterator[dict[str, str]]:
    """Gives the environment in which a program opens its window there."""
    reading, writing = os.pipe()
    shape = "{}x{}x24".format(*size)
    command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", shape, "-noreset"]
    with subprocess.Popen(command, pass_fds=[writing], stderr=subprocess.DEVNULL) as server:
        os.close(writing)
        try:
            with os.fdopen(reading) as pipe:
                number = pipe.readline().strip()
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield os.environ | {
                "DISPLAY": f":{number}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
        finally:
            server.terminate()
