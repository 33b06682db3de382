"""Where the table's panels stand, and that they can be read."""

import pytest

from game.art.cards.deck import CARD_RATIO
from game.preferences import HandOrder
from game.rules import Match, Rules
from game.rules.seats import SEATS
from game.table.board import Board
from game.table.cards import places
from game.table.panels import card_memory, tracker
from game.table.seating import TRICK_CARD, TRUMP_PANEL
from game.ui.drawing.layout import WIDTH, Box
from game.ui.drawing.palette import IVORY, NIGHT
from tests.scenes.legible import flaws
from tests.scenes.seating import FOLLOWING, WHOLE_MATCH, sit_down

both_languages = pytest.mark.parametrize("code", ["en", "fa"])


@both_languages
def test_trump_stands_over_the_trick_and_the_knaves_keep_to_a_corner(game, code):
    game.app.change(language=code)
    sit_down(game)
    stage, turned_up = game.app.screen.stage, game.table.sprites.poses[FOLLOWING.round.turned_up]
    assert TRUMP_PANEL.holds((turned_up.x, turned_up.y))
    assert TRUMP_PANEL.centre[0] == places.MIDDLE[0]
    assert places.MIDDLE[1] - TRUMP_PANEL.bottom < TRICK_CARD
    for seat in SEATS:
        pose = places.trick_pose(game.table.seating, seat, FOLLOWING.round.turned_up)
        card = Box.around((pose.x, pose.y), pose.height * CARD_RATIO, pose.height)
        assert not stage.rect(card).colliderect(stage.rect(TRUMP_PANEL))
    assert tracker.TRACKER.end < places.TOP_BAR.x < WIDTH * 0.3
    assert list(flaws(game.app.draw())) == []


@both_languages
@pytest.mark.parametrize("order", ["high_first", "low_first"])
def test_the_card_memory_runs_as_the_hand_does(game, code, order):
    game.app.change(language=code, card_memory=True, hand_order=HandOrder(order))
    sit_down(game)
    panel = game.app.screen.stage.rect(card_memory.UNSEEN)
    ranks = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]
    shown = [it for it in game.app.draw().written if panel.collidepoint(it.rect.center)]
    left_to_right = sorted(shown, key=lambda it: it.rect.centerx)
    values = [ranks.index(it.text) for it in left_to_right if it.text in ranks]
    assert len(set(values)) > 5
    assert values == sorted(values, reverse=order == "high_first")


def test_the_bar_of_a_seat_on_match_point_is_light_in_a_dark_groove(game):
    game.window.resize((1280, 720))
    last = len(WHOLE_MATCH.rounds) - 1
    turns = (WHOLE_MATCH.rewind(last, place) for place in WHOLE_MATCH.round.turns_of(0))
    match = next(it for it in turns if Board.of(it).match_point)
    sit_down(game, match)
    bar = game.table.seating.plate(game.table.board.match_point[0]).band(80, 6, margin=14)
    rect, surface = game.app.screen.stage.rect(bar), game.app.draw().surface
    assert surface.get_at(rect.center)[:3] == IVORY
    assert NIGHT in [surface.get_at((rect.centerx, rect.bottom + dy))[:3] for dy in (0, 1)]


@both_languages
def test_house_rules_are_spelled_out_clear_of_the_trump(game, code):
    game.app.change(language=code)
    sit_down(game, Match.new(7, 20, Rules(0, 5, 2, 1, last_trick_takes_turned_up=True)))
    assert tracker.HOUSE_RULES.bottom < TRUMP_PANEL.y
    assert list(flaws(game.app.draw())) == []
