"""Fill a data folder with finished matches and caravans, to try the pages that list them at scale.

python -m tools.fill_history FOLDER --matches 10000 --caravans 3000
"""

import argparse
import time
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta
from functools import lru_cache
from pathlib import Path

from game.bots import LEVELS, create_bot
from game.bots.opponents import pair_at
from game.caravan.content.travellers import TRAVELLERS
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.play.match.numbers import daily_number
from game.rules import Match
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.database.entry import Document, MatchEntry
from game.storage.database.files import DATABASE_NAME, open_to_write
from game.storage.database.rows import put_document, put_match
from game.storage.matches.accuracies import ACCURACY_KIND, Accuracy, serialise_accuracy
from game.storage.matches.saved_match import SavedMatch, new_key
from game.storage.matches.store import MatchStore
from tools.harness.made_up_runs import made_up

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
    entries = [
        MatchEntry.of(SavedMatch(match, pair_at(level))) for match in played for level in levels
    ]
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
            put_match(connection, MatchEntry(1, summary, record), writer="")
            if reviewed:
                accuracy = serialise_accuracy(
                    Accuracy(80 + number % 20, number % 13 - 8, summary.rounds)
                )
                put_document(connection, Document.of(ACCURACY_KIND, summary.key, accuracy))


def fill_caravans(folder: Path, caravans: int) -> None:
    """A few real runs, repeated under new numbers and scores. One in three is a daily caravan."""
    played = [
        made_up(Phase.ARRIVED, road=1 + n % 3, traveller=traveller).after(Act.END)
        if n % 2
        else made_up(Phase.OVER, 3 + n, road=1 + n % 3, traveller=traveller)
        for n, traveller in zip(range(caravans), TRAVELLERS, strict=False)
    ]
    first = time.time() - caravans * _HOUR
    with closing(MatchStore(folder, print)) as store:
        runs = CaravanStore(store.documents)
        try_keys: list[Mapping[int, str]] = [{}] * len(played)
        for n in range(caravans):
            run, kind = played[n % len(played)], n % len(played)
            day = date.today() - timedelta(n // 3 + 1) if n % 3 == 0 else None
            number = daily_number(day) if day else _FIRST_NUMBER + n
            run = replace(run, number=number, score=run.score + n * 7919 % 10_000)
            saved = SavedRun(run, day, started=first + n * _HOUR, try_keys=try_keys[kind])
            try_keys[kind] = runs.save(saved).try_keys  # the copies share their earlier tries


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--matches", type=int, default=10_000)
    parser.add_argument("--caravans", type=int, default=0)
    parser.add_argument("--reviewed", action="store_true", help="give each a made-up accuracy")
    arguments = parser.parse_args()
    fill_history(arguments.folder, arguments.matches, reviewed=arguments.reviewed)
    fill_caravans(arguments.folder, arguments.caravans)


if __name__ == "__main__":
    main()
