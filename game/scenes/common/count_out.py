"""A sheet whose figures are counted out one by one, until a press hurries them."""

from game.scenes.common.context import Context
from game.scenes.common.page import Sheet
from game.ui.input.events import Command, Event, Key, Pressed

_HURRIED_PACE = 20


class CountOut(Sheet):
    """It has no Back button: the key for back moves the focus to the control "leave"."""

    has_back = False
    length: float  # of the count, in table seconds

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.clock = 0.0
        self._is_hurried = False

    @property
    def is_moving(self) -> bool:
        return self.clock < self.length

    def back(self) -> None:
        self.focus.key = "leave"

    def handle(self, event: Event) -> bool:
        is_press = isinstance(event, Key) and event.command in (None, Command.PRESS)
        if self.is_moving and (is_press or isinstance(event, Pressed)):
            self._is_hurried = True
            if is_press:
                return True
        return super().handle(event)

    def count_on(self, seconds: float) -> None:
        self.clock += seconds * (_HURRIED_PACE if self._is_hurried else self.context.settings.pace)
