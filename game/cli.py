"""Flags and commands. Each imports what it needs only when it runs, so the window opens soon."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from game.bots import LEVELS, OPPONENTS
from game.commands.console import CommandError
from game.crash import reporting, show_dialog
from game.preferences import Speed
from game.rules.house_rules import HIGHEST_COST, KNAVE_SUITS, STANDARD, Rules
from game.rules.json_files import whole_number
from game.rules.record import SEED_DIGITS, Record, RecordError, read_piped_record, read_record
from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import SEATS
from game.storage.folder import data_folder

REFUSED = 2
INTERRUPTED = 130  # what a shell gives for Ctrl-C
MOST_MATCHES = 1_000_000_000
HIGHEST_TARGET = 1000  # its record is still well within the size that can be read back


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # only a stand-alone build needs it, and it is slow to import
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a windowed build has none
            stream.reconfigure(errors="backslashreplace")
    parser = _parser()
    try:
        flags = parser.parse_args(arguments)
        record = _read(flags.file) if flags.command == "review" else None
        if flags.command is None or (record is not None and not flags.json):
            return _open_window(flags, record)
        _run_command(parser, flags, record)
    except RecordError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _read(file: Path | None) -> Record:
    if file is not None:
        return read_record(file)
    if sys.stdin is None:  # it is closed, or this is a windowed build
        raise RecordError("there is no standard input to read")
    return read_piped_record(sys.stdin.buffer)


def _open_window(flags: argparse.Namespace, record: Record | None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # Until the first frame, all that is made lives on, and searching it would only delay the menu.
    gc.disable()
    folder = data_folder(flags.data_dir)
    with reporting(folder) as log:
        from game.app import run

        return run(
            folder,
            log,
            language=flags.lang,
            level=flags.level,
            speed=flags.speed,
            seed=flags.seed,
            record=record,
        )


def _run_command(parser: _Parser, flags: argparse.Namespace, record: Record | None) -> None:
    if sys.stdout is None:
        parser.error(f"{flags.command} prints, so it needs a console: use python main.py")
    # The networks are so small that more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        _dispatch(flags, record)
    except CommandError as error:
        parser.error(str(error))


def _dispatch(flags: argparse.Namespace, record: Record | None) -> None:
    """Each command loads only what it needs."""
    if record is not None:
        from game.commands.review import print_review

        print_review(record)
    elif flags.command in ("backup", "restore"):
        from game.commands.backups import backup, restore

        (backup if flags.command == "backup" else restore)(flags.file, data_folder(flags.data_dir))
    elif flags.command == "export":
        from game.commands.export import export_matches, export_progress

        (export_progress if flags.progress else export_matches)(data_folder(flags.data_dir))
    else:
        from game.commands.simulate import simulate

        seed = 1 if flags.seed is None else flags.seed
        rules = replace(flags.costs, last_trick_takes_turned_up=flags.last_trick_takes_turned_up)
        simulate(flags.bots, flags.matches, seed, flags.target, rules)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, even if a path or an argument in it holds a line break."""
        line = "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in message)
        if sys.stderr is None:  # a windowed build
            show_dialog(line)
        self.exit(REFUSED, f"knaves: {line}\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog="knaves",
        description="Knaves, a trick-taking card game. With no command it opens the menu.",
        epilog="Flags hold for this run only.",
    )
    _add_window_flags(parser)
    parser.set_defaults(lang=None, level=None, speed=None, seed=None, data_dir=None, progress=False)
    commands = parser.add_subparsers(dest="command", title="commands")

    about = "play bots against each other, and print one record a line"
    simulate = commands.add_parser("simulate", help=about, description=about)
    simulate.add_argument(
        "--bots",
        type=_bots,
        default="hard,medium,easy",
        help="three levels or opponents, by seat (%(default)s)",
    )
    matches, target = partial(_count, MOST_MATCHES), partial(_count, HIGHEST_TARGET)
    simulate.add_argument("--matches", type=matches, default=1, metavar="N", help="how many (1)")
    _add_seed(simulate, "the first match's number; the others count up from it (1)")
    simulate.add_argument(
        "--target", type=target, default=DEFAULT_TARGET, metavar="N", help="to win (%(default)s)"
    )

    meaning = f"of the knaves of hearts, diamonds, clubs, spades: 0 to {HIGHEST_COST} (4,3,2,1)"
    simulate.add_argument("--costs", type=_costs, default=STANDARD, metavar="H,D,C,S", help=meaning)
    meaning = "a turned-up knave costs whoever takes the last trick"
    simulate.add_argument("--last-trick-takes-turned-up", action="store_true", help=meaning)

    about = "print every stored match, oldest first, one record a line"
    export = commands.add_parser("export", help=about, description=about)
    meaning = "print caravans, feats, puzzles and mistakes instead, as one JSON object"
    export.add_argument("--progress", action="store_true", help=meaning)
    _add_data_dir(export)

    for name, about in (
        ("backup", "write all progress and settings to one file, even while the game is open"),
        ("restore", "put a backup in place, after setting aside what is there"),
    ):
        command = commands.add_parser(name, help=about, description=about)
        command.add_argument("file", type=_backup_file, metavar="FILE", help="such as my.knaves")
        _add_data_dir(command)

    about = "open a record in the review"
    review = commands.add_parser("review", help=about, description=about)
    review.add_argument("file", type=_file, metavar="FILE", help="a record, or - for stdin")
    review.add_argument("--json", action="store_true", help="print seat 0's grades instead")
    _add_window_flags(review)
    return parser


