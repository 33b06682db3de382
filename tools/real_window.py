"""Play one whole match in each language in a real window, with real clicks and keys.

python -m tools.real_window            # needs Xvfb, xdotool and setxkbmap
python -m tools.real_window dist/Knaves/Knaves   # or any other way to start the game

It sees the game only through the window and the stored matches, as any outside program would.
"""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing, suppress
from itertools import cycle
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import TypeVar

from game.play.bot_turns import bot_card
from game.preferences import HandOrder
from game.rules import Match
from game.rules.record import parse_record
from game.rules.seats import PLAYER
from game.storage.database_files import FAULTS
from game.storage.export import stored_records
from game.table import places
from game.table.board import Board
from game.table.seating import Seating
from game.ui.layout import Stage
from tools.harness.virtual_screen import virtual_screen

_MAIN = Path(__file__).resolve().parents[1] / "main.py"
_SIZE = (1120, 700)
_PATIENCE = 60  # seconds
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


class _Game:
    def __init__(
        self, command: Sequence[str], folder: Path, environment: Mapping[str, str]
    ) -> None:
        self._folder, self._environment = folder, environment
        flags = ["--data-dir", str(folder), "--speed", "instant", "--level", "hard", "--seed", "7"]
        self._process = subprocess.Popen(
            [*command, *flags], env=environment, cwd=folder.parent, stderr=subprocess.PIPE
        )
        find = ("search", "--onlyvisible", "--pid", str(self._process.pid))
        window = _wait_for("the window", lambda: self._do(*find)).split()[-1]
        self._placing = ("windowmove", window, 0, 0, "windowsize", window, *_SIZE)
        self._do(*self._placing)
        self._do("windowfocus", window, "mousemove", 5, 5)
        self.clicks_on_target: list[bool] = []
        self._heights = cycle((-60, -35, -10))  # or two clicks in a row would be a double click

    def close(self) -> None:
        self._process.terminate()
        _, complaints = self._process.communicate(timeout=_PATIENCE)
        if complaints or self._process.returncode:
            raise RuntimeError(f"status {self._process.returncode}: {complaints.decode()}")

    def _do(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self._environment, capture_output=True, text=True).stdout

    @property
    def matches(self) -> list[Match]:
        def read() -> list[str]:
            with suppress(*FAULTS):  # the game may be opening the file just now
                return list(stored_records(self._folder, print))
            return []

        return [parse_record(line.encode()).match for line in _wait_for("a stored match", read)]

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
        round_ = before.round
        if round_.is_over or not by_mouse:
            self.enter_until("a card", lambda: self.matches[0] != before)
            return
        stage, card = Stage(_SIZE, rtl), round_.legal_plays[-1]
        pose = places.poses_of(Board.of(before), Seating(stage), HandOrder.HIGH_FIRST)[card]

        def click() -> None:
            x, y = stage.to_pixels((pose.x - 48, pose.y + next(self._heights)))
            self._do(*self._placing)  # a game that was still starting may have undone it
            self._do("mousemove", round(x), round(y), "sleep", 0.05, "click", 1)

        _wait_for("a click", lambda: self.matches[0] != before, click)
        played = self.matches[0].rounds[len(before.rounds) - 1].plays[len(round_.plays)]
        self.clicks_on_target.append(played == card)

    def _at_rest(self) -> Match | None:
        match = self.matches[0]
        return match if match.round.is_over or match.round.to_play == PLAYER else None


def play(command: Sequence[str], code: str, screen: Mapping[str, str]) -> Match:
    """The language is the system's. Mid-trick it is switched, and the game is quit and resumed."""
    rtl, other = code == "fa", "en" if code == "fa" else "fa"
    environment = {**screen, "LANGUAGE": code}
    subprocess.run(["setxkbmap", "ir" if rtl else "us"], env=environment, check=True)
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, "بازی های من")
        with closing(_Game(command, folder, environment)) as game:
            game.enter_until("the first deal", lambda: game.setting("seen_primer"))
            game.play_a_card(by_mouse=False, rtl=rtl)
            game.switch_language(to=other)
            game.switch_language(to=code)
            game.play_a_card(by_mouse=True, rtl=rtl)
        with closing(_Game(command, folder, environment)) as game:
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
            return game.matches[0]


def _check_the_worker_played(match: Match) -> None:
    """Without it the game would go on all the same, with weaker cards."""
    for seat in (1, 2):
        for place in match.rounds[0].turns_of(seat):
            if match.rounds[0].plays[place] != bot_card("hard", match.rewind(0, place).view(seat)):
                raise RuntimeError(f"card {place + 1} of the first round is not hard's")


def main() -> None:
    command = [str(Path(word).resolve()) for word in sys.argv[1:]] or [sys.executable, str(_MAIN)]
    with virtual_screen() as screen:
        for code in ("en", "fa"):
            match = play(command, code, screen)
            _check_the_worker_played(match)
            print(f"{code}: seat {match.winner} won in {len(match.rounds)} rounds, {match.totals}")


if __name__ == "__main__":
    main()
