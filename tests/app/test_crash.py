"""No failure is silent, even where there is no console."""

import gc
import logging
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

from game import cli, crash
from game.app import launch

ROOT = Path(__file__).parents[2]

# main.py as a build with no console runs it. The dialog's words go to a file.
WINDOWED = """
import pathlib, runpy, sys
from game import crash
crash.show_dialog = lambda text: pathlib.Path("dialog.txt").write_text(text, encoding="utf-8")
sys.stdout = sys.stderr = None
runpy.run_path("main.py", run_name="__main__")
"""


@pytest.fixture
def copy(tmp_path):
    """An installed game, to break."""
    for folder in ("game", "locale", "assets/fonts"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "main.py", tmp_path)
    return tmp_path


def dialog_after_start(copy, *words, **environment):
    command = [sys.executable, "-c", WINDOWED, "--data-dir", "data", "--lang", "en", *words]
    environment = os.environ | {"TMPDIR": str(copy)} | environment
    assert subprocess.run(command, cwd=copy, env=environment, timeout=300).returncode in (1, 2)
    return (copy / "dialog.txt").read_text(encoding="utf-8")


def log_named_in(dialog):
    return Path(dialog.splitlines()[-1]).read_text(encoding="utf-8")


def test_a_missing_font_is_named_with_the_log(copy):
    (copy / "assets/fonts/Vazirmatn-Bold.ttf").unlink()
    dialog = dialog_after_start(copy)
    assert "Vazirmatn-Bold.ttf" in dialog
    assert "Traceback" in log_named_in(dialog)


@pytest.mark.parametrize("library", ["platformdirs", "pygame"])
def test_an_import_that_fails_is_named_with_the_log(copy, library):
    (copy / f"{library}.py").write_text("raise ImportError('DLL load failed')", encoding="utf-8")
    dialog = dialog_after_start(copy)
    assert "ImportError: DLL load failed" in dialog
    assert f"{library}.py" in log_named_in(dialog)


def test_a_window_that_cannot_open_is_named_with_the_log(copy):
    dialog = dialog_after_start(copy, SDL_VIDEODRIVER="none-such")
    assert "cannot open a window" in dialog
    assert "none-such" in log_named_in(dialog)


def test_a_missing_catalog_is_told_and_logged_and_the_game_goes_on(tmp_path, monkeypatch):
    def play(app, _log):
        told.extend(words(app.screen.language) for words in app.toasts.waiting)
        return 0

    told = []
    monkeypatch.setattr(launch, "language_codes", lambda: ("en",))
    monkeypatch.setattr(launch, "play_through_faults", play)
    monkeypatch.setattr(launch.App, "finish_starting", lambda _app: None)
    assert cli.main(["--data-dir", str(tmp_path), "--lang", "en"]) == 0
    gc.enable()
    (notice,) = told
    assert "knaves.mo" in notice
    assert "knaves.mo is missing" in (tmp_path / crash.LOG_NAME).read_text(encoding="utf-8")


def test_a_damaged_catalog_is_named_with_the_log(copy):
    (copy / "locale/fa/LC_MESSAGES/knaves.mo").write_bytes(b"not a catalog")
    dialog = dialog_after_start(copy, "--lang", "fa")
    assert "knaves.mo" in dialog
    assert "Traceback" in log_named_in(dialog)


def test_a_refused_file_is_named(copy):
    assert "lost.json" in dialog_after_start(copy, "review", "lost.json")


def test_a_command_that_prints_says_that_it_needs_a_console(copy):
    assert "console" in dialog_after_start(copy, "export")


def test_warnings_and_the_faults_of_threads_reach_the_log(tmp_path):
    with crash.reporting(tmp_path):
        logging.getLogger("game.play").warning("سرباز is late")
        thread = threading.Thread(target=lambda: 1 / 0)
        thread.start(), thread.join()
    log = (tmp_path / crash.LOG_NAME).read_text(encoding="utf-8")
    assert "سرباز is late" in log
    assert "ZeroDivisionError" in log


def test_a_quiet_run_writes_no_log(tmp_path):
    with crash.reporting(tmp_path / "data"):
        logging.getLogger("game.play").info("all is well")
    assert not (tmp_path / "data").exists()


def test_the_log_goes_elsewhere_if_the_data_folder_cannot_be_written(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    (tmp_path / "data").touch()
    with crash.reporting(tmp_path / "data") as log:
        logging.getLogger("game").warning("first"), logging.getLogger("game").warning("second")
    assert log.path.read_text(encoding="utf-8").splitlines()[1::2] == ["first", "second"]


def test_the_log_does_not_grow_without_end(tmp_path):
    with crash.reporting(tmp_path):
        for _ in range(40):
            logging.getLogger("game").warning("x" * 100_000)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 2_500_000
