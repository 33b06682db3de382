"""Why not this one, and the warning before a blunder."""

import pygame
import pytest

from game.art.cards.deck import CARD_RATIO
from game.play.coaching.blunder_warning import LONGEST_WAIT, READING_TIME
from game.play.worker.thinker import Urgency
from game.rules import Match
from game.table.cards.places import fan
from tests.rules.talk import after, card, dealt
from tests.scenes.legible import flaws
from tests.scenes.looking import written
from tests.scenes.seating import sit_down

ACE, THREE = card("AH"), card("3H")
KNAVE_LED = Match(
    7, 20, (after(dealt("AH 3H", "JH TH 9H 8H 7H 6H", "KH QH 5H 4H 2H", dealer=0), "JH 2H"),)
)


def played(live):
    return live.match.round.plays[2:3]


def notes(game):
    return {item.key: item.note for item in game.table.control.items() if item.enabled}


def pick(game, which):
    game.click(game.spot_of_card(which))
    game.wait(0.1)


@pytest.fixture
def warned(game):
    game.app.change(warn_before_blunder=True, ask_before_help=False)
    return sit_down(game, KNAVE_LED)


@pytest.mark.parametrize("by_keys", [False, True])
def test_after_a_hint_any_card_shows_how_it_compares(game, by_keys):
    game.app.change(ask_before_help=False)
    sit_down(game, KNAVE_LED)
    game.click_on("hint")
    game.settle()
    assert "Play the 3♥" in written(game)
    if by_keys:
        game.key(pygame.K_LEFT)
    else:
        game.move(game.spot_of_card(ACE))
    assert "A♥ Blunder Points" in written(game)
    assert "Takes this trick 100% 3♥: 0% Catches a knave 100% 3♥: 0%" in written(game)
    assert "Chance to catch a knave: 100%" in notes(game)["card:AH"]
    assert notes(game)["card:3H"].startswith("Best.")


@pytest.mark.parametrize("code", ["en", "fa"])
def test_the_comparison_fits_in_larger_text(game, code):
    game.app.change(ask_before_help=False, language=code, large_text=True)
    sit_down(game, KNAVE_LED)
    game.click_on("hint")
    game.settle()
    game.key(pygame.K_LEFT)
    assert game.scene.line().figures
    assert list(flaws(game.app.draw())) == []


def test_the_hint_does_not_wait_for_the_comparisons(game):
    game.app.change(ask_before_help=False)
    live = sit_down(game, KNAVE_LED)
    game.app.context.thinker.least_urgent = Urgency.HINT
    game.click_on("hint")
    game.wait(0.1)
    assert live.hint.card == THREE


def test_by_default_a_blunder_is_simply_played(game):
    live = sit_down(game, KNAVE_LED)
    pick(game, ACE)
    assert (played(live), live.saved_match.assisted) == ((ACE,), False)


def test_thinking_ahead_shows_nothing_and_is_no_help_yet(game, warned):
    game.move(game.spot_of_card(ACE))
    assert "Blunder" not in written(game)
    assert set(notes(game).values()) == {""}
    assert not warned.saved_match.assisted


def test_a_blunder_is_held_back_with_what_is_wrong(game, warned):
    pick(game, ACE)
    assert played(warned) == ()
    assert game.scene.prompt().startswith("Careful! The A♥ takes a trick with the J♥ in it")
    assert game.app.context.store.load(warned.saved_match.key).assisted


@pytest.mark.parametrize("confirms", [False, True])
@pytest.mark.parametrize("way", ["click", "enter", "button"])
def test_it_can_be_played_anyway(game, warned, way, confirms):
    game.app.change(confirm_play=confirms)
    for _ in range(1 + confirms):
        pick(game, ACE)
    game.wait(READING_TIME)
    assert played(warned) == ()
    if way == "click":
        pick(game, ACE)
    elif way == "enter":
        game.key(pygame.K_RETURN)
    else:
        game.click_on("play_anyway")
    assert played(warned) == (ACE,)
    assert "Careful" not in written(game)


def test_a_double_click_does_not_play_through_the_warning(game, warned):
    game.click(game.spot_of_card(ACE))
    game.click(game.spot_of_card(ACE), hastily=True)
    game.settle()
    assert played(warned) == ()
    assert "Careful" in written(game)


@pytest.mark.parametrize("key", [pygame.K_ESCAPE, pygame.K_RIGHT, pygame.K_h])
def test_the_warning_goes_when_the_player_thinks_again(game, warned, key):
    pick(game, ACE)
    game.key(key)
    game.settle()
    assert "Careful" not in written(game)
    pick(game, THREE)
    assert played(warned) == (THREE,)


def test_a_sound_card_goes_at_once_and_the_silence_counts_as_help(game, warned):
    game.click(game.spot_of_card(THREE))
    assert (played(warned), warned.saved_match.assisted) == ((THREE,), True)


@pytest.mark.parametrize("coach_catches_up", [False, True])
def test_a_quick_player_waits_only_a_moment_for_the_coach(game, coach_catches_up):
    live, thinker = sit_down(game, KNAVE_LED), game.app.context.thinker
    thinker.least_urgent = Urgency.BOT
    game.app.change(warn_before_blunder=True)
    pick(game, ACE)
    assert played(live) == ()
    if coach_catches_up:
        game.wait(1)  # as on a slow machine
        thinker.least_urgent = Urgency.REVIEW
    game.wait(LONGEST_WAIT)
    assert played(live) == (() if coach_catches_up else (ACE,))


def test_without_a_coach_the_card_is_played_and_the_player_is_told(game):
    live, thinker, told = sit_down(game, KNAVE_LED), game.app.context.thinker, []
    thinker.executor.is_broken, thinker.notify = True, told.append
    game.app.change(warn_before_blunder=True)
    pick(game, ACE)
    assert (played(live), live.saved_match.assisted) == ((ACE,), False)
    assert told[0].trouble.name == "NO_COMPARISON"


@pytest.mark.parametrize("code", ["en", "fa"])
def test_no_card_covers_the_button_that_plays_it_anyway(game, warned, code):
    game.app.change(language=code, large_text=True)
    pick(game, ACE)
    game.settle()
    assert list(flaws(game.app.draw())) == []
    button = next(it for it in game.scene.controls() if it.key == "play_anyway").box
    first = fan(17)[0]
    assert 1280 - button.x < first.x - first.height * CARD_RATIO / 2 - 8


@pytest.mark.parametrize(
    ("answer", "cards", "assisted"), [("yes", (), True), ("no", (ACE,), False), ("esc", (), False)]
)
def test_the_player_is_asked_before_the_first_check(game, answer, cards, assisted):
    game.app.change(warn_before_blunder=True, ask_before_help=True)
    live = sit_down(game, KNAVE_LED)
    pick(game, ACE)
    assert "ends any winning streak" in written(game)
    assert (played(live), live.saved_match.assisted) == ((), False)
    if answer == "esc":
        game.key(pygame.K_ESCAPE)
    else:
        game.click_on(answer)
    game.settle()
    assert (played(live), live.saved_match.assisted) == (cards, assisted)
    assert game.scene.prompt().startswith("Careful!") == assisted


def test_one_who_plays_on_their_own_is_not_asked_again_or_helped(game):
    game.app.change(warn_before_blunder=True, ask_before_help=True)
    live = sit_down(game, KNAVE_LED)
    pick(game, ACE)
    game.click_on("no")
    game.settle()
    first, _second, *_ = live.match.round.legal_plays
    pick(game, first)
    assert (first in live.match.round.plays, live.saved_match.assisted) == (True, False)
