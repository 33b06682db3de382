"""Birds, and what is made in their likeness."""

from game.art.caravan.things.materials import (
    EMBER,
    FIRUZEH,
    LEAF,
    ROSE,
    SAND,
    SCARLET,
    WOOD,
    brass,
    rod,
    solid,
    spark,
)
from game.art.drawing.svg import circle, darker, dots, edged, fill, line, oval, place, ring
from game.art.drawing.symmetry import whole
from game.art.people.faces import CHESTNUT, KOHL
from game.art.people.wardrobe import GILT, INDIGO, JADE, PEARL, RUBY, flowers
from game.ui.drawing.palette import Colour


def sparrow() -> str:
    return (
        line("M-2 18V30M7 18V30", GILT, 1.8)
        + line("M-28 32Q0 27 30 31", WOOD, 3.4)
        + fill("M18 30Q24 18 34 20Q30 30 18 30", JADE)
        + fill("M-14 4L-37 4L-34 13L-10 14Z", CHESTNUT)
        + fill("M24-17L35-12L24-8Z", GILT)
        + fill("M12-27C24-27 27-16 25-6C25 12 14 21 0 21C-10 21-18 14-21 6L0-14Q2-27 12-27", SAND)
        + fill("M12-27.4C20-27.4 24-22 25-17Q12-22 6-9L-1-13Q2-27 12-27.4", WOOD)
        + edged("M2-12C14-6 10 12-24 9Q-12-8 2-12", WOOD, CHESTNUT, 1)
        + line("M-14 5Q-4 4 2 0M-8 0Q-2-1 1-5", PEARL, 1.4)
        + fill(circle(17, -15, 2.4) + "M24-8Q17-4 22 4Q26-2 24-8", KOHL)
    )


_BLUE: Colour = (50, 110, 232)


def peacock() -> str:
    plume = (
        solid("M0 0C-14-26-7-38 0-38S14-26 0 0", JADE)
        + fill(oval(0, -29, 4.4, 5.4), GILT)
        + fill(circle(0, -28, 2.6), INDIGO)
    )
    tail = "".join(
        place(plume, 0, 0, 1, turn) for turn in (-100, 100, -75, 75, -50, 50, -25, 25, 0)
    )
    return (
        place(tail, 0, 7, 0.98)
        + line("M-4 26V35M4 26V35", GILT, 2)
        + edged(
            "M0 29C-16 28-12 10-4 5C-1 0-6-6-4-10C-1-16 7-13 6-7C4 2 20 26 0 29", _BLUE, PEARL, 1.2
        )
        + fill("M6-11L13-8L6-6Z", GILT)
        + fill(circle(2, -9.4, 1.5), PEARL)
    )


def falcon() -> str:
    """Hooded, on its perch."""
    return (
        rod("M-20 29H26", WOOD, 4)
        + solid("M-10 14L-22 36L-10 36L0 18Z", CHESTNUT)
        + line("M3 18V28M10 16V28", GILT, 3)
        + solid("M-4-18H14C24-2 18 18 2 22C-14 16-16-4-4-18", PEARL)
        + fill(dots([(12, -6), (15, 1), (9, 3), (12, 10), (6, 13)], 1.4), CHESTNUT)
        + solid("M-4-14C12-6 4 16-24 25C-22 8-18-10-4-14", WOOD)
        + line("M-16 15Q-6 10-2 2M-13 6Q-7 2-5-4", SAND, 1.4)
        + brass("M15-25Q27-25 24-13L20-17L14-16Z")
        + solid("M2-30Q-8-32-12-39Q2-41 6-31Z", FIRUZEH)
        + solid("M-5-15C-9-34 16-36 18-24L13-21V-14Z", SCARLET)
        + line("M-4-16H12M5-30V-17", GILT, 1.8)
    )


