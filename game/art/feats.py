"""The small picture on each feat's medal. A new feat is one line in `PICTURES`."""

from collections.abc import Callable

from pygame import Surface

from game.art.caravan.tokens import coin_shape
from game.art.cards.motifs import small_card, sun_lady
from game.art.cards.suits import pip, suit_colour
from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    flipped,
    line,
    oval,
    place,
    ring,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.frames import framed, wall
from game.art.people.tea import tea_glass
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY, STEEL
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_PLUM: Colour = (104, 56, 140)
_EMBER: Colour = (238, 108, 44)
_LEAF: Colour = (110, 196, 96)
_cache = PictureCache(2)


def feat_picture(key: str, size: int) -> Surface:
    ground, shapes = PICTURES[key]
    return _cache.get((key, size), lambda: framed(wall(ground) + shapes(), size, GILT))


def _solid(path: str, colour: Colour) -> str:
    return edged(path, colour, darker(colour, 0.55), 2)


def _sparkle(x: float, y: float, radius: float) -> str:
    return fill(star(x, y, radius, 4, 0.32), PEARL)


def _crown() -> str:
    return (
        _solid(whole("M0-26L12-2L30-16L24 24L0 24"), GILT)
        + fill(box(-24, 13, 48, 4), OLD_GOLD)
        + fill(dots([(-30, -18), (0, -28), (30, -18)], 5), PEARL)
        + fill(star(0, 2, 7), RUBY)
    )


def _flame() -> str:
    tongue = "M2-37C4-18 25-12 25 11A25 23 0 0 1-25 11Q-25-4-15-15Q-14-6-9-4Q-13-24 2-37"
    return _solid(tongue, _EMBER) + place(fill(tongue, GILT), 0, 14, 0.54)


def _rebound() -> str:
    return line("M-31-6L-12 22L18-14", PEARL, 10) + fill("M29-29L27 1L0-21Z", PEARL)


def _summit() -> str:
    return (
        _solid("M-46 38L-3-16L46 38V50H-46Z", INDIGO)
        + fill("M-3-16L17 6L7 3L1 12L-7 3L-21 7Z", PEARL)
        + line("M-3-15V-38", PEARL, 3)
        + fill("M-2-39L22-31L-2-22Z", GILT)
    )


def _drop() -> str:
    return (
        _solid(whole("M0-35C8-20 22-6 22 10C22 24 11 32 0 32"), (176, 232, 240))
        + line("M-12 9Q-12 20-3 22", PEARL, 4)
        + _sparkle(25, -18, 11)
    )


def _broom() -> str:
    broom = (
        line("M0-39V-4", PEARL, 6)
        + _solid(whole("M0-8L7-8Q18 10 21 33L0 36"), GILT)
        + line(pair("M4 12L8 33") + "M0 14V34", OLD_GOLD, 2)
        + line("M-11 3H11", RUBY, 5)
    )
    return place(broom, 0, 0, 1, 32) + _sparkle(-22, -18, 9)


def _run_of_cards() -> str:
    steps = zip((-21, -7, 7, 21), (None, None, None, Suit.HEARTS), strict=True)
    return "".join(place(small_card(suit), x * 0.9, -x * 0.5, 0.66) for x, suit in steps)


def _sabre() -> str:
    sabre = (
        _solid("M-6 16Q-9-20 14-43Q5-16 7 16Z", STEEL)
        + line("M0 19V34", PEARL, 7)
        + line("M-14 17H14", GILT, 6)
        + fill(circle(0, 37, 5), GILT)
    )
    return place(sabre, -3, 0, 1, 24)


def _pepper() -> str:
    return (
        line("M14-18Q14-32 25-31", _LEAF, 5)
        + _solid("M0-16Q14-26 25-12C27 16 0 36-31 24C-8 18-2 2 0-16", (236, 56, 48))
        + _solid("M-2-15Q12-30 27-11L18-13L12-8L7-15Z", _LEAF)
        + line("M17-2Q15 10 6 17", PEARL, 3, 0.7)
    )


