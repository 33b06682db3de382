"""Cards that play themselves, and opponents who speak."""

import pygame
import pytest

from game.bots.opponents import pair_at
from game.rules import Match
from game.rules.seats import PLAYER
from game.scenes.common import routes as to
from game.scenes.match.round_summary import RoundSummary, draw_quip
from game.solver.settled import settled_scores
from game.storage.matches.saved_match import SavedMatch
from game.table.bubble import draw_speech
from game.ui.drawing.layout import Box
from game.words.talk import SPEAKERS, Occasion, lines
from tests.scenes.legible import flaws
from tests.scenes.looking import keys_of
from tests.scenes.seating import WHOLE_MATCH, position, sit_down
from tests.sweeps import sampled

SETTLED = position(lambda it: len(it.hands[PLAYER]) > 1 and settled_scores(it.view(PLAYER)))
LAST_CARD = position(lambda it: len(it.hands[PLAYER]) == 1)


def test_the_last_card_plays_itself(game):
    assert sit_down(game, LAST_CARD).match.round.is_over


def test_undo_goes_back_past_the_last_card(game):
    game.app.go(to.RESUME, SavedMatch.new(LAST_CARD, pair_at("easy")))
    live = game.scene.live
    game.until(lambda: not live.match.round.hands[PLAYER])
    game.key(pygame.K_u)
    game.settle()
    assert len(live.match.round.legal_plays) > 1


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_settled_round_can_be_played_out_and_that_is_no_help(game, by_mouse):
    game.app.change(wait_after_trick=True)
    live = sit_down(game, SETTLED)
    assert live.match == SETTLED
    if by_mouse:
        game.click_on("play_out")
    else:
        game.key(pygame.K_TAB, pygame.K_RETURN)
    game.until(lambda: isinstance(game.scene, RoundSummary))
    assert live.match.round.scores == settled_scores(SETTLED.view(PLAYER))
    assert not live.saved_match.assisted
    game.settle()
    game.click_on("next")
    game.settle()
    assert len(live.match.round.hands[PLAYER]) == 17


def test_an_open_round_gets_no_offer(game):
    sit_down(game)
    assert "play_out" not in keys_of(game)


def open_a_match(game):
    match = next(it for it in map(Match.new, range(9)) if it.round.to_play == 2)
    game.app.go(to.RESUME, SavedMatch.new(match, pair_at("easy")))
    game.until(lambda: game.table.awaits_card)
    return game.scene


def test_a_greeting_holds_nothing_up_covers_no_card_and_is_not_repeated(game):
    scene = open_a_match(game)
    assert scene.bubble.quip.occasion is Occasion.GREETING
    assert scene.bubble.words in [passage.text for passage in game.app.draw().passages]
    room = game.table.seating.bubble(scene.bubble.speaker)
    edge = [(room.x + x, y) for x in range(int(room.w)) for y in (room.y, room.bottom)]
    cards = [pose for pose in game.table.sprites.poses.values() if pose.alpha]
    assert not any(pose.holds(point) for pose in cards for point in edge)
    game.app.go(to.RESUME, scene.live.saved_match)
    game.wait(1)
    assert game.scene.bubble.quip is None


def test_talk_can_be_switched_off(game):
    game.app.change(talk=False)
    assert open_a_match(game).bubble.quip is None


@pytest.mark.parametrize("talks", [True, False])
def test_the_opponents_have_the_last_word(game, talks):
    game.app.change(talk=talks)
    live = sit_down(game, WHOLE_MATCH)
    shown = " ".join(passage.text for passage in game.app.draw().passages)
    for seat, opponent in enumerate(live.saved_match.opponents, 1):
        occasion = Occasion.WON if seat == WHOLE_MATCH.winner else Occasion.LOST
        said = lines(game.app.screen.language, opponent.key, occasion)
        assert any(line in shown for line in said) == talks


@pytest.mark.parametrize("code", sampled(["en", "fa"], quick=["fa"]))
def test_every_line_fits_its_bubble(game, code):
    game.app.change(language=code, large_text=True)
    sit_down(game)
    for key in SPEAKERS:
        for said in SPEAKERS[key](game.app.screen.language).values():
            for words in said:
                canvas = game.app.screen.canvas(game.window.surface)
                draw_speech(canvas, words, game.table.seating.bubble(1), -1)
                draw_quip(canvas, words, Box(140, 300, 1000, 72))
                assert list(flaws(canvas)) == []
