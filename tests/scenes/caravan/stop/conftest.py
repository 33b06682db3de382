import pytest

from game.caravan.analysis.way_to_win import Way


@pytest.fixture
def no_way(monkeypatch):
    """The search for a way to win gives up at once. Where there is none, it would take seconds."""
    monkeypatch.setattr("game.play.caravan.way_search.find_way", lambda missed: Way(missed, 0))
