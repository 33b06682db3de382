"""A trick's events as a show: each amount springs from its source, and flies to the board.

They overlap, and hold nothing up. No order of events matters, so any may land first.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from game.caravan.content.basics import CARD, GIFT, KNAVE
from game.caravan.effects.events import FACTORS, Origin, ScoreEvent, Source, What
from game.scenes.caravan.stop.layout import BANNER, BOARD
from game.scenes.caravan.takings.amounts import draw_chip, is_loss, summed
from game.scenes.caravan.takings.board import parts_of
from game.scenes.caravan.takings.counter import TakingsCounter
from game.table.cards.places import KITTY
from game.table.reactions.effects import draw_burst, shake
from game.table.table import Table
from game.ui.audio.sound import Sound
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import WIDTH, Point
from game.ui.drawing.palette import CORAL, IVORY, POMEGRANATE, SAFFRON
from game.ui.drawing.tween import clamp, in_steps, mix, on_arc, overshoot, progress
from game.ui.scene import Screen
from game.words.caravan.takings import FIGURES

# Table seconds.
_POP, _FLIGHT = 0.16, 0.32
_CARD_HOLD, _CHARM_HOLD = 0.3, 0.48
_BETWEEN_CARDS, _BETWEEN_CHARMS = 0.08, 0.19
_ALL_CHARMS = 1.0  # however many fire
JUMP = 0.6  # of a charm

_EDGE = 76  # a chip stays this far inside the stage
_ORDER = (*FIGURES, What.GROWTH)
_ON_THE_CARD = (Origin.BASIC, Origin.GILDING)
_CHIP_STEP = 46  # between two chips at one place


@dataclass(slots=True)
class _Payment:
    event: ScoreEvent
    at: Point  # in reading order
    age: float  # under 0 until it appears
    hold: float
    note: int
    has_appeared: bool = False

    @property
    def height(self) -> float:
        source = self.event.source
        return 54 if source in (KNAVE, GIFT) and self.event.what in FACTORS else 42


class Payouts:
    def __init__(
        self,
        screen: Screen,
        table: Table,
        counter: TakingsCounter,
        place_of: Callable[[Source], Point],
        on_landing: Callable[[], object],
    ) -> None:
        """`place_of` says where a source stands, if it is not a card."""
        self._screen, self._table, self._counter = screen, table, counter
        self._place_of, self._on_landing = place_of, on_landing
        self._payments: list[_Payment] = []
        self._fired: dict[Source, float] = {}  # how long ago

    @property
    def is_moving(self) -> bool:
        return bool(self._payments or self._fired)

    @property
    def is_paying(self) -> bool:
        return bool(self._payments)

    def jumps(self) -> dict[Source, float]:
        """Each source that has just fired, with the share of its jump that has gone."""
        return {source: age / JUMP for source, age in self._fired.items()}

    def clear(self) -> None:
        self._payments, self._fired = [], {}

    def show(self, events: Sequence[ScoreEvent]) -> None:
        """First the cards, then the charms, of which those that multiply come last."""
        events = [event for event in events if event.what in _ORDER]
        on_cards = [it for it in events if it.source.origin in _ON_THE_CARD and it.card]
        others = summed(it for it in events if it not in on_cards)
        others.sort(key=lambda event: _ORDER.index(event.what))
        taken: list[Point] = []
        for place, event in enumerate(on_cards):
            start = place * _BETWEEN_CARDS
            self._add(event, self._on_its_card(event), taken, start, _CARD_HOLD, place)
        start = min(len(on_cards), 5) * _BETWEEN_CARDS + 0.15
        step = min(_BETWEEN_CHARMS, _ALL_CHARMS / max(len(others), 1))
        for place, event in enumerate(others):
            at = self._place_of(event.source)
            self._add(event, at, taken, start + place * step, _CHARM_HOLD, place)

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        self._fired = {it: age + seconds for it, age in self._fired.items() if age + seconds < JUMP}
        for payment in tuple(self._payments):
            payment.age += seconds
            if payment.age >= 0 and not payment.has_appeared:
                self._appear(payment)
            if payment.age >= payment.hold + _FLIGHT:
                self._payments.remove(payment)
                self._land(payment)
        return was_moving

    def draw(self, canvas: Canvas) -> None:
        for payment in sorted(self._payments, key=lambda it: it.age > it.hold):  # fliers on top
            if payment.has_appeared:
                self._draw(canvas, payment)

    def _on_its_card(self, event: ScoreEvent) -> Point:
        assert event.card
        trick, pose = self._table.board.lying, KITTY
        if event.card in trick.cards:
            pose = self._table.seating.played(trick.seat_of(event.card))
        return self._screen.stage.mirror_point((pose.x, pose.y - 16))

    def _add(
        self, event: ScoreEvent, at: Point, taken: list[Point], start: float, hold: float, note: int
    ) -> None:
        below = clamp(at[0], _EDGE, WIDTH - _EDGE), at[1] + _CHIP_STEP * taken.count(at)
        taken.append(at)
        hold += 0.2 * (event.source in (KNAVE, GIFT))
        self._payments.append(_Payment(event, below, -start, hold, note))

    def _appear(self, payment: _Payment) -> None:
        payment.has_appeared = True
        event, play = payment.event, self._screen.sounds.play
        if event.what is What.TIMES:
            self._counter.expect_times()
        if event.source in (KNAVE, GIFT) and event.what in FACTORS and event.card:
            is_gift = event.source == GIFT
            play(Sound.KNAVE_GIVEN if is_gift else Sound.KNAVE)
            if not self._screen.reduced_motion:
                colours = (SAFFRON, IVORY) if is_gift else (POMEGRANATE, CORAL)
                self._table.effects.add(partial(draw_burst, event.card, payment.at, *colours), 0.7)
        elif event.source.origin not in _ON_THE_CARD:
            self._fired[event.source] = 0
            play(Sound.SETBACK if is_loss(event) else Sound.CHARM, payment.note)
        elif event.what is What.COINS:
            play(Sound.COIN)

    def _land(self, payment: _Payment) -> None:
        event, play = payment.event, self._screen.sounds.play
        self._counter.land(event)
        if is_loss(event):
            play(Sound.COUNT)
            if event.source == KNAVE and not self._screen.reduced_motion:
                self._table.effects.add(shake, 0.25)
        elif event.what is What.LOAD:
            play(Sound.LOAD, payment.note + 3 * (event.source != CARD))
        elif event.what is What.POINTS:
            play(Sound.POINT, max(self._counter.settled.tally.points - 1, 0))
        elif event.what is What.TIMES:
            play(Sound.TIMES, payment.note)
        self._on_landing()

    def _draw(self, canvas: Canvas, payment: _Payment) -> None:
        event, at, height = payment.event, payment.at, payment.height
        flown, goal = progress(payment.age, payment.hold, _FLIGHT), self._goal(event.what)
        alpha = 1.0
        if self._screen.reduced_motion:
            alpha = 1 - flown
        elif goal is None:  # coins and growth wait for the result
            at, alpha = (at[0], at[1] - 26 * flown), 1 - flown
        else:
            at = on_arc(at, goal, flown**1.6, -56 * (at[1] < BANNER.bottom))
        if not self._screen.reduced_motion:
            height *= mix(0.6, 1, overshoot(clamp(payment.age / _POP))) * mix(1, 0.8, flown)
        height = in_steps(height)
        draw_chip(canvas, self._screen.language, event, at, height, alpha, event.source != CARD)

    def _goal(self, what: What) -> Point | None:
        parts = parts_of(BOARD, self._counter.settled.has_times)
        if what is What.TOLL:
            return parts.toll.end - 50, parts.toll.centre[1]
        return parts.factors[what].centre if what in parts.factors else None
