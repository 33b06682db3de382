"""Keeps the board in step with the table, for the eye and for the ear."""

from collections.abc import Callable, Sequence
from functools import partial

from game.caravan.attempt import Attempt
from game.caravan.content.basics import GIFT
from game.caravan.effects.events import ScoreEvent, Source
from game.i18n.language import Language
from game.scenes.caravan.stop.cheers import Cheers
from game.scenes.caravan.stop.layout import BANNER, BOARD
from game.scenes.caravan.stop.payouts import Payouts
from game.scenes.caravan.takings.amounts import summed
from game.scenes.caravan.takings.board import draw_board, parts_of
from game.scenes.caravan.takings.counter import Reading, TakingsCounter, up_to
from game.table import moments
from game.table.table import Table
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import GOLD, IVORY, LAPIS, NIGHT, POMEGRANATE
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import HEADING, IVORY_BADGE
from game.ui.scene import Screen
from game.words.caravan import takings as words


class Scorer:
    def __init__(
        self,
        screen: Screen,
        table: Table,
        attempt: Callable[[], Attempt],
        place_of: Callable[[Source], Point],
    ) -> None:
        """The try runs ahead of the table, so each of its events waits here for its moment."""
        self._screen, self._table, self._attempt = screen, table, attempt
        self.counter = TakingsCounter(attempt())
        self.payouts = Payouts(screen, table, self.counter, place_of, self._follow)
        self.cheers = Cheers(screen, table.effects, attempt().stop.boss is not None)
        self._patches = Patches()
        self._jump(0 if table.board.dealing else len(table.board.counted))

    @property
    def is_moving(self) -> bool:
        return self.payouts.is_moving or self.counter.is_moving or self.cheers.is_moving

    def words(self, language: Language) -> str:
        return words.tally_words(language, self._due.tally, self._due.toll)

    def hear(self, moment: moments.Moment) -> None:
        attempt, board, language = self._attempt(), self._table.board, self._screen.language
        match moment:
            case moments.Shuffled():
                self._jump(0)
                self._screen.announce(words.goal_words(language, attempt))
            case moments.Jumped():
                self._jump(len(board.counted))
                self._screen.announce(self.words(language))
            case moments.TrumpShown():
                self.payouts.show(attempt.events_of(None))
                self._tell(attempt.events_of(None))
            case moments.CardLanded(trick=trick) if trick.is_complete:
                events = attempt.events_of(len(board.counted))
                self._due = Reading.of(up_to(attempt, len(board.counted) + 1))
                self._has_ended = attempt.is_over and board.round == attempt.round
                if not self.payouts.is_paying:
                    self.counter.mark()
                self.payouts.show(events)
                if any(event.source == GIFT for event in events):
                    self.cheers.proclaim(lambda language: language.say("Special delivery!"))
            case moments.TrickTaken(trick) if not trick.knaves:
                self._tell(attempt.events_of(len(board.counted) - 1))
            case moments.KnavesCharged():
                self._tell(attempt.events_of(len(board.counted) - 1))

    def update(self, seconds: float) -> bool:
        """`seconds` are the table's."""
        changed = self.counter.update(seconds) | self.cheers.update(seconds)
        changed |= self.payouts.update(seconds)
        if self._has_ended and not self.payouts.is_paying and self._attempt().is_paid:
            self.cheers.finish(self._due.takings, self._due.toll)
        return changed

    def cut_short(self) -> None:
        self._jump(len(self._table.board.counted))
        self._table.effects.clear()
        self.cheers.hush()

    def draw_board(self, canvas: Canvas, foreseen: int | None) -> None:
        counter = self.counter
        reading = counter.settled if self._screen.reduced_motion else counter.reading
        foreseen = None if self.payouts.is_paying else foreseen
        paint = partial(draw_board, canvas, self._screen.language, BOARD, reading, foreseen)
        self._patches.draw(canvas, BOARD, (reading, foreseen), paint)

    def draw(self, canvas: Canvas) -> None:
        """What lies over the cards."""
        if self._table.board.dealing and not self.cheers.is_moving:
            goal = words.goal_words(self._screen.language, self._attempt())
            style, box = HEADING._replace(colour=LAPIS), BANNER.inset(0, 6)
            canvas.tag(goal, box, style, IVORY_BADGE._replace(edge=GOLD))
        self._draw_gain(canvas)
        self.cheers.draw(canvas)
        self.payouts.draw(canvas)

    def _draw_gain(self, canvas: Canvas) -> None:
        """What the trick has added so far hangs under the takings."""
        gain, alpha = self.counter.gain
        if gain and alpha:
            x, _ = parts_of(BOARD, self.counter.settled.has_times).takings.centre
            style = HEADING._replace(size=28, colour=LAPIS if gain > 0 else POMEGRANATE)
            figure = words.signed_amount(self._screen.language, gain)
            box, skin = Box.around((x, BOARD.bottom + 19), 320, 38), Skin(IVORY, NIGHT, radius=19)
            canvas.tag(figure, box, style, skin, alpha)

    def _jump(self, tricks: int) -> None:
        attempt = up_to(self._attempt(), tricks)
        self._due = Reading.of(attempt)  # once all that is in the air has landed
        self.payouts.clear()
        self._has_ended = False  # with a last card that has been seen to land
        self.counter.jump(() if self._table.board.dealing else attempt.events)
        self.cheers.jump(self._due.takings, self._due.toll)

    def _follow(self) -> None:
        """No cheer for takings that a knave still in the air will bring down again."""
        takings = min(self.counter.settled.takings, self._due.takings)
        self.cheers.follow(takings, self._due.toll, self._has_ended)

    def _tell(self, events: Sequence[ScoreEvent]) -> None:
        if events:
            language = self._screen.language
            sources = words.events_words(language, summed(events))
            self._screen.announce(f"{sources} {self.words(language)}")
