import json
from datetime import date, timedelta

import pygame
import pytest

from game.play.today import first_tries, streak
from game.puzzles import book
from game.puzzles.book import PUZZLE_FILE, read_book
from game.puzzles.ladder import PuzzleResult
from game.scenes.common import routes as to
from game.scenes.learn.page import LearnSheet
from game.scenes.learn.puzzles.mistake import MistakeScene
from game.scenes.learn.puzzles.puzzle import PuzzleScene
from game.scenes.match.playing import TableScene
from game.storage.puzzles import PuzzleStore
from game.words.today import shared_result
from tests.sweeps import sampled
from tools.harness.made_up_mistakes import GOOD_CARD, add_due_mistakes
from tools.harness.tour.puzzles import play_a_wrong_card, play_of, solve
from tools.monkey import Monkey

WHOLE = PUZZLE_FILE.read_bytes()


def results(game):
    return PuzzleStore(game.app.context.store.documents)


def today(game):
    return first_tries(game.app.context.store)[date.today()]


def face_up(game):
    return {card for card, pose in game.table.sprites.poses.items() if pose.face and pose.alpha}


def notices(game):
    return " ".join(words(game.scene.language) for words in game.app.toasts.waiting)


def altered(**fields):
    lines = (json.dumps(json.loads(line) | fields) for line in WHOLE.splitlines())
    return "\n".join(lines).encode()


@pytest.fixture
def puzzle_file(tmp_path, monkeypatch):
    monkeypatch.setattr(book, "PUZZLE_FILE", tmp_path / "puzzles.jsonl")
    return book.PUZZLE_FILE


def test_all_hands_are_open_and_a_solve_is_remembered(game, open_game):
    game.click_on("learn", "puzzle")
    puzzle = play_of(game).puzzle
    assert face_up(game) >= {card for hand in puzzle.round.hands for card in hand}
    solve(game)
    game.key(pygame.K_RETURN)
    assert play_of(game).puzzle != puzzle
    ladder = results(open_game()).ladder()
    assert (ladder.solved, ladder.rung) == ({puzzle.id}, 1)


def test_a_wrong_card_is_played_out_and_the_table_comes_back(game):
    game.click_on("learn", "puzzle")
    play_a_wrong_card(game)
    game.until(lambda: game.table.board.round.is_over)
    puzzle = play_of(game).puzzle
    assert game.table.board.round == puzzle.round
    assert "they can hold you to" in game.scene.prompt()
    solve(game)
    ladder = results(game).ladder()
    assert (ladder.solved, ladder.rung) == ({puzzle.id}, 0)


def test_enter_alone_plays_a_shown_answer_through_and_it_is_not_solved(game):
    game.click_on("learn", "puzzle", "answer")
    while not play_of(game).match.round.is_over:
        assert game.table.picker.hinted in play_of(game).right_cards
        game.key(pygame.K_RETURN)
    assert not results(game).ladder().solved


def test_the_window_never_solves(game):
    game.app.context.thinker.least_urgent = None
    game.click_on("learn", "puzzle")
    game.wait(1)
    assert game.scene.play.is_thinking
    assert not game.table.awaits_card


def test_the_daily_puzzle_wins_the_day_and_is_in_the_copied_result(game):
    game.click_on("today", "puzzle")
    assert play_of(game).puzzle.id == read_book().daily(date.today()).id
    solve(game)
    assert today(game).is_won
    assert streak(first_tries(game.app.context.store), date.today()) == 1
    text = shared_result(game.scene.language, date.today(), today(game), None, None, 1)
    assert "Daily puzzle" in text
    assert "Solved at the first try" in text


def test_leaving_after_a_wrong_card_does_not_give_another_first_try(game):
    game.click_on("today", "puzzle")
    play_a_wrong_card(game)
    game.click_on("back", "puzzle")
    solve(game)
    assert today(game).puzzle.result is PuzzleResult.FAILED
    assert today(game).is_played
    assert not today(game).is_won


def test_asking_for_the_daily_answer_keeps_no_streak(game):
    game.click_on("today", "puzzle", "answer")
    solve(game)
    assert not today(game).is_played


def test_a_daily_puzzle_that_was_met_last_week_wins_nothing(game):
    puzzle = read_book().daily(date.today()).puzzle()
    results(game).note(puzzle, PuzzleResult.SHOWN, date.today() - timedelta(7))
    game.click_on("today", "puzzle")
    solve(game)
    assert today(game).is_played
    assert not today(game).is_won


def test_the_menu_tells_of_mistakes_and_they_show_no_hidden_card(game):
    add_due_mistakes(game.app.context.store, 1)
    game.app.go.menu()
    game.settle()
    assert "1 mistake to put right" in [control.note for control in game.scene.controls()]
    game.click_on("learn")
    game.key(pygame.K_RETURN)
    game.settle()
    round_ = game.table.board.round
    game.click(game.spot_of_card(GOOD_CARD))
    game.settle()
    assert not face_up(game) & {*round_.hands[1], *round_.hands[2]}
    assert "is a good card" in game.scene.prompt()
    game.key(pygame.K_RETURN)
    assert isinstance(game.scene, LearnSheet)


@pytest.mark.parametrize(
    "data", [None, b"", b"\xff\x00\x80" * 99, b"[" * 10**5, b"7\nnull\n{}"], ids=range(5)
)
def test_without_puzzles_there_is_a_notice_and_the_rest_works(game, puzzle_file, data):
    if data is not None:
        puzzle_file.write_bytes(data)
    for way in (["learn"], ["today", "puzzle"]):
        game.app.toasts.waiting.clear()
        game.click_on(*way)
        game.app.draw()
        assert "puzzles.jsonl" in notices(game)
        game.app.go.menu()
    game.click_on("new")
    assert isinstance(game.scene, TableScene)


def test_a_file_cut_short_gives_a_notice_and_the_puzzles_that_are_left(game, puzzle_file):
    puzzle_file.write_bytes(WHOLE[: len(WHOLE) // 2])
    game.click_on("learn", "puzzle")
    assert "puzzles.jsonl" in notices(game)
    solve(game)
    assert results(game).ladder().solved


@pytest.mark.parametrize("fields", [{"goal": 9}, {"best": ""}, {"plays": "AS AS"}, {"goal": None}])
def test_a_line_that_is_not_true_is_never_asked(game, puzzle_file, fields):
    puzzle_file.write_bytes(altered(**fields))
    game.click_on("today", "puzzle")
    game.wait(0.1)
    assert not isinstance(game.scene, PuzzleScene)
    assert "puzzles.jsonl" in notices(game)
    assert not results(game).dailies()


@pytest.mark.parametrize(
    ("route", "scene"), [((to.PUZZLE, None), PuzzleScene), ((to.MISTAKE,), MistakeScene)]
)
@pytest.mark.parametrize("events", sampled([40, 120], quick=[40]))
def test_the_monkey_finds_no_fault(tmp_path, route, scene, events):
    monkey = Monkey(tmp_path, seed=1)
    try:
        for _ in range(events):
            if not isinstance(monkey.puppet.scene, scene):
                monkey.puppet.app.go(*route)
            monkey.act()
    finally:
        monkey.close()
    assert monkey.visits[scene] > events / 2
