from contextlib import closing
from dataclasses import replace

import pygame
import pytest

from game.scenes.common import routes as to
from game.scenes.match.playing import TableScene
from game.scenes.match.primer import Primer
from game.scenes.menu import Menu
from game.scenes.settings import SettingsSheet
from game.table.cards import places
from tests.scenes.seating import FOLLOWING, cards_played, sit_down
from tests.sweeps import sampled
from tools.harness.invariants import check
from tools.monkey import Monkey

LEGAL = FOLLOWING.round.legal_plays


def test_a_double_click_never_plays_two_cards(game):
    game.app.change(speed="instant")
    live = sit_down(game)
    spot = game.spot_of_card(LEGAL[1])
    game.click(spot)
    assert game.until(lambda: game.table.awaits_card, step=0.005) < 0.45
    game.click(spot, hastily=True)
    assert game.table.refused is None
    assert cards_played(live) == [LEGAL[1]]


def test_a_double_click_never_lands_on_the_next_scene(game):
    game.app.go(to.SETTINGS)
    game.app.go(to.HOW_TO_PLAY)  # two sheets, with Back at the same spot
    spot = game.spot_of("back")
    game.click(spot)
    game.click(spot, hastily=True)
    assert isinstance(game.scene, SettingsSheet)
    game.click(spot)
    assert isinstance(game.scene, Menu)


def test_a_held_key_does_not_run_through_scenes(open_game):
    game = open_game()
    for _ in range(30):
        game.send(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
        game.wait(0.05)
    assert isinstance(game.scene, Primer)


UPSETS = {
    "resize": lambda game: game.window.resize((1100, 900)),
    "full screen": lambda game: game.key(pygame.K_F11),
    "language": lambda game: game.key(pygame.K_l),
    "pause": lambda game: (game.key(pygame.K_ESCAPE), game.app.draw(), game.key(pygame.K_ESCAPE)),
    "lost focus": lambda game: (
        game.send(pygame.WINDOWFOCUSLOST),
        game.send(pygame.WINDOWFOCUSGAINED),
    ),
    "sleep": lambda game: game.app.frame((), 8 * 3600),
    "undo": lambda game: game.key(pygame.K_u),
}


@pytest.mark.parametrize("upset", UPSETS)
def test_an_upset_in_the_middle_of_a_deal_loses_nothing(game, upset):
    game.key(pygame.K_RETURN)
    game.wait(0.9)
    UPSETS[upset](game)
    game.app.draw()
    assert game.table.board.dealing
    game.settle()
    check(game)
    assert game.table.awaits_card


@pytest.mark.parametrize("upset", sorted(set(UPSETS) - {"sleep", "full screen"}))
def test_an_upset_in_the_middle_of_a_drag_plays_no_card(game, upset):
    live = sit_down(game)
    game.press(game.spot_of_card(LEGAL[0]))
    game.move(places.MIDDLE, held=True)
    UPSETS[upset](game)
    game.wait(0.1)
    game.release(places.MIDDLE)
    game.settle()
    check(game)
    assert cards_played(live) == []


def test_a_window_without_focus_holds_still(game):
    game.key(pygame.K_RETURN)
    game.wait(0.5)
    game.send(pygame.WINDOWFOCUSLOST)
    game.app.draw()
    assert not any(game.app.frame((), 0.1) for _ in range(50))


@pytest.mark.parametrize("events", sampled([250, 1500], quick=[250]))
def test_a_monkey_breaks_nothing(tmp_path, events):
    with closing(Monkey(tmp_path, seed=5)) as monkey:
        for _ in range(events):
            monkey.act()
    assert monkey.visits[TableScene] > events / 5


def test_the_monkeys_check_sees_a_table_that_lies(game):
    sit_down(game)
    director = game.table.director
    director.board = replace(director.board, counted=())
    with pytest.raises(AssertionError, match="scores on show"):
        check(game)


def test_a_double_tap_to_hurry_plays_no_card(game):
    live = sit_down(game)
    game.key(pygame.K_RETURN)
    game.wait(2)
    game.key(pygame.K_RETURN)
    assert game.until(lambda: game.table.awaits_card, step=0.01) < 0.2
    game.key(pygame.K_RETURN)
    assert len(cards_played(live)) == 1


def test_the_click_that_brings_the_window_back_plays_no_card(game):
    live = sit_down(game)
    game.send(pygame.WINDOWFOCUSLOST)
    game.click(game.spot_of_card(LEGAL[0]))
    assert cards_played(live) == []


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_leaving_the_name_field_keeps_its_page_open(game, key):
    sit_down(game)
    game.click_on("pause", "leave", "corner", "name")
    game.key(key)
    assert game.focused.key == "feats"
    game.key(pygame.K_ESCAPE)
    assert game.scene.controls()[0].key == "continue"


@pytest.mark.parametrize("clicks", [1, 2])
def test_no_click_that_comes_with_the_focus_plays_a_card(game, clicks):
    """Some systems keep the first half of the double click to themselves."""
    live = sit_down(game)
    spot = game.spot_of_card(LEGAL[0])
    game.send(pygame.WINDOWFOCUSLOST)
    game.send(pygame.WINDOWFOCUSGAINED)
    for _ in range(clicks):
        game.wait(0.2)
        game.click(spot, hastily=True)
    assert cards_played(live) == []
    game.click(spot)
    assert cards_played(live)[:1] == [LEGAL[0]]
