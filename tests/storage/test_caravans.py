from dataclasses import replace
from datetime import date

import pytest

from game.bots.opponents import pair_at
from game.caravan.moves import Act
from game.caravan.run import Run
from game.notices import Trouble
from game.rules import Match
from game.storage.caravans import OPEN, CaravanStore
from game.storage.database.kinds import Kind
from game.storage.matches.saved_match import SavedMatch
from tests.caravan.travel import HOPELESS, SURE, finished, next_try, played_out

DAY = date(2026, 3, 21)


@pytest.fixture
def start(open_store):
    return lambda: CaravanStore(open_store().documents)


def saved(store, run, day=None):
    return store.save(replace(store.begin(run.number, run.road, day), run=run))


def test_a_run_comes_back_with_its_spilled_glass_and_its_bazaar(start):
    missed = played_out(next_try(Run.new(7), HOPELESS))
    journey = saved(start(), played_out(next_try(missed, SURE)).after(Act.GO_ON))
    assert start().unfinished() == journey
    assert (journey.run.glasses, len(journey.run.bazaar.charms)) == (2, 3)


def test_a_match_a_run_and_the_daily_run_are_open_side_by_side(open_store, start):
    saved_match = open_store().save(SavedMatch.new(Match.new(7), pair_at("easy")))
    own, daily = start().begin(7, 1), start().begin(20260321, 1, DAY)
    assert open_store().unfinished() == saved_match
    assert (start().unfinished(), start().unfinished(daily=True)) == (own, daily)


def test_a_new_run_ends_the_open_one_with_its_score(start):
    old = saved(start(), played_out(next_try(Run.new(7), SURE)))
    new = start().begin(8, 1)
    assert start().unfinished() == new
    assert [(best.key, best.score) for best in start().high_scores()] == [(old.key, old.run.score)]


def test_an_ended_run_is_ranked_once_and_can_be_read_again(start):
    first, again = saved(start(), finished(7)), saved(start(), finished(7))
    store = start()
    assert (first.is_repeat, again.is_repeat) == (False, True)
    assert store.high_scores() == (first.outcome,)
    assert (store.load(first.key), store.unfinished(), store.open_roads()) == (first, None, (1, 2))


def test_a_number_that_is_open_or_was_left_counts_as_played(start):
    store = start()
    store.begin(20260321, 1, DAY)
    assert store.begin(20260321, 1).is_repeat
    assert store.unplayed_number(iter([20260321, 5]).__next__) == 5


def test_a_kill_just_after_the_last_card_still_ends_the_run(start, monkeypatch):
    with monkeypatch.context() as killed:
        killed.setattr(CaravanStore, "_file_away", lambda *_: None)
        journey = saved(start(), finished())
    assert start().high_scores() == (journey.outcome,)
    assert start().unfinished() is None


def test_a_second_window_cannot_undo_a_loss(start):
    journey = saved(start(), next_try(Run.new(7), 1))
    lost = start().save(replace(journey, run=journey.run.after(Act.GIVE_UP)))
    card = journey.run.current.round.legal_plays[0]
    stale = start().save(replace(journey, run=journey.run.after(card)))
    assert (lost.key, lost.is_repeat) == (journey.key, False)
    assert stale.key != journey.key
    assert stale.is_repeat


@pytest.mark.parametrize("log", [["go_on", "AS"], ["fly"], ["go_on", "deal 9 0 0 1 1"], 7])
def test_a_log_that_does_not_replay_is_set_aside_with_a_notice(open_store, start, told, log):
    key, documents = start().begin(7, 1).key, open_store().documents
    raw = Kind(OPEN.name, dict)
    documents.put(raw, key, documents.get(raw, key) | {"log": log})
    assert start().unfinished() is None
    assert [notice.trouble for notice in told] == [Trouble.DOCUMENT_DAMAGED]
