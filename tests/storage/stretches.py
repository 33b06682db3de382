"""A stretch of play in each mode, as steps on a store, and what it has earned.

A step that a kill cuts short is taken again, as a player would.
"""

from dataclasses import replace
from datetime import date
from functools import cache

from game.bots.opponents import pair_at
from game.caravan.journey import Journey
from game.caravan.run import Run
from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress
from game.puzzles.book import read_book
from game.puzzles.ladder import PuzzleResult
from game.puzzles.mistakes import Reminder
from game.storage.caravans import CaravanStore
from game.storage.matches.accuracies import Accuracy, accuracy_of, save_accuracy
from game.storage.matches.saved_match import SavedMatch
from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore
from tests.caravan import travel
from tests.rules.talk import finished
from tests.storage.format_2 import SHOWN
from tools.harness.made_up_mistakes import caught_knave

TODAY = date.fromisoformat(SHOWN["today"])


def match_stretch(level, number):
    """A win, which is a replay if the number has been played."""
    won = replace(next(it for it in map(finished, range(12)) if it.winner == 0), seed=number)
    held = []

    def begin(store):
        new = SavedMatch(won.rewind(0, 3), pair_at(level), key=f"{number:032}")
        held[:] = [store.save(replace(new, replay=store.has_seen(number)))]

    def win(store):
        held[:] = [store.save(replace(held[0], match=won))]

    return [begin, win, lambda store: FeatProgress(store).count_match(held[0])]


def caravan_stretch():
    run = travel.finished(number=7, road=3)
    ended = Journey(run, key="c" * 32, started=2e9)
    halfway = replace(ended, run=Run.replay(7, 3, run.log[:60]))

    def end(store):
        caravans = CaravanStore(store.documents)
        if not caravans.load(ended.key):
            caravans.save(ended)

    return [
        lambda store: CaravanStore(store.documents).save(halfway),
        end,
        lambda store: FeatProgress(store).count_caravan(ended),
    ]


def caravans_of(store):
    caravans = CaravanStore(store.documents)
    return caravans.outcomes(), caravans.unfinished(), caravans.unfinished(daily=True)


def puzzle_stretch():
    book = read_book()
    return [
        lambda store: PuzzleStore(store.documents).note(
            book.daily(TODAY), PuzzleResult.FAILED, TODAY, is_daily=True
        ),
        lambda store: PuzzleStore(store.documents).note(
            book.listings[40], PuzzleResult.SOLVED, TODAY
        ),
    ]


def review_stretch():
    """A mistake is found, put right, and found again in a second review."""
    mistake = caught_knave(-1)

    def solve(store):
        mistakes = MistakeStore(store)
        mistakes.first_due(date.max)
        mistakes.remind(Reminder.first(mistake, TODAY).solved())

    def note(store):
        MistakeStore(store).add(mistake, TODAY)

    return [
        note,
        solve,
        note,
        lambda store: save_accuracy(store, "0" * 32, Accuracy(90, 1, 4)),
        lambda store: store.reveal(SHOWN["matches"][-1]["seed"]),
    ]


@cache
def every_stretch():
    return (
        *match_stretch("hard", 900_001),
        *match_stretch("expert", SHOWN["matches"][0]["seed"]),
        *caravan_stretch(),
        *puzzle_stretch(),
        *review_stretch(),
        lambda store: list(FeatProgress(store).catch_up()),
    )


def progress_of(store):
    feats, puzzles = FeatProgress(store), PuzzleStore(store.documents)
    list(feats.catch_up())
    return {
        "matches": [(it.key, it.totals, it.winner, it.category) for it in store.page(0, 99)],
        "feats": {feat.key: feats.progress(feat).mark for feat in FEATS},
        "caravans": caravans_of(store),
        "puzzles": (puzzles.ladder(), puzzles.dailies()),
        "mistakes": {*MistakeStore(store).reminders()},
        "accuracy": accuracy_of(store, "0" * 32),
    }
