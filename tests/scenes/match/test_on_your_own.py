"""A match counts as played on your own only with unseen cards and no help."""

from dataclasses import replace

import pygame
import pytest

from game.bots.opponents import pair_at
from game.rules import Match, Rules
from game.rules.record import Record
from game.scenes.common import routes as to
from game.scenes.match.pause import Pause
from game.scenes.match.playing import TableScene
from game.scenes.menu import Menu
from game.storage.matches.saved_match import Category, SavedMatch
from game.storage.matches.statistics import statistics
from tests.rules.talk import finished
from tests.scenes.looking import said
from tests.scenes.seating import FOLLOWING, WHOLE_MATCH, sit_down

WIN = next(match for match in map(finished, range(12)) if match.winner == 0)
IN_ROUND_2 = WHOLE_MATCH.rewind(1, WHOLE_MATCH.rounds[1].turns_of(0)[0])


def test_a_number_played_before_is_a_replay_and_says_so(game):
    game.app.go(to.NUMBERED_MATCH, 41)
    assert game.scene.live.saved_match.category is Category.OWN
    game.app.go(to.NUMBERED_MATCH, 41)
    game.click_on("yes")
    assert game.scene.live.saved_match.category is Category.REPLAY
    game.scene.pause()
    assert "Match 41 (replay)" in said(game)


def test_a_drawn_number_is_never_one_that_was_played(game):
    game.app.context.store.save(SavedMatch.new(finished(1), pair_at("easy")))
    game.app.go(to.NEW_MATCH)  # takes the number of the --seed flag
    game.app.context.numbers.draw = iter([1, 7, 55]).__next__
    game.app.go(to.NEW_MATCH)
    game.click_on("yes")
    assert (game.scene.live.match.seed, game.scene.live.saved_match.replay) == (55, False)


def test_a_number_reviewed_from_a_file_is_a_replay_even_after_a_restart(open_game):
    open_game().app.go(to.REVIEW_FILE, Record(Match.new(41), ("human", "easy", "easy")))
    game = open_game()
    game.app.go(to.NUMBERED_MATCH, 41)
    assert game.app.context.store.unfinished().replay


def test_reviewing_the_open_match_from_a_file_makes_it_a_replay(game):
    record = sit_down(game).saved_match.record
    game.app.go.menu()
    game.app.go(to.REVIEW_FILE, record)
    assert game.app.context.store.unfinished().replay


def test_playing_the_open_daily_match_ahead_by_its_number_makes_both_replays(game):
    game.app.go(to.DAILY_MATCH)
    game.app.go(to.NUMBERED_MATCH, game.scene.live.match.seed)
    assert [summary.replay for summary in game.app.context.store.page(0, 9)] == [True, True]


def test_practice_never_deals_the_cards_that_the_match_has_yet_to_deal(game):
    after_round_1 = WHOLE_MATCH.rewind(0, 51)
    game.app.go(to.PRACTICE, SavedMatch.new(after_round_1, pair_at("easy")))
    live = game.scene.live
    live.next_round()
    assert live.match.round.dealer == after_round_1.next_dealer
    assert live.match.round.dealt not in [round_.dealt for round_ in WHOLE_MATCH.rounds]


def test_trying_again_seats_each_opponent_at_their_own_level(game):
    game.app.go(to.REVIEW_MATCH, Record(FOLLOWING, ("human", "easy", "expert")))
    game.click_on("tab:tricks", "try_again")
    assert [it.level for it in game.scene.live.saved_match.opponents] == ["easy", "expert"]


def test_the_daily_match_and_the_ordinary_one_are_open_side_by_side(game):
    game.app.change(rules=Rules(hearts=9), target=33, opponents=("goli", "bahram"))
    game.app.go(to.NEW_MATCH)
    ordinary = game.scene.live.saved_match
    game.app.go(to.DAILY_MATCH)
    daily, store = game.scene.live.saved_match, game.app.context.store
    assert (store.unfinished(False).key, store.unfinished(True).key) == (ordinary.key, daily.key)
    assert (ordinary.match.rules.hearts, ordinary.match.target) == (9, 33)
    assert (daily.match.rules, daily.match.target) == (Rules(), 20)
    assert [it.key for it in ordinary.opponents] == ["goli", "bahram"]


