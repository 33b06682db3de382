"""Provisions, revealed and gilded cards, notes, and giving up."""

import pygame
import pytest

from game.art.cards.deck import CARD_RATIO
from game.caravan.attempt import Ending
from game.caravan.content.bosses import BOSSES
from game.caravan.content.charms import CHARMS
from game.caravan.content.provisions import PROVISIONS
from game.caravan.run import Phase
from game.rules import Suit
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS
from game.scenes.caravan.result.sheet import ResultSheet
from game.scenes.caravan.stop import layout
from game.scenes.caravan.stop.notes import Spot
from game.scenes.caravan.stop.panels import still_out
from game.scenes.caravan.stop.pause import CaravanPause
from tests.scenes.caravan.stop.sitting import play, sit_down, to_the_next_turn
from tests.scenes.legible import flaws
from tests.scenes.looking import keys_of, written
from tests.sweeps import sampled
from tools.harness.made_up_runs import made_up


def tab_to(game, key):
    for _ in keys_of(game):
        if game.focused.key != key:
            game.key(pygame.K_TAB)
    assert game.focused.key == key


def face_up(game):
    theirs = {card for seat in SEATS[1:] for card in game.table.board.held_by(seat)}
    return {card for card in theirs if game.table.sprites.poses[card].face}


def test_holding_a_provision_adds_no_press(game):
    live = sit_down(game, stop=1, provisions=("ring", "dice"))
    game.key(pygame.K_RETURN)
    assert live.run.current.round.turns_of(PLAYER)
    assert live.run.kit.provisions == ("ring", "dice")


def test_the_ring_is_used_by_keys_alone(game):
    live = sit_down(game, stop=1, provisions=("ring",))
    turned_up = live.run.current.round.turned_up
    tab_to(game, "provision:0")
    game.key(pygame.K_RETURN, pygame.K_RIGHT)
    given = game.table.picker.focused
    game.key(pygame.K_RETURN)
    game.settle()
    assert (game.table.board.round.turned_up, game.focused.key) == (given, "hand")
    assert turned_up in game.table.board.hand


def test_trump_is_named_and_the_cards_dealt_again_by_mouse_alone(game):
    live = sit_down(game, stop=1, provisions=("decree", "dice"))
    suit = next(it for it in Suit if it != live.run.current.round.trump)
    game.click_on("provision:0", f"suit:{suit.name.lower()}")
    game.settle()
    assert game.table.board.round.trump == suit
    hand = game.table.board.hand
    game.click_on("provision:1")
    game.settle()
    assert game.table.awaits_card
    assert hand != game.table.board.hand == live.run.current.round.hands[PLAYER]


def test_the_hakem_is_reminded_to_name_trump_until_he_has(game):
    sit_down(game, stop=1, traveller="hakem")
    assert game.scene.line().words.startswith("Name trump")
    game.click_on("provision:0", "suit:hearts")
    game.settle()
    assert game.scene.line().words == "Your turn: lead any card"


@pytest.mark.parametrize("key", ["ring", "decree"])
def test_esc_calls_a_choice_off_and_keeps_the_provision(game, key):
    live = sit_down(game, stop=1, provisions=(key,))
    game.click_on("provision:0")
    game.key(pygame.K_ESCAPE)
    assert (live.run.kit.provisions, game.focused.key) == ((key,), "hand")
    assert game.table.awaits_card


def test_a_provision_that_is_too_late_is_not_used(game):
    live = sit_down(game, stop=1, provisions=("dice",), tricks=2)
    game.click_on("provision:0")
    assert live.run.kit.provisions == ("dice",)
    assert "Not usable just now." in written(game)


def test_the_last_card_plays_itself_unless_a_provision_could_still_be_used(game, no_way):
    assert sit_down(game, stop=2, tricks=16).run.current.is_over
    live = sit_down(game, stop=2, tricks=16, provisions=("sugarloaf",), boss="flat_costs")
    assert not live.run.current.is_over


