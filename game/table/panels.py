"""The table's panels together. Each is drawn again only when what it shows has changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.art.portraits import Mood
from game.i18n.language import Language
from game.rules.scoring import KNAVES, tricks_taken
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
        self._summed: tuple[Board, Board, object, list[object]] | None = None

    def draw(
        self,
        canvas: Canvas,
        language: Language,
        board: Board,
        manner: Manner,
        mood_of: Callable[[int], Mood],
    ) -> None:
        keep, cast, round_ = partial(self._patches.draw, canvas), self._cast, board.round
        if self._summed is None or self._summed[0] is not board:
            scored = replace(board, unscored=self._unscored)
            self._summed = board, scored, _knaves_key(scored), [_seat_key(scored, s) for s in SEATS]
        _, board, knaves, seats = self._summed
        shown = canvas, language, board
        trump = board.shows_trump and round_.turned_up
        keep(places.TRUMP_PANEL, trump, partial(scoreboard.draw_trump, *shown))
        if not self._unscored:
            paint = partial(scoreboard.draw_tracker, *shown, cast, manner)
            keep(scoreboard.TRACKER, (trump, knaves), paint)
        for seat in SEATS:
            mood = mood_of(seat)
            paint = partial(plates.draw_seat, *shown, cast, manner, seat, mood)
            keep(plates.corner_of(seat, canvas.stage), (seats[seat], mood), paint)
        if board.dealing is None:
            scoreboard.draw_way_of_play(canvas, board)
            if manner.card_memory:
                keep(memory.UNSEEN, round_, partial(memory.draw_unseen, *shown))
                keep(memory.VOIDS, round_, partial(memory.draw_voids, *shown, cast))


def _knaves_key(board: Board) -> object:
    played = board.round.plays
    known = [(board.shows_hand and knave in board.hand, knave in played) for knave in KNAVES]
    return known, [board.knaves(seat) for seat in SEATS]


def _seat_key(board: Board, seat: int) -> object:
    scores = tricks_taken(board.scored, seat), board.knaves(seat), board.match.carried[seat]
    return scores, board.to_play == seat, board.round.dealer
