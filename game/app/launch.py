"""Opening the window, and what happens when the game cannot go on."""

from __future__ import annotations

import sys
import tempfile
import traceback
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path

from game.app.app import App
from game.i18n.bidi import isolate_path
from game.rules.record import Record
from game.ui.window import NoDisplayError, Window

LOG_NAME = "crash.log"


def run(
    folder: Path,
    *,
    language: str | None,
    level: str | None,
    speed: str | None,
    seed: int | None,
    record: Record | None,
) -> int:
    """Play until the window is closed. Gives the exit status."""
    try:
        window = Window()
    except NoDisplayError as error:
        _tell(f"knaves: cannot open a window ({error}); simulate and export need none")
        return 1
    try:
        app = App(window, folder, language=language, level=level, speed=speed, seed=seed)
        with closing(window), closing(app):
            if record:
                app.go.review_file(record)
            app.draw()
            app.finish_starting()
            return play_through_faults(app)
    except Exception:
        _report(folder)
        return 1


def play_through_faults(app: App) -> int:
    """After a fault the player may go on from the menu. One in the apology itself is raised."""
    status = 0
    while True:
        try:
            app.run()
        except Exception:
            status = 1
            _apologise(app, _report(app.context.folder))
        else:
            return status


def _apologise(app: App, log: Path | None) -> None:
    from game.scenes.question import Answer, Question

    app.go.menu()
    path = isolate_path(log) if log else "–"
    question = Question(
        app.context,
        lambda language: language.say("Something went wrong"),
        lambda language: language.say(
            "Your match is safe, and you can continue it from the menu. "
            "The details are in this file:\n{path}",
            path=path,
        ),
        Answer(lambda language: language.say("Main menu"), app.go.menu),
        Answer(lambda language: language.say("Quit"), app.go.quit),
    )
    app.stack.push(question)
    app.frame((), 0)


def _report(folder: Path) -> Path | None:
    """Log the exception being handled, in the data folder or else in a temporary one."""
    entry = f"--- {datetime.now():%Y-%m-%d %H:%M:%S}, Python {sys.version}, {sys.platform}\n"
    entry += traceback.format_exc()
    for temporary in (False, True):
        with suppress(OSError):
            path = (Path(tempfile.mkdtemp(prefix="knaves-")) if temporary else folder) / LOG_NAME
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
                log.write(entry)
            _tell(f"knaves: something went wrong. Your match is safe; the details are in {path}")
            return path
    _tell(entry)
    return None


def _tell(line: str) -> None:
    if sys.stderr is not None:  # a windowed build has none
        print(line, file=sys.stderr)
