import pygame

from game.rules import Rules
from game.scenes.match.playing import TableScene


def test_any_two_opponents_sit_down_together(game):
    game.click_on("set_up", "opponent:kaveh", "opponent:goli", "deal")
    assert [opponent.key for opponent in game.scene.live.saved_match.opponents] == ["kaveh", "goli"]


def test_two_clicks_seat_those_two_even_if_one_was_seated_already(game):
    game.click_on("set_up", "opponent:nima", "opponent:mirza")
    assert game.app.context.settings.opponents == ("nima", "mirza")
    game.click_on("level:hard")
    assert [opponent.key for opponent in game.app.context.settings.pair] == ["kaveh", "tahmineh"]


def test_house_rules_are_remembered_and_dealt(game, open_game):
    game.click_on("set_up", "house_rules", "preset:(1, 2, 4, 3)", "cost:H-1", "turned_up")
    game.click_on("target+5", "target-1")
    game = open_game()
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, TableScene)
    match = game.scene.live.match
    assert (match.rules, match.target) == (Rules(0, 2, 4, 3, last_trick_takes_turned_up=True), 24)


def test_costs_and_the_target_stop_at_their_limits(game):
    game.app.change(rules=Rules(9, 3, 2, 0), target=7)
    game.click_on("set_up", "house_rules", "cost:H+1", "cost:S-1", "target-5")
    now = game.app.context.settings
    assert (now.rules, now.target) == (Rules(9, 3, 2, 0), 5)
    game.app.change(target=99)
    game.click_on("target+5")
    assert game.app.context.settings.target == 100


def test_one_button_brings_the_standard_rules_back(game):
    game.click_on("set_up", "house_rules", "preset:(8, 6, 4, 2)", "anticlockwise", "target+1")
    assert "may never end" in game.scene.prompt()
    game.click_on("standard")
    now = game.app.context.settings
    assert (now.rules, now.target, now.anticlockwise) == (Rules(), 20, False)
    assert "may never end" not in game.scene.prompt()
