"""The board, the payouts and the preview."""

from dataclasses import replace

import pygame
import pytest

from game.app.loop import FRAME
from game.caravan.effects.events import Origin, Tally
from game.caravan.moves import Act
from game.caravan.run import Phase
from game.rules import Card, Round
from game.rules.cards import DECK
from game.rules.step import Happening, Step, steps_of
from game.scenes.caravan.result.sheet import ResultSheet
from game.scenes.caravan.stop.cheers import level_of
from game.scenes.caravan.stop.layout import BOARD
from game.scenes.caravan.stop.preview import previews_of, standing_out
from game.scenes.caravan.takings import board
from game.scenes.caravan.takings.counter import Reading, up_to
from game.scenes.common import routes as to
from game.ui.audio.sound import Sound
from game.words.caravan.lessons import CaravanLesson, lesson_words
from tests.scenes.caravan.stop.sitting import listen, play, sit_down, to_the_next_turn
from tests.scenes.legible import flaws
from tests.scenes.looking import written
from tools.harness.made_up_runs import made_up, show
from tools.harness.tour.caravan_table import BUILD, played_through, vast

FIVE_THAT_FIRE = ("sword", "crown", "axe", "shears", "feather")
KING, DISCARD = Card.parse("KC"), Card.parse("2H")


def about_to_trump(second="3S", **made):
    """Clubs are trump, the queen of spades is led, and the player, who is last, has no spade."""
    run = made_up(Phase.PLAYING, **{"stop": 1, "toll": 10**6} | made)
    turned_up, led = Card.parse("2C"), [Card.parse("QS"), Card.parse(second)]
    rest = [card for card in DECK if card not in (KING, DISCARD, turned_up, *led)]
    rest.sort(key=lambda card: card.suit == led[0].suit)
    hands = (KING, DISCARD, *rest[:15]), (led[0], *rest[15:31]), (led[1], *rest[31:])
    stop = run.current.stop
    run = run.dealt(Round.from_hands(hands, turned_up, 0, stop.rules))
    run = replace(run, tries=(*run.tries[:-1], replace(run.current, stop=stop)))
    return run.after(led[0]).after(led[1])


@pytest.mark.parametrize("reduced_motion", [False, True])
def test_the_board_comes_to_the_engines_takings_after_every_trick(game, no_way, reduced_motion):
    game.app.change(speed="fast", reduced_motion=reduced_motion)
    live = sit_down(game, stop=2, charms=("vase", "saddlebag", "crown"), boss="rising_toll")
    table = game.scene
    while not isinstance(game.scene, ResultSheet):
        assert table.scorer.counter.reading == Reading.of(live.run.current)
        play(game)
        game.until(lambda: not game.scene.is_moving, step=0.25)
    assert table.scorer.counter.reading == Reading.of(live.run.current)


def test_nothing_is_on_the_board_before_its_trick_is_on_the_table(game):
    live = sit_down(game, about_to_trump(charms=FIVE_THAT_FIRE))
    play(game, KING)
    assert live.run.current.takings > 0
    game.until(lambda: game.table.board.lying.is_complete, FRAME)
    assert game.scene.scorer.counter.reading.takings == 0


def test_times_appears_only_once_something_gives_it(game):
    sit_down(game, about_to_trump(charms=("axe",)))
    assert "Times" not in written(game)
    play(game, KING)
    game.settle()
    assert "Times" in written(game)


def test_points_under_one_are_said_to_count_as_one(game):
    sit_down(game, about_to_trump(second="JS"))
    assert "counts as" not in written(game)
    play(game, KING)
    game.settle()
    assert "counts as" in written(game)


@pytest.mark.parametrize(("points", "counted"), [(-3, 1), (0, 1), (1, 1), (4, 4)])
def test_the_large_figures_on_the_board_multiply_to_the_takings(game, monkeypatch, points, counted):
    tally, figures = Tally(load=40, points=points), []
    reading = Reading(tally, tally.takings, toll=500, has_times=False)
    monkeypatch.setattr(board, "draw_fitted", lambda canvas, figure, *_: figures.append(figure))
    board.draw_board(game.app.draw(), game.scene.language, BOARD, reading)
    assert figures == ["40", str(counted), str(40 * counted)]


