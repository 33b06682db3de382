"""The tables of matches.db, and how an older database is brought up to date."""

import sqlite3

from game.storage.database.entry import as_replay

# Before format 3, a match's number was only in its entry.
_NUMBER_IN_ENTRY = """CAST(substr(entry, instr(entry, '"seed": ') + 8,
    instr(entry, ', "target"') - instr(entry, '"seed": ') - 8) AS TEXT)"""
IS_OPEN = "winner IS NULL AND NOT abandoned"  # as the index `unfinished` spells it
HAS_ENDED = "(winner IS NOT NULL OR abandoned)"  # as the index `results` does
# Format 1, which stored no opponents, did not tell a replay from a first try either.
MARK_OLD_REPLAYS = f"""UPDATE matches SET replay = 1, entry = as_replay(entry) WHERE rowid IN (
    SELECT rowid FROM matches EXCEPT
    SELECT first FROM (SELECT rowid AS first, min(started) FROM matches GROUP BY {_NUMBER_IN_ENTRY})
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
_DERIVED_IN_FORMAT_3 = {"number": _NUMBER_IN_ENTRY, "place": "CAST(started * 1e9 AS INT)"}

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
        f"CREATE INDEX numbers ON matches ({_NUMBER_IN_ENTRY}, started)",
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
        # As text, since a number may be too long for an integer of SQLite's.
        "ALTER TABLE matches ADD COLUMN number TEXT",
        # The revision of its first save: the order in which matches began, whatever the clock did.
        "ALTER TABLE matches ADD COLUMN place INTEGER",
        "DROP INDEX numbers",
        "DROP INDEX history",
        "UPDATE matches SET number = {number}, place = {place}".format(**_DERIVED_IN_FORMAT_3),
        "CREATE INDEX numbers ON matches (number, place)",
        "CREATE INDEX history ON matches (place)",
        "CREATE INDEX revisions ON matches (revision)",
        # A copy of the labels in each document's entry.
        """CREATE TABLE labels (kind TEXT NOT NULL, key TEXT NOT NULL, label TEXT NOT NULL,
            rank NOT NULL, PRIMARY KEY (kind, key, label)) WITHOUT ROWID""",
        "CREATE INDEX labels_in_order ON labels (kind, label, rank DESC, key)",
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
    if (version := version_of(connection)) == DATABASE_VERSION:
        return
    added = (_ADDED_IN_FORMAT_2 if version < 2 else {}) | _ADDED_IN_FORMAT_3 | _DERIVED_IN_FORMAT_3
    columns = ", ".join(f"{value} AS {name}" for name, value in added.items())
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute(f"CREATE TEMP VIEW matches AS SELECT rowid, *, {columns} FROM main.matches")
    connection.execute("CREATE TEMP TABLE labels (kind, key, label, rank)")
    if version < 2:
        connection.execute("CREATE TEMP TABLE documents (kind, key, revision, entry)")
