"""How the player has done, from the summaries of the matches that have ended."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate, groupby
from typing import NamedTuple

from game.bots.opponents import LEVELS, ROSTER, pair_at
from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import PLAYER
from game.storage.database.schema import HAS_ENDED
from game.storage.matches.accuracies import ACCURACY_KIND, Accuracy, accuracy_of
from game.storage.matches.saved_match import Category, SavedMatch, summarise
from game.storage.matches.store import MatchStore

FORM_POINTS = 60
FORM_WINDOW = 10  # matches; it widens once the points lie further apart than this
REVIEWED_MATCHES = 200  # on the charts of accuracy and par

_CONDITIONS = {
    Category.STAND_IN: "stand_in = 1",
    Category.HOUSE_RULES: "stand_in = 0 AND house_rules = 1",
    Category.REPLAY: "stand_in = 0 AND house_rules = 0 AND replay = 1",
    Category.ASSISTED: "stand_in = 0 AND house_rules = 0 AND replay = 0 AND assisted = 1",
    Category.OWN: "stand_in = 0 AND house_rules = 0 AND replay = 0 AND assisted = 0",
}
_IS_DECIDED = "(winner IS NOT NULL OR conceded)"
_ON_YOUR_OWN = f"{HAS_ENDED} AND {_CONDITIONS[Category.OWN]}"
_WAS_UNDER_WAY = "(staked OR conceded OR rounds > 0)"
_IS_SHORT_WIN = f"(short AND winner IS {PLAYER})"
# Format 1, which stored no opponents, did not warn that help cannot save a streak.
_LOST_WITH_HELP = f"{_CONDITIONS[Category.ASSISTED]} AND winner IS NOT {PLAYER} AND opponents != ''"
# A stand-in is not the player's doing, so a win against one does no harm.
_WON_UNAIDED = f"winner IS {PLAYER} AND NOT replay AND NOT assisted"
# The flags are spelt out so that the index can still pick the level.
_ENDS_OWN_STREAK = f"""stand_in IN (0, 1) AND house_rules = 0 AND replay IN (0, 1)
    AND assisted IN (0, 1) AND (stand_in OR replay OR assisted)
    AND (staked AND NOT ({_WON_UNAIDED}) OR {_LOST_WITH_HELP})"""


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int  # to the end, or conceded
    wins: int
    streak: int  # wins in a row, up to the latest match
    best_streak: int
    points_a_round: float
    knaves_taken: int
    knaves_given: int
    form: tuple[float, ...]  # the share of recent matches won, 0 to 1, oldest first


@dataclass(frozen=True, slots=True)
class HeadToHead:
    """Of the matches that the player played on their own with one opponent at the table."""

    played: int
    wins: int  # the player's
    losses: int  # this opponent's wins; the third seat won the rest, or they were conceded


class Bookmark(NamedTuple):
    """A match's place in the order in which matches ended."""

    revision: int
    started: float

    @staticmethod
    def parse(revision: int, started: float) -> "Bookmark":
        return Bookmark(int(revision), float(started))


class Best(Enum):
    """A personal record."""

    BEST_ROUND = auto()  # points in one round
    QUICKEST_WIN = auto()  # rounds; only with 20 points or more, or a match to 10 would hold it
    BIGGEST_COMEBACK = auto()  # points behind the leader, in a match that was then won


def statistics(
    store: MatchStore,
    level: str,
    category: Category = Category.OWN,
    leaving_out: str = "",
    short_wins: bool = True,
) -> Statistics:
    """A match that was left under way ends a streak, and counts for nothing else.

    On your own, so does one that began there and ended in another category. Otherwise a hint or
    a look at the cards would save the streak from any loss.
    """
    kinds = [(_CONDITIONS[category], f"winner IS {PLAYER}", _IS_DECIDED)]
    if category is Category.OWN:
        kinds.append((_ENDS_OWN_STREAK, "0", "0"))
    # The casts turn a damaged cell into a number, so that it cannot take the scene down.
    selects = (
        f"""SELECT {is_won}, CAST(rounds AS INT), CAST(points AS INT),
        CAST(knaves_taken AS INT), CAST(knaves_given AS INT), revision, started, {counts}
        FROM matches WHERE {HAS_ENDED} AND {condition} AND level = ? AND key != ?
        AND {_WAS_UNDER_WAY} AND (? OR NOT (short AND {is_won}))"""
        for condition, is_won, counts in kinds
    )
    query = f"{' UNION ALL '.join(selects)} ORDER BY revision, started"
    ended = store.database.read(query, (level, leaving_out, short_wins) * len(kinds))
    streaks = [sum(run) for _, run in groupby(row[0] for row in ended)] or [0]
    rows = [row for row in ended if row[-1]]
    results = [bool(row[0]) for row in rows]
    rounds, points, taken, given = (sum(row[place] or 0 for row in rows) for place in (1, 2, 3, 4))
    return Statistics(
        played=len(results),
        wins=sum(results),
        streak=streaks[-1],
        best_streak=max(streaks),
        points_a_round=points / rounds if rounds else 0.0,
        knaves_taken=taken,
        knaves_given=given,
        form=_form(results),
    )


