"""Brief flourishes over the table. Each is drawn from the share of its time that has gone."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from game.art.cards.knaves import knave_medal
from game.art.cards.suits import suit_sign
from game.preferences import Preferences
from game.rules import Card
from game.rules.scoring import TRICK_POINTS
from game.table import moments
from game.table.cards import places
from game.table.moments import KNAVE_SECONDS, POINT_SECONDS
from game.table.seating import Seating
from game.ui.drawing.canvas import Canvas, TextStyle
from game.ui.drawing.layout import Box, Point
from game.ui.drawing.palette import CORAL, IVORY, LAPIS, POMEGRANATE, SAFFRON, Colour
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import COST, IVORY_BADGE, SAFFRON_BADGE
from game.ui.drawing.text import Face
from game.ui.drawing.tween import ease_in_out, ease_out, mix, on_arc, overshoot, progress
from game.ui.scene import Screen

MEDAL = 190
_SEEDS = 18
_LOOMING = places.MIDDLE[0], places.MIDDLE[1] - 20

Flourish = Callable[[Canvas, float], None]  # from the share of its time that has gone


@dataclass(slots=True)
class _Effect:
    draw: Flourish
    length: float
    age: float = 0


class Effects:
    def __init__(self, screen: Screen, settings: Callable[[], Preferences]) -> None:
        self._screen, self._settings = screen, settings
        self._running: list[_Effect] = []

    @property
    def is_moving(self) -> bool:
        return bool(self._running)

    def add(self, flourish: Flourish, seconds: float) -> None:
        """The seconds are the table's, so the speed setting and a hurrying click hold."""
        self._running.append(_Effect(flourish, seconds))

    def clear(self) -> None:
        self._running.clear()

    def hear(self, moment: moments.Moment) -> None:
        lively = not self._screen.reduced_motion
        match moment:
            case moments.Jumped():
                self.clear()
            case moments.TrickSwept(trick):
                self.add(partial(self._point, trick.taker), POINT_SECONDS)
            case moments.KnavesFell(trick, cost, given):
                if lively and cost:
                    colours = (SAFFRON, IVORY) if given else (POMEGRANATE, CORAL)
                    self.add(partial(draw_burst, trick.knaves[0], _LOOMING, *colours), 0.6)
                self.add(partial(self._knaves, moment), KNAVE_SECONDS)
                if given:
                    self.add(self._triumph, KNAVE_SECONDS + 0.25)
            case moments.KnavesCharged(trick, cost) if lively and cost:
                self.add(partial(self._ripple, trick.taker, POMEGRANATE), 0.3)
                self.add(shake, 0.22)
            case moments.MatchPoint(seat) if lively:
                self.add(partial(self._ripple, seat, IVORY), 0.6)

    def update(self, seconds: float) -> bool:
        was_moving = self.is_moving
        for effect in self._running:
            effect.age += seconds
        self._running = [effect for effect in self._running if effect.age < effect.length]
        return was_moving

    def draw(self, canvas: Canvas) -> None:
        for effect in self._running:
            effect.draw(canvas, effect.age / effect.length)

    @property
    def _seating(self) -> Seating:
        return Seating(self._screen.stage, self._settings().anticlockwise)

    def _point(self, seat: int, canvas: Canvas, share: float) -> None:
        spot = on_arc(places.MIDDLE, self._seating.score(seat).centre, ease_in_out(share), 50)
        text = self._screen.language.signed(TRICK_POINTS)
        canvas.tag(text, Box.around(spot, 70, 42), TextStyle(28, Face.TITLE, LAPIS), SAFFRON_BADGE)

    def _knaves(self, fall: moments.KnavesFell, canvas: Canvas, share: float) -> None:
        """They loom in the middle, then dive at the taker with their cost."""
        knaves, seat, seating = fall.trick.knaves, fall.trick.taker, self._seating
        dive = progress(share, 0.62, 0.38) ** 2
        size = mix(mix(60, 170, overshoot(progress(share, 0, 0.3))), 36, dive)
        for place, knave in enumerate(knaves):
            start = places.MIDDLE[0] + (place - (len(knaves) - 1) / 2) * 150, places.MIDDLE[1] - 20
            medal = knave_medal(
                knave.suit, canvas.stage.pixels(MEDAL), self._settings().four_colour
            )
            canvas.shrunk(medal, on_arc(start, seating.portrait(seat).centre, dive), size)
        start = places.MIDDLE[0], places.MIDDLE[1] + 84
        box = Box.around(on_arc(start, seating.score(seat).centre, dive), 120, 62)
        text, fade_in = self._screen.language.signed(-fall.cost), progress(share, 0.1, 0.15)
        canvas.tag(text, box, COST._replace(size=48), IVORY_BADGE, fade_in)

    def _triumph(self, canvas: Canvas, share: float) -> None:
        # Translators: the player has dropped a knave on an opponent. A short cry of triumph.
        words = self._screen.language.say("Special delivery!")
        box = Box.around((places.MIDDLE[0], 152), 340, 56)
        _draw_banner(canvas, words, box, 32, share, self._screen.reduced_motion)

    def _ripple(self, seat: int, colour: Colour, canvas: Canvas, share: float) -> None:
        size = 50 + 12 * round(ease_out(share) * 7)
        box = Box.around(self._seating.score(seat).centre, size, size)
        canvas.shape(box, Skin(None, colour, radius=size, line=6), 1 - share)


def _draw_banner(
    canvas: Canvas, words: str, box: Box, size: float, share: float, is_still: bool
) -> None:
    """Good news that drops into `box`, and fades."""
    drop = 0 if is_still else 26 * (1 - overshoot(progress(share, 0, 0.25)))
    fade = min(progress(share, 0, 0.1), 1 - progress(share, 0.85, 0.15))
    style, skin = TextStyle(size, Face.TITLE, LAPIS), Skin(SAFFRON, IVORY, radius=box.h / 2)
    canvas.tag(words, box.band(drop, box.h), style, skin, fade)


def draw_burst(
    knave: Card, at: Point, colour: Colour, edge: Colour, canvas: Canvas, share: float
) -> None:
    """Pomegranate seeds, and the knave's own sign among them."""
    for seed in range(2 * _SEEDS):
        turn = math.pi * seed / _SEEDS
        reach = mix(50, 150 + seed * 7 % 5 * 28, ease_out(share))
        x = at[0] + reach * math.cos(turn)
        y = at[1] + reach * math.sin(turn) * 0.8 + 40 * share**2
        fade = 1 - share**3
        if seed % 3:
            size = 10 + seed % 4 * 3
            canvas.shape(Box.around((x, y), size, size), Skin(colour, edge, radius=size), fade)
        else:
            canvas.picture(suit_sign(knave.suit, canvas.stage.pixels(30), colour), (x, y), fade)


def shake(canvas: Canvas, share: float) -> None:
    reach = 7 * (1 - share) * canvas.stage.unit
    canvas.surface.scroll(round(reach * math.sin(share * 26)), round(reach * math.cos(share * 19)))
