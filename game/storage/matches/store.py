"""The stored matches: saved after every card, resumed, and listed."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from game.notices import Notice, Notify, Trouble
from game.rules.record import RecordError
from game.storage.database.connection import Database
from game.storage.database.documents import Documents
from game.storage.database.entry import MatchEntry
from game.storage.database.kinds import Kind, first
from game.storage.database.rows import next_match_revision, put_match
from game.storage.database.schema import IS_OPEN
from game.storage.matches.saved_match import SavedMatch, Summary, new_key

_SEEN = Kind[bool]("seen", bool, merge=first)  # by a number seen outside the stored matches
_Row = tuple[int, bytes | None]  # a rowid, and what its entry column holds


class MatchStore:
    """No method raises or waits. What cannot be written now is kept, and written when it can."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self.database = Database(folder, notify, partial(_back_up_before_migrating, folder))
        self.documents = Documents(self.database, notify)
        self._notify = notify
        self._writer = new_key()
        self._waiting: dict[str, MatchEntry] = {}  # by key; the one played last comes last
        # What could not be looked up while the database could not be read, by number.
        self._maybe_seen: set[int] = set()
        self._to_reveal: set[int] = set()
        self._replays: set[str] = set()  # the keys of those that turned out to have been seen
        self._forks: dict[tuple[str, int], str] = {}  # from a key and revision to its fork's key
        self._damaged: set[_Row] = set()  # those that the player has been told of

    @property
    def has_unsaved(self) -> bool:
        return bool(self._waiting) or self.documents.has_unsaved or self.database.has_unsaved

    def save(self, saved_match: SavedMatch) -> SavedMatch:
        """Gives the match to go on with: the same one, or its fork under a new key."""
        self._keep(saved_match)
        return self._forked(saved_match)

    def abandon(self, saved_match: SavedMatch) -> None:
        """Continue no longer offers it. It stays in the history."""
        self._keep(saved_match, abandoned=saved_match.match.winner is None)

    def concede(self, saved_match: SavedMatch) -> None:
        """Abandon it, as a loss."""
        is_on = saved_match.match.winner is None
        self._keep(saved_match, abandoned=is_on, conceded=is_on)

    def retry(self) -> bool:
        """Write what is waiting. True if what could not be read now can."""
        can_read_again = self.database.retry()
        self._flush()
        while self._to_reveal and not self.database.is_blind:
            self.reveal(self._to_reveal.pop())
        self.documents.flush()
        return can_read_again

    @contextmanager
    def copy(self) -> Iterator[tuple[sqlite3.Connection, bool]]:
        """A database in memory with all that is unsaved too, and whether it has all the rest."""
        with self.database.copy() as (copy, is_whole):
            self._write_waiting(copy)
            self.documents.write_unsaved(copy, is_whole)
            yield copy, is_whole

    def forget(self) -> None:
        """The database has been replaced by a backup."""
        self._waiting, self._forks, self._to_reveal = {}, {}, set()
        self.documents.forget()

    def unfinished(self, daily: bool | None = None) -> SavedMatch | None:
        """The open match that was played last: a daily one, an ordinary one, or either."""
        fitting = (it for it in self._open_entries() if daily in (None, it.summary.daily))
        return next((entry.saved_match for entry in fitting), None)

    def seems_unfinished(self) -> bool:
        """A quick look, which does not replay the match, and so may count a damaged one."""
        return any(entry.summary.is_open for entry in self._waiting.values()) or bool(
            self.database.read(f"SELECT 1 FROM matches WHERE {IS_OPEN} LIMIT 1", ())
        )

    def load(self, key: str) -> SavedMatch | None:
        if key in self._waiting:
            return self._waiting[key].saved_match
        find = partial(self._entries, "WHERE key = ?", (key,), replayed=True)
        if not (entries := find()):
            self.database.check()  # keys come from the history, so an index may have lost this one
            entries = find()
        return entries[0].saved_match if entries and entries[0] else None

    def numbered(self, number: int) -> list[Summary]:
        """Every try at these cards, the first one first."""
        clause = "WHERE number = ? ORDER BY place"
        return [it for it in self._summaries(clause, (str(number),)) if it.seed == number]

    def dailies(self) -> list[Summary]:
        """Oldest first. Their numbers are dates, which the index can pick out."""
        clause = "WHERE number BETWEEN '20200101' AND '20991231' ORDER BY number, place"
        return [summary for summary in self._summaries(clause, ()) if summary.daily]

    def has_seen(self, number: int) -> bool:
        """Whether a match with this number would be a replay.

        If that cannot be told now, it is asked again when the match is first written.
        """
        is_seen = bool(
            self.database.read("SELECT 1 FROM matches WHERE number = ? LIMIT 1", (str(number),))
            or any(entry.summary.seed == number for entry in self._waiting.values())
            or self.documents.get(_SEEN, str(number))
        )
        if not is_seen and self.database.is_blind:
            self._maybe_seen.add(number)
        return is_seen

    def may_be_a_replay(self, saved_match: SavedMatch) -> bool:
        """Of a match that was begun while the earlier ones could not be read."""
        is_unchecked = saved_match.match.seed in self._maybe_seen
        return saved_match.key in self._replays or (
            is_unchecked and saved_match.key in self._waiting
        )

    def reveal(self, number: int) -> None:
        """These cards are being shown outside their match: from now on it is a replay."""
        if not self.has_seen(number):
            self.documents.put(_SEEN, str(number), True)
        for entry in list(self._open_entries()):
            if entry.summary.seed == number and not entry.summary.replay:
                self._keep(replace(entry.saved_match, replay=True))
        if self.database.is_blind:
            self._to_reveal.add(number)

    def count(self) -> int:
        rows = self.database.read("SELECT count(*) FROM matches")
        return rows[0][0] if rows else 0

    def page(self, offset: int, limit: int) -> list[Summary]:
        """Newest first."""
        clause = "ORDER BY place DESC, rowid DESC LIMIT ? OFFSET ?"
        entries = self._entries(clause, (limit, offset), replayed=False)
        return [entry.summary for entry in entries if entry]

    def close(self) -> None:
        self.database.wait_longer_for_locks()
        self.retry()
        self.database.close()

    def _summaries(self, clause: str, values: Sequence[object]) -> list[Summary]:
        """Those that the clause picks, and all that are waiting to be written."""
        stored = self._entries(clause, values, replayed=False)
        entries = {entry.summary.key: entry for entry in stored if entry} | self._waiting
        return [entry.summary for entry in entries.values()]

    def _open_entries(self) -> Iterator[MatchEntry]:
        """The one that was played last comes first."""
        yield from (entry for entry in reversed(self._waiting.values()) if entry.summary.is_open)
        for passed in count():
            clause = f"WHERE {IS_OPEN} ORDER BY revision DESC LIMIT 1 OFFSET ?"
            entries = self._entries(clause, (passed,), replayed=True)
            if not entries:
                break
            entry = entries[0]
            if entry and entry.summary.is_open and entry.summary.key not in self._waiting:
                yield entry

    def _keep(
        self, saved_match: SavedMatch, abandoned: bool = False, conceded: bool = False
    ) -> None:
        saved_match = self._forked(saved_match)
        self._waiting.pop(saved_match.key, None)
        self._waiting[saved_match.key] = MatchEntry.of(saved_match, abandoned, conceded)
        self._flush()

    def _flush(self) -> None:
        forks = self.database.write(self._write_waiting) if self._waiting else None
        if forks is not None:
            self._waiting.clear()
            self._forks.update(forks)
            if forks:
                self._notify(Notice(Trouble.MATCH_FORKED))

    def _forked(self, saved_match: SavedMatch) -> SavedMatch:
        while key := self._forks.get((saved_match.key, saved_match.revision)):
            saved_match = replace(saved_match, key=key, replay=True, staked=False)
        if saved_match.key in self._replays:
            return replace(saved_match, replay=True, staked=False)
        return saved_match

    def _write_waiting(self, connection: sqlite3.Connection) -> dict[tuple[str, int], str]:
        forks = {}
        for key, entry in self._waiting.items():
            if not self._write(connection, entry):
                forks[key, entry.revision] = fork = new_key()
                self._write(connection, _as_fork(entry, fork))
        return forks

    def _write(self, connection: sqlite3.Connection, entry: MatchEntry) -> bool:
        """False, with nothing written, if that would overwrite another window's cards."""
        ours, stored = connection.execute(
            "SELECT writer = ?, CAST(entry AS BLOB) FROM matches WHERE key = ?",
            (self._writer, entry.summary.key),
        ).fetchone() or (True, None)
        before = MatchEntry.parse(stored)
        if before is None and self._turns_out_seen(connection, entry.summary):
            self._replays.add(entry.summary.key)
            entry = entry.replayed()
        if before is not None:
            if before.summary.replay:  # another window may have shown the cards meanwhile
                entry = replace(entry, summary=replace(entry.summary, replay=True))
            if (before.summary, before.record) == (entry.summary, entry.record):
                return True
            if not ours and before.revision != entry.revision:  # another window has gone on
                if entry.summary.abandoned and before.holds(entry):
                    return True
                if not entry.holds(before):
                    return False
        revision = max(next_match_revision(connection), before.revision + 1 if before else 0)
        put_match(connection, replace(entry, revision=revision), self._writer)
        return True

    def _turns_out_seen(self, connection: sqlite3.Connection, summary: Summary) -> bool:
        query = """SELECT 1 FROM matches WHERE number = ?1
            UNION ALL SELECT 1 FROM documents WHERE kind = ?2 AND key = ?1"""
        return summary.seed in self._maybe_seen and bool(
            connection.execute(query, (str(summary.seed), _SEEN.name)).fetchall()
        )

    def _entries(
        self, clause: str, values: Sequence[object], replayed: bool
    ) -> list[MatchEntry | None]:
        """None stands for a damaged match that cannot be set aside for now."""
        query = f"SELECT rowid, CAST(entry AS BLOB) FROM matches {clause}"
        while True:
            rows: list[_Row] = self.database.read(query, values)
            entries = [_intact(stored, replayed) for _, stored in rows]
            damaged = [row for row, entry in zip(rows, entries, strict=True) if entry is None]
            if not damaged or not self._set_aside(damaged):
                return entries

    def _set_aside(self, rows: list[_Row]) -> bool:
        """Move damaged matches to a table of their own. True if any has moved."""

        def move(connection: sqlite3.Connection) -> int:
            # The bytes are compared too, because a salvage numbers the rows afresh.
            source = "FROM matches WHERE rowid = ? AND CAST(entry AS BLOB) IS ?"
            connection.executemany(f"INSERT INTO damaged SELECT key, entry {source}", rows)
            return connection.executemany(f"DELETE {source}", rows).rowcount

        if not self._damaged.issuperset(rows):
            self._damaged.update(rows)
            self.database.may_have_lost = True
            self._notify(Notice(Trouble.MATCH_DAMAGED))
        return bool(self.database.write(move))


def _back_up_before_migrating(folder: Path) -> None:
    from game.storage.backups.shelf import BackupKind, back_up  # most starts do without it

    back_up(folder, BackupKind.BEFORE_UPGRADE)


def _as_fork(entry: MatchEntry, key: str) -> MatchEntry:
    """A second way to play the same cards is a replay. The streak rides on the first way."""
    return replace(entry, summary=replace(entry.summary, key=key, replay=True, staked=False))


def _intact(stored: bytes | None, replayed: bool) -> MatchEntry | None:
    entry = MatchEntry.parse(stored)
    try:
        return entry if entry and (not replayed or entry.saved_match) else None
    except RecordError:
        return None
