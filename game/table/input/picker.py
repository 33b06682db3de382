"""Choosing a card from the hand, by pointer, drag or keys."""

import math
from collections.abc import Callable, Mapping

from game.preferences import Preferences
from game.rules import Card
from game.table.cards.places import HAND_AREA
from game.table.cards.pose import Pose
from game.ui.audio.sound import Sound, Sounds
from game.ui.drawing.layout import Point
from game.ui.input.events import Moved, Pressed, Released

_FOCUS_LIFT = 14
_POINTED_LIFT = 24
_CHOSEN_LIFT = 32
_PARTING = 14
_DRAG_FROM = 12  # units
_SLIP = 24  # a press that ends this near its start was meant as a click


class Picker:
    def __init__(
        self,
        offer: Callable[[Card], None],
        settings: Callable[[], Preferences],
        sounds: Sounds,
    ) -> None:
        self._offer, self._settings, self._sounds = offer, settings, sounds
        self.hand: Mapping[Card, Pose] = {}
        self.legal: list[Card] = []  # from left to right; none while it is not our turn
        self.focused: Card | None = None
        self.chosen: Card | None = None  # waits to be confirmed
        self.hinted: Card | None = None
        self.notes: Mapping[Card, str] = {}  # what a card's description adds to its name
        self._pointer: Point | None = None
        self._held: tuple[Card, Point] | None = None
        self._dragging = False

    @property
    def dragged(self) -> Card | None:
        return self._held[0] if self._held and self._dragging else None

    @property
    def pointed(self) -> Card | None:
        if self._pointer is None or self._dragging:
            return None
        for card, pose in reversed(list(self.hand.items())):
            is_lifted = card in (self.focused, self.chosen, self.hinted)
            if pose.holds(self._pointer, _CHOSEN_LIFT * is_lifted):
                return card
        return None

    def hold(self, hand: Mapping[Card, Pose], legal: tuple[Card, ...]) -> None:
        """The hand as it rests, and what may be played from it now."""
        in_order = [card for card in hand if card in legal]
        is_new_turn = in_order != self.legal
        self.hand, self.legal = hand, in_order
        if is_new_turn:
            self.chosen = self._held = self.focused = None
            self._dragging = False
            pointed = self.pointed
            self.focused = pointed if pointed in in_order else next(iter(in_order), None)

    def let_go(self) -> None:
        self._pointer = self._held = None
        self._dragging = False

    def focus(self, card: Card) -> None:
        self.focused, self.chosen = card, None
        self.let_go()

    def step(self, way: int) -> None:
        if self.focused:
            self.focus(self.legal[(self.legal.index(self.focused) + way) % len(self.legal)])
            self._sounds.play(Sound.TICK)

    def press(self) -> None:
        if self.focused:
            self._pick(self.chosen or self.focused)

    def point(self, event: Moved | Pressed | Released) -> None:
        left, self._pointer = self.pointed, event.at
        pointed = self.pointed
        if left and not pointed and self.hinted in self.legal and not self._held:
            self.focused = self.hinted  # Enter plays the card that glows
        if pointed in self.legal and pointed != self.focused and not self._held:
            self.focused = pointed
            self._sounds.play(Sound.TICK)
        if isinstance(event, Pressed):
            # The second half of a double click may only confirm what the first half chose.
            if not event.again or (pointed and pointed == self.chosen):
                self._held = (pointed, event.at) if pointed and self.legal else None
                self._dragging = False
                self.chosen = self.chosen if pointed else None
        elif self._held:
            card, start = self._held
            self._dragging |= math.dist(start, event.at) > _DRAG_FROM
            if isinstance(event, Released):
                self._drop(card, start, event.at)

    def poses(self, has_focus: bool) -> dict[Card, Pose]:
        """The hand with its cards lifted, parted or dragged."""
        pointed = self.pointed
        if self.legal and pointed not in self.legal:
            pointed = None
        lifts = {
            self.focused if has_focus else None: _FOCUS_LIFT,
            pointed: _POINTED_LIFT,
            self.hinted: _CHOSEN_LIFT,
            self.chosen: _CHOSEN_LIFT,
        }
        apart = self.chosen or pointed or self.hinted or (self.focused if has_focus else None)
        poses, side = {}, -_PARTING / 2 if apart in self.hand else 0
        for card, pose in self.hand.items():
            poses[card] = pose.moved(0 if card == apart else side, -lifts.get(card, 0))
            side = _PARTING if card == apart else side
        if self._held and self._dragging and self._pointer:
            card, (x, y) = self._held
            pose = poses[card].moved(self._pointer[0] - x, self._pointer[1] - y - _POINTED_LIFT)
            poses[card] = pose._replace(angle=0)
        return poses

    def _drop(self, card: Card, start: Point, at: Point) -> None:
        self._held, self._dragging = None, False
        if math.dist(start, at) < _SLIP:
            self._pick(card)
        elif HAND_AREA.x <= at[0] <= HAND_AREA.end and 110 <= at[1] < HAND_AREA.y:
            self._offer(card)  # carrying it to the table is confirmation enough

    def _pick(self, card: Card) -> None:
        if self._settings().confirm_play and card != self.chosen and card in self.legal:
            self.chosen = self.focused = card
            self._sounds.play(Sound.CLICK)
        else:
            self.chosen = None
            self._offer(card)
