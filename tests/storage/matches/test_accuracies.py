from contextlib import closing

import pytest

from game.storage.database.kinds import Kind
from game.storage.matches import statistics
from game.storage.matches.accuracies import ACCURACY_KIND, Accuracy, accuracy_of, save_accuracy
from game.storage.matches.saved_match import Category
from game.storage.matches.store import MatchStore
from tools.fill_history import fill_history


@pytest.fixture
def history(tmp_path):
    """Eight matches against `hard`, of which the seventh was assisted, and the notices."""
    fill_history(tmp_path, 8, ("hard",))
    notices = []
    with closing(MatchStore(tmp_path, notices.append)) as store:
        yield store, [summary.key for summary in reversed(store.page(0, 8))], notices


def percents(store, level="hard", category=Category.OWN):
    return [accuracy.mean_mark for accuracy in statistics.accuracies(store, level, category)]


def test_the_chart_has_the_latest_reviewed_matches_in_the_order_of_play(history, monkeypatch):
    store, keys, _ = history
    for place in (7, 0, 6, 3):
        save_accuracy(store, keys[place], Accuracy(place, -2, 5))
    assert percents(store) == [0, 3, 7]
    assert percents(store, category=Category.ASSISTED) == [6]
    assert percents(store, "easy") == []
    monkeypatch.setattr(statistics, "REVIEWED_MATCHES", 2)
    assert percents(store) == [3, 7]


@pytest.mark.parametrize("percent", ["high", None, float("nan"), 101])
def test_a_damaged_accuracy_is_set_aside_with_a_notice(history, percent):
    store, keys, notices = history
    store.documents.put(
        Kind(ACCURACY_KIND, dict), keys[0], {"percent": percent, "against_par": 0, "rounds": 1}
    )
    assert (accuracy_of(store, keys[0]), percents(store), len(notices)) == (None, [], 1)
