"""A stretch of play in each mode, as steps on a store, and what it has earned.

A step that a kill cuts short is taken again, as a player would.
"""

from dataclasses import replace
from datetime import date
from functools import cache, partial
from unittest.mock import patch

from game.bots.opponents import pair_at
from game.caravan.moves import Act
from game.caravan.run import Phase, Run
from game.feats.definitions import FEATS
from game.feats.progress import FeatProgress
from game.puzzles.book import read_book
from game.puzzles.ladder import PuzzleResult
from game.puzzles.mistakes import Reminder
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.matches.accuracies import Accuracy, accuracy_of, save_accuracy
from game.storage.matches.saved_match import SavedMatch
from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore
from tests.rules.talk import finished
from tests.storage.format_2 import SHOWN
from tools.harness.made_up_mistakes import caught_knave
from tools.harness.made_up_runs import made_up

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
    """The third road is finished, and the number of an earlier run is played again."""
    arrived = made_up(Phase.ARRIVED, road=3)
    arrived = replace(arrived, tries=arrived.tries[-2:])
    held = {}

    def begin(number, key, store):
        caravans = CaravanStore(store.documents)
        with patch("game.storage.caravans.store.SavedRun", partial(SavedRun, key=key, started=2e9)):
            held[key] = caravans.load(key) or caravans.begin(Run.new(number, 3))

    def go_to(run, key, store):
        caravans = CaravanStore(store.documents)
        saved = caravans.latest(held[key])
        held[key] = caravans.save(replace(saved, run=replace(run, number=saved.run.number)))

    return [
        partial(begin, 7, "first"),
        partial(go_to, arrived, "first"),
        partial(go_to, arrived.after(Act.END), "first"),
        lambda store: FeatProgress(store).count_caravan(held["first"]),
        partial(begin, SHOWN["caravans"][-1]["number"], "repeat"),
        partial(go_to, replace(arrived, road=4, tries=arrived.tries[-1:]), "repeat"),
    ]


def caravans_of(store):
    caravans = CaravanStore(store.documents)
    runs = {it.key: (it, caravans.load(it.key).run) for it in caravans.outcomes()}
    lists = caravans.high_scores(3), caravans.open_roads(), caravans.days(), caravans.met()
    return runs, caravans.old_runs(), lists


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
