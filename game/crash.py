"""No failure is silent: the log, and the system's own dialog for when the game cannot draw one.

It imports only the standard library at first, so that it can report an import that fails.
"""

from __future__ import annotations

import logging
import os
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

LOG_NAME = "crash.log"
_LARGEST_LOG = 1_000_000  # bytes; then it becomes crash.log.old
_ERROR_ICON, _TO_THE_FRONT = 0x10, 0x10000  # of Windows' MessageBox

_log = logging.getLogger(__name__)


class LogFile(logging.Handler):
    """Open only while it writes, so that the folder can be moved or deleted at any time."""

    def __init__(self, folder: Path | None) -> None:
        super().__init__(logging.WARNING)
        self.path: Path | None = None  # where the latest entry went
        self._folder = folder
        system = f"Python {sys.version.split()[0]}, {sys.platform}"
        self.setFormatter(logging.Formatter(f"--- %(asctime)s, {system}, %(name)s\n%(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        entry = self.format(record)
        for folder in self._folders():
            with suppress(OSError):
                _append(folder / LOG_NAME, entry)
                self.path = folder / LOG_NAME
                return
        self.path = None
        tell(entry)

    def _folders(self) -> Iterator[Path]:
        """The data folder, or else a temporary one."""
        if self._folder:
            yield self._folder
        if self.path:
            yield self.path.parent
        import tempfile

        with suppress(OSError):
            yield Path(tempfile.mkdtemp(prefix="knaves-"))


def _append(path: Path, entry: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if path.exists() and path.stat().st_size > _LARGEST_LOG:
        path.replace(path.with_name(f"{path.name}.old"))
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        print(entry, file=file)


@contextmanager
def reporting(folder: Path | None = None) -> Iterator[LogFile]:
    """Warnings go to the log. An exception goes there and to a dialog, and ends the program."""
    log, usual_hook = LogFile(folder), threading.excepthook
    logging.getLogger().addHandler(log)
    threading.excepthook = lambda fault: _log.error("a thread failed", exc_info=fault.exc_value)
    try:
        yield log
    except Exception as error:
        _log.exception("the game cannot go on")
        cause = f"{type(error).__name__}: {error}"
        stop(f"{cause}; the details are in {log.path or 'no log'}", cause, log.path)
        raise SystemExit(1) from error
    finally:
        threading.excepthook = usual_hook
        logging.getLogger().removeHandler(log)


def stop(line: str, cause: str, log: Path | None) -> None:
    """Say why the game ends: a line for the console, and a dialog, as there may be no console."""
    tell(f"knaves: {line}")
    show_dialog("\n\n".join((*_apologies(), cause, str(log or ""))).strip())


def tell(line: str) -> None:
    if sys.stderr is not None:  # a windowed build has none
        print(line, file=sys.stderr)


def show_dialog(text: str) -> None:
    if os.environ.get("SDL_VIDEODRIVER") == "dummy":
        return  # nobody is there to close it
    if sys.platform == "win32":  # where pygame itself may be what failed
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, text, "Knaves", _ERROR_ICON | _TO_THE_FRONT)
    else:
        with suppress(Exception):  # no pygame, or no screen: the console's line must do
            import pygame

            pygame.display.message_box("Knaves", text, "error")


def _apologies() -> list[str]:
    """In every language that can be had, since the settings may be out of reach."""
    said = []
    with suppress(Exception):  # a catalog may be what failed
        from game.i18n.language import SOURCE, Language, language_codes

        # On Linux, SDL draws the dialog itself, and cannot join letters.
        for code in [SOURCE] if sys.platform == "linux" else language_codes():
            language = Language(code)
            lines = language.say(
                "Knaves cannot go on. Your matches are safe.\n"
                "If it happens again, install the game anew.\n"
                "Below are the cause, and the file that has the details."
            ).splitlines()
            # The dialog runs left to right, and would put each full stop at the wrong end.
            said.append("\n".join(line + "\u200f" * language.rtl for line in lines))
    return said or ["Knaves cannot go on."]
