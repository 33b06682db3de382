from dataclasses import replace

import pygame
import pytest

from game.caravan.charms import CHARMS
from game.caravan.journey import Journey
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.play.caravan import LiveRun
from game.scenes.caravan.postcard import last_word
from game.scenes.common import routes as to
from game.table.bubble import repertoire_of
from game.ui.audio.sound import Sound
from game.ui.scene import Device
from game.words.caravan import charm_sentence
from game.words.caravan_table import miss_words
from tests.caravan.travel import HOPELESS, SURE, dealt, played_out
from tests.scenes.legible import flaws
from tools.harness.made_up_runs import UnsavedStore

pytestmark = pytest.mark.usefixtures("easy_goals")


def scene_name(game):
    return type(game.scene).__name__


def sit_down(game, run):
    context = game.app.context
    live = LiveRun(Journey(run), context.thinker, UnsavedStore(context.store.documents))
    game.app.go(to.CARAVAN_SCENE, live)
    game.settle()
    return live


def play_on(game):
    game.until(lambda: game.table.awaits_card or scene_name(game) != "CaravanTable")
    if scene_name(game) == "CaravanTable":
        game.scene.accept(game.table.board.round.legal_plays[0])


def to_the_result(game):
    while scene_name(game) == "CaravanTable":
        play_on(game)
    game.settle()


def on_screen(game):
    canvas = game.app.stack.draw(game.window.surface, lambda _canvas: None)
    return [passage.text for passage in canvas.passages]


def face_up(game):
    return {card for card, pose in game.table.sprites.poses.items() if pose.face and pose.alpha}


def test_enter_alone_plays_from_the_map_to_the_second_stop(game):
    game.app.change(speed="instant")
    game.app.go(to.NUMBERED_CARAVAN, 1, 7)
    live = game.app.go.held
    for _ in range(300):
        if live.run.stop_index and live.run.phase is Phase.PLAYING:
            break
        game.wait(0.5)
        game.key(pygame.K_RETURN)
    assert (live.run.stops_made, live.run.current.stop.city) == (1, "qazvin")
    assert game.app.context.caravans.unfinished() == live.journey


def test_the_first_stop_teaches_but_a_later_one_does_not(game):
    sit_down(game, dealt(goal=3))
    assert "you need 3 here" in game.scene.prompt()
    play_on(game)
    game.settle()
    assert "knave (jack)" in game.scene.prompt()
    sit_down(game, dealt(goal=3, stop_index=2))
    assert game.scene.prompt().startswith("Your turn")


def test_there_is_no_hint_no_undo_and_no_card_memory_without_the_abacus(game):
    game.app.change(card_memory=True)
    live = sit_down(game, dealt())
    play_on(game)
    game.settle()
    before = live.run
    game.key(pygame.K_h, pygame.K_u)
    game.settle()
    assert (live.run, game.table.picker.hinted) == (before, None)
    assert not any("unseen" in text and "Cards" in text for text in on_screen(game))
    sit_down(game, dealt("abacus"))
    assert any("unseen" in text and "Cards" in text for text in on_screen(game))


def test_the_meters_follow_each_trick_and_longer_chains_ring_higher(game, monkeypatch):
    notes = []
    live = sit_down(game, dealt("rope", "espand", "dagger", goal=SURE))
    monkeypatch.setattr(game.app.screen.sounds, "play", lambda *sound: notes.append(sound))
    for _ in range(15):
        play_on(game)
        game.settle()
        attempt, shown = live.run.current, on_screen(game)
        assert f"Chain: {attempt.chain}" in shown
        assert f"Coins at stake: {attempt.coins}" in shown
        assert game.table.staging.points(game.table.board, 0) == attempt.points
    rung = [sound[1] for sound in notes if sound[0] is Sound.CHAIN]
    assert rung == sorted(rung)
    assert rung[-1] == attempt.chain - 1 > 1


