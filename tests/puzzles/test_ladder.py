from datetime import date, timedelta

from game.puzzles.book import daily_id, read_book
from game.puzzles.ladder import FirstTry, Ladder, PuzzleResult

TODAY = date(2027, 1, 2)
LISTINGS = read_book().listings


def after(ladder, listing, result):
    first = FirstTry(listing.id, listing.difficulty, TODAY, result)
    solved = {listing.id} if result is PuzzleResult.SOLVED else set()
    return Ladder((*ladder.tries, first), ladder.solved | solved)


def climb(results, ladder=None):
    ladder, met = ladder or Ladder(), []
    for result in results:
        met.append(ladder.next_among(LISTINGS, TODAY))
        ladder = after(ladder, met[-1], result)
    return ladder, met


def test_three_solves_bring_harder_puzzles_and_misses_bring_easier_ones():
    ladder, met = climb([PuzzleResult.SOLVED] * 16)
    assert [it.difficulty for it in met] == [1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5]
    _, met = climb([PuzzleResult.FAILED, PuzzleResult.SHOWN] * 3, ladder)
    assert [it.difficulty for it in met] == [5, 5, 5, 5, 4, 4]


def test_an_easy_solve_and_a_hard_miss_leave_the_level_alone():
    ladder, _ = climb([PuzzleResult.SOLVED] * 4)
    easy, hard = (next(it for it in LISTINGS if it.difficulty == stars) for stars in (1, 5))
    assert (
        after(ladder, easy, PuzzleResult.SOLVED).rung
        == after(ladder, hard, PuzzleResult.FAILED).rung
        == 4
    )


def test_the_daily_puzzles_of_the_coming_month_are_left_alone():
    _, met = climb([PuzzleResult.SOLVED] * 40)
    assert len(set(met)) == 40
    assert not {it.id for it in met} & {daily_id(TODAY + timedelta(n)) for n in range(30)}


def test_missed_puzzles_take_turns_once_there_are_no_new_ones():
    solved, first, second = [it for it in LISTINGS if it.id != daily_id(TODAY)][:3]
    ladder = after(Ladder(), solved, PuzzleResult.SOLVED)
    ladder = after(after(ladder, first, PuzzleResult.FAILED), second, PuzzleResult.SHOWN)
    assert ladder.next_among((solved, first, second), TODAY, after=first.id) == second
    assert ladder.next_among((solved, first, second), TODAY, after=second.id) == first
