"""Opening the window, and the apology after a fault from which the game can go on."""

from __future__ import annotations

import logging
from contextlib import closing
from pathlib import Path

from game.app import loop
from game.app.app import App
from game.crash import LogFile, stop, tell
from game.i18n.bidi import isolate_path
from game.i18n.language import COMPILED, language_codes
from game.notices import Notice, Trouble
from game.resources import LOCALE
from game.rules.record import Record
from game.scenes.common import routes as to
from game.ui.window import NoDisplayError, Window

_SHIPPED_CATALOGS = ("fa",)

_log = logging.getLogger(__name__)


def run(
    folder: Path,
    log: LogFile,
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
        cause = f"cannot open a window ({error})"
        _log.error(cause)
        stop(f"{cause}; simulate and export need none", cause, log.path)
        return 1
    with closing(window):
        app = App(window, folder, language=language, level=level, speed=speed, seed=seed)
        with closing(app):
            if record:
                app.go(to.REVIEW_FILE, record)
            app.draw()
            app.finish_starting()
            _tell_of_lost_catalogs(app)
            return play_through_faults(app, log)


def _tell_of_lost_catalogs(app: App) -> None:
    """Or the game would just speak English, with no word of why."""
    for code in {*_SHIPPED_CATALOGS} - {*language_codes()}:
        path = Path(LOCALE.name, code, COMPILED)
        _log.warning("%s is missing", LOCALE.parent / path)
        app.notify(Notice(Trouble.FILES_MISSING, str(path)))


def play_through_faults(app: App, log: LogFile) -> int:
    """After a fault the player may go on from the menu. One in the apology itself is raised."""
    status = 0
    while True:
        try:
            loop.run(app)
        except Exception:
            status = 1
            _log.exception("the game goes on from the menu")
            tell(f"knaves: something went wrong. Your match is safe; the details are in {log.path}")
            _apologise(app, log.path)
        else:
            return status


def _apologise(app: App, log: Path | None) -> None:
    from game.scenes.common.question import Answer, Question  # the first frame does not need it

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
        Answer(lambda language: language.say("Quit"), app.go.link(to.QUIT)),
    )
    app.stack.push(question)
    app.frame((), 0)
