"""A weaker bot never passes for the chosen one, and a hint that never came is no help."""

from contextlib import closing

import pytest

from game.bots import trained
from game.bots.levels import bot_card
from game.bots.opponents import pair_at
from game.notices import Notice, Trouble
from game.play.match.live import LiveMatch
from game.storage.matches.saved_match import Category, SavedMatch
from game.storage.matches.store import MatchStore
from tests.rules.talk import positions
from tests.storage.faults import Notices
from tools.harness.inline import InlineThinker


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, Notices())) as store:
        yield store


@pytest.fixture
def thinker():
    thinker = InlineThinker()
    thinker.notify = Notices()
    return thinker


def turn_of(seat, forced=False):
    return next(
        match
        for match in positions(1)
        if match.round.to_play == seat and (len(match.round.legal_plays) == 1) == forced
    )


def play_cards(live, cards):
    end = len(live.match.round.plays) + cards
    while len(live.match.round.plays) < end:
        if not live.update() and live.match.round.to_play == 0:
            live.play(live.match.round.legal_plays[0])


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("fault", ["no worker", "damaged weights"])
def test_a_stand_in_is_told_once_logged_and_stored(
    thinker, store, monkeypatch, caplog, fault, level
):
    if fault == "no worker":
        thinker.executor.is_broken = True
    else:
        monkeypatch.setattr(trained, "intact_weights", lambda: None)
    match = turn_of(1)
    live = LiveMatch(SavedMatch.new(match, pair_at(level)), thinker, store)
    play_cards(live, 1)
    assert live.match == match.play(bot_card("medium", match.view(1)))
    assert store.load(live.saved_match.key).category is Category.STAND_IN
    play_cards(live, 9)
    assert thinker.notify == [Notice(Trouble.STAND_IN)]
    assert f"medium stands in for {live.saved_match.opponents[0].key}" in caplog.text


def test_the_mark_stays_when_the_worker_is_back(thinker, store):
    thinker.executor.is_broken = True
    live = LiveMatch(SavedMatch.new(turn_of(1), pair_at("hard")), thinker, store)
    play_cards(live, 1)
    live.close()
    resumed = LiveMatch(store.load(live.saved_match.key), InlineThinker(), store)
    play_cards(resumed, 3)
    assert store.load(live.saved_match.key).stand_in


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_quick_levels_play_their_own_cards_without_a_worker(thinker, level):
    thinker.executor.is_broken = True
    without = LiveMatch(SavedMatch.new(turn_of(1), pair_at(level)), thinker, None)
    usual = LiveMatch(SavedMatch.new(turn_of(1), pair_at(level)), InlineThinker(), None)
    play_cards(without, 20), play_cards(usual, 20)
    assert without.match == usual.match
    assert (without.saved_match.stand_in, thinker.notify) == (False, [])


@pytest.mark.parametrize("level", ["easy", "medium"])
def test_the_quick_levels_do_not_wait_for_a_worker_that_hangs(thinker, level):
    thinker.least_urgent = None
    match = turn_of(1)
    live = LiveMatch(SavedMatch.new(match, pair_at(level)), thinker, None)
    live.update()
    assert live.match == match.play(bot_card(live.saved_match.opponents[0].key, match.view(1)))


def test_a_forced_card_needs_no_stand_in(thinker):
    thinker.executor.is_broken = True
    live = LiveMatch(SavedMatch.new(turn_of(1, forced=True), pair_at("expert")), thinker, None)
    play_cards(live, 1)
    assert not live.saved_match.stand_in


def test_a_hint_that_fails_is_told_and_is_no_help(thinker, store):
    thinker.executor.is_broken = True
    live = LiveMatch(SavedMatch.new(turn_of(0), pair_at("expert")), thinker, store)
    live.ask_hint()
    while live.hint_pending:
        live.update()
    assert (live.hint, thinker.notify) == (None, [Notice(Trouble.NO_HINT)])
    assert not store.load(live.saved_match.key).assisted
