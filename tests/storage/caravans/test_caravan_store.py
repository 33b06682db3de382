from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.caravan.effects.events import Origin, Source
from game.caravan.moves import Act
from game.caravan.run import Phase, Run
from game.caravan.snapshot import SNAPSHOT_VERSION
from game.notices import Trouble
from game.storage.caravans.kinds import RUN, TRY
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import HIGH_SCORES, CaravanStore
from tests.storage.faults import locked, tamper
from tools.harness.made_up_runs import made_up

TODAY = date(2027, 1, 2)


@pytest.fixture
def window(open_store):
    return lambda: CaravanStore(open_store().documents)


def finished(road=1, score=None, **more):
    run = made_up(Phase.ARRIVED, road=road, **more).after(Act.END)
    return replace(run, score=score or run.score)


def moved(caravans, saved, *moves):
    for move in moves:
        saved = caravans.save(replace(saved, run=saved.run.after(move)))
    return saved


def spoil(folder, kind):
    tamper(
        folder,
        "UPDATE documents SET entry = replace(entry, 'knaves', 'knives') WHERE kind = ?",
        kind,
    )


@pytest.mark.parametrize("phase", [it for it in Phase if it != "opening"])
def test_a_run_comes_back_as_it_was_with_all_its_tries(window, phase):
    saved = window().save(SavedRun(made_up(phase, 2, charms=["sword"], tricks=2), TODAY))
    assert window().load(saved.key) == saved
    assert window().unfinished(daily=True) == (None if phase is Phase.OVER else saved)
    assert window().unfinished() is None


def test_a_new_snapshot_needs_a_new_version_of_its_documents():
    """Or an older game would take a newer run for a damaged one."""
    assert RUN.version == TRY.version == SNAPSHOT_VERSION


def test_huge_scores_stay_exact_and_rank_rightly(window):
    caravans, scores = window(), [10**30 + n * 7 % 25 for n in range(25)]
    for score in (5, *scores):
        caravans.save(SavedRun(replace(finished(score=score), tries=())))
    best = [it.score for it in window().high_scores(1)]
    assert best == sorted(scores, reverse=True)[:HIGH_SCORES]


def test_each_road_has_its_own_scores_and_the_earlier_of_two_equals_leads(window):
    caravans = window()
    for key, started, road in (("a", 3, 1), ("b", 2, 1), ("c", 1, 2)):
        caravans.save(SavedRun(finished(road, score=900), key=key, started=started))
    assert [[it.key for it in caravans.high_scores(road)] for road in (1, 2, 3)] == [
        ["b", "a"],
        ["c"],
        [],
    ]


@pytest.mark.parametrize("flaw", ["is_repeat", "stood_in", "is_fork"])
def test_a_run_that_does_not_count_is_not_ranked_and_opens_nothing(window, flaw):
    caravans = window()
    caravans.save(SavedRun(finished(), **{flaw: True}))
    assert (caravans.high_scores(1), caravans.open_roads()) == ((), (1,))
    assert caravans.best_of("merchant") is None


def test_the_win_is_kept_while_the_caravan_travels_on(window):
    caravans = window()
    saved = caravans.save(SavedRun(made_up(Phase.ROAD, 13, road=3)))
    assert caravans.open_roads() == (1, 2, 3, 4)
    assert caravans.high_scores(3) == (caravans.furthest(3),) == (saved.outcome,)
    assert caravans.unfinished() == saved


def test_a_travellers_best_is_the_highest_road_that_they_finished(window):
    caravans = window()
    runs = made_up(Phase.OVER, 9, road=3), finished(1, score=10**9), finished(2, score=10)
    for run in runs:
        last = caravans.save(SavedRun(run))
        assert caravans.best_of("merchant") == last.outcome
    assert caravans.best_of("driver") is None


