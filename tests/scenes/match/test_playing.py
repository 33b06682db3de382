"""Playing cards at the table."""

import pygame
import pytest

from game.coach.advice import Advice
from game.coach.why import Reason, Why
from game.rules import Match
from game.rules.seats import PLAYER
from game.scenes.match.playing import TableScene
from game.table.cards import places
from tests.scenes.looking import written
from tests.scenes.seating import FOLLOWING, cards_played, position, sit_down

LEGAL = FOLLOWING.round.legal_plays
ILLEGAL = next(card for card in FOLLOWING.round.hands[PLAYER] if card not in LEGAL)


def test_a_click_plays_the_card_under_it(game):
    live = sit_down(game)
    game.click(game.spot_of_card(LEGAL[1]))
    assert cards_played(live) == [LEGAL[1]]


def test_a_card_dragged_to_the_middle_is_played(game):
    live = sit_down(game)
    game.press(game.spot_of_card(LEGAL[1]))
    game.move(places.MIDDLE, held=True)
    game.wait(0.2)
    assert game.table.sprites.poses[LEGAL[1]].y < 400
    game.release(places.MIDDLE)
    assert cards_played(live) == [LEGAL[1]]


def test_a_card_dropped_elsewhere_springs_back(game):
    live = sit_down(game)
    game.press(game.spot_of_card(LEGAL[1]))
    game.move((60, 60), held=True)
    game.release((60, 60))
    game.settle()
    assert cards_played(live) == []
    assert places.HAND_AREA.holds(game.table.sprites.poses[LEGAL[1]][:2])


@pytest.mark.parametrize("code", ["en", "fa"])
def test_the_right_arrow_moves_right_in_both_languages(game, code):
    game.app.change(language=code)
    live = sit_down(game)
    game.key(pygame.K_RIGHT, pygame.K_RETURN)
    assert cards_played(live) == [LEGAL[1]]


def test_an_illegal_card_is_refused_with_the_suit_to_follow(game):
    live = sit_down(game)
    game.click(game.spot_of_card(ILLEGAL))
    assert cards_played(live) == []
    assert f"You still hold {LEGAL[0].suit.name.lower()}" in written(game)


def test_input_during_an_animation_hurries_it_and_plays_nothing(game):
    live = sit_down(game)
    game.key(pygame.K_RETURN)
    game.wait(0.1)
    game.key(pygame.K_RETURN)
    assert game.until(lambda: game.table.awaits_card, step=0.01) < 0.5
    assert len(cards_played(live)) == 1


def test_no_score_changes_before_the_trick_is_gathered(game):
    before = position(lambda it: len(it.trick.cards) == 2)
    live = sit_down(game, before)
    game.key(pygame.K_RETURN)
    game.wait(0.6)
    assert len(live.match.round.tricks) > len(before.round.tricks)
    assert len(game.table.board.lying.cards) == 3
    assert game.table.board.counted == before.round.tricks


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 3.0), ("fast", 1.5)])
def test_a_trick_takes_its_time_on_the_tables_clock(game, speed, seconds):
    game.app.change(speed=speed)
    start = position(lambda it: not it.trick.cards and sum(map(it.rules.cost, it.plays)) == 10)
    live = sit_down(game, start)
    game.key(pygame.K_RETURN)
    tricks = len(start.round.tricks)
    took = game.until(lambda: len(game.table.board.counted) > tricks, step=0.01)
    assert not live.match.round.tricks[tricks].knaves
    assert took == pytest.approx(seconds, abs=0.1)


def test_a_slow_bot_is_seen_to_think_and_then_waits_no_longer(game):
    sit_down(game, position(lambda it: not it.trick.cards), "hard")
    thinker = game.app.context.thinker
    usual, thinker.least_urgent = thinker.least_urgent, None
    game.key(pygame.K_RETURN)
    game.wait(1.5)
    assert game.table.mood(1).name == "THINKING"
    thinker.least_urgent = usual
    assert game.until(lambda: game.table.board.thrown, step=0.01) < 0.05


def test_the_cards_are_dealt_in_under_two_seconds(game):
    game.key(pygame.K_RETURN)
    assert 1 < game.until(lambda: game.table.board.dealing.given == 51, step=0.01) < 2