def test_each_charm_that_fires_jumps_and_rings_higher_than_the_last(game, monkeypatch):
    sit_down(game, about_to_trump(charms=FIVE_THAT_FIRE))
    heard, payouts, jumping = listen(game, monkeypatch), game.scene.scorer.payouts, []
    play(game, KING)
    game.until(lambda: jumping.append(set(payouts.jumps())) or not game.scene.is_moving)
    assert {it.key for it in set().union(*jumping)} == set(FIVE_THAT_FIRE)
    assert max(map(len, jumping)) > 1, "they overlap"
    assert [sound[1] for sound in heard if sound[0] is Sound.CHARM] == [0, 1, 2, 3, 4]


@pytest.mark.parametrize("second", ["3S", "JS"])
def test_a_trick_with_five_charms_firing_takes_under_two_seconds(game, second):
    """From the first card's leaving its hand to the player's next lead."""
    run = about_to_trump(second, charms=FIVE_THAT_FIRE)
    live = sit_down(game, run)
    dealt = run.current.round.rewind(0)
    live.steps.append(Step(Happening.JUMP, replace(run.current, round=dealt).match))
    match = live.steps[-1].match
    for card in run.current.round.plays:
        live.steps.extend(steps_of(match, card))
        match = match.play(card)
    waited = to_the_next_turn(game, FRAME)
    play(game, KING)
    waited += to_the_next_turn(game, FRAME)
    assert (
        len({it.source for it in live.run.current.events if it.source.origin is Origin.CHARM}) == 5
    )
    assert 1.5 < waited <= 2


def test_a_deal_takes_under_two_seconds(game):
    live = show(game, made_up(Phase.ROAD, charms=("vase",)))
    live.do(Act.GO_ON)
    game.app.go(to.CARAVAN_SCENE, live)
    assert 1.5 < game.until(lambda: not game.table.board.dealing, FRAME) <= 2
    game.settle()
    assert game.scene.scorer.counter.reading == Reading.of(up_to(live.run.current, 0))


def test_a_card_pointed_at_shows_the_takings_that_it_then_brings(game):
    live = sit_down(game, about_to_trump(charms=FIVE_THAT_FIRE))
    game.move(game.spot_of_card(DISCARD))
    assert "No change Your turn" in written(game)
    game.move(game.spot_of_card(KING))
    foreseen = written(game)
    play(game, KING)
    assert f"Takings: {live.run.current.takings:,}" in foreseen


def test_a_focused_card_shows_it_too_but_only_if_the_player_is_last(game):
    sit_down(game, about_to_trump())
    game.key(pygame.K_RIGHT)
    game.table.picker.focus(KING)
    assert "+23 Takings: 23" in written(game)
    play(game, KING)
    game.settle()
    assert "Takings:" not in written(game)


def test_a_card_that_takes_a_knave_warns_of_the_points_though_the_takings_rise(game):
    run = about_to_trump("JS", charms=("saddlebag", "amulet"))
    assert not previews_of(run.current)[KING].hurts
    sit_down(game, run := about_to_trump("JS", charms=("saddlebag",), stop=2, boss="flat_costs"))
    game.move(game.spot_of_card(KING))
    assert "+20 Takings: 20, and your points fall to \u22122" in written(game)
    marked = standing_out(previews_of(run.current))
    assert KING in marked
    assert DISCARD not in marked


def test_a_town_ends_with_the_trick_that_pays_and_cheers_each_multiple(game, monkeypatch):
    live = sit_down(game, about_to_trump(charms=FIVE_THAT_FIRE, toll=200))
    heard = listen(game, monkeypatch)
    play(game, KING)
    game.until(lambda: isinstance(game.scene, ResultSheet))
    assert len(live.run.current.round.tricks) == 1
    first, *later = [sound for sound in heard if sound[0] in (Sound.TOLL, Sound.OVERPAID)]
    assert first[0] is Sound.TOLL
    assert later
    assert later == sorted(set(later))


