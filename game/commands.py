"""The commands that need no window. Data goes to stdout, and all else to stderr."""

import errno
import json
import os
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from game.bots import OPPONENTS, Bot, create_bot
from game.coach.verdict import judge
from game.notices import Notice, Trouble
from game.rules import Match, Rules
from game.rules.record import SEED_DIGITS, Record, serialise_record
from game.rules.seats import PLAYER, SEATS
from game.storage.database.files import DATABASE_NAME, FAULTS
from game.storage.database.schema import NewerDatabaseError
from game.storage.matches.export import stored_records

_PROGRESS_EVERY = 2.0  # seconds
_HOPELESS_TOTAL = -100  # for the leader
_MOST_ROUNDS = 1500  # such a record is still within the size that can be read back


class CommandError(Exception):
    """Its message is the one line to show before leaving with status 2."""


def simulate(names: Sequence[str], matches: int, seed: int, target: int, rules: Rules) -> None:
    """Bots alone, each a level or an opponent. The matches are numbered from `seed` up."""
    if seed + matches > 10**SEED_DIGITS:
        raise CommandError(f"the last match's number would have over {SEED_DIGITS} digits")
    print_lines(_simulated(names, range(seed, seed + matches), target, rules))


def _simulated(names: Sequence[str], seeds: range, target: int, rules: Rules) -> Iterator[str]:
    # Seeded as in a live match, so a record's bots can be asked again from its views alone.
    bots = [create_bot(name, seed=seat) for seat, name in enumerate(names)]
    first, second, third = (OPPONENTS.get(name, name) for name in names)
    keys = tuple(name if name in OPPONENTS else None for name in names)
    wins, points, rounds, played = Counter[int | None](), [0 for _ in SEATS], 0, 0
    reported = time.monotonic()
    for played, seed in enumerate(seeds, 1):
        match = _played_out(Match.new(seed, target, rules), bots)
        yield serialise_record(Record(match, (first, second, third), opponents=keys))
        wins[match.winner] += 1
        points = [earlier + total for earlier, total in zip(points, match.totals, strict=True)]
        rounds += len(match.rounds)
        if time.monotonic() - reported >= _PROGRESS_EVERY:
            reported = time.monotonic()
            report(f"{played} of {seeds.stop - seeds.start} matches played")
    if wins[None]:
        report(f"{wins[None]} stopped with no winner: at these costs nobody gets to {target}")
    report(f"{played} {'match' if played == 1 else 'matches'}, {rounds / played:.1f} rounds each")
    width = max(map(len, names))
    for seat, name in enumerate(names):
        won = f"won {wins[seat]} ({wins[seat] / played:.1%})"
        report(f"seat {seat}  {name:{width}}  {won}  {points[seat] / rounds:.2f} points a round")


def _played_out(match: Match, bots: Sequence[Bot]) -> Match:
    """Where the knaves cost more than the tricks pay, a match might never end."""
    while match.winner is None:
        if match.round.is_over:
            if max(match.totals) < _HOPELESS_TOTAL or len(match.rounds) == _MOST_ROUNDS:
                break
            match = match.next_round()
        seat = match.round.to_play
        match = match.play(bots[seat].choose(match.view(seat)))
    return match


def export(folder: Path) -> None:
    """Every stored match, oldest first. No file is created or changed."""

    def warn(notice: Notice) -> None:
        if notice.trouble is Trouble.MATCH_DAMAGED:
            report(f"match {notice.detail} is damaged and is left out")
        else:
            report(f"{notice.detail} is damaged; the matches that can still be read follow")

    path = folder / DATABASE_NAME
    try:
        check_folder(folder)
        if not path.exists():
            report(f"no matches are stored in {folder}")
        print_lines(stored_records(folder, warn))
    except NewerDatabaseError:
        raise CommandError(f"a newer Knaves wrote {path}: export it with that version") from None
    except FAULTS as error:
        raise CommandError(f"{path} cannot be read: {error}") from None


def check_folder(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is not a folder")


def print_review(record: Record) -> None:
    """One JSON line for each card that seat 0 played."""
    from game.bots.weights import WeightsError  # it loads NumPy, which `export` does without

    try:
        print_lines(_reviewed(record.match))
    except WeightsError as error:
        raise CommandError(f"the coach cannot grade without its weights: {error}") from None


def _reviewed(match: Match) -> Iterator[str]:
    for index, round_ in enumerate(match.rounds):
        for trick, plays in enumerate(round_.turns_of(PLAYER), 1):
            verdict = judge(match.rewind(index, plays).view(PLAYER), round_.plays[plays])
            yield json.dumps(
                {
                    "round": index + 1,
                    "trick": trick,
                    "card": str(verdict.card),
                    "best": str(verdict.best),
                    "loss": round(verdict.loss, 2),
                    "points_lost": round(verdict.points_lost, 2),
                    "grade": str(verdict.grade),
                    "graded_by": "points" if verdict.by_points else "chance",
                }
            )


def print_lines(lines: Iterable[str]) -> None:
    """The lines are ASCII, so any console takes them. A reader that has left is no error."""
    for line in lines:
        try:
            print(line, flush=True)
        except OSError as error:
            # Python flushes once more as it exits, and would complain again.
            with Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), sys.stdout.fileno())
            if error.errno in (errno.EPIPE, errno.EINVAL):  # Windows says EINVAL
                return
            raise CommandError(f"the output cannot be written: {error.strerror}") from None


def report(line: str) -> None:
    # stderr escapes what its console cannot show. A windowed build has none.
    if sys.stderr is not None:
        with suppress(OSError):
            print(line, file=sys.stderr, flush=True)