def test_a_hint_lifts_a_card_says_why_and_marks_the_match(game):
    live = sit_down(game)
    game.key(pygame.K_h)
    game.settle()
    poses = game.table.sprites.poses
    assert min(FOLLOWING.round.hands[PLAYER], key=lambda card: poses[card].y) == live.hint.card
    assert "Play the" in written(game)
    assert live.saved_match.assisted


@pytest.mark.parametrize("seconds", [0, 0.2, 1.3, 6])
def test_undo_goes_back_at_any_moment(game, seconds):
    live = sit_down(game)
    game.key(pygame.K_RETURN)
    game.wait(seconds)
    game.key(pygame.K_u)
    game.settle()
    assert game.table.board.match == live.match == FOLLOWING
    assert game.table.awaits_card


def test_shortcuts_work_under_a_persian_layout(game):
    live = sit_down(game)
    game.key(ord("ا"), scancode=pygame.KSCAN_H)
    game.key(ord("م"), scancode=pygame.KSCAN_L)
    game.settle()
    assert live.hint
    assert game.app.screen.language.code == "fa"


def test_confirming_takes_a_second_pick(game):
    game.app.change(confirm_play=True)
    live = sit_down(game)
    game.click(game.spot_of_card(LEGAL[0]))
    game.click(game.spot_of_card(LEGAL[2]))
    assert cards_played(live) == []
    game.click(game.spot_of_card(LEGAL[2]))
    assert cards_played(live) == [LEGAL[2]]


def test_only_forced_cards_play_themselves(game):
    forced = position(lambda it: len(it.legal_plays) == 1 < len(it.hands[PLAYER]))
    assert sit_down(game, forced).match == forced
    game.app.change(auto_play_forced=True)
    assert sit_down(game, forced).match != forced
    assert sit_down(game).match == FOLLOWING


def test_a_trick_can_wait_for_a_click(game):
    game.app.change(wait_after_trick=True)
    sit_down(game)
    game.key(pygame.K_RETURN)
    game.wait(20)
    assert game.table.board.lying.is_complete
    game.click(places.MIDDLE)
    game.wait(0.5)
    assert len(game.table.board.counted) == len(FOLLOWING.round.tricks) + 1


def test_a_table_that_waits_draws_nothing(game):
    sit_down(game, Match.new(3))
    assert not any(game.app.frame((), 0.016) for _ in range(100))


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_reduced_motion_leaves_a_refused_card_still(game, reduced_motion):
    game.app.change(reduced_motion=reduced_motion)
    sit_down(game)
    game.click(game.spot_of_card(ILLEGAL))
    game.wait(0.3, draw=True)
    pictures = set()
    for _ in range(4):
        game.wait(0.04, draw=True)
        pictures.add(pygame.image.tobytes(game.window.surface, "RGB"))
    assert (len(pictures) == 1) == reduced_motion


def test_a_hint_asked_for_too_early_comes_with_the_turn(game):
    live = sit_down(game)
    game.key(pygame.K_RETURN, pygame.K_h)
    game.settle()
    assert live.hint.card in live.match.round.legal_plays


@pytest.mark.parametrize("by_mouse", [True, False])
def test_the_hinted_card_is_played_after_the_pointer_has_brushed_its_neighbour(game, by_mouse):
    live = sit_down(game)
    live.hint = Advice(LEGAL[1], Reason(Why.SIMULATION, LEGAL[1]))
    game.settle()
    game.move(game.spot_of_card(LEGAL[0]))
    game.move(places.MIDDLE)
    game.settle()
    if by_mouse:
        game.click((game.spot_of_card(LEGAL[1])[0], game.table.sprites.poses[LEGAL[1]].y - 78))
    else:
        game.key(pygame.K_RETURN)
    assert cards_played(live) == [LEGAL[1]]


def test_a_click_that_slips_a_little_still_plays(game):
    live = sit_down(game)
    x, y = game.spot_of_card(LEGAL[1])
    game.press((x, y))
    game.move((x + 3, y + 15), held=True)
    game.release((x + 3, y + 15))
    assert cards_played(live) == [LEGAL[1]]


def test_escape_puts_back_a_card_that_waits_to_be_confirmed(game):
    game.app.change(confirm_play=True)
    live = sit_down(game)
    game.key(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_RETURN)
    assert isinstance(game.scene, TableScene)
    assert cards_played(live) == []