def test_the_glass_stays_full_until_the_result_tells_of_the_miss(game):
    live = sit_down(game, dealt(goal=HOPELESS))
    while not live.run.current.is_over:
        play_on(game)
        game.until(lambda: game.table.awaits_card or live.run.current.is_over)
    assert "3 glasses of tea left" in on_screen(game)
    to_the_result(game)
    assert (game.scene.title(), live.run.glasses) == ("Goal missed", 2)


def test_the_result_counts_out_all_that_was_earned_and_opens_the_review(game):
    live = sit_down(game, dealt(goal=SURE, stop_index=6, glasses=1))
    to_the_result(game)
    assert game.app.screen.language.signed(live.run.score) in " ".join(on_screen(game))
    game.click_on("review")
    assert scene_name(game) == "ReviewScene"
    game.key(pygame.K_ESCAPE)
    assert scene_name(game) == "Result"


def test_the_result_says_where_the_points_came_from(game):
    live = sit_down(game, dealt("rope", "espand", "carpet", goal=SURE))
    to_the_result(game)
    round_, signed = live.run.current.round, game.app.screen.language.signed
    taken = [trick for trick in round_.tricks if trick.taker == 0]
    cost = sum(round_.rules.cost(knave) for trick in taken for knave in trick.knaves)
    assert live.run.current.points == len(taken) - cost + 2
    knaves = f"{signed(-cost)} for knaves" if cost else "no knave"
    assert f"{len(taken)} tricks, {knaves}, {signed(2)} from charms" in on_screen(game)


def test_a_boss_has_another_last_word_for_each_miss(game):
    language, run, said = game.app.screen.language, dealt(stop_index=1), set()
    repertoire = repertoire_of(language, game.app.context.cast(run.stop.opponents))
    for misses in (1, 2, 3):
        said.add(last_word(replace(run, tries=run.tries[-1:] * misses), repertoire))
    assert len(said) == 3


def test_a_miss_warns_that_a_used_charm_does_not_come_back(game):
    run = replace(dealt("ring"), used=("ring",)).after(Act.GIVE_UP)
    assert "until the next stop: Turquoise ring" in miss_words(game.app.screen.language, run)


def test_a_hopeless_try_says_so_and_can_be_given_up(game):
    sit_down(game, dealt(goal=1))
    assert "give_up" not in [control.key for control in game.scene.controls()]
    live = sit_down(game, dealt(goal=HOPELESS))
    assert game.scene.prompt() == "The goal is out of reach"
    game.click_on("give_up")
    game.settle()
    assert (scene_name(game), live.run.glasses) == ("Result", 2)


def test_the_pause_asks_before_it_gives_a_try_up(game):
    live = sit_down(game, dealt())
    game.key(pygame.K_ESCAPE)
    game.click_on("give_up")
    game.key(pygame.K_RETURN)
    assert (scene_name(game), live.run.glasses) == ("CaravanPause", 3)
    game.click_on("give_up", "yes")
    game.settle()
    assert (scene_name(game), live.run.glasses) == ("Result", 2)


def test_the_ring_is_used_by_keys_alone_and_nobody_plays_meanwhile(game):
    live = sit_down(game, dealt("ring"))
    before = live.run.current.round
    game.wait(3)
    game.key(pygame.K_TAB, pygame.K_RETURN, pygame.K_ESCAPE)
    assert (scene_name(game), live.run.current.round) == ("CaravanTable", before)
    game.key(pygame.K_TAB, pygame.K_RETURN)
    picked = game.table.picker.focused
    game.key(pygame.K_RETURN)
    game.settle()
    assert game.table.board.round.turned_up == picked
    assert game.table.awaits_card


def test_the_scales_and_then_the_dice_are_used_by_mouse_alone(game):
    live = sit_down(game, dealt("scales", "dice"))
    given = live.run.current.round.hands[0][3]
    game.click_on("use:scales")
    game.click(game.spot_of_card(given))
    game.click_on("seat:2")
    game.settle()
    traded = live.run.current.round
    assert given in traded.hands[2]
    assert game.table.picker.hinted in traded.hands[0]
    game.click_on("use:dice")
    game.settle()
    assert game.table.board.round.dealt == live.run.current.round.dealt != traded.dealt