def test_no_cheer_for_takings_that_a_knave_in_the_same_trick_undoes(game, monkeypatch):
    run = about_to_trump("JS", stop=2, boss="rising_toll", toll=20)
    live, heard = sit_down(game, run), listen(game, monkeypatch)
    play(game, KING)
    game.settle()
    assert 20 <= live.run.current.takings < live.run.current.toll
    assert not {Sound.GOAL, Sound.TOLL} & {sound[0] for sound in heard}


def test_the_turned_up_knave_is_charged_with_the_last_trick(game, no_way):
    runs = (made_up(Phase.PLAYING, 2, boss="last_trick", tricks=16, number=n) for n in range(30))
    run = next(it for it in runs if played_through(it).current.round.tricks[-1].taker == 0)
    live = show(game, run)
    table = game.scene
    game.until(lambda: isinstance(game.scene, ResultSheet))
    assert live.run.current.events[-1].card == run.current.round.turned_up
    assert table.scorer.counter.reading == Reading.of(live.run.current)


def test_the_cheers_go_on_for_takings_of_any_size():
    assert [level_of(times * 70, 70) for times in (0, 1, 2, 4, 5, 99, 100)] == [0, 1, 2, 3, 4, 7, 8]
    assert level_of(10**30, 1) == level_of(10**29, 1) + 1


@pytest.mark.parametrize("code", ["en", "fa"])
def test_vast_takings_fit_with_larger_text(game, code):
    game.app.change(language=code, large_text=True)
    sit_down(game, vast(about_to_trump(charms=BUILD)))
    game.move(game.spot_of_card(KING))
    assert list(flaws(game.app.draw())) == []
    play(game, KING)
    game.settle()
    assert game.scene.scorer.counter.reading.takings > 10**30
    assert list(flaws(game.app.draw())) == []


def test_a_first_run_teaches_each_lesson_once_and_load_before_points_and_toll(game, no_way):
    game.app.change(speed="instant")
    live, taught = sit_down(game, toll=10**6), []
    while not isinstance(game.scene, ResultSheet):
        attempt = live.run.current
        said = {lesson_words(game.scene.language, it, attempt): it for it in CaravanLesson}
        if lesson := said.get(game.scene.prompt()):
            taught.append(lesson)
            assert lesson is not CaravanLesson.LOAD or attempt.tally.load
        play(game, max(attempt.round.legal_plays, key=lambda card: card.rank))
        to_the_next_turn(game)
    assert sorted(taught) == sorted(CaravanLesson)
    taught.remove(CaravanLesson.KNAVES)
    assert taught == [
        CaravanLesson.TRICKS,
        CaravanLesson.LOAD,
        CaravanLesson.POINTS,
        CaravanLesson.TOLL,
    ]


def test_load_that_came_from_a_lost_trick_is_not_taught_as_a_taken_one(game):
    game.app.context.caravan_lessons.update(CaravanLesson)
    live = sit_down(game, about_to_trump(charms=("saddlebag",)))
    play(game, DISCARD)
    to_the_next_turn(game)
    assert live.run.current.tally.load
    assert game.scene.prompt().startswith("Beware of the knaves")


@pytest.mark.parametrize(("stop", "is_told"), [(1, True), (2, False)])
def test_only_a_town_is_said_to_let_the_caravan_through_at_once(game, stop, is_told):
    game.app.context.caravan_lessons.add(CaravanLesson.TOLL)
    sit_down(game, about_to_trump(stop=stop))
    play(game, KING)
    to_the_next_turn(game)
    assert ("goes through at once" in game.scene.prompt()) == is_told


def test_a_lesson_leaves_the_preview_in_view(game):
    game.app.context.caravan_lessons.update(CaravanLesson)
    sit_down(game, about_to_trump())
    game.move(game.spot_of_card(KING))
    assert "Take tricks to fill the bar" in written(game)
    assert "+23 Takings: 23" in written(game)


def test_a_player_who_has_paid_a_toll_is_not_taught(game):
    show(game, made_up(Phase.RESULT, number=7))
    sit_down(game)
    assert game.scene.prompt().startswith("Your turn")
