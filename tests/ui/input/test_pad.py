"""The game by a controller alone: SDL's virtual one."""

import pygame
import pytest
from pygame import CONTROLLER_AXIS_LEFTX as STICK_X
from pygame import CONTROLLER_AXIS_LEFTY as STICK_Y
from pygame import CONTROLLER_AXIS_RIGHTY as RIGHT_STICK_Y
from pygame import CONTROLLER_BUTTON_A as A
from pygame import CONTROLLER_BUTTON_B as B
from pygame import CONTROLLER_BUTTON_BACK as SELECT
from pygame import CONTROLLER_BUTTON_DPAD_DOWN as DOWN
from pygame import CONTROLLER_BUTTON_DPAD_RIGHT as RIGHT
from pygame import CONTROLLER_BUTTON_RIGHTSHOULDER as RB
from pygame import CONTROLLER_BUTTON_START as START
from pygame import CONTROLLER_BUTTON_X as X
from pygame import CONTROLLER_BUTTON_Y as Y

from game.caravan.run import Phase
from game.rules import Suit
from game.scenes.caravan.bazaar.scene import BazaarScene
from game.scenes.caravan.road.scene import MapScene
from game.scenes.common import routes as to
from game.scenes.match.pause import Pause
from game.scenes.match.playing import TableScene
from game.scenes.match.victory.scene import Victory
from game.scenes.menu import Menu
from game.scenes.profile.corner import Corner
from game.ui.input import pads
from game.ui.input.pad_kinds import PadKind, kind_of
from game.ui.input.pads import FIRST_REPEAT, REPEAT
from tests.scenes.legible import flaws
from tests.scenes.looking import lines
from tests.scenes.reach import ways
from tests.scenes.seating import cards_played, sit_down
from tests.ui.reader.ear import Ear
from tools.harness.made_up_runs import made_up, show
from tools.harness.virtual_pad import VirtualPad


@pytest.fixture
def plug():
    plugged = []

    def plug_into(game):
        plugged.append(VirtualPad(game))
        plugged[-1].plug()
        return plugged[-1]

    yield plug_into
    for pad in plugged:
        pad.unplug(at_once=False)
    pygame.event.clear()


@pytest.fixture
def pad(game, plug):
    return plug(game)


def choose(game, pad, *keys):
    for key in keys:
        game.settle()
        pad.press(*ways(game, pad)[key], A)


def test_a_whole_match(game, pad):
    game.app.change(level="easy", target=10, speed="instant")
    pad.press(A)
    live = game.scene.live
    while not isinstance(game.scene, Victory):
        game.until(lambda: not game.scene.is_moving)
        pad.press(*[RIGHT] * isinstance(game.scene, TableScene), A)
        game.wait(0.02)
    assert live.match.winner is not None
    pad.press(B)
    assert isinstance(game.scene, Menu)


def test_a_caravan_from_its_first_bazaar_to_its_second(game, pad):
    game.app.change(speed="instant")
    choose(game, pad, "caravan", "set_out")
    live = game.app.go.held
    choose(game, pad, "buy:0", f"held:{live.run.wares[0].key}", "sell", "buy:4", "card:2")
    assert (live.run.charms_sold, len(live.run.kit.gilded)) == (1, 1)
    choose(game, pad, "go_on")
    assert isinstance(game.scene, MapScene)
    pad.press(B)
    choose(game, pad, "go_on", "go_on")
    assert live.run.phase is Phase.PLAYING
    live = show(game, made_up(Phase.PLAYING, toll=1))
    while not isinstance(game.scene, BazaarScene):
        game.until(lambda: not game.scene.is_moving)
        pad.press(A)
        game.wait(0.02)
    assert live.run.stop_index == 1


def test_a_provision_and_a_charms_sentence_at_the_caravans_table(game, pad):
    live = show(game, made_up(Phase.PLAYING, 1, charms=("sword",), provisions=("decree",)))
    suit = next(it for it in Suit if it != live.run.current.round.trump)
    choose(game, pad, "provision:0", f"suit:{suit.name.lower()}")
    assert (live.run.current.round.trump, game.focused.key) == (suit, "hand")
    choose(game, pad, "charm:sword")
    assert "Sword" in lines(game)
    pad.press(START, RB, START)
    choose(game, pad, "hand")
    assert live.run.current.round.turns_of(0)


def test_the_buttons_at_the_table(game, pad):
    live = sit_down(game)
    pad.press(Y)
    game.settle()
    pad.press(A)
    game.settle()
    assert len(cards_played(live)) == 1
    pad.press(X)
    game.settle()
    assert cards_played(live) == []
    pad.press(SELECT)
    assert game.table.recalled
    pad.press(B, START)
    assert isinstance(game.scene, Pause)
    pad.press(START)
    assert isinstance(game.scene, TableScene)
    pad.tilt(RIGHT_STICK_Y, -1)
    assert any(line.startswith("Trump is spades.") for line in lines(game))


