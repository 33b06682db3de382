"""Starts the game in a zip as a player would, and watches it from outside."""

import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from game.crash import LOG_NAME

_PATIENCE = 120.0  # seconds for a start, which a virus scanner can make slow
_WATCH = 15.0  # seconds, in which the worker loads its networks and the menu preloads the table
_PROGRAMS = {"win32": "Knaves.exe", "darwin": "Knaves.app/Contents/MacOS/Knaves"}


class BrokenBuildError(Exception):
    """The message says what was seen."""


def check_zip(path: Path) -> None:
    if not path.exists():
        raise BrokenBuildError("there is no such file: run python -m tools.bundle first")
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        _unpack(path, Path(scratch))
        build = Path(scratch, "Knaves")
        if sys.platform == "darwin":
            verify = ["codesign", "--verify", "--deep", "--strict", str(build / "Knaves.app")]
            if subprocess.run(verify).returncode:
                raise BrokenBuildError("its signature is broken, so macOS would call it damaged")
        program = build / _PROGRAMS.get(sys.platform, "Knaves")
        check_start([str(program), "--lang", "fa"], Path(scratch, "data"))


def check_start(command: Sequence[str], folder: Path, watch: float = _WATCH) -> None:
    """The game starts its worker once its first frame is on screen, and logs whatever it lacks."""
    with psutil.Popen([*command, "--data-dir", str(folder)]) as game:
        try:
            deadline = time.monotonic() + _PATIENCE
            while not _has_worker(game):
                _look_at(game, folder)
                if time.monotonic() > deadline:
                    raise BrokenBuildError(f"the game did not start in {_PATIENCE:.0f} s")
            deadline = time.monotonic() + watch
            while time.monotonic() < deadline:
                _look_at(game, folder)
        finally:
            with suppress(psutil.NoSuchProcess):
                game.kill()  # its worker then ends by itself


def _unpack(path: Path, folder: Path) -> None:
    """With the system's own tool where zipfile would lose links and the right to run."""
    if sys.platform == "win32":
        shutil.unpack_archive(path, folder)
    elif sys.platform == "darwin":
        subprocess.run(["ditto", "-x", "-k", path, folder], check=True)
    else:
        subprocess.run(["unzip", "-q", path, "-d", folder], check=True)


def _has_worker(game: psutil.Popen) -> bool:
    with suppress(psutil.NoSuchProcess):
        return any("--multiprocessing-fork" in it.cmdline() for it in game.children(recursive=True))
    return False


def _look_at(game: psutil.Popen, folder: Path) -> None:
    time.sleep(0.1)
    if (log := folder / LOG_NAME).exists():
        raise BrokenBuildError(f"the game has logged a fault:\n{log.read_text(encoding='utf-8')}")
    if (status := game.poll()) is not None:
        raise BrokenBuildError(f"the game ended by itself, with status {status}")
