"""The six travellers, in round frames like everyone else's."""

from collections.abc import Callable

from pygame import Surface

from game.art.caravan.things.materials import (
    EMBER,
    FIRUZEH,
    ICE,
    SAND,
    SCARLET,
    WOOD,
    brass,
    rod,
    solid,
    spark,
)
from game.art.caravan.tokens import coin_shape
from game.art.drawing.svg import (
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    line,
    oval,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.drawing.tints import greyed
from game.art.people.faces import (
    CHESTNUT,
    FAIR,
    KOHL,
    SILVER,
    TAN,
    WHEAT,
    Figure,
    Head,
    Jaw,
    Nose,
    drawn,
    neck,
    shadow_on,
)
from game.art.people.frames import framed, wall
from game.art.people.wardrobe import (
    GILT,
    HANDLEBAR,
    INDIGO,
    IRON,
    JADE,
    PARTING,
    PEARL,
    RUBY,
    SHOULDERS,
    STEEL,
    WALRUS,
    beads,
    flowers,
    sheen,
)
from game.art.portraits import Mood, look_of
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

_cache = PictureCache(2)


def _hand(x: float, y: float, skin: Colour) -> str:
    fingers = line("M-4-2H1M-4 1.4H1", shadow_on(skin, 0.7), 0.7)
    return place(edged(box(-5, -5.4, 10, 10.8, 4), skin, shadow_on(skin, 0.7), 0.7) + fingers, x, y)


def _merchant() -> Figure:
    felt = (112, 48, 92)
    return Figure(
        Head(FAIR, Jaw.ROUND, Nose.BROAD, 2.2, CHESTNUT),
        clothes=neck(FAIR, 9)
        + fill(SHOULDERS, PEARL)
        + fill(pair("M10 29L33 37L40 60L4 60Q5 44 10 29"), EMBER)
        + line(pair("M10 30Q5 44 4 60"), RUBY, 1.8),
        hair=fill(dots([(x, y) for x in (-19, 19) for y in (-12, -6)], 4.4), CHESTNUT)
        + fill(HANDLEBAR, CHESTNUT)
        + edged(whole("M0-40C10-40 19-32 21.6-13Q10-18 0-18"), felt, darker(felt), 0.6)
        + line("M-19-17Q0-23 19-17", GILT, 3)
        + fill(dots(beads((-15, -18), (0, -22), (15, -18), 7), 0.8), RUBY),
        held=place(coin_shape(), -30, 10, 0.2) + _hand(-29, 22, FAIR),
    )


def _hakem() -> Figure:
    curls = "".join(
        f"M{x + y % 2 * 2} {y}q2-3 4 0" for x in range(-15, 12, 7) for y in (-34, -27, -20)
    )
    scroll = solid(box(-4, -18, 8, 36, 3), PEARL) + solid(circle(0, -7, 4.4), SCARLET)
    return Figure(
        Head(WHEAT, Jaw.SQUARE, Nose.HOOKED, 3.2, lids=0.75, frown=1),
        clothes=neck(WHEAT, 9)
        + fill(SHOULDERS, INDIGO)
        + line("M-20 35L14 60", FIRUZEH, 6)
        + brass(pair("M20 31L36 35L35 41L19 36Z"))
        + line("M-11 30Q0 39 11 30", GILT, 3),
        beard=fill(whole("M0 21Q12 23 19.6 2C23 20 12 30 0 38"), KOHL),
        hair=fill(whole("M0 9.4C8 7 14 13 25 5C22 15 8 16 0 13"), KOHL)
        + fill("M-21.6-12L-16-41L15-45L21.6-12Q0-18-21.6-12", KOHL)
        + sheen(curls, KOHL)
        + solid("M0-26Q-5-38 4-42Q2-34 0-26", PEARL)
        + edged(star(0, -23, 5), RUBY, GILT, 1.4),
        held=place(scroll, 31, 14, 1, 10) + _hand(29, 23, WHEAT),
    )


def _jeweller() -> Figure:
    hair, dress = (58, 32, 44), (22, 132, 124)
    lens = fill(circle(8.6, 0, 7.4), ICE, 0.3) + rod(circle(8.6, 0, 7.4), GILT, 1.8)
    ruby = solid("M-8-2L-4-7H4L8-2L0 8Z", SCARLET) + line("M-7-2H7M-3-2L0 7L3-2", PEARL, 0.6)
    return Figure(
        Head(WHEAT, Jaw.OVAL, Nose.FINE, 1.6, hair, painted=True, ears=0),
        behind=fill(oval(0, -5, 24, 25) + circle(0, -32, 10), hair)
        + rod("M-14-38L14-31", GILT, 1.2),
        clothes=neck(WHEAT, 6.5)
        + fill(SHOULDERS, dress)
        + fill(dots(beads((-10, 30), (0, 46), (10, 30), 9), 1.6), PEARL),
        hair=fill(PARTING, hair)
        + sheen(pair("M4-23Q14-21 19-11"), hair)
        + fill(dots(beads((-13, -25), (0, -32), (13, -25), 8), 1.3), PEARL)
        + brass(star(-21, 13, 4, 4, 0.6) + star(21, 13, 4, 4, 0.6))
        + line("M15 4Q20 22 12 34", GILT, 0.7)
        + lens,
        held=_hand(-29, 22, WHEAT) + place(ruby, -30, 10) + spark(-35, -2, 4.4),
    )


def _driver() -> Figure:
    skin = (196, 128, 84)
    curls = beads((-18, -14), (0, -38), (18, -14), 7) + beads((-11, -18), (0, -22), (11, -18), 4)
    return Figure(
        Head(skin, Jaw.SQUARE, Nose.BROAD, 2.8, lids=0.62),
        clothes=neck(skin, 9)
        + fill(SHOULDERS, (132, 82, 48))
        + fill("M-14 24Q0 34 14 24L16 31L0 46L-16 31Z", SCARLET)
        + fill(dots([(-9, 32), (0, 34), (9, 32), (-4, 38), (4, 38)], 1), PEARL),
        beard=fill(whole("M0 11Q12 12 19.6 6C20 22 10 26.5 0 26.5"), KOHL, 0.2)
        + line(pair("M14.6 0L17 -1M14.6 2L17 3"), shadow_on(skin, 0.9), 0.6),
        hair=fill(pair("M16-14L21.4-13L20.4 2L18 1Z") + WALRUS, KOHL)
        + fill(dots(curls, 6.4), KOHL)
        + sheen("".join(f"M{x - 2} {y}q2-3 4 0" for x, y in curls), KOHL),
        held=rod("M28 44L34-8", WOOD, 2.8)
        + brass("M28 8Q28-1 33-1T38 8Z" + circle(33, 9, 1.6))
        + _hand(30, 22, skin),
    )


def _hunter() -> Figure:
    coat = (52, 44, 64)
    plait = "".join(
        edged(oval(x, y, 4.4, 4), KOHL, (84, 62, 78), 0.6)
        for x, y in beads((-20, 42), (-26, 24), (-20, 8), 7)
    )
    coils = "".join(place(rod(oval(0, 0, 8, 15), SAND, 2), 25, 27, 1, turn) for turn in (34, 18, 2))
    return Figure(
        Head(TAN, Jaw.SHARP, Nose.FINE, 2, painted=True, lids=0.75, frown=1.4, ears=0),
        behind=fill(oval(0, -5, 23.4, 25), KOHL)
        + fill("M19-18Q34-24 39-12L30-13L36-2Q24-6 19-18", GILT),
        clothes=neck(TAN, 6.5)
        + fill(SHOULDERS, coat)
        + line("M16 34L-12 58", WOOD, 5)
        + line(pair("M9 28L3 42"), RUBY, 3)
        + plait,
        beard=line("M-14 5L-10 11", shadow_on(TAN, 0.9), 1),
        hair=fill(PARTING, KOHL)
        + line("M-20-13Q0-23 20-15", GILT, 4.4)
        + fill("M-4-27C-18-26-24-12-22 2C-18-10-8-12-4-27", KOHL),
        held=coils,
    )


def _storyteller() -> Figure:
    palm_up = line("M-3 0L-5-8M0 0L-1-10M2.6 0L3-9M4 4L8 0", WHEAT, 2.8) + fill(
        oval(0, 3, 5, 5.4), WHEAT
    )
    return Figure(
        Head(WHEAT, Jaw.OVAL, Nose.HOOKED, 3.4, SILVER, lids=1.1, ears=4.2),
        behind=fill(dots([(x, y) for x in (-19, 19) for y in (-14, -7)], 6), SILVER),
        clothes=neck(WHEAT, 8)
        + fill(SHOULDERS, PEARL)
        + fill(pair("M11 30L33 37L40 60L8 60Z"), RUBY)
        + flowers([(-20, 39), (20, 39)], 3.6, GILT, JADE),
        beard=line("M-9-15Q0-18 9-15M-7-19Q0-21 7-19", shadow_on(WHEAT, 0.6), 0.8)
        + edged(whole("M0 21Q12 23 19 4C23 22 12 34 0 39"), SILVER, STEEL, 0.6),
        hair=edged(HANDLEBAR, SILVER, IRON, 0.5),
        held=line("M-31 34V16", PEARL, 9)
        + place(palm_up, -32, 6, 1, -8)
        + rod("M29 42V10C29 1 39 1 39 9", WOOD, 2.8)
        + _hand(29, 22, WHEAT),
    )


TRAVELLERS: dict[str, tuple[Callable[[], Figure], Colour]] = {
    "merchant": (_merchant, (30, 150, 150)),
    "hakem": (_hakem, (232, 178, 62)),
    "jeweller": (_jeweller, (176, 96, 176)),
    "driver": (_driver, (84, 164, 220)),
    "hunter": (_hunter, (214, 92, 56)),
    "storyteller": (_storyteller, (52, 84, 168)),
}


def traveller_portrait(key: str, mood: Mood, size: int, is_grey: bool = False) -> Surface:
    figure, colour = TRAVELLERS[key]

    def draw() -> Surface:
        picture = framed(wall(colour) + drawn(figure(), look_of(mood)), size, GILT)
        return greyed(picture) if is_grey else picture

    return _cache.get((key, mood, size, is_grey), draw)
