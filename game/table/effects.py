"""Brief flourishes over the table. Each is drawn from the share of its time that has gone."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.art.knaves import knave_medal
from game.art.suits import suit_sign
from game.rules import Card
from game.rules.scoring import TRICK_POINTS, cost
from game.table import places
from game.table.manner import Manner
from game.ui.canvas import Canvas, Style
from game.ui.layout import Box, Point
from game.ui.palette import CORAL, LAPIS, POMEGRANATE
from game.ui.scene import Screen
from game.ui.shapes import Skin
from game.ui.styles import COST, IVORY_BADGE, SAFFRON_BADGE
from game.ui.text import Face
from game.ui.tween import ease_in_out, ease_out, mix, overshoot, progress

POINT_SECONDS = 0.4
KNAVE_SECONDS = 0.7  # until its cost lands
MEDAL = 190
_SEEDS = 18


@dataclass(slots=True)
class _Effect:
    draw: Callable[[Canvas, Manner, float], None]
    length: float
    age: float = 0


class Effects:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._running: list[_Effect] = []

    @property
    def is_moving(self) -> bool:
        return bool(self._running)

    def clear(self) -> None:
        self._running.clear()

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.length]
        return was_moving

    def draw(self, canvas: Canvas, manner: Manner) -> None:
        for effect in self._running:
            effect.draw(canvas, manner, effect.age / effect.length)

    def point(self, seat: int) -> None:
        self._running.append(_Effect(partial(self._point, seat), POINT_SECONDS))

    def knaves(self, knaves: tuple[Card, ...], seat: int) -> None:
        if not self._screen.calm:
            self._running.append(_Effect(partial(_burst, knaves[0]), 0.6))
        self._running.append(_Effect(partial(self._knaves, knaves, seat), KNAVE_SECONDS))

    def slam(self, seat: int) -> None:
        if not self._screen.calm:
            self._running += [_Effect(partial(_ripple, seat), 0.3), _Effect(_shake, 0.22)]

    def _point(self, seat: int, canvas: Canvas, _manner: Manner, share: float) -> None:
        spot = _between(places.MIDDLE, places.score_of(seat, canvas.stage).centre, share)
        text = self._screen.language.signed(TRICK_POINTS)
        canvas.tag(text, Box.around(spot, 70, 42), Style(28, Face.TITLE, LAPIS), SAFFRON_BADGE)

    def _knaves(
        self, knaves: tuple[Card, ...], seat: int, canvas: Canvas, manner: Manner, share: float
    ) -> None:
        """They loom in the middle, then dive at the taker with their cost."""
        stage, dive = canvas.stage, progress(share, 0.62, 0.38) ** 2
        size = mix(mix(60, 170, overshoot(progress(share, 0, 0.3))), 36, dive)
        for place, knave in enumerate(knaves):
            start = places.MIDDLE[0] + (place - (len(knaves) - 1) / 2) * 150, places.MIDDLE[1] - 20
            medal = knave_medal(knave.suit, stage.pixels(MEDAL), manner.four_colour)
            spot = _towards(start, places.portrait_of(seat, stage).centre, dive)
            canvas.shrunk(medal, spot, size)
        start = places.MIDDLE[0], places.MIDDLE[1] + 84
        spot = _towards(start, places.score_of(seat, stage).centre, dive)
        text = self._screen.language.signed(-sum(map(cost, knaves)))
        fade_in = progress(share, 0.1, 0.15)
        canvas.tag(text, Box.around(spot, 120, 62), COST._replace(size=48), IVORY_BADGE, fade_in)


def _towards(start: Point, end: Point, share: float) -> Point:
    return mix(start[0], end[0], share), mix(start[1], end[1], share)


def _between(start: Point, end: Point, share: float) -> Point:
    x, y = _towards(start, end, ease_in_out(share))
    return x, y - 50 * math.sin(math.pi * share)


def _burst(knave: Card, canvas: Canvas, _manner: Manner, share: float) -> None:
    """Pomegranate seeds, and the knave's own sign among them."""
    for seed in range(2 * _SEEDS):
        turn = math.pi * seed / _SEEDS
        reach = mix(50, 150 + seed * 7 % 5 * 28, ease_out(share))
        x = places.MIDDLE[0] + reach * math.cos(turn)
        y = places.MIDDLE[1] - 20 + reach * math.sin(turn) * 0.8 + 40 * share**2
        fade = 1 - share**3
        if seed % 3:
            size = 10 + seed % 4 * 3
            skin = Skin(POMEGRANATE, CORAL, radius=size)
            canvas.shape(Box.around((x, y), size, size), skin, fade)
        else:
            sign = suit_sign(knave.suit, canvas.stage.pixels(30), POMEGRANATE)
            canvas.picture(sign, (x, y), fade)


def _ripple(seat: int, canvas: Canvas, _manner: Manner, share: float) -> None:
    size = 50 + 12 * round(ease_out(share) * 7)
    box = Box.around(places.score_of(seat, canvas.stage).centre, size, size)
    canvas.shape(box, Skin(None, POMEGRANATE, radius=size, line=6), 1 - share)


def _shake(canvas: Canvas, _manner: Manner, share: float) -> None:
    reach = 7 * (1 - share) * canvas.stage.unit
    canvas.surface.scroll(round(reach * math.sin(share * 26)), round(reach * math.cos(share * 19)))