def test_the_review_of_a_daily_match_keeps_its_title(game):
    saved_match = SavedMatch.new(replace(FOLLOWING, seed=20261229), pair_at("easy"), daily=True)
    game.app.go(to.REVIEW_MATCH, game.app.context.store.save(saved_match).record)
    assert "Daily match, Dec 29" in game.scene.title()


@pytest.mark.parametrize(("match", "streak"), [(Match.new(7), 2), (FOLLOWING, 0), (IN_ROUND_2, 0)])
def test_the_question_says_when_leaving_ends_the_streak(game, match, streak):
    store = game.app.context.store
    (
        store.save(SavedMatch.new(WIN, pair_at("easy"))),
        store.save(SavedMatch.new(WIN, pair_at("easy"))),
    )
    sit_down(game, match)
    game.app.go(to.NUMBERED_MATCH, 41)
    assert ("ends your streak of 2 wins" in said(game)) == (streak == 0)
    game.click_on("yes")
    assert statistics(store, "easy").streak == streak


def test_a_hasty_enter_loses_no_match(game):
    saved_match = sit_down(game).saved_match
    game.app.go(to.NEW_MATCH)
    game.key(pygame.K_RETURN)
    assert game.scene.live.saved_match == saved_match
    game.click_on("pause", "concede")
    game.key(pygame.K_RETURN)
    assert (type(game.scene), game.app.context.store.unfinished()) == (Pause, saved_match)


def test_conceding_is_a_loss_that_stays_in_the_history(game):
    sit_down(game)
    game.click_on("pause", "concede", "yes")
    store = game.app.context.store
    assert (type(game.scene), store.unfinished()) == (Menu, None)
    assert (statistics(store, "easy").played, statistics(store, "easy").wins) == (1, 0)
    assert store.page(0, 1)[0].conceded


@pytest.mark.parametrize("help_", ["hint", "undo"])
def test_the_player_is_asked_once_before_the_match_becomes_assisted(game, help_):
    game.app.change(ask_before_help=True)
    live = sit_down(game)
    game.click_on(help_)
    game.key(pygame.K_RETURN)
    game.settle()
    assert (live.match, live.hint, live.saved_match.assisted) == (FOLLOWING, None, False)
    game.click_on(help_, "yes")
    game.settle()
    assert game.app.context.store.unfinished().assisted
    game.click_on("hint")
    assert isinstance(game.scene, TableScene)


def test_the_history_continues_an_open_match_and_saves_no_file_of_it(game):
    saved_match = sit_down(game).saved_match
    game.app.go.menu()
    game.app.go(to.HISTORY)
    assert "save:0" not in [control.key for control in game.scene.controls()]
    game.click_on("continue:0")
    assert game.scene.live.saved_match == saved_match


def test_conceding_after_a_hint_ends_the_streak_and_the_question_says_so(game):
    store = game.app.context.store
    (
        store.save(SavedMatch.new(WIN, pair_at("easy"))),
        store.save(SavedMatch.new(WIN, pair_at("easy"))),
    )
    sit_down(game).note_help()
    game.click_on("pause", "concede")
    assert "ends your streak of 2 wins" in said(game)
    game.click_on("yes")
    assert statistics(store, "easy").streak == 0


def test_the_corner_counts_the_feats_of_old_matches(game):
    game.app.context.store.save(SavedMatch.new(WIN, pair_at("easy")))
    game.app.go(to.CORNER)
    game.settle()
    feats = next(control for control in game.scene.controls() if control.key == "feats")
    assert not feats.note.startswith("0 of")
