"""The table's panels together. Each is drawn again only when what it shows has changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.portraits import Mood
from game.i18n.language import Language
from game.rules.seats import SEATS
from game.table import memory, places, plates, scoreboard
from game.table.board import Board
from game.table.cast import Cast
from game.table.manner import Manner
from game.ui.canvas import Canvas
from game.ui.patches import Patches


class Panels:
    def __init__(self, cast: Cast, unscored: int) -> None:
        """The first `unscored` tricks are left out, and the knaves' tracker with them."""
        self._cast, self._unscored = cast, unscored
        self._patches = Patches()

    def draw(
        self,
        canvas: Canvas,
        language: Language,
        board: Board,
        manner: Manner,
        mood_of: Callable[[int], Mood],
    ) -> None:
        keep, cast, round_ = partial(self._patches.draw, canvas), self._cast, board.round
        board = replace(board, unscored=self._unscored)
        shown = canvas, language, board
        trump = board.shows_trump and round_.turned_up
        keep(places.TRUMP_PANEL, trump, partial(scoreboard.draw_trump, *shown))
        scores = board.counted, board.uncharged
        knaves = scores, trump, board.shows_hand and board.hand, board.lying
        if not self._unscored:
            keep(scoreboard.TRACKER, knaves, partial(scoreboard.draw_tracker, *shown, cast, manner))
        for seat in SEATS:
            mood = mood_of(seat)
            key = scores, board.to_play == seat, mood, round_.dealer, board.match.carried
            paint = partial(plates.draw_seat, *shown, cast, manner, seat, mood)
            keep(plates.corner_of(seat, canvas.stage), key, paint)
        if board.dealing is None:
            scoreboard.draw_way_of_play(canvas, board)
            if manner.card_memory:
                keep(memory.UNSEEN, round_, partial(memory.draw_unseen, *shown))
                keep(memory.VOIDS, round_, partial(memory.draw_voids, *shown, cast))
