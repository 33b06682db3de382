"""A match that began on your own ends the streak unless it is won on your own."""

from dataclasses import replace

import pytest

from game.bots.opponents import pair_at
from game.rules import Match
from game.scenes.common import routes as to
from game.storage.matches.saved_match import SavedMatch
from game.storage.matches.statistics import statistics
from tests.rules.talk import finished
from tests.scenes.looking import said

WIN = next(match for match in map(finished, range(12)) if match.winner == 0)
LOSS = next(match for match in map(finished, range(12)) if match.winner != 0)


@pytest.fixture
def store(game):
    """With a streak of 2."""
    game.app.change(level="easy")
    for _ in range(2):
        game.app.context.store.save(SavedMatch.new(WIN, pair_at("easy")))
    return game.app.context.store


def streak(store):
    return statistics(store, "easy").streak


def dealt(game, route=to.DAILY_MATCH):
    game.app.go(route)
    live = game.scene.live
    game.until(lambda: live.match.round.to_play == 0)
    return live


def under_way(game, route=to.DAILY_MATCH):
    live = dealt(game, route)
    live.play(live.match.round.legal_plays[0])
    return live


def end(store, match, **changes):
    """The open daily match ends as this one did."""
    store.save(replace(store.unfinished(daily=True), match=match, **changes))


def start_its_number(game, saved_match):
    game.app.go(to.NUMBERED_MATCH, saved_match.match.seed)


def review_its_file(game, saved_match):
    game.app.go(to.REVIEW_FILE, saved_match.record)


def review_it_under_another_number(game, saved_match):
    review_its_file(game, replace(saved_match, match=replace(saved_match.match, seed=0)))


LOOKS = [start_its_number, review_its_file, review_it_under_another_number]


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_at_the_cards_is_asked_about_and_does_not_save_the_streak(game, store, look):
    saved_match = under_way(game).saved_match
    game.app.go.menu()
    look(game, saved_match)
    assert "ends your streak of 2 wins" in said(game)
    game.click_on("no")
    assert not store.unfinished(daily=True).replay
    game.app.go.menu()
    look(game, saved_match)
    game.click_on("yes")
    assert store.unfinished(daily=True).replay
    game.app.go(to.RESUME, store.unfinished(daily=True))
    game.click_on("pause", "concede")
    assert "ends your streak of 2 wins" in said(game)
    game.click_on("yes")
    assert (streak(store), statistics(store, "easy").played) == (0, 2)


@pytest.mark.parametrize("look", LOOKS)
def test_a_look_before_the_first_card_costs_nothing(game, store, look):
    saved_match = dealt(game).saved_match
    game.app.go.menu()
    look(game, saved_match)
    under_way(game)
    end(store, LOSS)
    assert streak(store) == 2


@pytest.mark.parametrize(
    ("match", "changes", "after"),
    [
        (WIN, {}, 3),
        (WIN, {"assisted": True}, 0),
        (WIN, {"replay": True}, 0),
        (WIN, {"stand_in": True}, 2),
        (WIN, {"stand_in": True, "assisted": True}, 0),
        (LOSS, {"stand_in": True}, 0),
    ],
)
def test_how_the_streak_comes_out_of_each_ending(game, store, match, changes, after):
    under_way(game)
    game.app.go.menu()
    end(store, match, **changes)
    assert (streak(store), statistics(store, "easy").best_streak) == (after, max(after, 2))


def test_help_with_the_very_first_card_ends_it_and_the_question_says_so(game, store):
    game.app.change(ask_before_help=True)
    live = dealt(game)
    game.settle()
    game.click_on("hint")
    assert "Help ends your streak of 2 wins, even if you win." in said(game)
    game.click_on("yes")
    game.until(lambda: live.hint)
    live.play(live.hint.card)
    game.app.go.menu()
    end(store, WIN)
    assert streak(store) == 0


def test_taking_the_first_card_back_does_not_take_the_stake_back(game, store):
    assert under_way(game, to.NEW_MATCH).undo()
    game.app.go(to.NEW_MATCH)
    assert "ends your streak of 2 wins" in said(game)
    game.click_on("yes")
    assert streak(store) == 0


def test_a_match_that_never_was_on_your_own_leaves_the_streak_alone(game, store):
    game.app.go(
        to.RESUME, replace(SavedMatch.new(Match.new(3), pair_at("easy"), daily=True), replay=True)
    )
    live = game.scene.live
    game.until(lambda: live.match.round.to_play == 0)
    live.play(live.match.round.legal_plays[0])
    store.concede(live.saved_match)
    assert streak(store) == 2