def _two_birds() -> str:
    bird = (
        _solid("M-22-4L-10 2Q0 0 4-10C8-20 20-17 19-7C20 12 0 20-12 11Z", PEARL)
        + fill("M19-12L27-8L19-5Z", GILT)
        + fill(circle(12.5, -10, 2), INDIGO)
        + line("M-5 7Q4 11 9 2", JADE, 3)
    )
    return place(bird, -9, -13) + place(flipped(bird), 9, 18)


def _parcel() -> str:
    return (
        line(pair("M0-15C8-38 28-22 0-14"), GILT, 5)
        + _solid(box(-22, -4, 44, 32, 2) + box(-27, -15, 54, 13, 2), PEARL)
        + fill(box(-5, -15, 10, 43), RUBY)
    )


def _four_suits() -> str:
    spots = zip(Suit, ring(0, 0, 22, len(Suit)), strict=True)
    return fill(circle(0, 0, 41), PEARL) + "".join(
        pip(suit, x, y, 27, suit_colour(suit, False)) for suit, (x, y) in spots
    )


def _lightning() -> str:
    return _solid("M12-38L-23 6H-3L-11 38L24-9H4Z", GILT)


def _shield() -> str:
    outline = whole("M0-34Q12-25 27-25C29 4 20 24 0 36")
    return _solid(outline, STEEL) + place(fill(outline, INDIGO), 0, 0, 0.76) + _sparkle(0, -1, 15)


def _links() -> str:
    links = line(oval(-19, 0, 16, 11) + oval(19, 0, 16, 11), GILT, 6)
    return place(links + line("M-12 0H12", INDIGO, 11) + line("M-12 0H12", PEARL, 7), 0, 0, 1, -40)


def _signpost() -> str:
    board = "M-22-9H17L28 0L17 9H-22Z"
    return (
        line("M0-34V44", OLD_GOLD, 7)
        + place(_solid(board, GILT), 3, -17)
        + place(flipped(_solid(board, PEARL)), -3, 7)
    )


def _road_to_the_stars() -> str:
    road = "M-27 46C-24 22 22 20-4 2H4C40 18 8 28 24 46Z"
    return (
        fill("M-50 8Q-20-4 0 2Q26-4 50 6V50H-50Z", _PLUM)
        + fill(road, GILT)
        + _sparkle(0, -19, 16)
        + _sparkle(-24, -13, 6)
        + _sparkle(23, -18, 7)
    )


def _horseshoe() -> str:
    shoe = "M-12-25C-30 0-16 22 0 22C16 22 30 0 12-25"
    nails = dots([(-18, -10), (-18, 6), (-7, 19), (7, 19), (18, 6), (18, -10)], 2)
    body = line(shoe, darker(STEEL, 0.55), 15) + line(shoe, STEEL, 11) + fill(nails, INDIGO)
    return place(body, 8, 0, 0.95, 20) + line("M-36-8H-24M-38 4H-24M-32 16H-20", PEARL, 3.5)


def _caged_card() -> str:
    cage = whole("M0-30Q25-28 25-2L25 28L0 28") + "M-9-28V28M9-28V28"
    return (
        place(small_card(Suit.SPADES), 0, 5, 0.66, -10)
        + line(cage + circle(0, -35, 4), GILT, 3.5)
        + line("M-28 29H28", GILT, 6)
    )


def _snail() -> str:
    return (
        line("M23-4L19-19M28-4L33-17", PEARL, 3)
        + _solid("M-36 25Q-20 14 14 14L19-3Q26-11 32-2Q33 25 16 25Z", PEARL)
        + _solid(circle(-7, -2, 22), _EMBER)
        + line("M-7-2A4 4 0 0 1-7 6A9 9 0 0 1-7-12A14 14 0 0 1 0 15", GILT, 3.5)
    )


def _dice() -> str:
    def die(*pips: tuple[float, float]) -> str:
        return _solid(box(-16, -16, 32, 32, 6), PEARL) + fill(dots(pips, 3.2), RUBY)

    corners = (-8, -8), (8, -8), (-8, 8), (8, 8)
    five, six = die(*corners, (0, 0)), die(*corners, (-8, 0), (8, 0))
    return place(five, 13, -12, 1, 18) + place(six, -12, 12, 1, -14)