def test_the_mirror_turns_up_the_opponents_knaves_and_nothing_else(game):
    round_ = sit_down(game, dealt("mirror")).run.current.round
    theirs = {*round_.hands[1], *round_.hands[2]}
    assert face_up(game) & theirs == {card for card in theirs if card.is_knave} != set()


def test_a_try_given_up_while_an_opponent_thinks_still_comes_to_its_result(game):
    sit_down(game, dealt())
    game.app.context.thinker.least_urgent = None
    play_on(game)
    game.key(pygame.K_ESCAPE)
    game.click_on("give_up", "yes")
    game.wait(3)
    assert scene_name(game) == "Result"


def test_the_last_card_plays_itself_and_a_restart_shows_the_same_result(open_game):
    game = open_game()
    game.app.go(to.NUMBERED_CARAVAN, 1, 7)
    live = game.app.go.held
    live.do(Act.GO_ON)
    game.app.go(to.CARAVAN_SCENE, live)
    game.until(lambda: scene_name(game) == "CaravanTable")
    for _ in range(16):
        play_on(game)
    game.until(lambda: scene_name(game) == "Result")
    told = game.scene.title(), game.scene.prompt()
    game = open_game()
    game.app.go(to.RESUME_CARAVAN, game.app.context.caravans.unfinished())
    game.settle()
    assert (game.scene.title(), game.scene.prompt()) == told
    assert game.app.go.held.run == live.run


@pytest.mark.parametrize("code", ["en", "fa"])
def test_every_charm_boss_and_lesson_can_be_read_in_the_smallest_window(open_game, code):
    game = open_game(language=code)
    game.app.change(large_text=True, speed="instant", reduced_motion=True, talk=False)
    keys, found = list(CHARMS), set()
    for stop in range(7):
        held = keys[3 * stop : 3 * stop + 3]
        sit_down(game, dealt(*held, goal=6, stop_index=stop, score=12_345))
        for key in held:
            game.scene.focus.key = f"charm:{key}"
            game.app.screen.device = Device.KEYS
            assert game.focused.note == charm_sentence(game.scene.language, key)
            found |= set(flaws(game.app.draw()))
        game.key(pygame.K_ESCAPE)
        found |= set(flaws(game.app.draw()))
    sit_down(game, dealt())
    game.scene.payouts.chain, game.scene.payouts.coins = 24, 2340
    for _ in range(3):
        found |= set(flaws(game.app.draw()))
        play_on(game)
        game.settle()
    assert not found


@pytest.mark.parametrize("code", ["en", "fa"])
def test_a_settled_round_may_be_played_out_unless_a_charm_can_still_add_points(open_game, code):
    def settled(*charms):
        run = dealt(*charms, number=14, goal=SURE)
        for _ in range(44):
            run = run.after(run.current.round.legal_plays[0])
        return run

    game = open_game(language=code)
    game.app.change(large_text=True)
    sit_down(game, settled("hourglass"))
    assert "play_out" not in [control.key for control in game.scene.controls()]
    sit_down(game, settled("rope"))
    assert not list(flaws(game.app.draw()))
    game.click_on("play_out")
    game.settle()
    assert scene_name(game) == "Result"


@pytest.mark.parametrize("code", ["en", "fa"])
def test_the_fullest_pause_and_results_fit_a_small_window_with_larger_text(open_game, code):
    game = open_game(size=(960, 540), language=code)
    game.app.change(large_text=True)
    charms, spent = ("ring", "scales", "samovar"), ("ring", "scales")
    sit_down(game, dealt(*charms, used=spent))
    game.key(pygame.K_ESCAPE)
    game.settle()
    assert (scene_name(game), list(flaws(game.app.draw()))) == ("CaravanPause", [])
    miss = dealt(*charms, used=spent, goal=HOPELESS, stop_index=5)
    arrival = dealt("purse", "rope", "carpet", goal=SURE, stop_index=6, coins=900)
    for run in (miss, arrival):
        sit_down(game, played_out(run))
        game.until(lambda: scene_name(game) == "Result")
        game.settle()
        assert not list(flaws(game.app.draw()))
