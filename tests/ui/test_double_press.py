"""A doubled press repeats what it did, or does nothing."""

import pygame
import pytest

from game.scenes.common import routes as to
from game.ui.controls.widgets import Button
from game.ui.drawing.layout import Box
from game.ui.input.events import Command, Key
from game.ui.scene import Scene
from tests.scenes.seating import cards_played, sit_down
from tools.harness.virtual_pad import VirtualPad

SPOT, BESIDE = Box(500, 300, 200, 60), Box(800, 300, 200, 60)


class Shop(Scene):
    """One spot shows each of the (key, label) in turn, until only the last is left."""

    def __init__(self, screen, *buttons):
        super().__init__(screen)
        self.buttons, self.pressed = list(buttons), []
        self.then = lambda: None

    def controls(self):
        key, label = self.buttons[0]
        beside = Button("leave", BESIDE, "Leave", lambda: self.pressed.append("Leave"))
        return [Button(key, SPOT, label, self.trade), beside]

    def title(self):
        return "Shop"

    def trade(self):
        self.pressed.append(self.buttons[0][1])
        self.buttons = self.buttons[1:] or self.buttons
        self.then()


def shop(game, *buttons):
    game.app.stack.push(Shop(game.app.screen, *buttons))
    return game.scene


def enter(game):
    game.key(pygame.K_RETURN, hastily=True)


@pytest.fixture(params=["key", "pad", "mouse"])
def press(request, game):
    game.app.change(reduced_motion=True, speed="instant")
    if request.param == "pad":
        pad = VirtualPad(game)
        pad.plug()
        yield lambda: pad.press(pygame.CONTROLLER_BUTTON_A, hastily=True)
        pad.unplug()
    elif request.param == "key":
        yield lambda: enter(game)
    else:
        yield lambda: game.click(SPOT.centre, hastily=True)


def tap(game, press, times, apart=0.15):
    for _ in range(times):
        press()
        game.wait(apart)


@pytest.mark.parametrize("after", [("buy", "Buy"), ("slot", "Sell the lamp")])
def test_it_never_lands_on_a_control_that_takes_the_place_of_the_first(game, press, after):
    pressed = shop(game, ("slot", "Sell the dagger"), after).pressed
    tap(game, press, 2)
    assert pressed == ["Sell the dagger"]
    game.wait(0.25)
    press()
    assert pressed == ["Sell the dagger", after[1]]


def test_it_never_lands_on_the_next_scene_even_if_that_looks_the_same(game, press):
    first = shop(game, ("on", "Go on"))
    second = Shop(game.app.screen, ("on", "Go on"))
    first.then = lambda: game.app.stack.replace(second)
    tap(game, press, 2)
    assert (first.pressed, second.pressed) == (["Go on"], [])


def test_a_slow_change_of_scene_does_not_let_it_through(game):
    pressed = shop(game, ("sell", "Sell"), ("buy", "Buy")).pressed
    enter(game)
    waiting = pygame.Event(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=0, mod=0)
    game.app.frame([waiting], 0.8, draw=False)
    assert pressed == ["Sell"]


def test_a_run_of_presses_stops_where_next_turns_into_done(game, press):
    pressed = shop(game, *[("next", "Next")] * 4, ("next", "Done")).pressed
    tap(game, press, 5)
    assert pressed == ["Next"] * 4


def test_the_double_of_a_press_that_cut_an_animation_short_presses_nothing(game):
    scene = shop(game, ("on", "Travel on"))
    scene.handle = lambda event: event == Key(Command.PRESS)
    enter(game)
    del scene.handle
    game.wait(0.15)
    enter(game)
    assert scene.pressed == []


def test_a_player_who_moves_the_focus_is_not_slowed(game):
    pressed = shop(game, ("sell", "Sell")).pressed
    game.key(pygame.K_RETURN, pygame.K_RIGHT, pygame.K_RETURN, hastily=True)
    assert pressed == ["Sell", "Leave"]


def test_a_stepper_takes_every_press(game):
    game.app.go(to.HOUSE_RULES)
    game.click_on("target+1")
    tap(game, lambda: game.click(game.spot_of("target+1"), hastily=True), 4, 0.05)
    tap(game, lambda: enter(game), 5, 0.05)
    assert game.app.context.settings.target == 30


@pytest.mark.parametrize(("apart", "cards"), [(0.2, 1), (0.3, 2)])
def test_at_the_table_only_a_double_tap_is_held_back(game, apart, cards):
    game.app.change(speed="instant")
    live = sit_down(game)
    enter(game)
    pressed_at = game.app.clock
    game.settle()
    game.app.clock = pressed_at + apart  # as if the others had answered at once
    enter(game)
    assert len(cards_played(live)) == cards


def test_a_double_tap_that_puts_the_last_trick_away_plays_no_card(game):
    live = sit_down(game)
    game.key(pygame.K_t)
    tap(game, lambda: enter(game), 2)
    assert (game.table.recalled, cards_played(live)) == (None, [])


def test_a_double_click_on_a_notice_does_not_reach_what_it_covered(game):
    scene = shop(game, ("sell", "Sell"))
    scene.controls = lambda: [Button("sell", Box(540, 10, 200, 60), "Sell", scene.trade)]
    game.app.toasts.show(lambda _: "The disk is full.")
    game.wait(0.5, draw=True)
    tap(game, lambda: game.click((640, 40), hastily=True), 2, 0.35)
    assert (list(game.app.toasts.waiting), scene.pressed) == ([], [])


def test_steady_tapping_on_enter_plays_a_whole_match(game):
    game.app.change(level="easy", target=10, speed="instant")
    enter(game)
    live = game.scene.live
    for _ in range(2000):
        if live.match.winner is not None:
            break
        game.app.frame((), 0.05, draw=False)
        game.app.frame((), 0.05, draw=False)
        enter(game)
    assert live.match.winner is not None
