"""The table's panels together. Each is drawn again only when what it shows has changed."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.art.portraits import Mood
from game.i18n.language import Language
from game.preferences import Preferences
from game.rules.seats import SEATS
from game.table.board import Board
from game.table.cast import Cast
from game.table.panels import card_memory as memory
from game.table.panels import plates, scoreboard, tracker
from game.table.seating import TRUMP_PANEL, Seating
from game.table.staging import Staging
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.patches import Patches


class _Figures(NamedTuple):
    """Worked out once for each board, because every frame needs them."""

    board: Board
    staging: Staging
    plates: list[plates.Plate]
    knaves: tuple[tracker.Sighting, ...]


class Panels:
    def __init__(self, cast: Cast) -> None:
        self._cast = cast
        self._patches = Patches()
        self._figures: _Figures | None = None

    def draw(
        self,
        canvas: Canvas,
        language: Language,
        board: Board,
        settings: Preferences,
        staging: Staging,
        mood_of: Callable[[int], Mood],
    ) -> None:
        keep, cast, round_ = partial(self._patches.draw, canvas), self._cast, board.round
        figures, seating = (
            self._figure(board, staging),
            Seating(canvas.stage, settings.anticlockwise),
        )
        to_play = None if staging.held else board.to_play
        trump = board.shows_trump and round_.turned_up
        keep(TRUMP_PANEL, trump, partial(scoreboard.draw_trump, canvas, language, board))
        if staging.tracker:
            paint = partial(tracker.draw_tracker, canvas, language, cast, settings.four_colour)
            keep(tracker.TRACKER, figures.knaves, partial(paint, figures.knaves))
        if not board.rules.is_standard:
            tracker.draw_house_rules(canvas, language, board.rules)
        if board.dealing is None:
            scoreboard.draw_way_of_play(canvas, seating, to_play)
            if (settings.card_memory and staging.card_memory) or staging.always_card_memory:
                order = settings.hand_order
                paint = partial(memory.draw_unseen, canvas, language, board, order)
                keep(memory.UNSEEN, (round_, order), paint)
                paint = partial(memory.draw_voids, canvas, language, board, cast)
                keep(memory.VOIDS, round_, paint)
        for plate in figures.plates:
            state = plate, mood_of(plate.seat), plate.seat == to_play
            paint = partial(plates.draw_seat, canvas, language, seating, cast, settings.four_colour)
            keep(plates.corner_of(plate.seat, seating), state, partial(paint, *state))

    def _figure(self, board: Board, staging: Staging) -> _Figures:
        known = self._figures
        if known is None or known.board is not board or known.staging is not staging:
            scored = replace(board, unscored=staging.unscored)
            known = self._figures = _Figures(
                board,
                staging,
                [plates.Plate.of(scored, staging, seat) for seat in SEATS],
                tracker.sightings(board, staging.revealed(board) if board.dealing is None else ()),
            )
        return known
