"""Lessons and the review, as a player meets them."""

import pygame

from game.bots.opponents import pair_at
from game.coach.lessons import LESSONS
from game.play.worker.thinker import Urgency
from game.rules.record import read_record
from game.rules.seats import PLAYER
from game.scenes.learn.lesson import LessonScene
from game.scenes.match.round_summary import RoundSummary
from game.scenes.review.scene import ReviewScene
from game.storage.matches.saved_match import SavedMatch
from tests.scenes.seating import FOLLOWING, WHOLE_MATCH, sit_down


def without_grading(game):
    game.app.context.thinker.least_urgent = Urgency.HINT


def test_the_first_start_offers_lessons_once_without_forcing_them(open_game):
    game = open_game()
    assert game.focused.key == "new"
    game.click_on("teach")
    assert isinstance(game.scene, LessonScene)
    assert "teach" not in [control.key for control in open_game().scene.controls()]


def test_a_wrong_card_is_explained_and_can_be_tried_again(game):
    game.click_on("learn", LESSONS[2].key)
    for task in LESSONS[2].tasks:
        game.settle()
        before = game.scene.play.match
        wrong = next(card for card in before.round.legal_plays if task.fault_of(card))
        game.click(game.spot_of_card(wrong))
        assert game.scene.play.match == before
        assert game.scene.play.remark.note is task.fault_of(wrong)
        right = next(card for card in before.round.legal_plays if not task.fault_of(card))
        game.click(game.spot_of_card(right))
    game.settle()
    assert game.app.context.settings.lessons_done == (LESSONS[2].key,)
    assert game.focused.key == "next"
    assert game.app.context.store.count() == 0


def test_the_review_opens_all_hands_and_steps_the_way_the_language_reads(game):
    without_grading(game)
    game.app.change(language="fa")
    sit_down(game, WHOLE_MATCH.rewind(1, 51))
    game.click_on("review", "tab:tricks", "strip")
    review = game.scene.tricks
    game.key(pygame.K_HOME)
    assert review.current.round_index == 1
    assert all(pose.face for pose in review.table.sprites.poses.values())
    game.key(pygame.K_LEFT, pygame.K_LEFT, pygame.K_LEFT, pygame.K_RIGHT)
    assert review.current.place // 3 == 2
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, RoundSummary)


def test_trying_again_leaves_the_stored_match_alone(game):
    without_grading(game)
    store = game.app.context.store
    kept = store.save(SavedMatch.new(WHOLE_MATCH, pair_at("medium")))
    before = store.page(0, 9)
    game.click_on("corner", "history", "match:0", "tab:tricks", "strip")
    game.key(pygame.K_HOME, pygame.K_RIGHT)
    game.click_on("try_again")
    game.settle()
    assert game.table.board.match == WHOLE_MATCH.rewind(
        0, WHOLE_MATCH.rounds[0].turns_of(PLAYER)[1]
    )
    game.key(pygame.K_RETURN, pygame.K_u)
    game.click_on("pause", "leave")
    assert isinstance(game.scene, ReviewScene)
    assert store.page(0, 9) == before
    assert store.load(kept.key).match == WHOLE_MATCH


def test_the_review_does_not_show_the_hands_of_a_round_still_in_play(game):
    without_grading(game)
    sit_down(game)
    game.click_on("pause", "leave", "corner", "history", "match:0", "tab:tricks")
    poses = game.scene.tricks.table.sprites.poses
    assert not any(poses[card].face for card in FOLLOWING.round.view(PLAYER).unseen)
    game.click_on("try_again")
    assert isinstance(game.scene, ReviewScene)


def test_a_match_is_saved_as_a_record_file_from_the_history(game):
    game.app.context.store.save(SavedMatch.new(WHOLE_MATCH, pair_at("medium"), "سارا"))
    game.click_on("corner", "history", "save:0", "save:0")
    (path,) = (game.app.context.folder / "records").iterdir()
    assert (read_record(path).match, read_record(path).name) == (WHOLE_MATCH, "سارا")
    assert path.name in game.app.toasts.waiting[0](game.app.screen.language)
