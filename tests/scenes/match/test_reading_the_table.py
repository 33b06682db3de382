"""The table tells the truth, on time, and in whole words."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.bots.opponents import pair_at
from game.rules import Card, Match, Rules
from game.rules.cards import DECK
from game.rules.seats import PLAYER, SEATS
from game.scenes.common import routes as to
from game.scenes.match.playing import TableScene
from game.scenes.match.round_summary import RoundSummary, track_marks
from game.storage.matches.saved_match import SavedMatch
from game.table import moments
from game.table.staging import Staging, open_hands
from game.ui.audio.music import Music
from tests.scenes.legible import flaws
from tests.scenes.looking import lines
from tests.scenes.seating import FOLLOWING, cards_played, position, sit_down
from tools.fill_history import played_out
from tools.harness.invariants import check

LEGAL = FOLLOWING.round.legal_plays
HOUSE = Rules(hearts=0, diamonds=9, clubs=2, spades=7, last_trick_takes_turned_up=True)


def listen(game):
    heard = []
    game.table.listeners.append(heard.append)
    return heard


def play(game, card):
    game.click(game.spot_of_card(card))


def gives_a_knave(round_):
    return len(round_.trick.cards) == 2 and [
        card
        for card in round_.legal_plays
        if card.is_knave and round_.trick.add(card).taker != PLAYER
    ]


def test_a_knave_given_is_announced_in_order_and_celebrated(game):
    match = position(lambda it: gives_a_knave(it) and len(it.hands[PLAYER]) > 3)
    knave = gives_a_knave(match.round)[0]
    sit_down(game, match)
    heard = listen(game)
    play(game, knave)
    game.until(lambda: isinstance(heard[-1:] and heard[-1], moments.KnavesFell))
    assert heard[-1].given
    assert "Special delivery!" in lines(game)
    game.settle()
    assert [type(moment) for moment in heard[:6]] == [
        moments.CardThrown,
        moments.CardLanded,
        moments.TrickSwept,
        moments.TrickTaken,
        moments.KnavesFell,
        moments.KnavesCharged,
    ]
    charged = heard[5]
    assert (PLAYER, knave) in charged.trick.gifts
    assert charged.trick.taker == match.round.trick.taker
    assert charged.cost == sum(map(match.rules.cost, charged.trick.knaves))
    assert heard[-1] == moments.YourTurn()


@pytest.mark.parametrize(("speed", "frame"), [("normal", 0.03), ("instant", 0.05)])
def test_nothing_tells_of_a_card_before_it_has_turned(game, speed, frame):
    game.app.change(speed=speed)
    game.app.go(to.RESUME, SavedMatch.new(Match.new(320533), pair_at("easy")))
    table, heard = game.table, listen(game)
    while len(table.board.counted) < 3:
        if table.awaits_card:
            game.scene.accept(table.board.round.legal_plays[0])
        game.app.frame((), frame, draw=False)
        board, poses = table.board, table.sprites.poses
        told = [*board.round.plays, *(it.card for it in heard if hasattr(it, "card"))]
        told += [board.round.turned_up] * board.shows_trump + [*board.hand] * board.shows_hand
        assert all(poses[card].face > 0.99 for card in told)


def test_the_focus_shows_only_once_keys_are_in_use(game):
    live = sit_down(game)
    game.move((640, 150))
    game.settle()
    assert game.table.sprites.poses[LEGAL[0]] == game.table.picker.hand[LEGAL[0]]
    game.key(pygame.K_RETURN)
    game.settle()
    assert cards_played(live) == []  # the player could not see which card it would be
    assert game.table.sprites.poses[LEGAL[0]].y < game.table.picker.hand[LEGAL[0]].y
    game.key(pygame.K_RETURN)
    assert cards_played(live) == [LEGAL[0]]


def test_the_hand_names_its_cards_and_says_which_may_be_played(game):
    live = sit_down(game)
    items = {Card.parse(item.key[-2:]): item for item in game.table.control.items()}
    assert {card for card, item in items.items() if item.enabled} == set(LEGAL)
    for card, item in items.items():
        trump = ", trump" * (card.suit == live.match.round.trump)
        assert item.label.endswith(f" of {card.suit.name.lower()}{trump}")
    items[LEGAL[1]].press()
    assert cards_played(live) == [LEGAL[1]]


@pytest.mark.parametrize(("total", "is_near"), [(18, False), (19, True), (23, True)])
def test_the_plate_leads_with_the_running_total_and_marks_match_point(game, total, is_near):
    carried = (0, total - FOLLOWING.round.scores[1], 0)
    sit_down(game, replace(FOLLOWING, carried=carried))
    assert str(total) in lines(game)
    assert ("Match point" in lines(game)) == is_near
    assert (game.scene.music() is Music.MATCH_POINT) == is_near


@pytest.mark.parametrize("way_back", [pygame.K_t, pygame.K_ESCAPE, pygame.K_RETURN])
def test_the_last_trick_comes_back_in_place(game, way_back):
    live = sit_down(game)
    game.click_on("last_trick")
    game.settle()
    poses, round_ = game.table.sprites.poses, FOLLOWING.round
    assert isinstance(game.scene, TableScene)
    assert round_.trick.cards
    assert {card for card in round_.plays if poses[card].alpha} == set(round_.tricks[-1].cards)
    assert "took the last trick" in game.scene.prompt()
    game.key(way_back)
    game.settle()
    poses = game.table.sprites.poses
    assert {card for card in round_.plays if poses[card].alpha} == set(round_.trick.cards)
    assert (type(game.scene), cards_played(live)) == (TableScene, [])


@pytest.mark.parametrize("code", ["en", "fa"])
@pytest.mark.parametrize("key", ["tahmineh", "knave_of_diamonds"])
def test_long_names_are_whole(game, code, key):
    game.app.change(language=code, large_text=True, card_memory=True)
    match = position(lambda it: {1, 2} <= {trick.taker for trick in it.tricks if trick.knaves})
    sit_down(game, match)
    game.table.cast = type(game.table.cast).of((key, key), "Mohammad Hosseinzade")
    game.table.restage(Staging())
    canvas = game.app.draw()
    assert list(flaws(canvas)) == []
    assert not any("…" in line.text for line in canvas.written)


def test_the_table_follows_house_rules_to_the_turned_up_knave(game):
    matches = (Match.new(seed, 5, HOUSE) for seed in range(999))
    whole = played_out(next(it for it in matches if HOUSE.cost(it.round.turned_up) == 9))
    round_ = whole.rounds[0]
    sit_down(game, whole.rewind(0, round_.turns_of(PLAYER)[-4]))
    assert {"−9", "−7"} <= {it.strip("\u200e") for it in lines(game)}
    assert "With the last trick" in " ".join(lines(game))
    assert "A turned-up knave goes to the last trick" in lines(game)
    game.app.go(to.RESUME, SavedMatch.new(whole.rewind(0, 50), pair_at("easy")))
    heard = listen(game)
    game.until(lambda: isinstance(game.scene, RoundSummary))
    fall = next(it for it in heard if isinstance(it, moments.KnavesFell))
    assert round_.turned_up in fall.trick.knaves
    assert game.table.sprites.poses[round_.turned_up].alpha == 0
    assert tuple(map(game.table.board.points, SEATS)) == round_.scores
    check(game)


def test_every_target_has_a_track_with_room_for_its_marks():
    for target in range(5, 101):
        for low in (-2, -5, -60):
            marks = track_marks(low, target + 6, target)
            assert {0, target} <= set(marks)
            gaps = [after - before for before, after in pairwise(marks)]
            assert min(gaps) / (target + 6 - low) > 1 / 22


def test_anticlockwise_seating_swaps_the_sides_and_nothing_else(game):
    live = sit_down(game)
    card = live.match.round.hands[1][0]
    assert game.table.sprites.poses[card].x < 640
    game.app.change(anticlockwise=True)
    game.app.draw()
    assert game.table.sprites.poses[card].x > 640 < game.table.seating.plate(1).x
    assert live.match == FOLLOWING


def test_a_staging_shows_a_goal_and_open_hands(game):
    sit_down(game, replace(FOLLOWING, carried=(0, 30, 0)))
    game.table.restage(Staging(goal=9, revealed=open_hands))
    game.settle()
    assert "of 9" in lines(game)
    assert not {"of 20", "Match point", "Unseen"} & set(lines(game))
    assert all(game.table.sprites.poses[card].face for card in DECK)


def test_a_card_that_is_asked_for_is_not_played(game):
    live, picked = sit_down(game), []
    other = next(card for card in FOLLOWING.round.hands[PLAYER] if card not in LEGAL)
    game.table.ask_for([other], picked.append)
    play(game, LEGAL[0])
    game.settle()
    play(game, other)
    assert (picked, cards_played(live)) == ([other], [])
