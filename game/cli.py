"""Flags and commands. Each imports what it needs only when it runs, so the window opens soon."""

from __future__ import annotations

import argparse
import gc
import io
import os
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

from game.bots import LEVELS
from game.preferences import Speed
from game.rules.json_files import whole_number
from game.rules.record import SEED_DIGITS, Record, RecordError, read_record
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
        record = read_record(flags.file) if flags.command == "review" else None
        if flags.command is None or (record is not None and not flags.json):
            return _open_window(flags, record)
        _run_command(parser, flags, record)
    except RecordError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    return 0


def _open_window(flags: argparse.Namespace, record: Record | None) -> int:
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    # Until the first frame, all that is made lives on, and searching it would only delay the menu.
    gc.disable()
    from game.app import run

    return run(
        data_folder(flags.data_dir),
        language=flags.lang,
        level=flags.level,
        speed=flags.speed,
        seed=flags.seed,
        record=record,
    )


def _run_command(parser: _Parser, flags: argparse.Namespace, record: Record | None) -> None:
    # The networks are so small that more threads only get in each other's way.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from game import commands

    try:
        if record is not None:
            commands.print_review(record)
        elif flags.command == "export":
            commands.export(data_folder(flags.data_dir))
        else:
            seed = 1 if flags.seed is None else flags.seed
            commands.simulate(flags.bots, flags.matches, seed, flags.target)
    except commands.CommandError as error:
        parser.error(str(error))


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, even if a path or an argument in it holds a line break."""
        line = "".join(mark if mark.isprintable() else ascii(mark)[1:-1] for mark in message)
        self.exit(REFUSED, f"knaves: {line}\n")


def _parser() -> _Parser:
    parser = _Parser(
        prog="knaves",
        description="Knaves, a trick-taking card game. With no command it opens the menu.",
        epilog="Flags hold for this run only.",
    )
    _add_window_flags(parser)
    parser.set_defaults(lang=None, level=None, speed=None, seed=None, data_dir=None)
    commands = parser.add_subparsers(dest="command", title="commands")

    about = "play bots against each other, and print one record a line"
    simulate = commands.add_parser("simulate", help=about, description=about)
    simulate.add_argument(
        "--bots", type=_bots, default="hard,medium,easy", help="three levels (%(default)s)"
    )
    matches, target = partial(_count, MOST_MATCHES), partial(_count, HIGHEST_TARGET)
    simulate.add_argument("--matches", type=matches, default=1, metavar="N", help="how many (1)")
    _add_seed(simulate, "the first match's number; the others count up from it (1)")
    simulate.add_argument(
        "--target", type=target, default=DEFAULT_TARGET, metavar="N", help="to win (%(default)s)"
    )

    about = "print every stored match, oldest first, one record a line"
    _add_data_dir(commands.add_parser("export", help=about, description=about))

    about = "open a record in the review"
    review = commands.add_parser("review", help=about, description=about)
    review.add_argument("file", type=_path, metavar="FILE")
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


def _bots(text: str) -> tuple[str, ...]:
    levels = tuple(level.strip() for level in text.lower().split(","))
    for level in levels:
        if level not in LEVELS:
            raise argparse.ArgumentTypeError(
                f"{level!r} is not a level: choose from {', '.join(LEVELS)}"
            )
    if len(levels) != len(SEATS):
        raise argparse.ArgumentTypeError(
            f"three levels are needed, such as hard,medium,easy, not {len(levels)}"
        )
    return levels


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


def _path(text: str) -> Path:
    if not text:
        raise argparse.ArgumentTypeError("the path is empty")
    return Path(text)
