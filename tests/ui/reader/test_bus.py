"""The real game on the real accessibility bus, in a session and on a screen of the test's own."""

import json
import os
import re
import shutil
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from pathlib import Path

import pytest

from game.crash import LOG_NAME
from game.i18n.language import Language
from game.rules.record import parse_record
from game.rules.seats import PLAYER
from game.storage.matches.export import stored_records
from game.words.cards import card_in_words
from tools.harness.virtual_screen import virtual_screen

MAIN = Path(__file__).parents[3] / "main.py"
SYSTEM_PYTHON = "/usr/bin/python3"
LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
NAMES = ("You", "Nima", "Goli")


def what_is_missing():
    for program in ("Xvfb", "dbus-daemon", "gdbus", LAUNCHER, SYSTEM_PYTHON):
        if not shutil.which(program):
            return program
    if subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode:
        return "python3-pyatspi"
    return None if find_spec("accesskit") else "accesskit"


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@pytest.fixture
def desktop(tmp_path_factory):
    """The environment of a desktop on which a screen reader has been turned on."""
    if missing := what_is_missing():
        report = pytest.fail if os.environ.get("KNAVES_NEEDS_BUS") else pytest.skip
        report(f"the accessibility bus needs {missing}")
    home = str(tmp_path_factory.mktemp("home"))
    with ExitStack() as stack:
        env = stack.enter_context(virtual_screen())
        env.pop("AT_SPI_BUS_ADDRESS", None)
        env |= {"HOME": home, "XDG_RUNTIME_DIR": home, "GSETTINGS_BACKEND": "memory"}
        quietly = {"env": env, "stderr": subprocess.DEVNULL, "stdout": subprocess.PIPE}
        daemon = "dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"
        session = stack.enter_context(running(*daemon, **quietly))
        env["DBUS_SESSION_BUS_ADDRESS"] = session.stdout.readline().decode().strip()
        switches = "--launch-immediately", "--a11y=1", "--screen-reader=1"
        stack.enter_context(running(LAUNCHER, *switches, **quietly))
        subprocess.run(["gdbus", "wait", "-e", "-t", "60", "org.a11y.Bus"], env=env, check=True)
        yield env


@pytest.mark.slow
def test_a_whole_round_is_played_by_ear(desktop, tmp_path):
    flags = "--data-dir", tmp_path, "--lang", "en", "--level", "easy", "--seed", "7"
    with running(sys.executable, MAIN, *flags, env=desktop) as game:
        player = [SYSTEM_PYTHON, Path(__file__).with_name("blind_player.py")]
        run = subprocess.run(player, env=desktop, capture_output=True, text=True, timeout=600)
    assert run.returncode == 0, run.stderr
    assert game.returncode == 0
    learnt = json.loads(run.stdout)
    heard = " ".join(learnt["heard"])

    (line,) = stored_records(tmp_path, pytest.fail)
    round_, english = parse_record(line.encode()).match.rounds[0], Language("en")
    plays = [
        (NAMES[trick.seat_of(card)], card_in_words(english, card))
        for trick in round_.tricks
        for card in trick.cards
    ]
    assert len(plays) == 51
    assert re.findall(r"(\w+) (?:led|played|trumped with) the (\w+ of \w+)", heard) == plays
    own = [card for name, card in plays if name == NAMES[PLAYER]]
    trump = round_.trump.name.lower()
    assert learnt["played"] == [it + ", trump" * it.endswith(trump) for it in own[:16]]
    for name, score in zip(NAMES, round_.scores, strict=True):
        costs = re.findall(rf"knave of \w+ costs {name} (\d)", heard, re.IGNORECASE)
        assert heard.count(f"{name} took the trick") - sum(map(int, costs)) == score
    log = tmp_path / LOG_NAME
    assert not log.exists() or not log.read_text(encoding="utf-8")
