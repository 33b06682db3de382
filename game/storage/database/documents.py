"""Small JSON values by kind and key, kept beside the matches and with the same care."""

import sqlite3
import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeVar

from game.notices import Notice, Notify, Trouble
from game.storage.database.connection import Database
from game.storage.database.entry import Document
from game.storage.database.schema import put_document

_Value = TypeVar("_Value")
_Name = tuple[str, str]  # a kind and a key


class Documents:
    """No fault of the disk raises or waits. What cannot be written now is written when it can.

    A reader passes `parse`, which turns the JSON value into its own. Where that raises ValueError,
    TypeError or LookupError, or the checksum fails, the document is set aside with a notice.
    """

    def __init__(self, database: Database, notify: Notify) -> None:
        self._database = database
        self._notify = notify
        self._waiting: dict[_Name, Document] = {}
        self._latest: dict[str, Document] = {}  # of each kind, in case the folder is deleted
        self._damaged: set[_Name] = set()  # those that the player has been told of

    def put(self, kind: str, key: str, value: object) -> None:
        """Of two windows' values, the later one stays."""
        self._waiting.pop((kind, key), None)
        self._waiting[kind, key] = self._latest[kind] = Document.of(kind, key, value)
        self._flush()

    def delete(self, kind: str, key: str) -> None:
        self.put(kind, key, None)  # a row that was simply removed would come back in a salvage

    def get(self, kind: str, key: str, parse: Callable[[Any], _Value]) -> _Value | None:
        if waiting := self._waiting.get((kind, key)):
            return self._parsed(kind, key, waiting.serialise(), parse)
        query = "SELECT CAST(entry AS BLOB) FROM documents WHERE kind = ? AND key = ?"
        rows = self._database.read(query, (kind, key))
        return self._parsed(kind, key, rows[0][0], parse) if rows else None

    def every(self, kind: str, parse: Callable[[Any], _Value]) -> dict[str, _Value]:
        """By key. The one that was written last comes last."""
        query = """SELECT CAST(key AS BLOB), CAST(entry AS BLOB) FROM documents
            WHERE kind = ? ORDER BY revision"""
        rows = self._database.read(query, (kind,))
        stored = {(key or b"").decode(errors="replace"): entry for key, entry in rows}
        for document in self._waiting.values():
            if document.kind == kind:
                stored.pop(document.key, None)
                stored[document.key] = document.serialise()
        values = {key: self._parsed(kind, key, entry, parse) for key, entry in stored.items()}
        return {key: value for key, value in values.items() if value is not None}

    def retry(self) -> None:
        """Write what is waiting, and what has gone from the disk since it was written."""
        for document in self._latest.values():
            name = document.kind, document.key
            if not self._database.read("SELECT 1 FROM documents WHERE kind = ? AND key = ?", name):
                self._waiting.setdefault(name, document)
        self._flush()

    def _flush(self) -> None:
        is_written = self._database.write(self._write_waiting) if self._waiting else None
        if is_written:
            self._waiting.clear()

    def _write_waiting(self, connection: sqlite3.Connection) -> bool:
        for document in self._waiting.values():
            (latest,) = connection.execute(
                """SELECT max(revision) FROM documents
                WHERE kind = ? AND revision BETWEEN 0 AND 9e18""",
                (document.kind,),
            ).fetchone()
            revision = max(time.time_ns(), int(latest or 0) + 1)
            put_document(connection, replace(document, revision=revision))
        return True

    def _parsed(
        self, kind: str, key: str, stored: bytes | None, parse: Callable[[Any], _Value]
    ) -> _Value | None:
        document = Document.parse(stored)
        if document is None or (document.kind, document.key) != (kind, key):
            self._set_aside(kind, key)
            return None
        try:
            return None if document.value is None else parse(document.value)
        except (ValueError, TypeError, LookupError):
            self._set_aside(kind, key)
            return None

    def _set_aside(self, kind: str, key: str) -> None:
        def move(connection: sqlite3.Connection) -> None:
            source = "FROM documents WHERE kind = ? AND key = ?"
            copy = f"INSERT INTO damaged SELECT kind || '/' || key, entry {source}"
            connection.execute(copy, (kind, key))
            connection.execute(f"DELETE {source}", (kind, key))

        if (kind, key) not in self._damaged:
            self._damaged.add((kind, key))
            self._notify(Notice(Trouble.DOCUMENT_DAMAGED, kind))
        self._latest.pop(kind, None)
        self._database.write(move)