def _money_jar() -> str:
    jar = whole("M0-12L13-12L11-6C34 4 28 28 14 35L0 35")
    return _coin(0, -23, 0.27) + _solid(jar, _EMBER) + line("M-20 13Q0 21 20 13", PEARL, 4)


def _bargain() -> str:
    arrow = line("M-28-11A30 30 0 0 1 18-24", PEARL, 6) + fill("M30-11L10-15L25-32Z", PEARL)
    return _coin(0, 0, 0.38) + arrow + place(arrow, 0, 0, 1, 180)


def _gilded_card() -> str:
    card = _solid(box(-19, -28, 38, 56, 5), GILT) + line(box(-13, -22, 26, 44, 2), OLD_GOLD, 2)
    return place(card + fill(star(0, 0, 10), RUBY), 0, 0, 1, 12) + _sparkle(-22, -20, 11)


def _shower_of_coins() -> str:
    bowl = whole("M0 10L31 10Q28 30 11 32L11 37L0 37")
    return _coin(-12, 4, 0.26) + _coin(12, 1, 0.26) + _coin(-1, -23, 0.26) + _solid(bowl, STEEL)


def _bale() -> str:
    return (
        _solid(whole("M0-19L7-19L14-34L0-31"), PEARL)
        + _solid(whole("M0-19L8-19C34 0 34 32 16 32L0 32"), PEARL)
        + line("M-10-19H10", RUBY, 6)
        + _coin(0, 10, 0.3)
    )


def _chest() -> str:
    return (
        _solid("M-27-4Q-29-31 0-31Q29-31 27-4Z", darker(_EMBER, 0.45))
        + "".join(_coin(x, y, 0.22) for x, y in ((0, -13), (-15, -5), (15, -5), (0, -2)))
        + _solid(box(-28, 0, 56, 27, 3), darker(_EMBER, 0.2))
        + fill(box(-21, 0, 5, 27) + box(16, 0, 5, 27) + box(-5, 0, 10, 13, 2), GILT)
        + _sparkle(24, -24, 10)
    )


def _coin(x: float, y: float, scale: float) -> str:
    return place(coin_shape(), x, y, scale)


# By the feat's key: the ground, and shapes within 40 of the origin.
PICTURES: dict[str, tuple[Colour, Callable[[], str]]] = {
    "everyone": (_PLUM, _crown),
    "streak": (INDIGO, _flame),
    "comeback": (JADE, _rebound),
    "landslide": (RUBY, _summit),
    "clean_round": (INDIGO, _drop),
    "clean_sweep": (_PLUM, _broom),
    "long_run": (INDIGO, _run_of_cards),
    "trumps": (RUBY, _sabre),
    "little_trump": (INDIGO, _pepper),
    "double_gift": (JADE, _two_birds),
    "three_gifts": (_PLUM, _parcel),
    "four_gifts": (RUBY, _four_suits),
    "quick_start": (_PLUM, _lightning),
    "untouched": (RUBY, _shield),
    "daily_win": (JADE, lambda: place(sun_lady(), 0, 0, 0.86)),
    "chain": (INDIGO, _links),
    "steady_hand": (JADE, lambda: place(tea_glass(), 0, 34, 1)),
    "halfway": (JADE, _signpost),
    "far_road": (INDIGO, _road_to_the_stars),
    "quick_town": (RUBY, _horseshoe),
    "knave_catcher": (_PLUM, _caged_card),
    "long_loser": (JADE, _snail),
    "high_roller": (INDIGO, _dice),
    "saver": (INDIGO, _money_jar),
    "trader": (JADE, _bargain),
    "gilder": (_PLUM, _gilded_card),
    "overpaid": (RUBY, _shower_of_coins),
    "big_stop": (JADE, _bale),
    "huge_stop": (_PLUM, _chest),
}
