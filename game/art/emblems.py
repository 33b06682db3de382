"""The signs of the menu's ways in, and the medal of a feat."""

from enum import Enum, auto

from pygame import Surface

from game.art.caravan.camels import camel
from game.art.cards.courts import robe_for
from game.art.cards.motifs import small_card, sun_lady
from game.art.cards.suits import pip, suit_colour
from game.art.cards.villains import knave
from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    line,
    linear,
    petals,
    place,
    render_square,
    ring,
    scallops,
    star,
)
from game.art.drawing.symmetry import pair
from game.art.drawing.tints import greyed
from game.art.people.faces import Expression, drawn
from game.art.people.frames import framed, wall
from game.art.people.men import coach
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import IVORY

_cache = PictureCache(1)
_SQUARE = box(-50, -50, 100, 100)


class Emblem(Enum):
    CARAVAN = auto()
    MATCH = auto()
    TODAY = auto()
    LEARN = auto()
    PUZZLE = auto()


def emblem(which: Emblem, size: int) -> Surface:
    shapes = {
        Emblem.CARAVAN: _caravan,
        Emblem.MATCH: _match,
        Emblem.TODAY: _today,
        Emblem.LEARN: _learn,
        Emblem.PUZZLE: _puzzle,
    }[which]
    return _cache.get((which, size), lambda: framed(shapes(), size, GILT))


def medal(earned: bool, size: int) -> Surface:
    """Grey until it is earned."""

    def draw() -> Surface:
        picture = render_square(_medal(), size)
        return picture if earned else greyed(picture)

    return _cache.get((earned, size), draw)


def _caravan() -> str:
    return (
        linear("dusk", (0, -46), (0, 24), (40, 34, 110), (98, 40, 112), (196, 66, 84))
        + fill(_SQUARE, "dusk")
        + fill(circle(19, 10, 21), (255, 150, 80), 0.2)
        + fill(circle(19, 10, 14), (255, 214, 130))
        + fill(star(-24, -29, 3.4, 4, 0.3) + dots([(4, -38), (-10, -35), (-35, -16)], 0.8), PEARL)
        + fill("M-50 20Q-30 6-8 20Q24 4 50 16V50H-50Z", (150, 62, 76))
        + fill("M-50 34Q0 20 50 32V50H-50Z", (74, 32, 66))
        + place(camel(0.2), -5, 32, 0.58)
    )


def _match() -> str:
    ink = suit_colour(Suit.HEARTS, False)
    face = fill(box(-17, -25, 34, 50, 2), (48, 18, 44)) + place(
        knave(Suit.HEARTS, ink, robe_for(ink), armed=False), 0, -3.4, 0.44
    )
    hem = fill(box(-19, 25, 38, 2.4), IVORY)
    return (
        wall((38, 76, 170))
        + place(small_card(Suit.SPADES), -19, 0, 0.86, -20)
        + place(small_card(Suit.DIAMONDS), 19, 0, 0.86, 20)
        + place(small_card(None, face + hem), 0, -3, 1.06)
        + fill("M-50 34Q0 14 50 34V50H-50Z", RUBY)
        + line("M-50 34Q0 14 50 34", GILT, 1.8)
        + fill(petals(0, 35, 0, 7, 8) + star(-15, 35, 3, 4, 0.6) + star(15, 35, 3, 4, 0.6), GILT)
    )


def _today() -> str:
    return wall((28, 150, 160)) + place(sun_lady(), 0, 0, 0.86)


def _learn() -> str:
    rows = "".join(f"M6 {y}Q17 {y - 5} 28 {y - 2}" for y in (6, 12, 18))
    book = (
        edged(pair("M0 0L36-4L36 27Q16 24 0 32Z"), RUBY, GILT, 1.2)
        + edged(pair("M0-3Q14-12 33-8L33 23Q14 20 0 28Z"), IVORY, OLD_GOLD, 0.7)
        + line(rows + "M6 0Q17-5 28-2", INDIGO, 1.3, 0.6)
        + pip(Suit.HEARTS, -22, 2, 12, suit_colour(Suit.HEARTS, False))
        + pip(Suit.SPADES, -11, 13, 13, suit_colour(Suit.SPADES, False))
    )
    teacher = drawn(coach(), Expression(gaze=(0, 0.8), tilt=-5))
    return wall((104, 56, 140)) + place(teacher, 0, -11, 0.8) + place(book, 0, 19, 0.78)


def _puzzle() -> str:
    keyhole = edged("M-4-1A8 8 0 1 1 4-1L8 16H-8Z", INDIGO, OLD_GOLD, 1.6)
    return (
        wall((150, 44, 62))
        + place(small_card(Suit.CLUBS), -20, 4, 0.82, -18)
        + place(small_card(Suit.HEARTS), 20, 4, 0.82, 18)
        + place(small_card(None, keyhole), 0, 0, 1.12)
    )


def _medal() -> str:
    return (
        edged(pair("M4 8L22 2L33 42L21 37L15 48Z"), RUBY, darker(RUBY), 1)
        + line(pair("M14 10L22 36"), GILT, 2)
        + edged(scallops(0, -10, 31, 39, 12), GILT, darker(OLD_GOLD, 0.2), 1.4)
        + edged(circle(0, -10, 26), INDIGO, OLD_GOLD, 1.4)
        + fill(dots(ring(0, -10, 30, 12), 1.6), PEARL)
        + edged(star(0, -10, 21), JADE, GILT, 1.4)
        + fill(petals(0, -10, 2, 16, 8), PEARL)
        + fill(circle(0, -10, 4), RUBY)
    )
