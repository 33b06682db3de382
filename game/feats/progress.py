"""The player's progress in each feat. It only grows, so counting a game twice does no harm."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any

from game.caravan.journey import Journey
from game.feats.definitions import FEATS, Feat, Prize, feat_for
from game.feats.marks import Career
from game.rules import Round
from game.rules.seats import PLAYER
from game.storage.caravans import CaravanStore
from game.storage.matches.saved_match import Category, SavedMatch
from game.storage.matches.statistics import Bookmark, own_matches_after
from game.storage.matches.store import MatchStore

# The kinds of document.
_KIND = "feats"
_COUNTED_RUNS = "feats_caravan"
_BATCH = 50  # matches between two bookmarks

_Marks = Iterator[tuple[Feat, int]]


@dataclass(frozen=True, slots=True)
class FeatMark:
    feat: Feat
    mark: int  # up to the goal

    @property
    def is_earned(self) -> bool:
        return self.mark >= self.feat.goal

    @property
    def share(self) -> float:
        return self.mark / self.feat.goal


class FeatProgress:
    """Each `count_` method gives the feats that moved: those just earned, then the nearest."""

    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._marks = self._stored_marks()

    def refresh(self) -> None:
        """Another page or another window may have raised some marks."""
        for key, mark in self._stored_marks().items():
            self._marks[key] = max(mark, self._marks.get(key, 0))

    def progress(self, feat: Feat) -> FeatMark:
        return FeatMark(feat, min(self._marks.get(feat.key, 0), feat.goal))

    @property
    def earned(self) -> int:
        return sum(self.progress(feat).is_earned for feat in FEATS)

    def is_open(self, prize: Prize) -> bool:
        feat = feat_for(prize)
        return feat is None or self.progress(feat).is_earned

    def count_match(self, saved_match: SavedMatch) -> list[FeatMark]:
        """One that has just ended."""
        if saved_match.category is not Category.OWN:
            return []
        self._count_earlier_matches(leaving_out=saved_match.key)
        has_won = saved_match.match.winner == PLAYER  # nothing else adds to the career's marks
        career = self._of_career() if has_won else ()
        return self._raise([*_of_match(saved_match), *career])

    def count_caravan(self, journey: Journey) -> list[FeatMark]:
        """One that has just ended."""
        self._count_earlier_matches()
        return self._raise(_of_caravan(journey))

    def catch_up(self) -> Iterator[list[FeatMark]]:
        """Count all that is stored and was never counted, one game a step.

        Those are the matches from before there were feats, and games that ended in a quit.
        """
        yield self._raise(self._of_career())
        yield from self._catch_up_on_caravans()
        yield from self._catch_up_on_matches()

    def _count_earlier_matches(self, leaving_out: str = "") -> None:
        """So that a game does not claim what older ones earned. One batch, as the player waits."""
        if self._bookmark() is None:
            self._raise(self._of_career(leaving_out))
        for _ in islice(self._catch_up_on_matches(leaving_out), _BATCH + 1):
            pass

    def _catch_up_on_caravans(self) -> Iterator[list[FeatMark]]:
        documents = self._store.documents
        caravans, counted = CaravanStore(documents), documents.every(_COUNTED_RUNS, bool)
        for outcome in caravans.outcomes():
            if outcome.key not in counted:
                journey = caravans.load(outcome.key)
                moved = self._raise(_of_caravan(journey)) if journey else []
                documents.put(_COUNTED_RUNS, outcome.key, True)
                yield moved

    def _catch_up_on_matches(self, leaving_out: str = "") -> Iterator[list[FeatMark]]:
        bookmark = self._bookmark()
        while batch := own_matches_after(self._store, bookmark, _BATCH):
            for _, key in batch:
                saved_match = None if key == leaving_out else self._store.load(key)
                yield self._raise(_of_match(saved_match)) if saved_match else []
            if bookmark == batch[-1][0]:  # only a damaged index gives the same matches again
                return
            bookmark = batch[-1][0]
            self._store.documents.put(_KIND, "bookmark", bookmark)

    def _bookmark(self) -> Bookmark | None:
        return self._store.documents.get(_KIND, "bookmark", lambda stored: Bookmark.parse(*stored))

    def _of_career(self, leaving_out: str = "") -> _Marks:
        career = Career(self._store, leaving_out)
        for feat in FEATS:
            if feat.measure.career and not self.progress(feat).is_earned:
                yield feat, feat.measure.career(career)

    def _raise(self, marks: Iterable[tuple[Feat, int]]) -> list[FeatMark]:
        moved = {}
        for feat, mark in marks:
            if min(mark, feat.goal) > self.progress(feat).mark:
                self._marks[feat.key] = mark
                moved[feat.key] = self.progress(feat)
        if moved:
            self.refresh()
            self._store.documents.put(_KIND, "marks", self._marks)
        return sorted(moved.values(), key=lambda it: (-it.share, it.feat.prize is None))

    def _stored_marks(self) -> dict[str, int]:
        marks = self._store.documents.get(_KIND, "marks", _parse_marks)
        return {} if marks is None else marks


def _parse_marks(stored: Any) -> dict[str, int]:
    return {key: int(mark) for key, mark in dict(stored).items()}


def _of_match(saved_match: SavedMatch) -> _Marks:
    yield from _of_rounds(saved_match.match.rounds)
    yield from ((feat, measure(saved_match)) for feat in FEATS if (measure := feat.measure.match))


def _of_caravan(journey: Journey) -> _Marks:
    if journey.outcome.counts:
        run = journey.run
        yield from ((feat, measure(run)) for feat in FEATS if (measure := feat.measure.caravan))
        yield from _of_rounds(attempt.round for attempt in run.tries)


def _of_rounds(rounds: Iterable[Round]) -> _Marks:
    for round_ in rounds:
        if round_.is_over:
            yield from (
                (feat, measure(round_)) for feat in FEATS if (measure := feat.measure.round)
            )
