"""The tables of matches.db, and how an older database is brought up to date."""

import sqlite3

from game.rules.seats import PLAYER
from game.storage.database.entry import Document, Entry, as_replay

# A match's number as text, cut out of its entry. An index on this spares rewriting every old row.
NUMBER = """CAST(substr(entry, instr(entry, '"seed": ') + 8,
    instr(entry, ', "target"') - instr(entry, '"seed": ') - 8) AS TEXT)"""
IS_OPEN = "winner IS NULL AND NOT abandoned"  # as the index `unfinished` spells it
HAS_ENDED = "(winner IS NOT NULL OR abandoned)"  # as the index `results` does
# Format 1, which stored no opponents, did not tell a replay from a first try either.
MARK_OLD_REPLAYS = f"""UPDATE matches SET replay = 1, entry = as_replay(entry) WHERE rowid IN (
    SELECT rowid FROM matches EXCEPT
    SELECT first FROM (SELECT rowid AS first, min(started) FROM matches GROUP BY {NUMBER})
    ) AND opponents = '' AND NOT replay"""
_ADDED_IN_FORMAT_2 = {
    "opponents": "''",
    "replay": "0",
    "stand_in": "0",
    "house_rules": "0",
    "conceded": "0",
}
# Both stay 0 for older matches, which so keep the streaks and feats that they earned.
_ADDED_IN_FORMAT_3 = {"staked": "0", "short": "0"}

# Step n takes a database from version n to n + 1. A step that has shipped never changes.
MIGRATIONS = (
    (
        # Every column but `writer` is a copy of something in `entry`, there to be indexed.
        """CREATE TABLE matches (
            key TEXT NOT NULL UNIQUE, writer TEXT NOT NULL, revision INTEGER NOT NULL,
            started REAL NOT NULL, level TEXT NOT NULL, assisted INTEGER NOT NULL,
            abandoned INTEGER NOT NULL, winner INTEGER, rounds INTEGER NOT NULL,
            points INTEGER NOT NULL, knaves_taken INTEGER NOT NULL, knaves_given INTEGER NOT NULL,
            best_round INTEGER, deficit INTEGER NOT NULL, entry BLOB NOT NULL)""",
        "CREATE INDEX history ON matches (started)",
        "CREATE INDEX unfinished ON matches (revision) WHERE winner IS NULL AND NOT abandoned",
        # It covers the statistics, which so never read the bulky entries.
        """CREATE INDEX results ON matches (assisted, level, started, winner, rounds, points,
            knaves_taken, knaves_given, best_round, deficit, key) WHERE winner IS NOT NULL""",
        "CREATE TABLE damaged (key, entry)",
    ),
    (
        *(
            f"ALTER TABLE matches ADD COLUMN {column} NOT NULL DEFAULT {default}"
            for column, default in _ADDED_IN_FORMAT_2.items()
        ),
        "DROP INDEX results",
        f"CREATE INDEX numbers ON matches ({NUMBER}, started)",
        MARK_OLD_REPLAYS,
        f"""CREATE INDEX results ON matches (stand_in, house_rules, replay, assisted, level,
            revision, started, winner, abandoned, conceded, rounds, points, knaves_taken,
            knaves_given, best_round, deficit, opponents, key) WHERE {HAS_ENDED}""",
        """CREATE TABLE documents (kind TEXT NOT NULL, key TEXT NOT NULL,
            revision INTEGER NOT NULL, entry BLOB NOT NULL, UNIQUE (kind, key))""",
        "CREATE INDEX documents_in_order ON documents (kind, revision)",
    ),
    (
        *(
            f"ALTER TABLE matches ADD COLUMN {column} NOT NULL DEFAULT {default}"
            for column, default in _ADDED_IN_FORMAT_3.items()
        ),
        "DROP INDEX results",
        f"""CREATE INDEX results ON matches (stand_in, house_rules, replay, assisted, level,
            revision, started, winner, abandoned, conceded, staked, short, rounds, points,
            knaves_taken, knaves_given, best_round, deficit, opponents, key) WHERE {HAS_ENDED}""",
    ),
)
DATABASE_VERSION = len(MIGRATIONS)
# An entry of up to 40 rounds lies in one piece on such a page, where a salvage can find it.
PAGE_SIZE = 16384


class NewerDatabaseError(Exception):
    """A newer Knaves wrote the database."""


def version_of(connection: sqlite3.Connection) -> int:
    """Raises NewerDatabaseError for a version that this Knaves does not know."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > DATABASE_VERSION:
        raise NewerDatabaseError
    return version


def migrate(connection: sqlite3.Connection) -> None:
    if version_of(connection) == DATABASE_VERSION:
        return
    connection.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    connection.create_function("as_replay", 1, as_replay)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Asked again under the lock, because another window may have been quicker.
        for step in MIGRATIONS[max(version_of(connection), 0) :]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {DATABASE_VERSION}")


def read_as_current(connection: sqlite3.Connection) -> None:
    """Let today's queries read an older database that cannot be written, and so not migrated."""
    lacking = {1: _ADDED_IN_FORMAT_2 | _ADDED_IN_FORMAT_3, 2: _ADDED_IN_FORMAT_3}
    if columns := lacking.get(version_of(connection)):
        added = ", ".join(f"{default} AS {name}" for name, default in columns.items())
        connection.execute("PRAGMA temp_store = MEMORY")
        connection.execute(
            f"CREATE TEMP VIEW matches AS SELECT rowid, *, {added} FROM main.matches"
        )


def put_document(connection: sqlite3.Connection, document: Document) -> None:
    connection.execute(
        "INSERT OR REPLACE INTO documents VALUES (?, ?, ?, ?)",
        (document.kind, document.key, document.revision, document.serialise()),
    )


def put(connection: sqlite3.Connection, entry: Entry, writer: str) -> None:
    summary = entry.summary
    row = {
        "key": summary.key,
        "writer": writer,
        "revision": entry.revision,
        "started": summary.started,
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
    changes = ", ".join(f"{name} = :{name}" for name in row if name not in ("key", "started"))
    if not connection.execute(f"UPDATE matches SET {changes} WHERE key = :key", row).rowcount:
        values = ", ".join(f":{name}" for name in row)
        connection.execute(f"INSERT INTO matches ({', '.join(row)}) VALUES ({values})", row)