def nightingale() -> str:
    bird = (
        solid("M-10 2L-30-14L-33-7L-14 11Z", WOOD)
        + brass("M14-22L24-29L18-20L26-19L15-15Z")
        + solid("M-16 4L-1-13C-2-29 18-28 17-15C22 2 10 15-4 13Q-12 12-16 4", SAND)
        + solid("M2-9C12-2 2 10-18 5Q-8-8 2-9", WOOD)
        + fill(circle(10, -19, 2), KOHL)
    )
    return (
        rod("M-32 22Q-10 10 16 20", LEAF, 2.4)
        + solid("M-16 18Q-22 34-6 34Q-4 22-16 18", LEAF)
        + line("M-9 7V16M-3 7V15", GILT, 1.6)
        + place(bird, -4, -5)
        + solid(dots(ring(18, 20, 9, 6), 7), SCARLET)
        + solid(circle(18, 20, 9.4), ROSE)
        + line("M18 20c4-1 3-6-1-5c-6 2-4 11 2 10q5-1 5-5", RUBY, 1.4)
        + line("M27-31Q32-27 29-20M32-35Q39-27 34-16", PEARL, 1.6)
    )


def rooster() -> str:
    sickles = (
        (FIRUZEH, "M-8 6C-10-30-34-30-35-12C-26-20-18-12-14 10Z"),
        (_BLUE, "M-10 8C-20-14-38-8-35 8C-28-2-20 2-14 14Z"),
        (GILT, "M-10 12C-22 0-34 10-29 22C-25 13-18 13-10 18Z"),
    )
    return (
        "".join(solid(path, colour) for colour, path in sickles)
        + line("M0 20V34H6M9 20V32H15", GILT, 2.2)
        + solid(dots([(9, -29), (15, -33), (21, -31)], 4.4) + oval(24, -12, 3.4, 5.4), SCARLET)
        + brass("M23-24L33-21L23-17Z")
        + solid("M-15 2Q4 4 7-16C8-32 26-30 24-17C22-10 28-2 25 8C20 28-14 30-15 2", PEARL)
        + fill("M6.6-14H23L26 3L20-1L16 5L12-1L5 3L3-4Z", GILT)
        + solid("M12 8C10 22-8 20-11 7Q2 10 12 8", EMBER)
        + fill(circle(18, -22, 1.9), KOHL)
    )


def parrot() -> str:
    return (
        rod(circle(0, -2, 29), GILT, 2.2)
        + solid("M-8 10L-22 38L-10 34L2 14Z", FIRUZEH)
        + solid("M-4-18C-4-36 20-36 18-19C16-12 20-6 17 4C14 16 4 20-8 18C-14 6-8-8-4-18", LEAF)
        + solid("M0-11C14-2 4 16-15 23C-15 8-10-6 0-11", (36, 142, 78))
        + line("M-3-16Q6-10 16-13", ROSE, 2.6)
        + solid("M15-28C27-30 29-17 22-11Q22-18 15-17Z", SCARLET)
        + fill(circle(9, -24, 3.6), PEARL)
        + fill(circle(9.6, -24, 1.9), KOHL)
        + line("M4 18L5 26M10 15L12 24", SAND, 2.4)
    )


def feather() -> str:
    """The Simurgh's."""
    vane = (
        "M-22 24L-27 8L-21 11L-23-7L-16-1L-14-19L-9-12C-4-32 14-38 32-33C37-16 30 1 14 8"
        "L21 11L3 16L9 21L-9 21L-6 27Z"
    )
    return (
        solid(vane, GILT)
        + place(fill(vane, EMBER), 1, -2, 0.74)
        + rod("M-30 33Q-14 8 10-11", PEARL, 2.2)
        + solid(circle(15, -16, 12.4), FIRUZEH)
        + fill(circle(14, -15, 8), _BLUE)
        + spark(14, -15, 7)
        + spark(-22, -24, 6)
        + spark(24, 22, 6)
    )


def whistle() -> str:
    """Of clay."""
    clay = (232, 140, 88)
    return (
        solid(whole("M0 16L7 16L13 31L0 31"), darker(clay, 0.2))
        + brass("M23-17L33-13L23-9Z")
        + solid("M-33-10L-27-17C-16-6-6-2 4-6C0-28 28-28 25-10C32 10 20 23 0 23S-24 8-33-10", clay)
        + place(fill(oval(0, 0, 2, 3.6), KOHL), -29, -12.6, 1, 40)
        + flowers([(2, 9)], 10, PEARL, JADE)
        + line("M5-5Q14 0 25-5M-25 1L-19-7", FIRUZEH, 3)
        + fill(circle(17, -15, 2) + dots([(-14, 7), (18, 8)], 2.4), KOHL)
        + line("M-14-20V-33L-4-35V-23", PEARL, 1.8)
        + fill(dots([(-16.4, -20), (-6.4, -23)], 3), PEARL)
    )
