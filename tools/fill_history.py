"""Fill a data folder with finished matches, to try the history and statistics at scale.

python -m tools.fill_history FOLDER --matches 10000
"""

import argparse
import time
from contextlib import closing
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from game.bots import LEVELS, create_bot
from game.bots.opponents import pair_at
from game.rules import Match
from game.storage.database.entry import Document, Entry
from game.storage.database.files import DATABASE_NAME, open_to_write
from game.storage.database.rows import put_document, put_match
from game.storage.matches.accuracies import ACCURACY_KIND, Accuracy, serialise_accuracy
from game.storage.matches.saved_match import SavedMatch, new_key

_DIFFERENT_MATCHES = 11
_FIRST_NUMBER = 100_000_000  # beyond those that are drawn, and the daily ones
_HOUR = 3600


@lru_cache(maxsize=256)
def played_out(match: Match) -> Match:
    """With `medium` in every seat."""
    bot = create_bot("medium")
    while match.winner is None:
        if match.round.is_over:
            match = match.next_round()
        match = match.play(bot.choose(match.view(match.round.to_play)))
    return match


def fill_history(
    folder: Path, matches: int, levels: tuple[str, ...] = LEVELS, reviewed: bool = False
) -> None:
    """A few real matches, repeated an hour apart under new numbers. One in seven is assisted."""
    played = [played_out(Match.new(seed)) for seed in range(min(matches, _DIFFERENT_MATCHES))]
    entries = [Entry.of(SavedMatch(match, pair_at(level))) for match in played for level in levels]
    first = time.time() - matches * _HOUR
    with closing(open_to_write(folder / DATABASE_NAME, timeout=5)) as connection, connection:
        connection.execute("BEGIN")
        for number in range(matches):
            entry = entries[number % len(entries)]
            summary = replace(
                entry.summary,
                key=new_key(),
                seed=_FIRST_NUMBER + number,
                started=first + number * _HOUR,
                assisted=number % 7 == 6,
            )
            record = entry.record.replace(
                f'"seed": {entry.summary.seed}', f'"seed": {summary.seed}'
            )
            put_match(connection, Entry(1, summary, record), writer="")
            if reviewed:
                accuracy = serialise_accuracy(
                    Accuracy(80 + number % 20, number % 13 - 8, summary.rounds)
                )
                put_document(connection, Document.of(ACCURACY_KIND, summary.key, accuracy))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--reviewed", action="store_true", help="give each a made-up accuracy")
    arguments = parser.parse_args()
    fill_history(arguments.folder, arguments.matches, reviewed=arguments.reviewed)


if __name__ == "__main__":
    main()
