"""A ware changing hands: it flies to its new place, and coins fly the other way."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Surface

from game.art.caravan.tokens import coin
from game.scenes.caravan.bazaar.stall import ON_SHOW
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import IVORY, SAFFRON
from game.ui.drawing.shapes import Icon
from game.ui.drawing.tween import ease_in_out, ease_out, mix, on_arc, progress

FLIGHT, LENGTH = 0.42, 0.8  # seconds until it lands, and until the last spark has gone
_SPARKS = 10
_MOST_COINS = 9


class Flight(NamedTuple):
    picture: Callable[[int], Surface]
    start: Point
    end: Point
    sizes: tuple[float, float]
    sparkles: bool = True


class Trade(NamedTuple):
    flights: tuple[Flight, ...]
    coins: int  # that the purse gains, or loses
    purse: Point
    merchant: Point

    def draw(self, canvas: Canvas, clock: float) -> None:
        for flight in self.flights:
            if clock < FLIGHT:
                share = ease_in_out(clock / FLIGHT)
                picture = flight.picture(canvas.stage.pixels(ON_SHOW))
                size = mix(*flight.sizes, share)
                canvas.shrunk(picture, on_arc(flight.start, flight.end, share, 90), size)
            elif flight.sparkles:
                _draw_sparks(canvas, flight.end, progress(clock, FLIGHT, LENGTH - FLIGHT))
        way = (self.merchant, self.purse) if self.coins > 0 else (self.purse, self.merchant)
        for number in range(min(abs(self.coins), _MOST_COINS)):
            if 0 < (flown := progress(clock, 0.04 * number, FLIGHT)) < 1:
                canvas.art(coin, on_arc(*way, flown, 10 - 12 * number), 30)


def _draw_sparks(canvas: Canvas, centre: Point, share: float) -> None:
    for spark in range(_SPARKS):
        way = 1j ** (4 * spark / _SPARKS) * (40 + (30 + spark % 2 * 22) * ease_out(share))
        spot, size = (centre[0] + way.real, centre[1] + way.imag), 4 * round(5 * (1 - share))
        if size:
            canvas.icon(Icon.STAR, spot, size, (SAFFRON, IVORY)[spark % 2])
