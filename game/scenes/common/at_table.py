"""What the scenes that are played on the table share."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.rules import Card, Match
from game.rules.step import Step
from game.scenes.common.context import Context
from game.scenes.common.page import Page
from game.table.auto_play import AutoPlay
from game.table.bubble import Bubble
from game.table.cast import Cast
from game.table.input.hand import HAND_KEY
from game.table.moments import Moment, YourTurn
from game.table.panels.line import Line, Voice, draw_line
from game.table.prompts import pressing_line, turn_line
from game.table.staging import Staging
from game.table.table import Table
from game.ui.audio.music import Music
from game.ui.controls.widgets import Button, Control, Tone, Touch
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY
from game.ui.drawing.patches import Patches
from game.ui.drawing.shapes import Icon
from game.ui.drawing.styles import CAPTION, PLATE
from game.ui.input.events import Command, Event, Key, Moved, Pressed, Released

CORNER = Box(1000, 28, 250, 80)  # opposite the knaves
HELPS = Box(1096, 560, 156, 134)  # three rows of buttons, opposite the player's plate
_PLAY_OUT = Box(1052, 504, 200, 44)
_HEADING = CORNER.band(44, 46)
CORNER_BUTTONS = CORNER.band(-5, 48, margin=-8)
_DOUBLE_TAP = 0.25  # seconds


class AtTable(Page):
    """A mode gives `title`, `accept` and `buttons`. The other hooks are optional."""

    auto_plays = False  # the last card plays itself
    plays_out = True  # and, if it does, a settled round can be played out
    talks = False
    button_areas: tuple[Box, ...] = (HELPS.inset(-8, -6), CORNER_BUTTONS)

    def __init__(self, context: Context, cast: Cast, steps: deque[Step], staging: Staging) -> None:
        super().__init__(context)
        self.table = Table(
            context.screen, cast, steps, lambda: context.settings, self.accept, staging
        )
        self.auto_play = AutoPlay(self.table)
        self.bubble = Bubble(context.screen, self.table)
        self.table.listeners += [self._overhear, self.hear]
        self._patches = Patches()
        self._since_hurried = _DOUBLE_TAP
        self._was_pointing = False
        self._offered_in = 0  # the round in which playing out was last offered

    @property
    def match_on_show(self) -> Match:
        return self.table.board.match

    def accept(self, card: Card) -> bool:
        """The player has picked this card. False makes it shake."""
        raise NotImplementedError

    def buttons(self) -> list[Control]:
        raise NotImplementedError

    def progress(self) -> str:
        """A few words that stand over the title, in the corner."""
        return ""

    def line(self) -> Line | None:
        """What the table says, unless it has something more pressing."""
        if self.offers_to_play_out and not self.table.refused:
            return Line(self.language.say("Nothing can change the scores now"), Voice.NOTICE)
        return None if self.table.director.plays_out else turn_line(self.language, self.table)

    def hear(self, moment: Moment) -> None:
        """Each moment, once it is on show."""

    def paint_extras(self, canvas: Canvas) -> None:
        """The mode's own panels. They lie under the cards."""

    def shortcuts(self) -> dict[Command, Callable[[], object]]:
        answers = self.table.commentary.answers().items()
        asks = {command: partial(self.context.toasts.answer, it) for command, it in answers}
        return {Command.LAST_TRICK: self._recall, **asks}

    def corner_buttons(self, key: str, label: str, icon: Icon) -> list[Control]:
        """The language, and a button that does what Esc does."""
        row = CORNER.band(0, 38)
        box, shortcut = (
            row.part(122, 0, 128, row.h),
            Command.PAUSE if icon is Icon.PAUSE else Command.BACK,
        )
        return [
            self.language_button(row.part(0, 0, 112, row.h)),
            Button(key, box, label, self.back, icon=icon, shortcut=shortcut),
        ]

    def last_trick_button(self) -> Control:
        label, has_one = self.language.say("Last trick"), bool(self.table.board.gathered)
        box = HELPS.rows(3, 8)[-1]
        return Button(
            "last_trick",
            box,
            label,
            self._recall,
            icon=Icon.EYE,
            enabled=has_one,
            shortcut=Command.LAST_TRICK,
        )

    @property
    def is_moving(self) -> bool:
        auto_play, forced = self.auto_play, self._plays_forced
        goes_on = self.auto_plays and (
            (self.plays_out and auto_play.is_proving) or auto_play.next_card(forced) is not None
        )
        return self.table.is_moving or goes_on or self.bubble.quip is not None

    def prompt(self) -> str:
        line = self._line()
        return line.words if line else ""

    def music(self) -> Music | None:
        is_tight = self.table.staging.is_race and self.table.board.match_point
        return Music.MATCH_POINT if is_tight else Music.TABLE

    def controls(self) -> list[Control]:
        return [self.table.control, *self._buttons()]

    def handle(self, event: Event) -> bool:
        if isinstance(event, Moved | Pressed | Released):
            before = self.focus.key
            if not self.focus.handle(event, self._buttons(), self.screen.stage):
                self.table.point(event)
            # A clicked button must not keep Enter from the cards.
            self.focus.key = HAND_KEY if isinstance(event, Pressed) else before
            used = self._was_pointing = True
        else:
            used = isinstance(event, Key) and self._press(event)
            self._was_pointing = False
        focused = self.focus.among(self.controls())
        self.focus.key = focused.key if focused else None
        self.table.has_focus = self.focus.key == HAND_KEY
        self.table.stir()
        return used

    def resume(self) -> None:
        self.focus.key, self.table.has_focus = HAND_KEY, True
        self.table.stir()

    def focus_on(self, key: str) -> None:
        self.focus.key, self.table.has_focus, self._was_pointing = key, key == HAND_KEY, False
        self.table.stir()

    def let_go(self) -> None:
        super().let_go()
        self.table.let_go()

    def update(self, seconds: float) -> bool:
        self._since_hurried += seconds
        changed = self.table.update(seconds) | self.bubble.update(seconds)
        if self.auto_plays:
            changed |= self.plays_out and self.auto_play.prove()
            if self.offers_to_play_out and self._offered_in != len(self.table.board.match.rounds):
                self._offered_in = len(self.table.board.match.rounds)
                self.screen.announce(self.language.say("A button now plays out the rest."))
            if card := self.auto_play.update(seconds, self._plays_forced):
                self.accept(card)
        return changed

    def paint(self, canvas: Canvas) -> None:
        heading = self.progress(), self.title()
        with canvas.unannounced():  # the commentary tells of what changes
            self.table.draw(canvas, self.language, self.bubble.speaker)
            self._patches.draw(canvas, _HEADING, heading, partial(_draw_heading, canvas, *heading))
        self.paint_extras(canvas)
        with canvas.unannounced():
            self.bubble.draw(canvas)
        if line := self._line():
            with canvas.described_as(""):  # it is the prompt
                self.paint_line(canvas, line)

    def paint_line(self, canvas: Canvas, line: Line) -> None:
        draw_line(canvas, line, self.table.seating.line)

    def draw(self, canvas: Canvas, active: bool = True) -> None:
        super().draw(canvas, active)
        with canvas.unannounced():
            self.table.draw_cards(canvas, self.language)

    def draw_controls(self, canvas: Canvas, controls: list[tuple[Control, Touch]]) -> None:
        """Buttons in the usual places are drawn once, and copied until they change."""
        for area in self.button_areas:
            within = [(it, touch) for it, touch in controls if _lies_in(area, it)]
            if within:
                key = [(it.key, it.box, it.label, it.enabled, touch) for it, touch in within]
                paint = partial(super().draw_controls, canvas, within)
                self._patches.draw(canvas, area, key, paint)
            controls = [(it, touch) for it, touch in controls if not _lies_in(area, it)]
        super().draw_controls(canvas, controls)

    @property
    def _plays_forced(self) -> bool:
        return self.context.settings.auto_play_forced

    @property
    def offers_to_play_out(self) -> bool:
        return self.auto_plays and self.plays_out and self.auto_play.may_play_out

    def _buttons(self) -> list[Control]:
        if not self.offers_to_play_out:
            return self.buttons()
        label = self.language.say("Play out the rest")
        offer = Button("play_out", _PLAY_OUT, label, self.auto_play.play_out, Tone.LEADING)
        return [offer, *self.buttons()]

    def _overhear(self, moment: Moment) -> None:
        if self.talks and self.context.settings.talk:
            self.bubble.hear(moment)
        is_asked = isinstance(moment, YourTurn) and not self.table.director.plays_out
        if is_asked and (turn := turn_line(self.language, self.table)):
            self.screen.announce(turn.words)  # even if the line has something else to say

    def _line(self) -> Line | None:
        return pressing_line(self.language, self.table, self.screen) or self.line()

    def _recall(self) -> None:
        gathered = self.table.board.gathered
        self.table.recall(gathered[-1] if gathered and not self.table.recalled else None)

    def _press(self, key: Key) -> bool:
        table, picker = self.table, self.table.picker
        if table.recalled and key.command not in (Command.LAST_TRICK, Command.LANGUAGE):
            table.recall(None)
            if key.command in (Command.PRESS, Command.BACK):
                self._since_hurried = 0  # or its double would play a card
                return True
        if key.command and (shortcut := self.shortcuts().get(key.command)):
            shortcut()
            return True
        hurries = key.command in (None, Command.PRESS, Command.LEFT, Command.RIGHT)
        if hurries and table.has_focus and table.director.is_busy:
            table.director.hurry()
            self._since_hurried = 0
            return True
        if key.command is Command.PRESS and table.has_focus and picker.focused:
            if self._since_hurried < _DOUBLE_TAP:
                return True  # still meant to hurry
            is_seen = picker.focused in (picker.pointed, picker.hinted, picker.chosen)
            if self._was_pointing and not is_seen:
                return True  # this press shows the focus; the next plays its card
        if key.command is Command.BACK and picker.chosen:
            picker.chosen = None
            return True
        return super().handle(key)


def _lies_in(area: Box, control: Control) -> bool:
    box = control.box
    return area.holds((box.x, box.y)) and area.holds((box.end, box.bottom))


def _draw_heading(canvas: Canvas, progress: str, title: str) -> None:
    canvas.shape(_HEADING, PLATE)
    if progress:
        canvas.text(progress, _HEADING.band(3, 21, margin=4), CAPTION.tinted(IVORY))
    with canvas.described_as(""):  # it is the scene's title
        canvas.text(title, _HEADING.band(23, 20, 4) if progress else _HEADING.inset(4), CAPTION)
