from contextlib import closing
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.bots.opponents import pair_at
from game.caravan.moves import Act
from game.i18n.language import Language
from game.play.match.numbers import daily_number
from game.play.today import first_tries, longest_streak, streak
from game.storage.caravans import CaravanStore
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.store import MatchStore
from game.words.today import shared_result
from tests.rules.talk import finished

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
    journey = caravans.begin(daily_number(TODAY), 1, TODAY)
    caravans.save(replace(journey, run=journey.run.after(Act.ABANDON)))
    days = first_tries(store)
    assert days[TODAY].match.conceded
    assert days[TODAY].caravan.stops_made == 0
    assert streak(days, TODAY) == 0


@pytest.mark.parametrize(
    ("code", "title"), [("en", "Daily match, Jan 2 (assisted)"), ("fa", "بازی روز، ۱۲ دی (با کمک)")]
)
def test_a_result_for_a_friend_owns_up_to_help_and_has_a_square_a_round(store, code, title):
    match = store.save(daily(WIN, assisted=True)).match
    lines = shared_result(Language(code), TODAY, first_tries(store)[TODAY], match, 3).splitlines()
    assert (len(lines), lines[1], len(lines[3])) == (5, title, len(WIN.rounds))
