"""Which graded cards come back as puzzles."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import date

from game.bots.opponents import pair_in
from game.coach.verdict import Grade, Verdict
from game.puzzles.mistakes import Mistake
from game.rules.record import Record
from game.storage.matches.store import MatchStore
from game.storage.mistakes import MistakeStore

CLEAR_ERRORS = (Grade.MISTAKE, Grade.BLUNDER)


def note_mistakes(
    store: MatchStore, record: Record, graded: Iterable[tuple[int, int, Verdict]]
) -> None:
    """For the player's own match. Noting a card a second time changes nothing.

    Each verdict comes after its round's index, and its card's place in that round's plays.
    """
    for round_index, place, verdict in graded:
        if verdict.grade in CLEAR_ERRORS:
            before = record.match.rewind(round_index, place)
            alone = replace(before, rounds=(before.round,))
            mistake = Mistake(alone, round_index + 1, verdict.card, pair_in(record))
            MistakeStore(store).add(mistake, date.today())
