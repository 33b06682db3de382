"""The shipped file, read without the game's own reader where that would hide a fault."""

import json
from collections import Counter
from datetime import date, timedelta
from hashlib import sha256
from itertools import islice

import pytest

from game.bots import create_bot
from game.puzzles import book
from game.puzzles.book import PUZZLE_COUNT, PUZZLE_FILE, read_book
from game.puzzles.themes import PuzzleTheme
from game.rules.trick import beats
from game.solver.open_hands import Solver
from game.solver.position import Position
from tools.make_puzzles import find_puzzles

PUZZLES = [listing.puzzle() for listing in read_book().listings]


def are_equals(round_, low, high):
    others = [*round_.hands[1], *round_.hands[2], *round_.trick.cards]
    between = [it for it in others if it.suit == low.suit and low.rank < it.rank < high.rank]
    return low.suit == high.suit and not (between or low.is_knave or high.is_knave)


def by_enumeration(round_):
    """The round's score that seat 0 can be sure of, with no solver."""
    if round_.is_over:
        return round_.scores[0]
    scores = [by_enumeration(round_.play(card)) for card in round_.legal_plays]
    return max(scores) if round_.to_play == 0 else min(scores)


def takers(round_, card):
    after = round_.play(card)
    if not after.trick.cards:
        return {after.tricks[-1].taker}
    return set().union(*(takers(after, reply) for reply in after.legal_plays))


def test_every_line_has_the_documented_fields():
    lines = [json.loads(line) for line in PUZZLE_FILE.read_text(encoding="ascii").splitlines()]
    fields = {"dealer", "hands", "turned_up", "plays", "id", "goal", "best", "theme", "difficulty"}
    assert all(set(line) == fields for line in lines)
    assert [line["id"] for line in lines] == list(range(1, PUZZLE_COUNT + 1))
    assert len({puzzle.round.dealt for puzzle in PUZZLES}) == PUZZLE_COUNT >= 300


def test_one_card_and_its_equals_work_out_of_three_or_more():
    for puzzle in PUZZLES:
        round_, best = puzzle.round, sorted(puzzle.best, key=lambda card: card.rank)
        assert round_.to_play == 0
        assert 3 <= len(round_.hands[0]) <= 6
        assert puzzle.goal > 0
        assert set(best) <= set(round_.legal_plays)
        assert all(are_equals(round_, best[0], card) for card in best[1:])
        assert len(round_.legal_plays) - len(best) >= 2


def is_natural(round_, card):
    """It leads to a sure trick, or throws a knave on an opponent's."""
    if round_.trick.cards:
        return card.is_knave and card.suit != round_.trick.led and 0 not in takers(round_, card)
    return takers(round_, card) == {0}


def test_three_stars_or_more_means_that_the_natural_card_fails():
    medium = create_bot("medium", seed=0)
    misses = [medium.choose(it.round.view(0)) not in it.best for it in PUZZLES]
    assert sum(misses) >= len(PUZZLES) / 2
    for puzzle, missed in zip(PUZZLES, misses, strict=True):
        is_hard = missed and not any(is_natural(puzzle.round, card) for card in puzzle.best)
        by_tricks = (3, 3, 4, 5) if is_hard else (1, 1, 2, 2)
        assert puzzle.difficulty == by_tricks[len(puzzle.round.hands[0]) - 3], puzzle.id


def test_each_id_is_still_the_puzzle_that_stored_results_mean():
    lines = PUZZLE_FILE.read_text(encoding="ascii").splitlines()
    unrated = "".join(line.rpartition(', "difficulty"')[0] for line in lines)
    assert sha256(unrated.encode()).hexdigest()[:16] == "abe4a6ce99e913d5"


def test_every_theme_and_difficulty_has_its_share():
    themes = Counter(puzzle.theme for puzzle in PUZZLES)
    difficulties = Counter(puzzle.difficulty for puzzle in PUZZLES)
    assert min(themes[theme] for theme in PuzzleTheme) >= 10
    assert min(difficulties[stars] for stars in range(1, 6)) >= 20


@pytest.mark.parametrize("puzzle", PUZZLES[::12], ids=lambda puzzle: puzzle.id)
def test_the_solver_proves_a_sample_again(puzzle):
    round_ = puzzle.round
    sure = Solver(round_.rules, round_.turned_up).sure_points_by_card(Position.of(round_), 0)
    assert max(sure.values()) == puzzle.goal
    assert {card for card in sure if sure[card] == puzzle.goal} == set(puzzle.best)


def test_plain_enumeration_agrees_on_the_shortest():
    for puzzle in islice((it for it in PUZZLES if len(it.round.hands[0]) == 3), 25):
        round_ = puzzle.round
        for card in round_.legal_plays:
            short = round_.scores[0] + puzzle.goal - by_enumeration(round_.play(card))
            assert short == 0 if card in puzzle.best else short > 0


def test_each_theme_is_true_of_every_best_card():
    for puzzle in PUZZLES:
        for card in puzzle.best:
            assert is_true(puzzle.theme, puzzle.round, card), puzzle.id


def is_true(theme, round_, card):
    trick, trump, legal = round_.trick, round_.trump, round_.legal_plays
    if not trick.cards:
        wins = [it for it in legal if takers(round_, it) == {0}]
        has_trumps_out = any(it.suit == trump for it in round_.hands[1] + round_.hands[2])
        return {
            PuzzleTheme.THROW_THE_LEAD: wins and 0 not in takers(round_, card),
            PuzzleTheme.DRAW_TRUMPS: card in wins and card.suit == trump and has_trumps_out,
            PuzzleTheme.CASH_A_WINNER: card in wins and card.suit != trump,
        }[theme]
    beating = [it for it in legal if beats(it, trick.winning_card, trump)]
    lower = [it for it in legal if it.suit == card.suit and it.rank < card.rank]
    discards = card.suit != trick.led and card not in beating
    return {
        PuzzleTheme.DUCK: card.suit == trick.led and beating and card not in beating,
        PuzzleTheme.TRUMP_HIGH: card.suit == trump != trick.led and set(lower) & set(beating),
        PuzzleTheme.DISCARD_THE_KNAVE: discards and card.is_knave and 0 not in takers(round_, card),
        PuzzleTheme.HOLD_YOUR_TRUMP: discards and beating and card.suit != trump,
        PuzzleTheme.UNLOAD: discards and lower,
    }[theme]


def test_the_shipped_seed_finds_shipped_puzzles():
    shipped = {(it.round, it.goal, it.best, it.theme, it.difficulty) for it in PUZZLES}
    for it in islice(find_puzzles(1), 3):
        assert (it.round, it.goal, it.best, it.theme, it.difficulty) in shipped


def test_no_daily_puzzle_comes_twice_until_all_have_come():
    whole, days = read_book(), (date(2027, 1, 1) + timedelta(n) for n in range(PUZZLE_COUNT))
    assert len({whole.daily(day).id for day in days}) == PUZZLE_COUNT


def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path, monkeypatch):
    clean, path = read_book(), tmp_path / "puzzles.jsonl"
    text = PUZZLE_FILE.read_text(encoding="ascii") + "\n"
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    monkeypatch.setattr(book, "PUZZLE_FILE", path)
    assert read_book() == clean
