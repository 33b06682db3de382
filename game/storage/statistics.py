"""How the player has done, from the summaries of finished matches."""

from dataclasses import dataclass
from enum import Enum, auto
from itertools import accumulate, groupby

from game.rules.scoring import DEFAULT_TARGET
from game.rules.seats import PLAYER
from game.storage.matches import MatchStore
from game.storage.sitting import Sitting, summarise

FORM_POINTS = 60
FORM_WINDOW = 10  # matches; it widens once the points lie further apart than this


@dataclass(frozen=True, slots=True)
class Statistics:
    played: int
    wins: int
    streak: int  # wins in a row, up to the latest match
    best_streak: int
    points_a_round: float
    knaves_taken: int
    knaves_given: int
    form: tuple[float, ...]  # the share of recent matches won, 0 to 1, oldest first


class Feat(Enum):
    BEST_ROUND = auto()  # points in one round
    QUICKEST_WIN = auto()  # rounds; only with 20 points or more, or a match to 10 would hold it
    BIGGEST_COMEBACK = auto()  # points behind the leader, in a match that was then won


def statistics(store: MatchStore, level: str, assisted: bool) -> Statistics:
    # The casts turn a damaged cell into a number, so that it cannot take the scene down.
    rows = store.database.read(
        """SELECT winner = ?, CAST(rounds AS INT), CAST(points AS INT), CAST(knaves_taken AS INT),
        CAST(knaves_given AS INT) FROM matches
        WHERE winner IS NOT NULL AND assisted = ? AND level = ? ORDER BY started""",
        (PLAYER, assisted, level),
    )
    results = [bool(row[0]) for row in rows]
    rounds, points, taken, given = (sum(row[place] or 0 for row in rows) for place in (1, 2, 3, 4))
    streaks = [sum(run) for _, run in groupby(results)] or [0]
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


def personal_bests(store: MatchStore) -> dict[Feat, int]:
    """Over finished, unassisted matches. A feat that was never done is absent."""
    return _bests(store, leaving_out="")


def bests_broken(store: MatchStore, sitting: Sitting) -> dict[Feat, int]:
    """The new marks of a match that has just finished. A first mark breaks nothing."""
    summary = summarise(sitting)
    if summary.assisted or summary.winner is None:
        return {}
    marks = {Feat.BEST_ROUND: summary.best_round}
    if summary.winner == PLAYER:
        marks[Feat.BIGGEST_COMEBACK] = summary.deficit
        if summary.totals[PLAYER] >= DEFAULT_TARGET:
            marks[Feat.QUICKEST_WIN] = summary.rounds
    return {
        feat: mark
        for feat, best in _bests(store, leaving_out=sitting.key).items()
        if (mark := marks.get(feat)) is not None
        and (mark < best if feat is Feat.QUICKEST_WIN else mark > best)
    }


def _bests(store: MatchStore, leaving_out: str) -> dict[Feat, int]:
    rows = store.database.read(
        f"""SELECT max(CAST(best_round AS INT)),
        min(CASE WHEN winner = {PLAYER} AND points >= {DEFAULT_TARGET}
            THEN CAST(rounds AS INT) END),
        max(CASE WHEN winner = {PLAYER} AND deficit > 0 THEN CAST(deficit AS INT) END)
        FROM matches WHERE winner IS NOT NULL AND assisted = 0 AND key != ?""",
        (leaving_out,),
    )
    return {
        feat: best for row in rows for feat, best in zip(Feat, row, strict=True) if best is not None
    }
