"""Small JSON values by kind and key, kept beside the matches and with the same care."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, NamedTuple
from uuid import uuid4

from game.notices import Notice, Notify, Trouble
from game.storage.database.connection import Database
from game.storage.database.entry import Document
from game.storage.database.kinds import Kind, Value
from game.storage.database.rows import next_document_revision, put_document, set_document_aside

_MIGRATED = Kind("migrated", bool)  # its key is the migration's name
_ONE = "SELECT CAST(entry AS BLOB) FROM documents WHERE kind = ? AND key = ?"
_KEY_AND_ENTRY = "SELECT CAST(key AS BLOB), CAST(entry AS BLOB)"

_Name = tuple[str, str]  # of a kind, and a key


class _Change(NamedTuple):
    kind: Kind[Any]
    key: str
    value: Any  # None deletes

    @property
    def document(self) -> Document:
        kind, key, value = self
        if value is None:  # a row that was simply removed would come back in a salvage
            return Document.of(kind.name, key, None, kind.version)
        return Document.of(kind.name, key, kind.serialise(value), kind.version, kind.labels(value))


class _NewerError(Exception):
    """A newer Knaves wrote the document."""


class _DamagedError(Exception):
    """Its checksum fails, or its kind cannot parse it."""


class Documents:
    """No fault of the disk raises or waits. What cannot be written now is written when it can.

    A value meets the stored one, by its kind's rule, inside the transaction that writes it. So
    neither another window's work nor what could not be read at the time is overwritten.
    """

    def __init__(self, database: Database, notify: Notify) -> None:
        self._database = database
        self._notify = notify
        self._window = uuid4().hex[:8]  # in the keys of its forks
        self._waiting: dict[_Name, _Change] = {}  # the one that was put last comes last
        self._written: dict[_Name, _Change] = {}  # what became of each in the latest write
        self._known: set[_Name] = set()  # whose stored value this window has had in hand
        self._told: set[tuple[Trouble, str, str]] = set()
        self._is_gathering = self._owes_backup = False

    @property
    def is_blind(self) -> bool:
        """A read has failed, so finding nothing does not mean that nothing is there."""
        return self._database.is_blind

    @property
    def has_unsaved(self) -> bool:
        return any(change.kind is not _MIGRATED for change in self._waiting.values())

    def put(self, kind: Kind[Value], key: str, value: Value) -> Value:
        """Gives the value to go on with: this one, or what a merge or a fork has made of it."""
        change = self._keep(_Change(kind, key, value))
        kept: Value = self._written.get((kind.name, change.key), change).value
        return kept

    def delete(self, kind: Kind[Any], key: str) -> None:
        self._keep(_Change(kind, key, None))

    @contextmanager
    def together(self) -> Iterator[None]:
        """All that is put meanwhile is written in one transaction."""
        was_gathering, self._is_gathering = self._is_gathering, True
        try:
            yield
        finally:
            self._is_gathering = was_gathering
        self.flush()

    def get(self, kind: Kind[Value], key: str) -> Value | None:
        rows = self._database.read(_ONE, (kind.name, key))
        return self._current(kind, key, self._checked(kind, key, rows[0][0]) if rows else None)

    def every(self, kind: Kind[Value]) -> dict[str, Value]:
        """By key. The one that was written last comes last."""
        query = f"{_KEY_AND_ENTRY} FROM documents WHERE kind = ? ORDER BY revision"
        return self._all_current(kind, self._database.read(query, (kind.name,)))

    def keys(self, kind: Kind[Any]) -> set[str]:
        """Also of those that were deleted, but not of those that were set aside."""
        query = "SELECT CAST(key AS BLOB) FROM documents WHERE kind = ?"
        stored = {_text(key) for (key,) in self._database.read(query, (kind.name,))}
        return stored | {*self._waiting_keys(kind)}

    def top(self, kind: Kind[Value], label: str, limit: int) -> list[Value]:
        """Of those with this label, the highest in rank first."""
        query = f"""{_KEY_AND_ENTRY} FROM labels JOIN documents USING (kind, key)
            WHERE kind = ? AND label = ? ORDER BY rank DESC, key LIMIT ?"""
        enough = limit + len(self._waiting_keys(kind)) + 1  # some may have changed, or be damaged
        values = self._all_current(kind, self._database.read(query, (kind.name, label, enough)))
        ranks = _ranks(kind, label, values)
        return [values[key] for key in sorted(ranks, key=lambda key: (-ranks[key], key))[:limit]]

    def ranks(self, kind: Kind[Any], label: str) -> dict[str, float]:
        """Of all with this label, by key. It reads only an index."""
        query = """SELECT CAST(key AS BLOB), CAST(rank AS REAL) FROM labels
            WHERE kind = ? AND label = ?"""
        ranks = {_text(key): rank for key, rank in self._database.read(query, (kind.name, label))}
        unsaved = {key: self.get(kind, key) for key in self._waiting_keys(kind)}
        stored = {key: rank for key, rank in ranks.items() if key not in unsaved}
        return stored | _ranks(kind, label, unsaved)

    def since(self, kind: Kind[Value], revision: int, limit: int) -> list[tuple[int, Value]]:
        """The next that were written after that revision, each with its own. None is unsaved."""
        query = f"""{_KEY_AND_ENTRY}, CAST(revision AS INT) FROM documents
            WHERE kind = ? AND revision > ? ORDER BY revision LIMIT ?"""
        while rows := self._database.read(query, (kind.name, revision, limit)):
            values = ((at, self._checked(kind, _text(key), entry)) for key, entry, at in rows)
            found = [(at, value) for at, value in values if value is not None]
            if found or rows[-1][-1] <= revision:  # only a damaged index goes back
                return found
            revision = rows[-1][-1]
        return []

    def migrate(self, name: str, step: Callable[[], object]) -> bool:
        """Take the step once ever, after a backup. False if it must wait until all can be read."""
        if self.get(_MIGRATED, name):
            return True
        with self.together():
            before = dict(self._waiting)
            if not self.is_blind:
                step()
            if self.is_blind:
                self._waiting = before
                return False
            self._owes_backup |= self._waiting != before
            self.put(_MIGRATED, name, True)
        return True

    def flush(self) -> None:
        """Write what is waiting, if it can be written."""
        if not self._waiting or self._is_gathering:
            return
        if self._owes_backup and not self._database.back_up_before_migrating():
            return
        self._owes_backup = False
        if (written := self._database.write(self._write_waiting)) is not None:
            self._written = written
            self._known.update(name for name, change in written.items() if change.kind.merge)
            self._waiting.clear()

    def write_unsaved(self, copy: sqlite3.Connection, is_whole: bool) -> None:
        """Into a copy of the database, or else into an empty one.

        There, what never met the stored value gets revision 0, and so gives way to it later.
        """
        for name, change in tuple(self._waiting.items()):
            if is_whole or name in self._known or not change.kind.merge:
                self._write(copy, change)
            else:
                put_document(copy, change.document)

    def forget(self) -> None:
        """The database has been replaced by a backup."""
        self._waiting, self._known, self._owes_backup = {}, set(), False

    def _keep(self, change: _Change) -> _Change:
        if earlier := self._waiting.get((change.kind.name, change.key)):
            change = self._met(earlier.value, change)
        self._waiting.pop((change.kind.name, change.key), None)
        self._waiting[change.kind.name, change.key] = change
        self._written = {}
        self.flush()
        return change

    def _met(self, stored: object, change: _Change) -> _Change:
        """What is to be written, given the value that is there."""
        kind, key, ours = change
        if stored is None or ours is None or kind.merge is None:
            return change
        if (merged := kind.merge(stored, ours)) is not None:
            return _Change(kind, key, merged)
        self._tell(Trouble.DOCUMENT_FORKED, kind, key)
        # Always the same key, so that a caller who has not heard of the fork makes no more.
        key = f"{key}-{self._window}"
        return _Change(kind, key, kind.fork(ours, key))

    def _write_waiting(self, connection: sqlite3.Connection) -> dict[_Name, _Change]:
        return {name: self._write(connection, it) for name, it in self._waiting.items()}

    def _write(self, connection: sqlite3.Connection, change: _Change) -> _Change:
        kind, key, stored = change.kind, change.key, None
        if row := connection.execute(_ONE, (kind.name, key)).fetchone():
            try:
                document = _whole(kind, key, row[0])
                stored = _value(kind, document) if kind.merge else None
            except _NewerError:
                self._tell(Trouble.DOCUMENT_NEWER, kind)
                return change
            except _DamagedError:
                self._tell(Trouble.DOCUMENT_DAMAGED, kind, key)
                set_document_aside(connection, kind.name, key, row[0])
        change = self._met(stored, change)
        if change.key != key:
            return self._write(connection, change)
        if stored is None or change.value != stored:
            revision = next_document_revision(connection, kind.name)
            put_document(connection, replace(change.document, revision=revision))
        return change

    def _waiting_keys(self, kind: Kind[Any]) -> list[str]:
        return [key for name, key in self._waiting if name == kind.name]

    def _all_current(self, kind: Kind[Value], rows: list[tuple[bytes, bytes]]) -> dict[str, Value]:
        values = {_text(key): self._checked(kind, _text(key), entry) for key, entry in rows}
        for key in self._waiting_keys(kind):
            if (value := self.get(kind, key)) != values.get(key):
                values.pop(key, None)
                values[key] = value
        return {key: value for key, value in values.items() if value is not None}

    def _current(self, kind: Kind[Value], key: str, stored: Value | None) -> Value | None:
        """With this window's unsaved value laid over it."""
        if (waiting := self._waiting.get((kind.name, key))) is None:
            return stored
        if waiting.value is None:
            return None
        ours = kind.parse(waiting.document.value)
        merged = kind.merge(stored, ours) if kind.merge and stored is not None else None
        return ours if merged is None else merged

    def _checked(self, kind: Kind[Value], key: str, entry: bytes | None) -> Value | None:
        try:
            value = _value(kind, _whole(kind, key, entry))
        except _NewerError:
            self._tell(Trouble.DOCUMENT_NEWER, kind)
            return None
        except _DamagedError:
            self._tell(Trouble.DOCUMENT_DAMAGED, kind, key)
            self._database.write(lambda it: set_document_aside(it, kind.name, key, entry))
            return None
        if kind.merge:
            self._known.add((kind.name, key))
        return value

    def _tell(self, trouble: Trouble, kind: Kind[Any], key: str = "") -> None:
        if (trouble, kind.name, key) not in self._told:
            self._told.add((trouble, kind.name, key))
            self._notify(Notice(trouble, kind.name))


def _whole(kind: Kind[Any], key: str, entry: bytes | None) -> Document:
    document = Document.parse(entry)
    if document is None or (document.kind, document.key) != (kind.name, key):
        raise _DamagedError
    if document.version > kind.version:
        raise _NewerError
    return document


def _value(kind: Kind[Value], document: Document) -> Value | None:
    try:
        return None if document.value is None else kind.read(document.value, document.version)
    except (ValueError, TypeError, LookupError):
        raise _DamagedError from None


def _ranks(kind: Kind[Any], label: str, values: dict[str, Any]) -> dict[str, float]:
    labelled = {key: kind.labels(value) for key, value in values.items() if value is not None}
    return {key: labels[label] for key, labels in labelled.items() if label in labels}


def _text(cell: bytes | None) -> str:
    return (cell or b"").decode(errors="replace")
