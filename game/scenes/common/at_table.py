"""What the scenes that are played on the table share."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.art.portraits import Character, Mood, portrait
from game.rules import Card
from game.rules.step import Step
from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.table import places
from game.table.cast import Cast
from game.table.table import HAND_KEY, Table
from game.ui.canvas import Align, Canvas
from game.ui.events import Command, Event, Key, Moved, Pressed, Released
from game.ui.layout import Box
from game.ui.palette import GOLD, IVORY, LAPIS
from game.ui.shapes import Skin
from game.ui.styles import BODY
from game.ui.widgets import Control

CORNER = Box(1000, 28, 250, 80)  # opposite the trump
_DOUBLE_TAP = 0.25  # seconds


class AtTable(Page):
    def __init__(self, context: Context, cast: Cast, steps: deque[Step], unscored: int = 0) -> None:
        super().__init__(context)
        self.table = Table(context.screen, cast, steps, context.manner, self.accept, unscored)
        self._since_hurried = _DOUBLE_TAP

    def accept(self, card: Card) -> bool:
        """The player has picked this card. False makes it shake."""
        raise NotImplementedError

    def buttons(self) -> list[Control]:
        raise NotImplementedError

    def speak(self, canvas: Canvas) -> None:
        """The words on the table."""

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        return {}

    @property
    def is_moving(self) -> bool:
        return self.table.is_moving

    def controls(self) -> list[Control]:
        return [self.table.control, *self.buttons()]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Moved | Pressed | Released):
            before = self.focus.key
            if not self.focus.handle(event, self.buttons(), self.screen.stage):
                self.table.point(event)
            # A clicked button must not keep Enter from the cards.
            self.focus.key = HAND_KEY if isinstance(event, Pressed) else before
            used = True
        else:
            used = isinstance(event, Key) and self._press(event)
        focused = self.focus.among(self.controls())
        self.focus.key = focused.key if focused else None
        self.table.has_focus = self.focus.key == HAND_KEY
        self.table.stir()
        return used

    def _press(self, key: Key) -> bool:
        if key.command and (shortcut := self.shortcuts().get(key.command)):
            shortcut()
            return True
        hurries = key.command in (None, Command.PRESS, Command.LEFT, Command.RIGHT)
        if hurries and self.table.has_focus and self.table.director.is_busy:
            self.table.director.hurry()
            self._since_hurried = 0
            return True
        if (
            key.command is Command.PRESS
            and self.table.awaits_card
            and self._since_hurried < _DOUBLE_TAP
        ):
            return True  # still meant to hurry
        if key.command is Command.BACK and self.table.picker.chosen:
            self.table.picker.chosen = None
            return True
        return super().handle(key)

    def resume(self) -> None:
        self.focus.key, self.table.has_focus = HAND_KEY, True
        self.table.stir()

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()

    def update(self, seconds: float) -> bool:
        self._since_hurried += seconds
        return self.table.update(seconds)

    def paint(self, canvas: Canvas) -> None:
        self.table.draw(canvas, self.language)
        self.speak(canvas)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        super().draw(canvas, active)
        self.table.draw_cards(canvas, self.language)


def draw_coach(canvas: Canvas, words: str, mood: Mood = Mood.CALM) -> None:
    line = places.LINE
    canvas.shape(line.part(24, 0, line.w - 24, line.h), Skin(IVORY, GOLD, radius=14))
    canvas.art(partial(portrait, Character.COACH, mood), (line.x + 26, line.centre[1]), 72)
    style = BODY._replace(size=18, colour=LAPIS, align=Align.START)
    canvas.text(words, line.part(72, 0, line.w - 84, line.h), style)