def test_a_new_run_ends_no_other_and_knows_a_played_number(window):
    caravans, yesterday = window(), TODAY - timedelta(1)
    begun = [caravans.begin(Run.new(n), day) for n, day in ((1, yesterday), (2, TODAY), (1, None))]
    assert [it.is_repeat for it in begun] == [False, False, True]
    assert [
        caravans.open_daily(yesterday),
        caravans.open_daily(TODAY),
        caravans.unfinished(),
    ] == begun
    assert caravans.unplayed_number(iter((1, 2, 3)).__next__) == 3


@pytest.mark.parametrize(("number", "counts"), [(123456, False), (5, True)])
def test_a_run_played_under_a_lock_is_checked_for_a_repeat_later(
    open_store, folder, number, counts
):
    first = open_store()
    CaravanStore(first.documents).save(SavedRun(made_up(), started=1))
    first.close()
    with locked(folder):
        store = open_store()
        caravans = CaravanStore(store.documents)
        saved = caravans.begin(Run.new(number))
        saved = caravans.save(replace(saved, run=finished(number=number)))
        assert not saved.counts
    store.close()
    caravans = CaravanStore(open_store().documents)
    assert (caravans.load(saved.key).counts, len(caravans.open_roads())) == (counts, 1 + counts)


def test_a_daily_run_begun_under_a_lock_does_not_hide_the_one_that_counts(open_store, folder):
    day, first = date(2031, 3, 9), open_store()
    ranked = CaravanStore(first.documents).begin(Run.new(5), day)
    first.close()
    with locked(folder):
        store = open_store()
        CaravanStore(store.documents).begin(Run.new(5), day)
    store.retry()
    caravans = CaravanStore(store.documents)
    assert caravans.open_daily(day).key == caravans.unfinished(daily=True).key == ranked.key


def test_a_true_fork_is_told_and_does_not_hide_the_run_that_counts(window, told):
    a, b = window(), window()
    saved = a.save(SavedRun(made_up(Phase.BAZAAR, 2)))
    stale = b.unfinished()
    saved = moved(a, saved, Act.GO_ON, Act.GO_ON)
    assert b.latest(stale) == saved
    fork = moved(b, stale, Act.NEW_WARES, Act.GO_ON)
    assert told.troubles == [Trouble.DOCUMENT_FORKED]
    assert (fork.counts, window().load(fork.key), window().unfinished()) == (False, fork, saved)


def test_a_stale_window_cannot_revive_a_run(window):
    a, b = window(), window()
    saved = a.save(SavedRun(made_up(Phase.ROAD, 2)))
    stale, ended = b.unfinished(), a.end(saved)
    assert not moved(b, stale, Act.GO_ON).counts
    assert (window().load(saved.key), b.end(stale)) == (ended, ended)


@pytest.mark.parametrize("kind", ["run", "run_spare", "run_try", "caravan_met"])
def test_a_wrong_byte_loses_no_score_road_day_or_open_run(window, folder, told, kind):
    def shown(caravans):
        lists = caravans.high_scores(2), caravans.open_roads(), caravans.days(), caravans.met()
        return *lists, caravans.unfinished().outcome, caravans.load("won").outcome

    caravans = window()
    caravans.save(SavedRun(finished(2), TODAY, key="won"))
    caravans.save(SavedRun(made_up(Phase.ROAD, 4)))
    before = shown(caravans)
    for spoilt in (kind, "run", "run_spare"):  # each is mended in time for the next
        spoil(folder, spoilt)
        assert shown(window()) == before
    assert {*told.troubles} == {Trouble.DOCUMENT_DAMAGED}


def test_the_collection_has_what_was_offered_and_the_bosses_on_the_map(window):
    run = made_up(Phase.BAZAAR, 3, traveller="driver")
    window().save(SavedRun(run))
    met = window().met()
    assert {it.key for it in met} == {"driver", *run.seen, *run.bosses[:2]}
    assert Source(Origin.PROVISION, run.wares[3].key) in met