def _form(results: list[bool]) -> tuple[float, ...]:
    played, points = len(results), min(len(results), FORM_POINTS)
    window = max(FORM_WINDOW, played // FORM_POINTS)
    wins = [0, *accumulate(results)]
    ends = (played * point // points for point in range(1, points + 1))
    return tuple((wins[end] - wins[max(end - window, 0)]) / min(end, window) for end in ends)


def accuracies(store: MatchStore, level: str, category: Category = Category.OWN) -> list[Accuracy]:
    """Of the latest reviewed matches, oldest first. It reads two indexes, and then only those."""
    rows = store.database.read(
        f"""SELECT CAST(key AS BLOB) FROM matches
        WHERE {HAS_ENDED} AND {_CONDITIONS[category]} AND level = ? AND rounds > 0
        AND EXISTS (SELECT 1 FROM documents WHERE kind = ? AND documents.key = matches.key)
        ORDER BY revision DESC, started DESC LIMIT ?""",
        (level, ACCURACY_KIND, REVIEWED_MATCHES),
    )
    keys = [(key or b"").decode(errors="replace") for (key,) in reversed(rows)]
    return [accuracy for key in keys if (accuracy := accuracy_of(store, key))]


def head_to_head(
    store: MatchStore, leaving_out: str = "", short_wins: bool = True
) -> dict[str, HeadToHead]:
    """By key, for every opponent."""
    rows = store.database.read(
        f"""SELECT CAST(level AS BLOB), CAST(opponents AS BLOB), winner, count(*) FROM matches
        WHERE {_ON_YOUR_OWN} AND {_IS_DECIDED} AND key != ? AND (? OR NOT {_IS_SHORT_WIN})
        GROUP BY level, opponents, winner""",
        (leaving_out, short_wins),
    )
    played, wins, losses = Counter[str](), Counter[str](), Counter[str]()
    for level, opponents, winner, matches in rows:
        for seat, key in enumerate(_seated(level or b"", opponents or b""), 1):
            played[key] += matches
            wins[key] += matches * (winner == PLAYER)
            losses[key] += matches * (winner == seat)
    return {key: HeadToHead(played[key], wins[key], losses[key]) for key in ROSTER}


def _seated(level: bytes, opponents: bytes) -> list[str]:
    """Format 1 stored the level alone, which always had its usual two."""
    if not opponents and (name := level.decode(errors="replace")) in LEVELS:
        return [opponent.key for opponent in pair_at(name)]
    return opponents.decode(errors="replace").split()


def own_matches_after(
    store: MatchStore, bookmark: Bookmark | None, limit: int
) -> list[tuple[Bookmark, str]]:
    """The keys of the next matches that the player played on their own."""
    rows = store.database.read(
        f"""SELECT CAST(revision AS INT), CAST(started AS REAL), CAST(key AS BLOB) FROM matches
        WHERE {_ON_YOUR_OWN} AND level IN ({", ".join("?" * len(LEVELS))})
        AND (revision, started) > (?, ?) ORDER BY revision, started LIMIT ?""",
        (*LEVELS, *(bookmark or (-1, 0)), limit),
    )
    return [(Bookmark(*place), (key or b"").decode(errors="replace")) for *place, key in rows]


def bests_broken(store: MatchStore, saved_match: SavedMatch) -> dict[Best, int]:
    """The new marks of a match that has just finished. A first mark breaks nothing."""
    summary = summarise(saved_match)
    if summary.category is not Category.OWN or summary.winner is None:
        return {}
    marks = {Best.BEST_ROUND: summary.best_round}
    if summary.winner == PLAYER:
        marks[Best.BIGGEST_COMEBACK] = summary.deficit
        if summary.totals[PLAYER] >= DEFAULT_TARGET:
            marks[Best.QUICKEST_WIN] = summary.rounds
    return {
        best: mark
        for best, before in personal_bests(store, leaving_out=saved_match.key).items()
        if (mark := marks.get(best)) is not None
        and (mark < before if best is Best.QUICKEST_WIN else mark > before)
    }


def personal_bests(
    store: MatchStore, leaving_out: str = "", short_wins: bool = True
) -> dict[Best, int]:
    """Over the matches that the player finished on their own. One never set is absent."""
    rows = store.database.read(
        f"""SELECT max(CAST(best_round AS INT)),
        min(CASE WHEN winner = {PLAYER} AND points >= {DEFAULT_TARGET}
            THEN CAST(rounds AS INT) END),
        max(CASE WHEN winner = {PLAYER} AND deficit > 0 THEN CAST(deficit AS INT) END)
        FROM matches WHERE {_ON_YOUR_OWN} AND winner IS NOT NULL AND key != ?
        AND (? OR NOT {_IS_SHORT_WIN})""",
        (leaving_out, short_wins),
    )
    return {
        best: mark for row in rows for best, mark in zip(Best, row, strict=True) if mark is not None
    }
