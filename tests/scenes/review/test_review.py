"""The review, as a player meets it."""

import pygame
import pytest

from game.bots.opponents import pair_at
from game.coach.reasons import reason_for
from game.coach.verdict import Grade, Verdict
from game.play.review import grading
from game.play.worker.thinker import Urgency
from game.rules import Match, Rules
from game.rules.record import Record
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.menu import Menu
from game.storage.matches.saved_match import SavedMatch
from game.words.cards import card_in_words
from tests.scenes.legible import flaws, unspeakable
from tests.scenes.looking import said
from tests.scenes.seating import WHOLE_MATCH
from tests.sweeps import sampled
from tools.fill_history import played_out


def careless(match, plays):
    """Everyone plays their highest card."""
    for _ in range(plays):
        match = match.play(max(match.round.legal_plays, key=lambda card: card.rank))
    return match


CARELESS = careless(Match.new(154), 9)  # the player's last card takes a knave needlessly


def quick_verdict(view, card):
    grade = Grade.MISTAKE if card.is_knave else Grade.GOOD
    return Verdict(card, card, 4.0, grade, reason_for(view, card), (0.3, 0.3, 0.4))


def keys(game):
    return [control.key for control in game.scene.controls() if control.enabled]


def review_of(game, match, route=to.REVIEW_MATCH):
    game.app.go(route, Record(match, ("human", "easy", "easy")))
    game.settle()
    return game.scene


def test_it_leads_with_the_worst_card_and_says_what_was_wrong_with_it(game):
    scene = review_of(game, CARELESS)
    worst = max(scene.review.verdicts().values(), key=lambda verdict: verdict.severity)
    assert worst.grade.is_error
    assert game.focused.key == "decision:0"
    game.key(pygame.K_RETURN)
    decision = scene.tricks.current
    assert scene.review.verdict(decision) == worst
    assert scene.pane.flaw_words(decision) in said(game)
    game.key(pygame.K_ESCAPE)
    assert (scene.pane, game.focused.key) == (scene.key_decisions, "decision:0")
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, Menu)


def test_both_cards_are_played_out_side_by_side_to_the_end_of_the_round(game):
    scene = review_of(game, CARELESS)
    game.click_on("decision:0", "compare")
    game.settle()
    decision, pane = scene.tricks.current, scene.pane
    verdict = scene.review.verdict(decision)
    played, better = (line.match.round for line in pane.comparison.continuations)
    assert played.plays[: decision.place] == better.plays[: decision.place]
    assert (played.plays[decision.place], better.plays[decision.place]) == (
        verdict.card,
        verdict.best,
    )
    assert played.tricks[decision.trick] == CARELESS.round.tricks[decision.trick]
    assert pane.trick == decision.trick
    game.click_on("play")
    game.settle()
    assert pane.trick == 16
    assert played.is_over
    assert f"You end the round on {game.scene.language.number(better.scores[PLAYER])} p" in said(
        game
    )


def test_a_round_still_in_play_is_graded_but_cannot_be_played_out(game):
    review_of(game, CARELESS, to.REVIEW_OPEN_MATCH)
    game.click_on("decision:0")
    assert not {"compare", "try_again"} & set(keys(game))
    theirs = CARELESS.round.hands[1] + CARELESS.round.hands[2]
    spoken = said(game)
    assert not any(card_in_words(game.scene.language, card) in spoken for card in theirs)


def test_no_accuracy_shows_while_cards_are_being_graded(game):
    game.app.go(to.REVIEW_MATCH, Record(CARELESS, ("human", "easy", "easy")))
    game.until(lambda: len(game.scene.review.verdicts()) == 2)
    assert "Your accuracy" not in said(game)
    game.settle()
    assert "Your accuracy" in said(game)


@pytest.mark.parametrize("seed", sampled(range(3), quick=[0]))
def test_the_accuracy_of_one_card_agrees_with_its_grade(game, seed):
    match = Match.new(seed)
    review = review_of(game, careless(match, -match.round.to_play % 3 + 1)).review
    (verdict,) = review.verdicts().values()
    if verdict.grade is Grade.FORCED:
        assert review.accuracy() is None
    else:
        assert (review.accuracy() > 50) == ("No error" in said(game)) != verdict.grade.is_error


def test_the_history_and_the_statistics_show_a_reviewed_matchs_accuracy(open_game, monkeypatch):
    monkeypatch.setattr(grading, "judge", quick_verdict)
    game = open_game()
    game.app.context.store.concede(SavedMatch.new(WHOLE_MATCH.rewind(0, 51), pair_at("easy")))
    game.click_on("corner", "history")
    assert "Accuracy" not in game.focused.note
    game.click_on("match:0")
    game.settle()
    review = game.scene.review
    game.key(pygame.K_ESCAPE)
    percent = game.scene.language.percent(review.accuracy() / 100)
    assert f"Accuracy: {percent}" in game.focused.note

    later = open_game()
    later.app.context.thinker.least_urgent = None
    later.click_on("corner", "statistics", "trend:accuracy")
    assert f"is now {percent}" in said(later)
    later.click_on("trend:par")
    assert f"is now {later.scene.language.number(float(sum(review.against_par())), 1)}" in said(
        later
    )
    later.click_on("back", "history", "match:0")
    assert percent in said(later)  # with no thinking at all


def test_the_help_explains_the_reviewed_matchs_rules(game):
    rules = Rules(hearts=9, last_trick_takes_turned_up=True)
    game.app.context.thinker.least_urgent = Urgency.HINT
    game.app.go(to.REVIEW_MATCH, Record(Match.new(3, 33, rules), ("human", "easy", "easy")))
    game.click_on("tab:tricks")
    assert "Knaves cost" in said(game)
    game.key(pygame.K_F1)
    assert (game.scene.rules, game.scene.target) == (rules, 33)


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("anticlockwise", [False, True])
def test_the_opponents_sit_as_the_setting_says(game, code, anticlockwise):
    game.app.context.thinker.least_urgent = Urgency.HINT
    game.app.change(language=code, anticlockwise=anticlockwise)
    game.app.go(to.REVIEW_MATCH, Record(CARELESS, ("human", "easy", "easy")))
    game.click_on("tab:tricks")
    game.app.draw()
    poses = game.scene.tricks.table.sprites.poses
    first, second = (poses[CARELESS.round.hands[seat][0]].x for seat in (1, 2))
    assert (first > second) == anticlockwise


def test_with_no_coach_the_tricks_can_still_be_stepped_through(game):
    game.app.context.thinker.executor.is_broken = True
    scene = review_of(game, CARELESS)
    assert "cannot grade" in said(game)
    game.click_on("tab:tricks", "strip")
    game.key(pygame.K_END)
    assert scene.tricks.current.trick == 2


@pytest.mark.parametrize("code", ["en", "fa"])
def test_a_long_match_has_pages_of_rounds(game, code):
    game.app.context.thinker.least_urgent = Urgency.HINT
    game.app.change(language=code, large_text=True)
    match = played_out(Match.new(3, 40))
    game.app.go(to.REVIEW_MATCH, Record(match, ("human", "easy", "easy")))
    game.click_on("tab:rounds")
    canvas = game.app.draw()
    assert [*flaws(canvas), *unspeakable(game.scene, canvas)] == []
    game.click_on("later", "round:10")
    assert game.scene.match_on_show.round == match.rounds[10]
