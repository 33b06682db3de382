"""The table as one thing: it shows queued steps, and turns input into a card."""

import math
from collections import deque
from collections.abc import Callable, Collection
from typing import NamedTuple

from game.art.portraits import Mood
from game.art.teahouse.cloth import table_cloth
from game.i18n.language import Language
from game.preferences import Preferences
from game.rules import Card
from game.rules.seats import PLAYER
from game.rules.step import Step
from game.rules.trick import Trick
from game.table import moments
from game.table.board import Board
from game.table.cards import places
from game.table.cards.pictures import PLAIN, Marks
from game.table.cards.pose import Pose
from game.table.cards.sprites import Sprites
from game.table.cast import Cast
from game.table.director import Director
from game.table.input.hand import HAND_KEY, Hand
from game.table.input.picker import Picker
from game.table.panels import scoreboard
from game.table.panels.all_panels import Panels
from game.table.panels.plates import draw_thought
from game.table.reactions.commentary import Commentary
from game.table.reactions.effects import Effects
from game.table.reactions.moods import Moods
from game.table.reactions.sounds import sound_out
from game.table.seating import Seating
from game.table.staging import Staging
from game.ui.audio.sound import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import AQUA, SAFFRON
from game.ui.input.events import Moved, Pressed, Released
from game.ui.scene import Screen

_SHAKE_SECONDS = 0.6


class _Request(NamedTuple):
    cards: tuple[Card, ...]
    take: Callable[[Card], object]


