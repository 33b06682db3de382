"""A first run's lessons: one to a turn, each once what it tells of has moved."""

from game.caravan.attempt import Attempt
from game.caravan.content.basics import GIFT, KNAVE
from game.caravan.effects.events import What
from game.rules.seats import PLAYER
from game.scenes.caravan.stop.layout import BOARD, KNAVES
from game.scenes.caravan.takings.board import parts_of
from game.ui.drawing.layout import Box
from game.words.caravan.lessons import CaravanLesson


class Lessons:
    def __init__(self, left: set[str]) -> None:
        """Those that are `left` outlive the table, since a first town can be over in a moment."""
        self.current: CaravanLesson | None = None
        self._left = left

    def start_over(self) -> None:
        self._left.update(CaravanLesson)

    def begin_turn(self, attempt: Attempt) -> None:
        if self.current is None:
            self.current = next((it for it in self._due(attempt) if it in self._left), None)

    def end_turn(self) -> None:
        if self.current:
            self._left.discard(self.current)
        self.current = None

    def subject(self, has_times: bool) -> Box | None:
        """What the current one points to."""
        parts = parts_of(BOARD, has_times)
        subjects: dict[CaravanLesson | None, Box] = {
            CaravanLesson.LOAD: parts.factors[What.LOAD],
            CaravanLesson.POINTS: parts.factors[What.POINTS],
            CaravanLesson.TOLL: parts.toll,
            CaravanLesson.KNAVES: KNAVES,
        }
        return subjects.get(self.current)

    def _due(self, attempt: Attempt) -> list[CaravanLesson]:
        """The most pressing first."""
        round_, sources = attempt.round, {event.source for event in attempt.events}
        # A dropped knave or a charm may move the board first, but these tell of a taken trick.
        has_taken = any(trick.taker == PLAYER for trick in round_.tricks)
        due = {
            CaravanLesson.TRICKS: not round_.tricks,
            CaravanLesson.LOAD: has_taken,
            CaravanLesson.POINTS: has_taken,
            CaravanLesson.KNAVES: bool(round_.trick.knaves or sources & {KNAVE, GIFT}),
            CaravanLesson.TOLL: has_taken and not attempt.stop.boss,  # he lets nobody go early
        }
        return [*(lesson for lesson, is_due in due.items() if is_due), CaravanLesson.KNAVES]
