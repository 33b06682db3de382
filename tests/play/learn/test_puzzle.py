from random import Random

import pytest

from game.play.learn.puzzle import PuzzlePlay, State
from game.puzzles.book import read_book
from game.puzzles.ladder import PuzzleResult
from game.solver.open_hands import Solver
from game.solver.position import Position
from tools.harness.inline import InlineThinker

PUZZLES = [listing.puzzle() for listing in read_book().listings[:14]]


def begin(puzzle):
    results = []
    play = PuzzlePlay(puzzle, InlineThinker(), results.append)
    play.update()
    return play, results


def put_down(play, card):
    assert play.play(card)
    play.update()


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_any_line_that_reaches_the_goal_is_accepted_and_the_defence_gives_nothing_away(puzzle):
    (play, results), chance = begin(puzzle), Random(puzzle.id)
    solver = Solver(puzzle.round.rules, puzzle.round.turned_up)
    while play.state is State.SOLVING:
        round_ = play.match.round
        sure = solver.sure_points_by_card(Position.of(round_), 0)
        needed = puzzle.goal - puzzle.gained(round_)
        assert set(play.right_cards) == {card for card in sure if sure[card] >= needed}
        put_down(play, chance.choice(play.right_cards))
    assert play.match.round.is_over
    assert puzzle.gained(play.match.round) == puzzle.goal
    assert results == [PuzzleResult.SOLVED]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.id)
def test_a_wrong_card_is_played_out_to_its_failure_and_taken_back(puzzle):
    play, results = begin(puzzle)
    assert play.play(next(card for card in puzzle.round.legal_plays if card not in puzzle.best))
    assert results == [PuzzleResult.FAILED]  # before the player can see it, and leave
    play.update()
    assert play.match.round.is_over
    assert puzzle.gained(play.match.round) == play.slip.points < puzzle.goal
    play.take_back()
    assert play.is_at_start
    assert play.play(puzzle.best[0])


def test_a_slip_after_the_right_first_card_goes_back_only_to_the_slip():
    for puzzle in PUZZLES:
        play, results = begin(puzzle)
        put_down(play, puzzle.best[0])
        before = play.match
        if wrong := [card for card in before.round.legal_plays if card not in play.right_cards]:
            break
    put_down(play, wrong[0])
    play.take_back()
    assert (play.match, results) == (before, [PuzzleResult.FAILED])


def test_a_shown_answer_is_not_solved_even_after_starting_again():
    play, results = begin(PUZZLES[0])
    play.show_answer()
    play.retry()
    play.update()
    while play.state is State.SOLVING:
        put_down(play, play.right_cards[0])
    assert (play.state, results) == (State.OVER, [PuzzleResult.SHOWN])


def test_without_a_worker_nothing_counts_and_starting_again_asks_again():
    thinker = InlineThinker()
    thinker.executor.is_broken = True
    play = PuzzlePlay(PUZZLES[0], thinker, pytest.fail)
    while play.is_thinking:
        play.update()
    assert play.state is State.NO_WORKER
    assert not play.play(PUZZLES[0].best[0])
    thinker.executor.is_broken = False
    play.retry()
    play.update()
    assert play.play(PUZZLES[0].best[0])
