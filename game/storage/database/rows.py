"""Writing matches and documents to their tables, inside a transaction of the caller's."""

import sqlite3
import time
from collections.abc import Iterable
from dataclasses import replace

from game.rules.seats import PLAYER
from game.storage.database.entry import Document, MatchEntry

_SET_ONCE = ("key", "started", "place", "number")
_IS_SOUND = "revision BETWEEN 0 AND 9e18"  # a damaged cell may hold anything
_DOCUMENT = "WHERE kind = ? AND key = ?"


def next_match_revision(connection: sqlite3.Connection) -> int:
    return _next_revision(connection, f"matches WHERE {_IS_SOUND}")


def next_document_revision(connection: sqlite3.Connection, kind: str) -> int:
    return _next_revision(connection, f"documents WHERE kind = ? AND {_IS_SOUND}", kind)


def _next_revision(connection: sqlite3.Connection, rows: str, *values: object) -> int:
    """Revisions are times, but they never go back, though the clock may."""
    (latest,) = connection.execute(f"SELECT max(revision) FROM {rows}", values).fetchone()
    return max(time.time_ns(), int(latest or 0) + 1)


def put_match(connection: sqlite3.Connection, entry: MatchEntry, writer: str) -> None:
    summary = entry.summary
    row = {
        "key": summary.key,
        "writer": writer,
        "revision": entry.revision,
        "started": summary.started,
        "place": entry.revision,
        "number": str(summary.seed),
        "level": summary.level,
        "assisted": summary.assisted,
        "abandoned": summary.abandoned,
        "winner": summary.winner,
        "rounds": summary.rounds,
        "points": summary.totals[PLAYER],
        "knaves_taken": summary.knaves_taken,
        "knaves_given": summary.knaves_given,
        "best_round": summary.best_round,
        "deficit": summary.deficit,
        "opponents": " ".join(summary.opponents),
        "replay": summary.replay,
        "stand_in": summary.stand_in,
        "house_rules": summary.house_rules,
        "conceded": summary.conceded,
        "staked": summary.staked,
        "short": summary.short,
        "entry": entry.serialise(),
    }
    changes = ", ".join(f"{name} = :{name}" for name in row if name not in _SET_ONCE)
    if not connection.execute(f"UPDATE matches SET {changes} WHERE key = :key", row).rowcount:
        values = ", ".join(f":{name}" for name in row)
        connection.execute(f"INSERT INTO matches ({', '.join(row)}) VALUES ({values})", row)


def put_document(connection: sqlite3.Connection, document: Document) -> None:
    name = document.kind, document.key
    row = *name, document.revision, document.serialise()
    connection.execute("INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)", row)
    query = f"SELECT label, rank FROM labels {_DOCUMENT}"
    labels = {(label.encode(), rank) for label, rank in document.labels.items()}
    if {*connection.execute(query, name)} != labels:  # most saves change none
        connection.execute(f"DELETE FROM labels {_DOCUMENT}", name)
        rows = ((*name, *label) for label in document.labels.items())
        connection.executemany("INSERT INTO labels VALUES (?, ?, ?, ?)", rows)


def set_document_aside(
    connection: sqlite3.Connection, kind: str, key: str, entry: bytes | None
) -> None:
    """Unless another window has written it anew since that entry was read."""
    source, values = f"FROM documents {_DOCUMENT} AND CAST(entry AS BLOB) IS ?", (kind, key, entry)
    connection.execute(f"INSERT INTO damaged SELECT kind || '/' || key, entry {source}", values)
    if connection.execute(f"DELETE {source}", values).rowcount:
        connection.execute(f"DELETE FROM labels {_DOCUMENT}", (kind, key))


def absorb(connection: sqlite3.Connection, other: sqlite3.Connection) -> bool:
    """Take in each match and document of another database that is missing here, or later there."""
    entries = other.execute("SELECT CAST(entry AS BLOB) FROM matches ORDER BY place, rowid")
    _absorb_matches(connection, filter(None, (MatchEntry.parse(entry) for (entry,) in entries)))
    entries = other.execute("SELECT CAST(entry AS BLOB) FROM documents ORDER BY rowid")
    _absorb_documents(connection, filter(None, (Document.parse(entry) for (entry,) in entries)))
    return True


def _absorb_matches(connection: sqlite3.Connection, entries: Iterable[MatchEntry]) -> None:
    for entry in entries:
        summary = entry.summary
        query = "SELECT CAST(entry AS BLOB) FROM matches WHERE key = ?"
        row = connection.execute(query, (summary.key,)).fetchone()
        if ours := row and MatchEntry.parse(row[0]):
            if entry.revision > ours.revision and (ours.summary.is_open or not summary.is_open):
                put_match(connection, entry.replayed() if ours.summary.replay else entry, "")
        else:
            query = "SELECT 1 FROM matches WHERE number = ? AND started < ?"
            is_replay = connection.execute(query, (str(summary.seed), summary.started)).fetchone()
            put_match(connection, entry.replayed() if is_replay else entry, "")


def _absorb_documents(connection: sqlite3.Connection, documents: Iterable[Document]) -> None:
    for document in documents:
        query = f"SELECT CAST(revision AS INT) FROM documents {_DOCUMENT}"
        ours = connection.execute(query, (document.kind, document.key)).fetchone()
        if ours is None or document.revision > ours[0]:
            revision = document.revision or next_document_revision(connection, document.kind)
            put_document(connection, replace(document, revision=revision))
