from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.bots.opponents import pair_at
from game.caravan.moves import Act
from game.caravan.progress.unlocks import daily_run
from game.caravan.run import Phase, Run
from game.i18n.language import Language
from game.play.match.numbers import daily_number
from game.play.today import Day, first_tries, longest_streak, streak
from game.storage.caravans.saved_run import SavedRun
from game.storage.caravans.store import CaravanStore, Reached
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from game.words.today import shared_result
from tests.rules.talk import finished
from tools.harness.made_up_runs import made_up

TODAY = date(2027, 1, 2)
WIN = next(match for match in map(finished, range(12)) if match.winner == 0)
LOSS = next(match for match in map(finished, range(12)) if match.winner != 0)


@pytest.fixture
def store(tmp_path):
    with closing(MatchStore(tmp_path, pytest.fail)) as store:
        yield store


def daily(match, days_ago=0, **more):
    number = daily_number(TODAY - timedelta(days_ago))
    return replace(SavedMatch.new(replace(match, seed=number), pair_at("hard"), daily=True), **more)


@pytest.mark.parametrize(
    ("days_ago", "now", "longest"),
    [((), 0, 0), ((0, 1, 2, 4), 3, 3), ((1, 2), 2, 2), ((2, 3, 4), 0, 3), ((0, 5, 6), 1, 2)],
)
def test_the_streak_runs_over_the_new_year_and_waits_for_today(store, days_ago, now, longest):
    for ago in days_ago:
        store.save(daily(LOSS, ago))
    days = first_tries(store)
    assert (streak(days, TODAY), longest_streak(days)) == (now, longest)


def test_only_the_first_try_counts(store):
    store.save(daily(LOSS))
    store.save(daily(WIN, replay=True))
    store.save(daily(WIN, 1, replay=True))
    ((when, day),) = first_tries(store).items()
    assert (when, day.is_played, day.is_won) == (TODAY, True, False)


def test_a_win_with_help_keeps_the_streak_but_gets_no_star(store):
    store.save(daily(WIN, assisted=True))
    store.save(daily(WIN, 1))
    days = first_tries(store)
    assert streak(days, TODAY) == 2
    assert [when.day for when, day in days.items() if day.is_won] == [1]


def test_giving_up_keeps_no_streak_alive(store):
    store.concede(daily(WIN.rewind(1, 0)))
    caravans = CaravanStore(store.documents)
    caravans.end(caravans.begin(Run.new(daily_number(TODAY)), TODAY))
    days = first_tries(store)
    assert days[TODAY].match.conceded
    assert days[TODAY].caravan is Reached.TRIED
    assert streak(days, TODAY) == 0


def test_giving_up_every_try_of_the_daily_caravan_is_no_played_day(store):
    run = daily_run(daily_number(TODAY)).after(Act.GO_ON)
    while not run.is_over:
        run = run.after(Act.GO_ON).after(Act.GIVE_UP)
    CaravanStore(store.documents).save(SavedRun(run, TODAY))
    assert streak(first_tries(store), TODAY) == 0


@pytest.mark.parametrize(
    ("phase", "standing", "reached"),
    [
        (Phase.OVER, {}, Reached.PLAYED),
        (Phase.ARRIVED, {}, Reached.WON),
        (Phase.ARRIVED, {"stood_in": True}, Reached.PLAYED),
        (Phase.ARRIVED, {"is_repeat": True}, None),
        (Phase.ROAD, {}, None),
    ],
)
def test_a_daily_caravan_counts_for_its_own_day(store, phase, standing, reached):
    yesterday = TODAY - timedelta(1)
    CaravanStore(store.documents).save(SavedRun(made_up(phase), yesterday, **standing))
    days = {when: day.caravan for when, day in first_tries(store).items()}
    assert days == ({yesterday: reached} if reached else {})


def test_a_caravan_for_a_friend_has_its_traveller_and_a_camel_for_each_toll(store):
    twist = daily_run(daily_number(TODAY)).kit.twist
    saved = SavedRun(made_up(Phase.OVER, 4, twist=twist), TODAY)
    lines = shared_result(Language("en"), TODAY, Day(), None, saved.outcome, 1).splitlines()
    assert "merchant" in lines[2].lower()
    assert lines[3:] == [f"4 of 12 stops, score {saved.run.score:,}", "🐪" * 4 + "⬜" * 8]


@pytest.mark.parametrize(
    ("code", "title"), [("en", "Daily match, Jan 2 (assisted)"), ("fa", "بازی روز، ۱۲ دی (با کمک)")]
)
def test_a_result_for_a_friend_owns_up_to_help_and_has_a_square_a_round(store, code, title):
    match = store.save(daily(WIN, assisted=True)).match
    lines = shared_result(
        Language(code), TODAY, first_tries(store)[TODAY], match, None, 3
    ).splitlines()
    assert (len(lines), lines[1], len(lines[3])) == (5, title, len(WIN.rounds))
