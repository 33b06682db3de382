"""Jewels, keepsakes and papers."""

from game.art.caravan.things.materials import (
    EMBER,
    FIRUZEH,
    LEAF,
    ROSE,
    SAND,
    SCARLET,
    WOOD,
    brass,
    gleam,
    rod,
    solid,
    spark,
)
from game.art.caravan.tokens import coin_shape
from game.art.drawing.svg import (
    WHITE,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    oval,
    petals,
    place,
    ring,
    scallops,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import CHESTNUT, KOHL
from game.art.people.wardrobe import GILT, INDIGO, IRON, JADE, OLD_GOLD, PEARL, RUBY, STEEL, beads


def turquoise_ring() -> str:
    return (
        line(circle(0, 12, 19), darker(OLD_GOLD, 0.3), 9)
        + line(circle(0, 12, 19), GILT, 6.4)
        + gleam("M-19 16Q-17 26-8 30")
        + brass(scallops(0, -15, 17, 21, 12))
        + edged(circle(0, -15, 13.4), FIRUZEH, darker(JADE), 1)
        + line("M3-22L6-16L11-14M6-16L2-9", darker(JADE), 0.7)
        + gleam("M-8-17Q-7-22-2-24")
    )


def cup() -> str:
    """Jamshid's, in which the whole world could be seen."""
    sparks = star(0, -28, 10, 4, 0.3) + star(-17, -23, 5, 4, 0.3) + star(18, -25, 6, 4, 0.3)
    return (
        brass(whole("M0-11L30-11C30 6 16 14 4 16L4 25Q8 30 17 31L17 35L0 35"))
        + fill("M30-11C30 6 16 14 4 16Q20 6 21-9Z", OLD_GOLD, 0.7)
        + edged(oval(0, -11, 30, 6.4), FIRUZEH, GILT, 2.4)
        + edged(dots(beads((-19, 1), (0, 10), (19, 1), 5), 2.8), RUBY, PEARL, 0.7)
        + brass(oval(0, 21, 7, 2.6))
        + fill(sparks, PEARL)
    )


def amulet() -> str:
    return (
        line("M-15-37L0-20L15-37", RUBY, 2.6)
        + brass(circle(0, -21, 4.4))
        + edged(circle(0, 7, 27), (24, 66, 204), GILT, 2.6)
        + fill(circle(0, 7, 18), WHITE)
        + fill(circle(0, 7, 12), (96, 196, 240))
        + fill(circle(0, 7, 6), KOHL)
        + gleam("M-22 2Q-19-10-9-14")
    )


def purse() -> str:
    bag = whole("M0-28L7-33L15-29L8-16C24-8 30 8 28 20C26 31 14 32 0 32")
    return (
        place(edged(bag, (224, 176, 110), CHESTNUT, 1.2), -4, 0)
        + place(line("M-9-16H9M6-16Q16-16 18-8", JADE, 3.4), -4, 0)
        + edged(star(-4, 10, 12), INDIGO, GILT, 1.4)
        + fill(petals(-4, 10, 0, 9, 8), PEARL)
        + place(coin_shape(), 25, 14, 0.22)
        + place(coin_shape(), 18, 26, 0.24)
    )


def crown() -> str:
    """The Kiani crown, with its plume."""
    return (
        solid("M0-18C-10-26-4-38 10-37C4-34 8-26 0-18", FIRUZEH)
        + solid(whole("M0-22C14-22 22-16 22-6L20 20L0 20"), SCARLET)
        + brass(whole("M0-14L7-1L14-11L19 1L30-12L24 28Q12 32 0 32"))
        + solid(dots([(0, -16), (-14, -13), (14, -13), (-30, -14), (30, -14)], 3.4), PEARL)
        + line("M-24 21Q0 27 24 21", OLD_GOLD, 1.6)
        + fill(dots(beads((-21, 25), (0, 31), (21, 25), 9), 1.8), PEARL)
        + solid(star(0, 10, 8.4), JADE)
        + solid(dots([(-16, 11), (16, 11)], 4), RUBY)
    )


def vase() -> str:
    """An ashkdan, the swan-necked bottle for tears."""
    glass = (84, 150, 255)
    body = (
        "M-12 35C-32 24-24 4-8 0C6-5-14-14-8-26C-5-32 2-30 4-38C20-34 16-18 4-20"
        "C-4-21 10-10 7-3C6 2 28 8 22 24Q19 32 10 35Z"
    )
    return (
        edged(body, glass, PEARL, 1.4)
        + place(fill(oval(0, 0, 3.4, 6.4), INDIGO), 8.6, -28, 1, -10)
        + line("M-2 4Q-14 18-6 33M2 4Q12 18 5 33", lighter(glass, 0.45), 1.4)
        + gleam("M-18 20Q-18 11-11 7")
        + brass(box(-14, 32, 26, 4, 2))
        + spark(24, -8, 6)
    )


def stone() -> str:
    """The patience stone, which hears sorrows until it cracks."""
    rock = (40, 36, 54)
    crack = "M2-25L-4-12L5-4L-3 8L3 16L0 27M5-4L16-1L20 7M-3 8L-15 10"
    return (
        edged("M-31 10C-33-8-16-26 2-26C22-26 34-6 32 10C30 30-28 34-31 10", rock, STEEL, 1.8)
        + line("M-24 2Q-21-12-10-18", IRON, 3.4)
        + line(crack, EMBER, 5, 0.6)
        + line(crack, lighter(GILT, 0.4), 2.2)
        + line("M-8-31L-11-36M3-32V-38M13-30L17-35", GILT, 2)
    )


def tile() -> str:
    return (
        edged(star(0, 0, 37), PEARL, KOHL, 1.2)
        + fill(star(0, 0, 32), (36, 84, 200))
        + fill(petals(0, 0, 8, 29, 8), FIRUZEH)
        + fill(petals(0, 0, 6, 22, 8, 0.5), GILT)
        + fill(dots(ring(0, 0, 20, 8), 2.2), KOHL)
        + edged(circle(0, 0, 9), SCARLET, PEARL, 2)
        + fill(circle(0, 0, 3.4), LEAF)
    )


def pearl() -> str:
    shell = (250, 190, 190)
    lid = whole("M0-33Q7-37 12-30Q21-32 23-23Q32-21 30-12Q36-4 16 12L0 12")
    return (
        solid(lid, shell)
        + line(pair("M3 8L12-29M6 9L23-22M9 10L29-11") + "M0 8V-32", darker(ROSE, 0.1), 1.2)
        + solid(whole("M0 12L33 15Q28 33 0 33"), ROSE)
        + solid(oval(0, 15, 33, 8), darker(shell, 0.25))
        + solid(circle(0, 5, 13.4), (214, 224, 240))
        + fill(circle(-2, 3, 10), WHITE)
        + spark(14, -7, 7, WHITE)
    )


def decree() -> str:
    return (
        solid(box(-21, -26, 42, 50), PEARL)
        + line("M-13-14H13M-13-7H13M-2 0H13", WOOD, 2)
        + rod("M-29-27H29M-29 24H29", GILT, 4)
        + solid(box(-24, -32, 48, 10, 4) + box(-24, 19, 48, 10, 4), SAND)
        + solid("M-12 14L-17 36L-11 33L-7 37L-4 14Z", JADE)
        + solid(scallops(-7, 12, 9, 11.4, 10), SCARLET)
        + fill(star(-7, 12, 5.6), GILT)
    )
