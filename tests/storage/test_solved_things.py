"""A puzzle or mistake that was solved stays so, whichever one document is damaged."""

import pytest

from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore
from tests.storage.faults import tamper
from tests.storage.format_2 import SHOWN


def solved(store):
    unsolved = [it for it in MistakeStore(store).reminders() if it.due]
    return len(unsolved), sorted(PuzzleStore(store.documents).ladder().solved)


@pytest.mark.parametrize(
    "kinds", [("reminder", "mistake-solved"), ("puzzle-solved", "puzzle-solved-later")]
)
def test_each_copy_mends_the_other(format_2, open_store, kinds):
    store, right = open_store(), (SHOWN["mistakes"], SHOWN["puzzles_solved"])
    assert solved(store) == right
    for kind in kinds * 2:
        assert tamper(format_2, "UPDATE documents SET entry = 'x' WHERE kind = ? RETURNING 1", kind)
        assert solved(store) == right
