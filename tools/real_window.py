"""Play one whole match in each language in a real window, with real clicks and keys.

python -m tools.real_window            # needs Xvfb, xdotool and setxkbmap
python -m tools.real_window dist/Knaves/Knaves   # or any other way to start the game
python -m tools.real_window --wine --level expert Knaves.exe

It sees the game only through the window and the stored matches, as any outside program would.
"""

import argparse
import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from itertools import count, cycle
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TypeVar

from game.bots import LEVELS
from game.bots.levels import bot_card
from game.crash import LOG_NAME
from game.preferences import HandOrder
from game.rules import Match
from game.rules.record import Record, parse_record
from game.rules.seats import PLAYER
from game.storage.database.files import DATABASE_NAME, FAULTS
from game.storage.matches.export import stored_records
from game.table.board import Board
from game.table.cards import places
from game.table.seating import Seating
from game.ui.drawing.layout import Stage
from tools.harness.virtual_screen import virtual_screen

_MAIN = Path(__file__).resolve().parents[1] / "main.py"
_SIZE = (1120, 700)
_PATIENCE = 180  # seconds
_CLICKS = 30  # that may miss, before Enter is tried: a question may be covering the hand
_KEY_L = "46"  # by its place on the keyboard, so it is "م" under a Persian layout
_Found = TypeVar("_Found")


def _wait_for(
    what: str, look: Callable[[], _Found | None], nudge: Callable[[], object] = str
) -> _Found:
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited in vain for {what}")
        nudge()
        time.sleep(0.1)
    return found


@dataclass(frozen=True)
class Program:
    command: Sequence[str]
    level: str
    under_wine: bool


class _Stored:
    """Read from a copy, because a Windows program under Wine does not share our file locks."""

    def __init__(self, folder: Path) -> None:
        self._paths = [folder / f"{DATABASE_NAME}{suffix}" for suffix in ("", "-wal")]
        self._seen: dict[str, bytes] = {}
        self._records: list[Record] = []

    def records(self) -> list[Record]:
        """Empty if the game is writing just now."""
        with suppress(OSError, *FAULTS):
            files = self._files()
            if files == self._seen:
                return self._records
            if files == self._files():
                self._records, self._seen = self._parse(files), files
                return self._records
        return []

    def _files(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self._paths if path.exists()}

    @staticmethod
    def _parse(files: Mapping[str, bytes]) -> list[Record]:
        with TemporaryDirectory() as copy:
            for name, content in files.items():
                Path(copy, name).write_bytes(content)
            return [parse_record(line.encode()) for line in stored_records(Path(copy), print)]


class _Game:
    def __init__(self, program: Program, folder: Path, environment: Mapping[str, str]) -> None:
        self._program, self._folder, self._environment = program, folder, environment
        self._stored = _Stored(folder)
        flags = ["--data-dir", folder.name, "--level", program.level]
        flags += ["--speed", "instant", "--seed", "7"]
        if program.under_wine:  # where the system's language is the prefix's
            flags += ["--lang", environment["LANGUAGE"]]
        pipe = subprocess.PIPE  # for all three, or Python does not start under Wine
        self._process = subprocess.Popen(
            [*(["wine"] if program.under_wine else []), *program.command, *flags],
            env=environment,
            cwd=folder.parent,
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
        )
        self.clicks_on_target: list[bool] = []
        self._heights = cycle((-60, -35, -10))  # or two clicks in a row would be a double click
        self._window = ""

    def find_window(self) -> None:
        """It is the only one on this screen."""
        find = ("search", "--onlyvisible", "--class", ".")
        self._window = _wait_for("the window", lambda: self._do(*find)).split()[-1]
        if not self._program.under_wine:  # Wine takes a size only from a window manager
            self._do("windowmove", self._window, 0, 0, "windowsize", self._window, *_SIZE)
        self._do("windowfocus", self._window, "mousemove", "--window", self._window, 5, 5)

    def close(self) -> None:
        if self._program.under_wine:
            self._xdotool("key", "alt+F4")
        else:
            self._process.terminate()
        try:
            _, complaints = self._process.communicate(timeout=_PATIENCE)
        finally:
            self._process.kill()
        if complaints or self._process.returncode:
            raise RuntimeError(f"status {self._process.returncode}: {complaints.decode()}")

    def _do(self, *words: object) -> str:
        if (log := self._folder / LOG_NAME).exists():
            raise RuntimeError(f"the game has logged a fault:\n{log.read_text(encoding='utf-8')}")
        if self._process.poll() is not None:
            raise RuntimeError("the game has ended by itself")
        return self._xdotool(*words)

    def _xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    @property
    def records(self) -> list[Record]:
        return _wait_for("a stored match", self._stored.records)

    @property
    def matches(self) -> list[Match]:
        return [record.match for record in self.records]

    @property
    def _size(self) -> tuple[int, int]:
        lines = self._do("getwindowgeometry", "--shell", self._window).split()
        geometry = dict(line.split("=") for line in lines)
        return int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def setting(self, name: str) -> object:
        path = self._folder / "settings.json"
        return json.loads(path.read_bytes()).get(name) if path.exists() else None

    def switch_language(self, to: str) -> None:
        self.key(_KEY_L)
        _wait_for(f"the switch to {to}", lambda: self.setting("language") == to)

    def enter_until(self, what: str, holds: Callable[[], object]) -> None:
        _wait_for(what, holds, lambda: self.key("Return"))

    def key(self, name: str) -> None:
        self._do("key", name)

    def play_a_card(self, by_mouse: bool, rtl: bool) -> None:
        """Or deal the next round."""
        before = _wait_for("the player's turn", self._at_rest)
        if before.winner is not None:
            return
        round_ = before.round
        if round_.is_over or not by_mouse:
            self.enter_until("a card", lambda: self.matches[0] != before)
            return
        card, clicks = round_.legal_plays[-1], count()

        def click() -> None:
            if next(clicks) >= _CLICKS:
                self.key("Return")
                return
            stage = Stage(self._size, rtl)
            pose = places.poses_of(Board.of(before), Seating(stage), HandOrder.HIGH_FIRST)[card]
            x, y = map(round, stage.to_pixels((pose.x - 48, pose.y + next(self._heights))))
            self._do("mousemove", "--window", self._window, x, y, "sleep", 0.05, "click", 1)

        _wait_for("a click", lambda: self.matches[0] != before, click)
        played = self.matches[0].rounds[len(before.rounds) - 1].plays[len(round_.plays)]
        self.clicks_on_target.append(played == card and next(clicks) <= _CLICKS)

    def _at_rest(self) -> Match | None:
        match = self.matches[0]
        return match if match.round.is_over or match.round.to_play == PLAYER else None


