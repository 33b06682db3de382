"""Saving and finding runs. Every list is read through an index, so none slows down with use."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date
from enum import StrEnum, auto

from game.caravan.effects.events import Source
from game.caravan.moves import Act
from game.caravan.roads import ROADS
from game.caravan.run import Phase, Run
from game.storage.caravans.kinds import MET, OUTCOME, RUN, TRY
from game.storage.caravans.migration import migrate
from game.storage.caravans.old_runs import OLD_RUN, OldRun
from game.storage.caravans.saved_run import Outcome, SavedRun, new_key
from game.storage.caravans.spared import Spared
from game.storage.database.documents import Documents

HIGH_SCORES = 10
_DRAWS = 20


class Reached(StrEnum):
    """How far a daily caravan's first try came. Each is also the label of those that did."""

    TRIED = auto()
    PLAYED = auto()
    WON = auto()


class CaravanStore:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._runs = Spared(documents, RUN, OUTCOME)
        self._old_runs = Spared(documents, OLD_RUN, OLD_RUN)
        documents.migrate("caravan takings", self._migrate)
        self._check_for_repeats()

    def begin(self, run: Run, day: date | None = None) -> SavedRun:
        """It ends no other run."""
        is_repeat = self._has_played(run.number)
        is_unchecked = self._documents.is_blind and not is_repeat
        return self.save(SavedRun(run, day, is_repeat, is_unchecked=is_unchecked))

    def unplayed_number(self, draw: Callable[[], int]) -> int:
        numbers = (draw() for _ in range(_DRAWS))
        return next((it for it in numbers if not self._has_played(it)), None) or draw()

    def save(self, saved: SavedRun) -> SavedRun:
        """Go on with what this returns: after a fork it has a new key, and does not count."""
        try_keys = dict(saved.try_keys)
        for attempt in saved.run.tries[:-1]:
            if attempt.serial not in try_keys:  # first, so that no kill can part a run from it
                try_keys[attempt.serial] = new_key()
                self._documents.put(TRY, try_keys[attempt.serial], attempt)
        saved = replace(
            self._checked(saved),
            saves={**saved.saves, saved.writer: saved.saves.get(saved.writer, 0) + 1},
            try_keys=try_keys,
            played_a_try_out=saved.outcome.played_a_try_out,
        )
        if saved.run.phase is not Phase.PLAYING:
            # Before the run, or a kill could leave a boss or a charm out of the collection.
            self._note_what_it_met(saved)
        saved = self._documents.put(RUN, saved.key, saved)
        # No spare until the run is on disk: it may yet turn out to be a fork.
        if saved.run.phase is not Phase.PLAYING and not self._documents.has_unsaved:
            self._runs.keep_spare(saved.key, saved)
        return saved

    def end(self, saved: SavedRun) -> SavedRun:
        """Where it stands now, which another window may have changed."""
        saved = self.latest(saved)
        return (
            saved if saved.run.is_over else self.save(replace(saved, run=saved.run.after(Act.END)))
        )

    def load(self, key: str) -> SavedRun | None:
        saved = self._runs.get(key)
        return saved and self._with_its_tries(saved)

    def latest(self, saved: SavedRun) -> SavedRun:
        """The same, unless another window has played on from it."""
        stored = self._runs.get(saved.key)
        is_ahead = stored and stored.follows(saved) and not saved.follows(stored)
        return self._with_its_tries(stored) if stored and is_ahead else saved

    def open_runs(self, daily: bool = False, limit: int = 1) -> list[Outcome]:
        """The latest first. Daily caravans stay open beside the player's own, and each other."""
        return self._runs.top("open/daily" if daily else "open", limit)

    def unfinished(self, daily: bool = False) -> SavedRun | None:
        return next((self.load(it.key) for it in self.open_runs(daily)), None)

    def last_begun(self) -> Outcome | None:
        """Open or not, but no daily caravan."""
        return self._first("own")

    def open_daily(self, day: date) -> SavedRun | None:
        return next((self.load(it.key) for it in self._runs.top(f"open/{day}", 1)), None)

    def ended_after(self, bookmark: int) -> list[tuple[int, SavedRun]]:
        """The next run to have ended, if there is one, with its own bookmark."""
        while found := self._documents.since(RUN, bookmark, 1):
            ((bookmark, saved),) = found
            if saved.run.is_over:
                return [(bookmark, self._with_its_tries(saved))]
        return []

    def outcomes(self) -> list[Outcome]:
        """Of every run, open or not, oldest first. This one does read them all."""
        return sorted(self._runs.every(), key=lambda it: it.started)

    def high_scores(self, road: int) -> tuple[Outcome, ...]:
        """Best first. Of equal scores, the earlier stands higher."""
        limit = HIGH_SCORES + 1
        while True:
            best = self._runs.top(f"score/{road}", limit)
            if len(best) < limit or not _may_tie(best[HIGH_SCORES - 1], best[-1]):
                return tuple(sorted(best, key=lambda it: (-it.score, it.started))[:HIGH_SCORES])
            limit *= 2

    def furthest(self, road: int) -> Outcome | None:
        """On the endless road."""
        return self._first(f"endless/{road}")

    def best_of(self, traveller: str) -> Outcome | None:
        """On the highest road that they have finished, or else with the most stops paid."""
        return self._first(f"traveller/{traveller}")

    def open_roads(self, leaving_out: str = "") -> tuple[int, ...]:
        finished: list[Outcome | OldRun] = [
            *self._runs.top("finished", 2),
            *self._old_runs.top("finished", 1),
        ]
        furthest = max((it.road for it in finished if it.key != leaving_out), default=0)
        return tuple(road for road in ROADS if road <= furthest + 1)

    def has_paid_a_stop(self) -> bool:
        return self._first("paid") is not None

    def met(self) -> frozenset[Source]:
        if (met := self._documents.get(MET, "all")) is not None:
            return met
        met = frozenset[Source]().union(*(it.met for it in self._runs.every()))
        return self._documents.put(MET, "all", met) if met and not self._documents.is_blind else met

    def first_try(self, day: date) -> Outcome | OldRun | None:
        """At that day's caravan, once it has ended or has reached the end of its road."""
        return next(iter(self._old_runs.top(f"day/{day}", 1)), None) or self._first(f"day/{day}")

    def days(self) -> dict[date, Reached]:
        return {
            date.fromordinal(int(ordinal)): reached
            for reached in Reached
            for runs in (self._old_runs, self._runs)
            for ordinal in runs.ranks(reached).values()
        }

    def old_runs(self, limit: int = HIGH_SCORES) -> list[OldRun]:
        """Best first, and those that did not count last."""
        return self._old_runs.top("score", limit)

    def every_old_run(self) -> list[OldRun]:
        return sorted(self._old_runs.every(), key=lambda it: it.started)

    def _first(self, label: str) -> Outcome | None:
        return next(iter(self._runs.top(label, 1)), None)

    def _note_what_it_met(self, saved: SavedRun) -> None:
        if not (met := saved.outcome.met) <= (self._documents.get(MET, "all") or frozenset()):
            self._documents.put(MET, "all", met | self.met())

    def _with_its_tries(self, saved: SavedRun) -> SavedRun:
        found = (self._documents.get(TRY, key) for _, key in sorted(saved.try_keys.items()))
        return replace(
            saved, run=replace(saved.run, tries=(*filter(None, found), *saved.run.tries))
        )

    def _has_played(self, number: int, leaving_out: str = "") -> bool:
        earliest = self._first(f"number/{number}")
        is_played = earliest is not None and earliest.key != leaving_out
        return is_played or bool(self._old_runs.top(f"number/{number}", 1))

    def _checked(self, saved: SavedRun) -> SavedRun:
        if not saved.is_unchecked:
            return saved
        is_repeat = self._has_played(saved.run.number, leaving_out=saved.key)
        return replace(saved, is_repeat=is_repeat, is_unchecked=self._documents.is_blind)

    def _check_for_repeats(self) -> None:
        """It counts as no save, so a window that is playing the run can go on with it."""
        for key in self._documents.ranks(OUTCOME, "unchecked"):
            if (saved := self._runs.get(key)) and not (saved := self._checked(saved)).is_unchecked:
                self._documents.put(RUN, key, saved)

    def _migrate(self) -> None:
        ended, open_ = migrate(self._documents)
        for old in ended:
            self._old_runs.keep_spare(old.key, self._documents.put(OLD_RUN, old.key, old))
        for saved in open_:
            self._runs.keep_spare(saved.key, self._documents.put(RUN, saved.key, saved))
            self._note_what_it_met(saved)


def _may_tie(one: Outcome, other: Outcome) -> bool:
    return OUTCOME.labels(one)[f"score/{one.road}"] == OUTCOME.labels(other)[f"score/{other.road}"]