# A flag may stand before its command too, so the command's own copy must bring no default.
def _add_window_flags(parser: argparse.ArgumentParser) -> None:
    add, unset = parser.add_argument, argparse.SUPPRESS
    add("--lang", type=_language, default=unset, metavar="CODE", help="such as fa or en")
    add("--level", type=str.lower, choices=LEVELS, default=unset, help="of the opponents")
    add(
        "--speed",
        type=str.lower,
        choices=[*map(str, Speed)],
        default=unset,
        help="of the animations",
    )
    _add_seed(parser, "the number of the next new match")
    _add_data_dir(parser)


def _add_seed(parser: argparse.ArgumentParser, meaning: str) -> None:
    parser.add_argument("--seed", type=_seed, default=argparse.SUPPRESS, metavar="N", help=meaning)


def _add_data_dir(parser: argparse.ArgumentParser) -> None:
    meaning = "the folder of matches and settings"
    parser.add_argument(
        "--data-dir", type=_path, default=argparse.SUPPRESS, metavar="DIR", help=meaning
    )


def _language(text: str) -> str:
    from game.i18n.language import language_codes

    codes = {code.lower(): code for code in language_codes()}
    wish = text.lower().replace("-", "_")
    if code := codes.get(wish) or codes.get(wish.partition("_")[0]):
        return code
    raise argparse.ArgumentTypeError(
        f"{text!r} is not one of the languages: choose from {', '.join(codes.values())}"
    )


def _listed(text: str) -> list[str]:
    return [word.strip() for word in text.lower().replace("،", ",").split(",")]


def _bots(text: str) -> tuple[str, ...]:
    bots = _listed(text)
    for bot in bots:
        if bot not in LEVELS and bot not in OPPONENTS:
            raise argparse.ArgumentTypeError(
                f"{bot!r} is not a level or an opponent: "
                f"choose from {', '.join((*LEVELS, *OPPONENTS))}"
            )
    if len(bots) != len(SEATS):
        raise argparse.ArgumentTypeError(
            f"three levels or opponents are needed, such as hard,medium,nima, not {len(bots)}"
        )
    return tuple(bots)


def _costs(text: str) -> Rules:
    words = _listed(text)
    if len(words) != len(KNAVE_SUITS):
        raise argparse.ArgumentTypeError(
            "four costs are needed, for hearts, diamonds, clubs and spades, "
            f"such as 1,2,4,3, not {len(words)}"
        )
    costs: list[Any] = [word if (cost := whole_number(word)) is None else cost for word in words]
    try:
        return Rules(*costs)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seed(text: str) -> int:
    seed = whole_number(text)
    if seed is None or abs(seed) >= 10**SEED_DIGITS:
        raise argparse.ArgumentTypeError(
            f"{text[:20]!r} is not a whole number of up to {SEED_DIGITS} digits"
        )
    return seed


def _count(most: int, text: str) -> int:
    count = whole_number(text)
    if count is None or not 1 <= count <= most:
        raise argparse.ArgumentTypeError(f"{text[:20]!r} is not a whole number from 1 to {most}")
    return count


def _file(text: str) -> Path | None:
    """None is standard input. A file that is called "-" can be given as "./-"."""
    return None if text == "-" else _path(text)


def _backup_file(text: str) -> Path:
    if text == "-":
        raise argparse.ArgumentTypeError("a backup cannot be piped: name a file")
    return Path(os.path.expanduser(_path(text)))  # noqa: PTH111 (it never raises)


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text)