def play(program: Program, code: str, screen: Mapping[str, str]) -> Record:
    """The language is the system's. Mid-trick it is switched, and the game is quit and resumed."""
    rtl, other = code == "fa", "en" if code == "fa" else "fa"
    environment = {**screen, "LANGUAGE": code}
    layout = "ir" if rtl and not program.under_wine else "us"  # Wine garbles Persian's scancodes
    subprocess.run(["setxkbmap", layout], env=environment, check=True)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "بازی های من")
        with closing(_Game(program, folder, environment)) as game:
            game.find_window()
            game.enter_until("the first deal", lambda: game.setting("seen_primer"))
            game.play_a_card(by_mouse=False, rtl=rtl)
            game.switch_language(to=other)
            game.switch_language(to=code)
            game.play_a_card(by_mouse=True, rtl=rtl)
        with closing(_Game(program, folder, environment)) as game:
            game.find_window()
            left_at = game.matches[0]
            game.enter_until("Continue", lambda: game.matches[0] != left_at)
            turns = cycle((True, True, False))
            while game.matches[0].winner is None:
                game.play_a_card(by_mouse=next(turns), rtl=rtl)
            # Not all: on a busy machine, a late Enter can play a card ahead of the next click.
            if fmean(game.clicks_on_target) < 0.9:
                raise RuntimeError("clicks play other cards than those under the pointer")
            # Only "Play again", in the victory scene, can start a second match now.
            game.enter_until("Play again", lambda: game.matches[1:])
            return game.records[0]


def _check_the_worker_played(record: Record, program: Program) -> None:
    """Without it the game would go on all the same, with weaker cards."""
    match, strange = record.match, []
    for seat in (1, 2):
        if record.players[seat] != program.level:
            raise RuntimeError(f"seat {seat} is {record.players[seat]}, not {program.level}")
        bot = record.opponents[seat] or program.level
        for place in match.rounds[0].turns_of(seat):
            if match.rounds[0].plays[place] != bot_card(bot, match.rewind(0, place).view(seat)):
                strange.append(place + 1)
    # Another system's rounding may tip a choice between two cards that are all but level.
    if len(strange) > (2 if program.under_wine else 0):
        raise RuntimeError(f"cards {strange} of the first round are not {program.level}'s")


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m tools.real_window",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", nargs="*", type=Path, help="the paths that start the game")
    parser.add_argument("--language", choices=("en", "fa"), help="only this one")
    parser.add_argument("--level", choices=LEVELS, default="hard")
    parser.add_argument("--wine", action="store_true", help="the command is a Windows program")
    flags = parser.parse_args()
    command = [str(path.absolute()) for path in flags.command] or [sys.executable, str(_MAIN)]
    program = Program(command, flags.level, flags.wine)
    with virtual_screen() as screen:
        if program.under_wine:
            screen["SDL_VIDEODRIVER"] = "windows"
        for code in [flags.language] if flags.language else ["en", "fa"]:
            record = play(program, code, screen)
            _check_the_worker_played(record, program)
            match = record.match
            print(f"{code}: seat {match.winner} won in {len(match.rounds)} rounds, {match.totals}")


if __name__ == "__main__":
    main()
