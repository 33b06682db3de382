"""The table as one thing: it shows queued steps, and turns input into a card."""

import math
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

from game.art.cloth import table_cloth
from game.art.portraits import Mood
from game.i18n.language import Language
from game.rules import Card
from game.rules.seats import PLAYER
from game.rules.step import Step
from game.table import places, scoreboard
from game.table.board import Board
from game.table.card_pictures import Marks
from game.table.cast import Cast
from game.table.director import Director
from game.table.effects import Effects
from game.table.manner import Manner
from game.table.panels import Panels
from game.table.picker import Picker
from game.table.plates import draw_thought
from game.table.sprites import Sprites
from game.ui.canvas import Canvas
from game.ui.events import Command, Event, Key, Moved, Pressed, Released
from game.ui.layout import Point, Stage
from game.ui.palette import AQUA, SAFFRON
from game.ui.scene import Screen
from game.ui.widgets import Control

HAND_KEY = "hand"
_SHAKE_SECONDS = 0.6


@dataclass(frozen=True)
class _Hand(Control):
    """The hand's place among the controls, for the keyboard."""

    picker: Picker

    def take(self, event: Event, stage: Stage) -> bool:
        match event:
            case Key(Command.LEFT | Command.RIGHT as way):
                self.picker.step(1 if way is Command.RIGHT else -1)
            case Key(Command.PRESS):
                self.picker.press()
            case _:
                return False
        return True


class Table:
    def __init__(
        self,
        screen: Screen,
        cast: Cast,
        steps: deque[Step],
        manner: Callable[[], Manner],
        accept: Callable[[Card], bool],
        unscored: int = 0,
    ) -> None:
        """`accept` is offered the card that the player picks; a card that it refuses shakes."""
        self.cast = cast
        self.refused: Card | None = None  # on this turn
        self.has_focus = True
        self._screen, self._manner, self._accept = screen, manner, accept
        self._effects = Effects(screen)
        self.director = Director(steps, manner, self._effects, screen.sounds)
        self.picker = Picker(self._offer, manner, screen.sounds)
        self.sprites = Sprites(places.HAND_CARD)
        self._shake = 0.0  # seconds left
        self._clock = 0.0
        self._laid_for: object = None
        self._resting: tuple[Board, dict[Card, places.Pose]] | None = None
        self._panels = Panels(cast, unscored)
        self._arrange()

    @property
    def board(self) -> Board:
        return self.director.board

    @property
    def awaits_card(self) -> bool:
        return not self.director.is_busy and self.board.to_play == PLAYER

    @property
    def is_moving(self) -> bool:
        playing = self.director.is_busy and not self.director.awaits_click
        flourishing = self._effects.is_moving or self._shake > 0
        return playing or flourishing or self._thinker is not None or self.sprites.is_moving

    @property
    def control(self) -> Control:
        return _Hand(
            HAND_KEY, places.HAND_AREA, self._screen.language.say("Your cards"), self.picker
        )

    def point(self, event: Moved | Pressed | Released) -> None:
        if isinstance(event, Pressed) and not self.awaits_card:
            if not (event.again and self.director.awaits_click):
                self.director.hurry()
        else:
            self.picker.point(event)
        self._arrange()

    def let_go(self) -> None:
        self.picker.let_go()
        self._arrange()

    def close(self) -> None:
        """Nobody plays another card here, although the round is not over."""
        self.director.board = replace(self.board, is_stopped=True)
        self._arrange()

    def show_hint(self, card: Card | None) -> None:
        self.picker.hinted = card
        if card:
            self.refused = None
            self.picker.focus(card)
        self._arrange()

    def stir(self) -> None:
        """A key may have moved the focus."""
        self._arrange()

    def update(self, seconds: float) -> bool:
        paced = seconds * self.director.pace
        changed = self.sprites.update(paced) | self._effects.update(paced)
        if self.director.update(paced):
            self.refused, changed = None, True
            self._arrange()
            if self.awaits_card:
                self._screen.sounds.play("turn")
        changed |= self._shake > 0 or self._thinker is not None
        self._shake = max(0.0, self._shake - seconds)
        self._clock += seconds
        return changed

    def draw(self, canvas: Canvas, language: Language) -> None:
        if self._laid_for != self._layout():
            self._arrange()
        canvas.backdrop(table_cloth(canvas.stage.size, self._manner().theme))
        self._panels.draw(canvas, language, self.board, self._manner(), self.director.mood)

    def draw_cards(self, canvas: Canvas, language: Language) -> None:
        """And all else that lies over the panels and the line."""
        manner = self._manner()
        self.sprites.draw(canvas, manner, self._marks(), self._jolts())
        scoreboard.draw_trick_labels(canvas, language, self.board, self.sprites.poses)
        if (seat := self._thinker) is not None and self.director.mood(seat) is Mood.THINKING:
            draw_thought(canvas, seat, 0 if self._screen.calm else self._clock)
        self._effects.draw(canvas, manner)

    @property
    def _thinker(self) -> int | None:
        seat = self.board.to_play
        return seat if seat != PLAYER else None

    @property
    def _legal(self) -> tuple[Card, ...]:
        return self.board.round.legal_plays if self.awaits_card else ()

    def _layout(self) -> tuple[bool, str]:
        return self._screen.stage.rtl, self._manner().hand_order

    def _arrange(self) -> None:
        board, layout = self.board, self._layout()
        at_once, self._laid_for = layout != self._laid_for, layout
        if at_once or self._resting is None or self._resting[0] is not board:
            self._resting = board, places.poses_of(board, self._screen.stage, layout[1])
        poses = dict(self._resting[1])
        held = set(() if board.dealing else board.hand)
        hand = {card: pose for card, pose in poses.items() if card in held}
        self.picker.hold(hand, self._legal)
        poses |= self.picker.poses(self.has_focus)
        if dragged := self.picker.dragged:
            poses[dragged] = poses.pop(dragged)
        self.sprites.arrange(poses, at_once, dragged)

    def _offer(self, card: Card) -> None:
        if self.awaits_card and not self._accept(card):
            self.refused, self._shake = card, _SHAKE_SECONDS
            self._screen.sounds.play("illegal")

    def _marks(self) -> dict[Card, Marks]:
        board, legal = self.board, self._legal
        rings = dict.fromkeys(self._pulsing, SAFFRON)
        if self.has_focus and self.picker.focused:
            rings[self.picker.focused] = SAFFRON
        marks = {
            card: Marks(
                dimmed=bool(legal) and card not in legal,
                trump=board.shows_trump and card.suit == board.round.trump,
                ring=rings.get(card, AQUA if card == self.picker.hinted else None),
                glows=card in (self.picker.hinted, self.picker.chosen),
            )
            for card in board.hand
        }
        if len(board.lying.cards) > 1:
            marks[board.lying.winning_card] = Marks(ring=AQUA, glows=board.lying.is_complete)
        return marks

    @property
    def _pulsing(self) -> tuple[Card, ...]:
        """The legal cards, just after an illegal one was tried."""
        return self._legal if self._shake and self.refused not in self._legal else ()

    def _jolts(self) -> dict[Card, Point]:
        if not self._shake or not self.refused or self._screen.calm:
            return {}
        left = self._shake / _SHAKE_SECONDS
        jolts = dict.fromkeys(self._pulsing, (0.0, -12 * math.sin(2 * math.pi * left) ** 2))
        return jolts | {self.refused: (10 * left * math.sin(left * 30), 0)}
