"""The ways into the Learn page, and from it to lessons, puzzles and the player's mistakes."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING

from game.scenes.common.context import Context
from game.ui.scene import Scene
from game.ui.stack import SceneStack

if TYPE_CHECKING:
    from game.puzzles.puzzle import Listing, Puzzle
    from game.puzzles.themes import PuzzleTheme


class LearnRoutes:
    """A part of the router. It imports the puzzles only when they are asked for."""

    context: Context
    _stack: SceneStack
    _disproved: frozenset[int] = frozenset()  # ids of puzzles whose line states a wrong solution

    def learn(self) -> None:
        from game.puzzles.book import read_book
        from game.scenes.learn.page import LearnSheet

        self._stop_offering_lessons()
        book = read_book()
        if not book.is_whole:
            self._tell_of_damage()
        self._stack.push(LearnSheet(self.context, book))

    def lesson(self, index: int) -> None:
        from game.scenes.learn.lesson import LessonScene

        self._from_learn(LessonScene(self.context, index))

    def puzzle(self, theme: PuzzleTheme | None = None, after: int | None = None) -> None:
        """The next one for the player's level. `after` is the id of the one that they leave."""
        from game.puzzles.book import read_book
        from game.scenes.learn.puzzles.ending import PuzzleScene
        from game.storage.puzzles import PuzzleStore

        ladder = PuzzleStore(self.context.store.documents).ladder()
        listings = [it for it in read_book().listings if theme in (None, it.theme)]
        listings = [it for it in listings if it.id not in self._disproved]
        while listing := ladder.next_among(listings, date.today(), after):
            if puzzle := self._opened(listing):
                self._from_learn(PuzzleScene(self.context, puzzle, theme, None))
                return
            listings.remove(listing)
        self._tell_of_damage()

    def daily_puzzle(self) -> None:
        from game.puzzles.book import read_book
        from game.scenes.learn.puzzles.ending import PuzzleScene

        today = date.today()
        listing = read_book().daily(today)
        if listing is None:
            self._tell_of_damage()
        elif puzzle := self._opened(listing):
            self._stack.push(PuzzleScene(self.context, puzzle, None, today))

    def skip_puzzle(self, id_: int, theme: PuzzleTheme | None, is_daily: bool) -> None:
        """The solver disagrees with the file about the puzzle on the table."""
        self._disproved |= {id_}
        self._tell_of_damage()
        self._stack.pop()
        if not is_daily:
            self.puzzle(theme)

    def mistake(self) -> None:
        """The one that has been due longest."""
        from game.scenes.learn.puzzles.mistake import MistakeScene
        from game.storage.mistakes import MistakeStore

        due = MistakeStore(self.context.store).first_due(date.today())
        self._from_learn(MistakeScene(self.context, *due) if due else None)

    def _from_learn(self, scene: Scene | None) -> None:
        """Back leads from it to the Learn page, wherever the player came from."""
        from game.scenes.learn.page import LearnSheet

        while len(self._stack.scenes) > 1 and not isinstance(self._stack.top, LearnSheet):
            self._stack.pop()
        if isinstance(self._stack.top, LearnSheet):
            self._stack.top.resume()
        else:
            self.learn()
        if scene:
            self._stack.push(scene)

    def _opened(self, listing: Listing) -> Puzzle | None:
        try:
            return listing.puzzle()
        except ValueError:
            self._tell_of_damage()
            return None

    def _tell_of_damage(self) -> None:
        from game.words.puzzles import damaged_file

        self.context.toasts.answer(damaged_file)

    def _stop_offering_lessons(self) -> None:
        if not self.context.settings.offered_lessons:
            self.context.change(offered_lessons=True)
