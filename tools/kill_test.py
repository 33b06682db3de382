"""Kill the real game at random moments, and check that nothing is lost and no process stays.

python -m tools.kill_test --kills 200

Every other kill falls in a caravan. After every third, one more falls in a backup, a restore or a
migration.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path
from unittest.mock import patch

import psutil

from game import cli
from game.notices import Notice
from game.play.match.live import LiveMatch
from game.rules import Match
from game.rules.record import Record, parse_record, serialise_record
from game.rules.step import Step
from game.storage.matches.export import stored_records
from tools.fill_history import fill_history
from tools.harness import killed_chores
from tools.harness.killed_caravans import Snapshots, stored_snapshots, travelling_aloud

_PATIENCE = 240.0  # seconds, for a start or for a worker's end
_EARLY_KILLS = 0.2  # the share that fall while the game starts
_LONGEST_START, _LONGEST_PLAY = 1.5, 0.6  # seconds
_LONGEST_CHORES = 0.25  # seconds
_HISTORY = 5  # matches, there from the start


class LossError(Exception):
    """The game broke a promise; the message says which."""


def play(folder: Path, log: Path, caravan: bool) -> int:
    """The game, with Enter pressed over and over. Each position is logged before it is saved."""
    import pygame

    advance = LiveMatch._advance

    def advance_aloud(live: LiveMatch, *steps: Step) -> None:
        with log.open("a") as file:
            print(
                serialise_record(Record(steps[-1].match, live.saved_match.record.players)),
                file=file,
            )
        advance(live, *steps)

    def press_enter() -> None:
        while True:
            time.sleep(0.02)
            with suppress(pygame.error):  # there is no window yet
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    key = {"key": pygame.K_RETURN, "scancode": pygame.KSCAN_RETURN, "mod": 0}
                    pygame.event.post(pygame.Event(kind, key))

    threading.Thread(target=press_enter, daemon=True).start()
    with travelling_aloud(log) if caravan else patch.object(LiveMatch, "_advance", advance_aloud):
        return cli.main(["--data-dir", str(folder), "--speed", "instant", "--level", "medium"])


def run_and_kill(folder: Path, luck: random.Random, early: bool, caravan: bool) -> list[bytes]:
    """A line for each position that the game reached before it was killed."""
    log = folder.with_name("positions.jsonl")
    log.write_text("")
    command = [sys.executable, "-m", "tools.kill_test", "--play", str(folder), str(log)]
    command += ["--in-caravan"] * caravan
    screenless = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    root, deadline = Path(__file__).parents[1], time.monotonic() + _PATIENCE
    with subprocess.Popen(command, cwd=root, env=screenless, stdout=subprocess.DEVNULL) as game:
        try:
            while not early and log.read_bytes().count(b"\n") < (4 if caravan else 2):
                if game.poll() is not None or time.monotonic() > deadline:
                    raise LossError("the game did not play on")
                time.sleep(0.01)
            time.sleep(luck.uniform(0, _LONGEST_START if early else _LONGEST_PLAY))
            if game.poll() is not None:
                raise LossError(f"the game ended by itself, with status {game.returncode}")
            process = psutil.Process(game.pid)
            process.suspend()  # so that it starts no child between the count and the kill
            children = process.children(recursive=True)
        finally:
            game.kill()
    while any(map(_is_running, children)):
        if time.monotonic() > deadline + _PATIENCE:
            raise LossError("a worker stayed behind")
        time.sleep(0.01)
    return log.read_bytes().split(b"\n")[:-1]


def kill_in_chore(chore: str, played: Path, luck: random.Random) -> None:
    with tempfile.TemporaryDirectory() as name:
        killed_chores.prepare(chore, played, Path(name))
        command = [sys.executable, "-m", "tools.kill_test", "--chore", chore, name]
        root, own_drafts = Path(__file__).parents[1], {**os.environ, "TMPDIR": name}
        with subprocess.Popen(command, cwd=root, env=own_drafts, stdout=subprocess.PIPE) as process:
            try:
                assert process.stdout
                process.stdout.readline()
                time.sleep(luck.uniform(0, _LONGEST_CHORES))
                if process.poll() is not None:
                    raise LossError(f"a {chore} failed by itself")
            finally:
                process.kill()
        if not killed_chores.is_intact(chore, Path(name)):
            raise LossError(f"a kill in a {chore} left neither what was before nor what was to be")


def _is_running(process: psutil.Process) -> bool:
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def _complain(notice: Notice) -> None:
    raise LossError(f"the kill did damage: {notice}")


def stored(folder: Path) -> list[Match]:
    """Read without a change to any file, so the next start meets all that the kill left."""
    if leftovers := [*folder.glob("*.damaged-*"), *folder.glob("crash.log")]:
        content = leftovers[0].read_bytes()[-2000:]
        raise LossError(f"the game had to write {leftovers[0].name}, which ends with {content!r}")
    return [parse_record(line.encode()).match for line in stored_records(folder, _complain)]


def with_position(history: list[Match], match: Match) -> list[Match]:
    """The history once this position is saved: it goes on from the open match, or is a new one."""
    is_open = history[-1].winner is None
    return [*history[:-1], match] if is_open else [*history, match]


def cards_lost(before: list[Match], reached: list[Match], after: list[Match]) -> int:
    if reached and before[-1].winner is None and reached[0] != before[-1]:
        raise LossError("the game did not continue on the stored card")
    histories = [before]
    for match in reached:
        histories.append(with_position(histories[-1], match))
    if after not in histories[-2:]:
        raise LossError("the stored matches are not those that were played, give or take a card")
    return int(after != histories[-1])


def moves_lost(before: Snapshots, reached: list[Snapshots], after: Snapshots) -> int:
    states = [before]
    for snapshots in reached:
        for key, (saves, _) in snapshots.items():
            if (known := states[-1].get(key, [0])[0]) != saves - 1:
                raise LossError(f"a caravan did not continue on its stored move, {known}")
        states.append(states[-1] | snapshots)
    if after not in states[-2:]:
        raise LossError("the stored caravans are not those that were played, give or take a move")
    return int(after != states[-1])


def kill_test(kills: int, seed: int = 1) -> Counter[str]:
    """Raises LossError at the first broken promise."""
    luck, tally = random.Random(seed), Counter[str]()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name, "بازی من")
        fill_history(folder, _HISTORY)
        history, runs = stored(folder), Snapshots()
        for kill in range(kills):
            caravan = kill % 2 == 1
            lines = run_and_kill(folder, luck, luck.random() < _EARLY_KILLS, caravan)
            matches = [] if caravan else [parse_record(line).match for line in lines]
            snapshots = list(map(json.loads, lines)) if caravan else []
            before, history = history, stored(folder)
            runs_before, runs = runs, stored_snapshots(folder, _complain)
            tally["kills"] += 1
            tally["at the table"] += bool(matches)
            tally["in a caravan"] += bool(snapshots)
            tally["one card back"] += cards_lost(before, matches, history)
            tally["one move back"] += moves_lost(runs_before, snapshots, runs)
            if kill % 3 == 2:
                chore = killed_chores.CHORES[kill // 3 % len(killed_chores.CHORES)]
                kill_in_chore(chore, folder, luck)
                tally[f"more in a {chore}"] += 1
        tally["caravans begun"], tally["caravan moves"] = (
            len(runs),
            sum(it[0] for it in runs.values()),
        )
        played = history[_HISTORY:]
        tally["cards played"] = sum(len(one.plays) for match in played for one in match.rounds)
        tally["matches finished"] = sum(match.winner is not None for match in played)
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1, help="of the moments")
    parser.add_argument("--play", type=Path, nargs=2, help=argparse.SUPPRESS)
    parser.add_argument("--in-caravan", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--chore", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.chore:
        killed_chores.do_until_killed(arguments.chore[0], Path(arguments.chore[1]))
    if arguments.play:
        folder, log = arguments.play
        return play(folder, log, arguments.in_caravan)
    tally = kill_test(arguments.kills, arguments.seed)
    print(", ".join(f"{what}: {count}" for what, count in tally.items()))
    return 0


if __name__ == "__main__":
    raise SystemExit(main())