class Table:
    def __init__(
        self,
        screen: Screen,
        cast: Cast,
        steps: deque[Step],
        settings: Callable[[], Preferences],
        accept: Callable[[Card], bool],
        staging: Staging,
    ) -> None:
        """`accept` is offered the card that the player picks; a card that it refuses shakes."""
        self.cast, self.staging = cast, staging
        self.refused: Card | None = None  # on this turn
        self.recalled: Trick | None = None  # the last trick, back in the middle; play waits
        self.has_focus = True
        self._screen, self._settings, self._accept = screen, settings, accept
        self._moods = Moods()
        self.effects = Effects(screen, settings)
        self.commentary = Commentary(screen, self)
        self.listeners: list[moments.Listener] = [
            self._flourish,
            self._moods.hear,
            self.commentary.hear,
        ]
        self.director = Director(steps, settings, self._announce, staging.tempo)
        self.picker = Picker(self._offer, settings, screen.sounds)
        self.sprites = Sprites(places.HAND_CARD)
        self._request: _Request | None = None
        self._shake = 0.0  # seconds left
        self._clock = 0.0
        self._laid_for: object = None
        self._resting: tuple[Board, dict[Card, Pose]] | None = None
        self._panels = Panels(cast)
        self._arrange()

    @property
    def board(self) -> Board:
        return self.director.board

    @property
    def seating(self) -> Seating:
        return self.staging.seating(self._screen.stage, self._settings().anticlockwise)

    @property
    def to_play(self) -> int | None:
        return None if self.staging.held or self._request else self.board.to_play

    @property
    def awaits_card(self) -> bool:
        """Whether it is the player's turn, and all before it has been shown."""
        return not self.director.is_busy and self.to_play == PLAYER

    @property
    def is_moving(self) -> bool:
        playing = self.director.is_busy and not self.director.awaits_click
        goes_on = not self.recalled and (playing or self._thinking_seat is not None)
        return goes_on or self.effects.is_moving or self._shake > 0 or self.sprites.is_moving

    @property
    def control(self) -> Hand:
        screen, trump = self._screen, self.board.round.trump
        label = screen.language.say("Your cards")
        return Hand(
            HAND_KEY,
            places.HAND_AREA,
            label,
            self.picker,
            screen.language,
            screen.stage,
            trump,
            self._offer,
        )

    def mood(self, seat: int) -> Mood:
        return self._moods.of(seat, self.to_play)

    def restage(self, staging: Staging) -> None:
        """Also call it when the staging's functions would now answer differently."""
        was_waiting = self.awaits_card
        self.staging, self._resting, self._panels = staging, None, Panels(self.cast)
        self._arrange()
        if self.awaits_card and not was_waiting:
            self._announce(moments.YourTurn())

    def ask_for(self, cards: Collection[Card], take: Callable[[Card], object]) -> None:
        """The next card picked from these goes to `take`, and is not played."""
        self._request = _Request(tuple(cards), take)
        self._arrange()

    def stop_asking(self) -> None:
        self._request = None
        self._arrange()

    def recall(self, trick: Trick | None) -> None:
        self.recalled = trick
        if trick:
            self._screen.announce(self.commentary.trick(self._screen.language))
        self.let_go()

    def point(self, event: Moved | Pressed | Released) -> None:
        if isinstance(event, Pressed) and self.recalled:
            self.recalled = None
        elif isinstance(event, Pressed) and not self._legal:
            if not (event.again and self.director.awaits_click):
                self.director.hurry()
        else:
            self.picker.point(event)
        self._arrange()

    def let_go(self) -> None:
        self.picker.let_go()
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
        changed = self.sprites.update(paced) | self.effects.update(paced)
        if not self.recalled:
            if self.director.update(paced):
                self.refused, changed = None, True
                self._arrange()
                if self.awaits_card:
                    self._announce(moments.YourTurn())
            changed |= self._thinking_seat is not None
            self._clock += seconds
        changed |= self._shake > 0
        self._shake = max(0.0, self._shake - seconds)
        return changed

    def draw(self, canvas: Canvas, language: Language, speaker: int | None = None) -> None:
        """All that lies under the cards. A seat that is speaking is not shown to think."""
        if self._laid_for != self._layout():
            self._arrange()
        settings, size, backdrop = self._settings(), canvas.stage.size, self.staging.backdrop
        canvas.backdrop(backdrop(size) if backdrop else table_cloth(size, settings.theme))
        if not self.staging.keeps_score:
            return
        self._panels.draw(canvas, language, self.board, settings, self.staging, self.mood)
        seat = self._thinking_seat
        if seat is not None and seat != speaker and self.mood(seat) is Mood.THINKING:
            draw_thought(
                canvas, self.seating, seat, 0 if self._screen.reduced_motion else self._clock
            )

    def draw_cards(self, canvas: Canvas, language: Language) -> None:
        """And all else that lies over the panels and the line."""
        self.sprites.draw(canvas, self._settings(), self.board.rules, self._marks(), self._jolts())
        poses = self.sprites.poses
        trick = self.recalled or self.board.lying
        with canvas.described_as(self.commentary.trick(language) if trick.cards else ""):
            scoreboard.draw_trick_labels(canvas, language, trick, poses)
        for sentence in self.commentary.open_hands(language):
            canvas.describe(sentence)
        if self._shows_focus and self.picker.focused:
            scoreboard.draw_caret(canvas, poses[self.picker.focused])
        with canvas.described_as(""):
            self.effects.draw(canvas)

    def _announce(self, moment: moments.Moment) -> None:
        if isinstance(moment, moments.MatchPoint) and not self.staging.is_race:
            return
        for listener in self.listeners:
            listener(moment)

    def _flourish(self, moment: moments.Moment) -> None:
        if self.staging.keeps_score or not isinstance(moment, moments.Scoring):
            sound_out(self._screen.sounds, moment)
            self.effects.hear(moment)
        elif isinstance(moment, moments.TrickSwept):
            self._screen.sounds.play(Sound.SWEEP)

    @property
    def _thinking_seat(self) -> int | None:
        seat = self.to_play
        return seat if seat != PLAYER else None

    @property
    def _shows_focus(self) -> bool:
        return self.has_focus and self._screen.shows_focus

    @property
    def _legal(self) -> tuple[Card, ...]:
        if self._request and not self.director.is_busy:
            return self._request.cards
        return self.board.round.legal_plays if self.awaits_card else ()

    def _layout(self) -> object:
        settings = self._settings()
        return self._screen.stage.rtl, settings.hand_order, settings.anticlockwise

    def _arrange(self) -> None:
        board, layout = self.board, self._layout()
        at_once, self._laid_for = layout != self._laid_for, layout
        if at_once or self._resting is None or self._resting[0] is not board:
            order, revealed = self._settings().hand_order, self.staging.revealed(board)
            self._resting = board, places.poses_of(board, self.seating, order, revealed)
        poses = dict(self._resting[1])
        if self.recalled:
            poses = places.recalling(poses, board, self.seating, self.recalled)
        held = set(() if board.dealing else board.hand)
        self.picker.hold({card: pose for card, pose in poses.items() if card in held}, self._legal)
        poses |= self.picker.poses(self._shows_focus)
        if dragged := self.picker.dragged:
            poses[dragged] = poses.pop(dragged)
        self.sprites.arrange(poses, at_once, dragged)

    def _offer(self, card: Card) -> None:
        self.recalled = None
        if self._request and card in self._legal:
            take, self._request = self._request.take, None
            take(card)
        elif self._legal and (self._request or not self._accept(card)):
            self.refused, self._shake = card, _SHAKE_SECONDS
            self._announce(moments.CardRefused(card))

    def _marks(self) -> dict[Card, Marks]:
        board, legal, picker = self.board, self._legal, self.picker
        rings = dict.fromkeys((*self._pulsing, picker.chosen), SAFFRON)
        trump = board.round.trump if board.shows_trump else None
        marks = {
            card: Marks(
                dimmed=bool(legal) and card not in legal,
                trump=card.suit == trump,
                ring=rings.get(card, AQUA if card == picker.hinted else None),
                glows=card in (picker.hinted, picker.chosen),
            )
            for card in board.hand
        }
        trick = self.recalled or board.lying
        if len(trick.cards) > 1:
            marks[trick.winning_card] = Marks(ring=AQUA, glows=trick.is_complete)
        for card, gilding in self.staging.gilded.items():
            marks[card] = marks.get(card, PLAIN)._replace(gilding=gilding)
        return marks

    @property
    def _pulsing(self) -> tuple[Card, ...]:
        """The legal cards, just after an illegal one was tried."""
        return self._legal if self._shake and self.refused not in self._legal else ()

    def _jolts(self) -> dict[Card, Point]:
        if not self._shake or not self.refused or self._screen.reduced_motion:
            return {}
        left = self._shake / _SHAKE_SECONDS
        jolts = dict.fromkeys(self._pulsing, (0.0, -12 * math.sin(2 * math.pi * left) ** 2))
        return jolts | {self.refused: (10 * left * math.sin(left * 30), 0)}
