"""The player's progress in each feat. It only grows, so counting a game twice does no harm."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass, replace
from itertools import islice
from typing import Any

from game.feats.definitions import FEAT, FEATS, Feat, Prize, feat_for
from game.feats.marks import Career
from game.rules import Round
from game.rules.seats import PLAYER
from game.storage.caravans.migration import rescaled_marks
from game.storage.caravans.old_runs import OldRun
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore
from game.storage.database.kinds import Kind
from game.storage.matches.saved_match import Category, SavedMatch
from game.storage.matches.statistics import Bookmark, own_matches_after
from game.storage.matches.store import MatchStore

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


@dataclass(frozen=True, slots=True)
class _Count:
    """The marks, and how far the stored games have been counted into them.

    They are one document, so that whatever loses the marks also has the games counted again.
    """

    marks: dict[str, int]
    matches: Bookmark | None = None
    caravans: int = 0
    has_old_runs: bool = False  # whether those of the old Caravan are in it


def _parse_marks(stored: Any) -> dict[str, int]:
    return {key: int(mark) for key, mark in dict(stored).items()}


def _best_marks(stored: dict[str, int], ours: dict[str, int]) -> dict[str, int]:
    return {key: max(stored.get(key, 0), ours.get(key, 0)) for key in stored | ours}


def _parse_count(stored: Any) -> _Count:
    matches = None if stored["matches"] is None else Bookmark.parse(*stored["matches"])
    caravans = int(stored["caravans"]), bool(stored["has_old_runs"])
    return _Count(_parse_marks(stored["marks"]), matches, *caravans)


def _further(stored: _Count, ours: _Count) -> _Count:
    matches = max(filter(None, (stored.matches, ours.matches)), default=None)
    caravans = max(stored.caravans, ours.caravans), stored.has_old_runs or ours.has_old_runs
    return _Count(_best_marks(stored.marks, ours.marks), matches, *caravans)


# The marks are stored twice, since some were earned under rules that no longer hold.
_MARKS = Kind("feats", _parse_marks, merge=_best_marks, upgrades=(rescaled_marks,))
_COUNT = Kind("feats_count", _parse_count, asdict, merge=_further)


class FeatProgress:
    """Each `count_` method gives the feats that moved: those just earned, then the nearest."""

    def __init__(self, store: MatchStore) -> None:
        self._store = store
        self._caravans = CaravanStore(store.documents)
        self._marks: dict[str, int] = {}
        self.refresh()

    def refresh(self) -> None:
        """Another page or another window may have raised some marks."""
        stored = _best_marks(self._store.documents.get(_MARKS, "marks") or {}, self._count().marks)
        self._marks = _best_marks(stored, self._marks)

    def progress(self, feat: Feat) -> FeatMark:
        return FeatMark(feat, min(self._marks.get(feat.key, 0), feat.goal))

    @property
    def earned(self) -> int:
        return len(self.earned_keys)

    @property
    def earned_keys(self) -> frozenset[str]:
        return frozenset(feat.key for feat in FEATS if self.progress(feat).is_earned)

    def is_open(self, prize: Prize) -> bool:
        feat = feat_for(prize)
        return feat is None or self.progress(feat).is_earned

    def count_match(self, saved_match: SavedMatch) -> list[FeatMark]:
        """One that has just ended."""
        if saved_match.category is not Category.OWN or self._store.may_be_a_replay(saved_match):
            return []
        with self._store.documents.together():  # or a kill could leave it passed, but not counted
            self._count_earlier_games(leaving_out=saved_match.key)
            has_won = saved_match.match.winner == PLAYER  # nothing else adds to the career's marks
            career = self._of_career() if has_won else ()
            return self._news(self._raise([*_of_match(saved_match), *career]))

    def count_caravan(self, saved: SavedRun) -> list[FeatMark]:
        """One that has just ended."""
        with self._store.documents.together():
            self._count_earlier_games(leaving_out=saved.key)
            return self._news(self._raise(_of_caravan(saved)))

    def catch_up(self) -> Iterator[list[FeatMark]]:
        """Count all that is stored and was never counted, one game a step.

        Those are games that ended in a quit, or all of them if the count was lost.
        """
        yield self._raise(self._of_career())
        yield from self._catch_up_on_old_runs()
        yield from self._catch_up_on_caravans()
        yield from self._catch_up_on_matches()

    def _news(self, moved: list[FeatMark]) -> list[FeatMark]:
        """While the old marks cannot be read, there is no telling what is new."""
        return [] if self._store.documents.is_blind else moved

    def _count_earlier_games(self, leaving_out: str) -> None:
        """So that a game does not claim what older ones earned. A few, as the player waits."""
        if self._count().matches is None:
            self._raise(self._of_career(leaving_out))
        list(islice(self._catch_up_on_matches(leaving_out), _BATCH + 1))
        list(islice(self._catch_up_on_caravans(leaving_out), _BATCH // 5))

    def _catch_up_on_old_runs(self) -> Iterator[list[FeatMark]]:
        if not self._count().has_old_runs and (old_runs := self._caravans.every_old_run()):
            for old in old_runs:
                yield self._raise(_of_old_run(old))
            if not self._store.documents.is_blind:
                self._keep(_Count(self._marks, has_old_runs=True))

    def _catch_up_on_caravans(self, leaving_out: str = "") -> Iterator[list[FeatMark]]:
        caravans, bookmark = self._caravans, self._count().caravans
        while not self._store.documents.is_blind and (ended := caravans.ended_after(bookmark)):
            ((bookmark, saved),) = ended
            moved = [] if saved.key == leaving_out else self._raise(_of_caravan(saved))
            self._keep(_Count(self._marks, caravans=bookmark))
            yield moved

    def _catch_up_on_matches(self, leaving_out: str = "") -> Iterator[list[FeatMark]]:
        bookmark = self._count().matches
        while batch := own_matches_after(self._store, bookmark, _BATCH):
            for _, key in batch:
                saved_match = None if key == leaving_out else self._store.load(key)
                if self._store.documents.is_blind:
                    return
                yield self._raise(_of_match(saved_match)) if saved_match else []
            if bookmark == batch[-1][0]:  # only a damaged index gives the same matches again
                return
            bookmark = batch[-1][0]
            self._keep(_Count(self._marks, matches=bookmark))

    def _count(self) -> _Count:
        return self._store.documents.get(_COUNT, "count") or _Count({})

    def _keep(self, count: _Count) -> None:
        with self._store.documents.together():
            self._store.documents.put(_MARKS, "marks", dict(count.marks))
            self._store.documents.put(_COUNT, "count", replace(count, marks=dict(count.marks)))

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
            self._keep(_Count(self._marks))
        return sorted(moved.values(), key=lambda it: (-it.share, it.feat.prize is None))


def _of_match(saved_match: SavedMatch) -> _Marks:
    yield from _of_rounds(it for it in saved_match.match.rounds if it.is_over)
    yield from ((feat, measure(saved_match)) for feat in FEATS if (measure := feat.measure.match))


def _of_caravan(saved: SavedRun) -> _Marks:
    if saved.counts:
        run = saved.run
        yield from ((feat, measure(run)) for feat in FEATS if (measure := feat.measure.caravan))
        yield from _of_rounds(it.round for it in run.tries if it.is_paid or it.round.is_over)


def _of_old_run(old: OldRun) -> _Marks:
    if old.counts:
        yield from ((FEAT[key], mark) for key, mark in old.marks.items())
        yield from _of_rounds(round_ for it in old.tries if (round_ := it.round).is_over)


def _of_rounds(rounds: Iterable[Round]) -> _Marks:
    for round_ in rounds:
        yield from ((feat, measure(round_)) for feat in FEATS if (measure := feat.measure.round))