def test_the_stick_has_a_dead_zone_and_repeats(game, pad):
    game.app.go(to.SPELLING)
    for share in (0.3, 0.5, 0.1, -0.5):
        pad.tilt(STICK_X, share)
    game.wait(1)
    assert game.focused.label == "A"
    for share in (0.7, 0.55, 0.65, 1):  # a trembling thumb
        pad.tilt(STICK_X, share)
    pad.tilt(STICK_Y, 0.7)
    game.wait(FIRST_REPEAT - 0.05)
    assert game.focused.label == "B"
    game.wait(0.05 + 2.8 * REPEAT)
    assert game.focused.label == "E"
    pad.tilt(STICK_Y, 0)
    pad.tilt(STICK_X, 0)
    game.wait(1)
    assert game.focused.label == "E"


def test_a_held_button_presses_once(game, pad):
    live = sit_down(game)
    pad.hold(A)
    game.wait(8)
    assert len(cards_played(live)) == 1


def test_a_number_and_a_name_can_be_entered(game, pad):
    choose(game, pad, "corner", "name")
    pad.press(A, RB, RIGHT, A, A, X, Y, RB, A)
    choose(game, pad, "done")
    assert (type(game.scene), game.app.context.settings.name) == (Corner, "Ab ا")
    pad.press(B)
    game.app.go(to.ASK_NUMBER)
    choose(game, pad, "digit:4", "digit:0", "digit:7", "erase", "deal")
    assert game.scene.live.match.seed == 40


def test_prompts_show_the_device_last_used(game, pad):
    game.app.change(wait_after_trick=True)
    sit_down(game)
    pad.press(A)
    game.settle()
    assert {"Press A to go on", "Start", "X"} <= set(lines(game))
    game.key(pygame.K_F1)
    game.key(*[pygame.K_PAGEDOWN] * game.scene.pages)
    assert "Mouse and keys" in lines(game)
    pad.press(RB)
    assert {"Controller", "Select"} <= set(lines(game))
    game.key(pygame.K_ESCAPE)
    assert "Click or press Enter to go on" in lines(game)
    assert "Start" not in lines(game)


@pytest.mark.parametrize("seconds", [0, 0.3, 2, 9])
def test_unplugging_pauses_once_at_any_moment(game, pad, seconds):
    game.app.go(to.NUMBERED_MATCH, 7)
    game.wait(seconds)
    pad.hold(DOWN)
    pad.unplug()
    game.wait(1)
    assert (type(game.scene), game.focused.key) == (Pause, "resume")
    pad.plug()
    pad.unplug()
    pad.plug()
    pad.press(A)
    assert isinstance(game.scene, TableScene)


@pytest.mark.parametrize("since", ["nothing", "the keyboard", "another pad"])
def test_only_the_pad_in_use_pauses_when_it_is_unplugged(game, pad, plug, since):
    sit_down(game)
    if since != "nothing":
        pad.press(RIGHT)
    if since == "another pad":
        plug(game).press(RIGHT)
    else:
        game.key(pygame.K_RIGHT)
    table = game.scene
    pad.unplug()
    assert (game.scene, list(game.app.toasts.waiting)) == (table, [])


@pytest.mark.parametrize(
    ("guid", "name", "kind"),
    [
        ("030000004c050000cc09000011810000", "Wireless Controller", PadKind.PLAYSTATION),
        ("030000000d0f00005e00000011010000", "Hori Fighting Commander PS4", PadKind.PLAYSTATION),
        ("050000007e0500000920000001000000", "Pro Controller", PadKind.NINTENDO),
        ("030000005e0400008e02000014010000", "Xbox 360 Controller", PadKind.XBOX),
        ("0" * 32, "", PadKind.XBOX),
    ],
)
def test_a_pad_is_known_by_its_maker_or_its_name(guid, name, kind):
    assert kind_of(guid, name) is kind


def test_badges_prompts_and_help_follow_the_pad_last_used(game, pad, plug, monkeypatch):
    game.app.change(wait_after_trick=True)
    sit_down(game)
    ear = Ear(game)
    kinds = iter((PadKind.XBOX, PadKind.PLAYSTATION))
    monkeypatch.setattr(pads, "kind_of", lambda *_: next(kinds))
    playstation = plug(game)
    playstation.press(A)
    assert "Press the cross button to go on" in ear.hear()
    assert {"Press ✕ to go on", "Options", "□"} <= set(lines(game))
    game.key(pygame.K_F1)
    playstation.press(*[RB] * game.scene.pages)
    assert {"✕", "○", "△", "L1 R1"} <= set(lines(game))
    assert list(flaws(game.app.draw())) == []
    pad.press(RB)
    assert {"A", "B", "LB RB"} <= set(lines(game))


def test_a_pad_that_comes_and_goes_within_a_frame_leaves_the_other_working(game, pad, plug):
    other = plug(game)
    pad.unplug(at_once=False)
    game.app.frame([pygame.Event(pygame.CONTROLLERDEVICEADDED, device_index=5)], 0)
    other.press(A)
    assert isinstance(game.scene, TableScene)


def test_a_pad_does_nothing_while_the_window_is_away(game, pad):
    game.send(pygame.WINDOWFOCUSLOST)
    pad.press(A)
    assert isinstance(game.scene, Menu)