def test_the_spyglass_shows_both_hands_clear_of_the_trick_and_then_hides_them(game):
    game.app.change(speed="fast")
    live = sit_down(game, stop=1, provisions=("spyglass",), toll=10**6)
    assert not face_up(game)
    game.click_on("provision:0")
    game.settle()
    assert face_up(game) == live.run.current.shown != set()
    reach = game.table.seating.played(1)
    for pose in map(game.table.sprites.poses.get, face_up(game)):
        gap = abs(pose.x - 640) - abs(reach.x - 640)
        assert gap > (pose.height + reach.height) * CARD_RATIO / 2
    for _ in range(PROVISIONS["spyglass"].sight_tricks):
        play(game)
        to_the_next_turn(game)
    game.settle()
    assert not face_up(game)


def test_a_gilded_card_is_out_until_its_trick_has_gone(game):
    gilded = dict.fromkeys(DECK[::5], "gold")
    live = sit_down(game, stop=1, gilded=gilded, tricks=8)
    round_ = live.run.current.round
    in_play = {*round_.trick.cards, *(card for hand in round_.hands for card in hand)}
    assert set(still_out(game.table.board, gilded)) == in_play & set(gilded) < set(gilded)
    assert f"Gilded cards still out: {len(in_play & set(gilded))}" in written(game)


@pytest.mark.parametrize("slots", range(4, 9))
def test_no_charm_touches_another_or_the_board(game, slots):
    rects = [game.app.screen.stage.rect(box) for box in (*layout.charm_boxes(slots), layout.BOARD)]
    assert all(len(rect.collidelistall(rects)) == 1 for rect in rects)


@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
def test_everything_says_its_sentence_when_pointed_at(game, code):
    game.app.change(language=code, large_text=True, card_memory=True)
    gilded = dict(zip(DECK[::4], ("gold", "ruby", "silver") * 5, strict=False))
    made = {"charms": ("vase", "parrot"), "provisions": ("dates",), "gilded": gilded}
    sit_down(game, stop=2, road=8, twist="feud", traveller="hunter", boss="trump_tax", **made)
    spots = [it for it in game.scene.controls() if isinstance(it, Spot)]
    assert len(spots) == 17
    for spot in spots:
        game.move(game.spot_of(spot.key))
        assert spot.note.split()[-1] in written(game)
        assert list(flaws(game.app.draw())) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", ["en", "fa"])
def test_every_charm_provision_and_boss_can_be_read_with_larger_text(game, code):
    game.app.change(language=code, large_text=True)
    charms, provisions = list(CHARMS), list(PROVISIONS)
    for place, boss in enumerate(BOSSES):
        held = charms[6 * place : 6 * place + 8]
        sit_down(game, stop=2, charms=held, provisions=provisions[place : place + 2], boss=boss)
        for key in keys_of(game):
            game.move(game.spot_of(key))
            assert list(flaws(game.app.draw())) == []
        game.key(pygame.K_ESCAPE)
        for page in ("rules", "charms", "others"):
            game.click_on(f"page:{page}")
            assert list(flaws(game.app.draw())) == []


def test_give_up_is_offered_only_when_the_toll_is_out_of_reach(game, no_way):
    sit_down(game, tricks=5, toll=10**6)
    assert "give_up" not in keys_of(game)
    live = sit_down(game, tricks=14, toll=10**6)
    assert game.scene.prompt() == "The toll is out of reach"
    assert "play_out" not in keys_of(game)
    game.click_on("give_up")
    game.settle()
    assert (type(game.scene), live.run.current.ending) == (ResultSheet, Ending.GIVEN_UP)


def test_the_pause_asks_before_it_gives_up_even_while_an_opponent_is_to_play(game, no_way):
    live = sit_down(game, made_up(Phase.PLAYING, 1, toll=10**6))
    play(game)
    game.key(pygame.K_ESCAPE)
    assert isinstance(game.scene, CaravanPause)
    game.click_on("give_up")
    assert not live.run.current.is_over
    game.click_on(next(it.key for it in game.scene.controls() if it.label == "Give up"))
    game.settle()
    assert (type(game.scene), live.run.glasses) == (ResultSheet, 2)
