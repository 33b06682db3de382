"""Pages follow the date, and a daily game counts for the day on which it was dealt."""

import sys
from dataclasses import replace
from datetime import date, timedelta

import pytest

from game.bots.opponents import pair_at
from game.caravan.content.twists import TWISTS
from game.caravan.moves import Act
from game.caravan.progress.unlocks import daily_run
from game.caravan.run import Phase
from game.play.match.numbers import daily_number
from game.play.today import first_tries
from game.scenes.common import routes as to
from game.storage.caravans.saved_run import SavedRun
from game.storage.matches.saved_match import SavedMatch
from tests.rules.talk import finished
from tests.scenes.legible import flaws
from tests.sweeps import sampled
from tools.harness.made_up_runs import made_up

EVE = date(2031, 3, 9)


@pytest.fixture
def turn_to(game, monkeypatch):
    """Sets the date for all of the game, and lets a frame pass. It starts on EVE."""

    class Calendar(date):
        day_now = EVE

        @classmethod
        def today(cls):
            return cls.day_now

    for route in to.ALL:
        route.load()
    for name, module in list(sys.modules.items()):
        if name.startswith(("game.app", "game.scenes")) and vars(module).get("date") is date:
            monkeypatch.setattr(module, "date", Calendar)

    def turn_to(day):
        Calendar.day_now = day
        game.settle()

    turn_to(EVE)
    return turn_to


def words(game):
    game.settle()
    return " ".join(passage.text for passage in game.app.draw().passages)


def test_an_open_today_page_turns_to_the_new_day(game, turn_to):
    game.app.go(to.TODAY)
    assert game.scene.title() == "Today, Mar 9"
    turn_to(EVE + timedelta(1))
    assert game.scene.title() == "Today, Mar 10"
    game.click_on("match")
    assert game.scene.live.match.seed == 20310310


def test_the_menu_drops_a_streak_of_days_that_has_lapsed(game, turn_to):
    played = replace(finished(1), seed=daily_number(EVE))
    game.app.context.store.save(SavedMatch.new(played, pair_at("easy"), daily=True))
    notes = []
    for days in (1, 2):
        turn_to(EVE + timedelta(days))
        notes += [control.note for control in game.scene.controls() if control.key == "today"]
    assert notes == ["1 day in a row", "New games every day"]


def test_yesterdays_match_is_offered_is_not_ended_unasked_and_counts_for_its_day(game, turn_to):
    store = game.app.context.store
    game.app.go(to.DAILY_MATCH)
    begun = game.scene.live.saved_match
    game.app.go.menu()
    game.app.go(to.TODAY)
    turn_to(EVE + timedelta(1))
    game.click_on("match")
    assert "it counts for its own day" in words(game)
    game.app.go.back()
    game.click_on("match:earlier")
    assert game.scene.live.saved_match.key == begun.key
    game.app.go.menu()
    store.save(replace(store.unfinished(), match=replace(finished(1), seed=begun.match.seed)))
    assert [when for when, day in first_tries(store).items() if day.is_played] == [EVE]


def test_a_daily_puzzle_left_open_keeps_its_day_and_says_so(game, turn_to):
    game.app.go(to.DAILY_PUZZLE)
    assert game.scene.title() == "Daily puzzle"
    turn_to(EVE + timedelta(1))
    assert game.scene.title() == "Daily puzzle, Mar 9"
    game.click_on("answer")
    assert list(first_tries(game.app.context.store)) == [EVE]


def test_yesterdays_caravan_stays_open_beside_todays_and_counts_for_its_day(game, turn_to):
    caravans = game.app.context.caravans
    begun = caravans.save(SavedRun(made_up(Phase.PLAYING, 3, glasses=1), EVE))
    game.app.go(to.TODAY)
    turn_to(EVE + timedelta(1))
    game.click_on("caravan")
    assert game.app.go.held.saved.day == EVE + timedelta(1)
    game.app.go.menu()
    game.app.go(to.TODAY)
    game.click_on("caravan:earlier")
    assert game.app.go.held.saved == begun
    game.app.go.held.do(Act.GIVE_UP)
    assert {when: it.is_played for when, it in first_tries(game.app.context.store).items()} == {
        EVE: True
    }


@pytest.mark.parametrize("language", sampled(["en", "fa"], quick=["fa"]))
def test_every_twist_of_the_daily_caravan_fits_its_row(game, turn_to, language):
    game.app.change(language=language)
    game.app.go(to.TODAY)
    days = (EVE + timedelta(later) for later in range(90))
    by_twist = {daily_run(daily_number(day)).kit.twist: day for day in days}
    assert by_twist.keys() == TWISTS.keys()
    for day in by_twist.values():
        turn_to(day)
        assert list(flaws(game.app.draw())) == []
