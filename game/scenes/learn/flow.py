"""The ways into the Learn page, and from it to lessons, puzzles and the player's mistakes."""

from datetime import date

from game.puzzles.book import read_book
from game.puzzles.puzzle import Listing, Puzzle
from game.puzzles.themes import PuzzleTheme
from game.scenes.common import routes as to
from game.scenes.common.context import Context
from game.storage.mistakes import MistakeStore
from game.storage.puzzles import PuzzleStore
from game.words.puzzles import damaged_file


def learn(context: Context) -> None:
    context.stop_offering_lessons()
    book = read_book()
    if not book.is_whole:
        context.toasts.answer(damaged_file)
    context.go(to.LEARN_PAGE, book)


def lesson(context: Context, index: int) -> None:
    _back_to_learn(context)
    context.go(to.LESSON_TABLE, index)


def puzzle(context: Context, theme: PuzzleTheme | None, after: int | None = None) -> None:
    """The next one for the player's level. `after` is the id of the one that they leave."""
    ladder = PuzzleStore(context.store.documents).ladder()
    listings = [it for it in read_book().listings if theme in (None, it.theme)]
    listings = [it for it in listings if it.id not in context.disproved_puzzles]
    while listing := ladder.next_among(listings, date.today(), after):
        if opened := _opened(context, listing):
            _back_to_learn(context)
            context.go(to.PUZZLE_TABLE, opened, theme, None)
            return
        listings.remove(listing)
    context.toasts.answer(damaged_file)


def daily_puzzle(context: Context) -> None:
    today = date.today()
    listing = read_book().daily(today)
    if listing is None:
        context.toasts.answer(damaged_file)
    elif opened := _opened(context, listing):
        context.go(to.PUZZLE_TABLE, opened, None, today)


def skip_puzzle(context: Context, id_: int, theme: PuzzleTheme | None, is_daily: bool) -> None:
    """The solver disagrees with the file about the puzzle on the table."""
    context.disproved_puzzles.add(id_)
    context.toasts.answer(damaged_file)
    context.go.back()
    if not is_daily:
        puzzle(context, theme)


def mistake(context: Context) -> None:
    """The one that has been due longest."""
    due = MistakeStore(context.store).first_due(date.today())
    _back_to_learn(context)
    if due:
        context.go(to.MISTAKE_TABLE, *due)


def _back_to_learn(context: Context) -> None:
    """So that Back leads from the next scene to the Learn page, wherever the player came from."""
    if context.go.back_to(to.LEARN_PAGE):
        context.go.stack.top.resume()
    else:
        learn(context)


def _opened(context: Context, listing: Listing) -> Puzzle | None:
    try:
        return listing.puzzle()
    except ValueError:
        context.toasts.answer(damaged_file)
        return None
