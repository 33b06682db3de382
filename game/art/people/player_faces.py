"""The people whose faces the player may wear, and the bazaar's merchant."""

from game.art.drawing.svg import (
    both,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    oval,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import CHESTNUT, FAIR, KOHL, TAN, WHEAT, Figure, Head, Jaw, Nose, neck
from game.art.people.wardrobe import (
    GILT,
    HANDLEBAR,
    INDIGO,
    JADE,
    OLD_GOLD,
    PARTING,
    PEARL,
    RUBY,
    SHOULDERS,
    beads,
    flowers,
    sheen,
)


def traveller() -> Figure:
    """In the two-eared felt hat of the Qashqai."""
    felt = (226, 196, 148)
    stripes = pair("M16 34L16 60M22 35L22 52M28 38L28 46")
    return Figure(
        Head(TAN, Jaw.OVAL, Nose.HOOKED, 2.8, lids=0.85),
        clothes=neck(TAN, 8)
        + fill(SHOULDERS, PEARL)
        + line(stripes, INDIGO, 3)
        + fill("M-13 25Q0 36 13 25L15 32Q0 46-15 32Z", RUBY)
        + fill("M2 37L12 36L14 58L5 54Z", darker(RUBY, 0.2))
        + fill(dots(beads((-10, 31), (0, 40), (10, 31), 5), 0.9), GILT),
        hair=fill(pair("M15-16L21.4-15L20.4 3L18 2Z"), KOHL)
        + fill(whole("M0 9.4C6 7.6 11 10 16 14C10 16 4 15 0 13"), KOHL)
        + fill(whole("M0-38C12-38 19-30 19.6-14L0-17"), darker(felt, 0.22))
        + edged(pair("M4-17C6-30 16-39 27-37C28-27 25-18 21-11Q12-16 4-17"), felt, CHESTNUT, 0.6)
        + line(pair("M10-20Q14-31 23-33"), darker(felt, 0.16), 0.9)
        + line("M-20-12Q0-21 20-12", CHESTNUT, 1.8),
    )


def weaver() -> Figure:
    band, dress = (204, 48, 62), (26, 120, 116)
    plait = "".join(
        edged(oval(x, y, 4.2, 4), KOHL, (84, 62, 78), 0.6)
        for x, y in beads((22, 44), (24, 24), (20, 8), 7)
    )
    wool = (
        fill(circle(0, 0, 9), GILT)
        + line("M-8-3Q0-7 6-6M-8 2Q0-3 8-2M-5 7Q0 2 8 2M-3-8Q-5 0-1 8", OLD_GOLD, 0.9)
        + line("M8 4Q16 2 16 10", GILT, 1)
    )
    lozenges = beads((-17, -17), (0, -28), (17, -17), 7)
    return Figure(
        Head(WHEAT, Jaw.ROUND, Nose.FINE, 1.7, painted=True, ears=0),
        behind=fill(oval(0, -6, 24, 26), KOHL) + fill("M19-20Q34-18 34 2L28-3L26 6Z", band),
        clothes=neck(WHEAT, 6.5)
        + fill(SHOULDERS, dress)
        + edged(dots(beads((-11, 32), (0, 48), (11, 32), 7), 2), GILT, OLD_GOLD, 0.5)
        + both(plait),
        hair=fill(PARTING, KOHL)
        + line("M-20-15Q0-30 20-15", band, 7)
        + fill("".join(star(x, y, 2.6, 4, 0.7) for x, y in lozenges), GILT)
        + fill(dots(beads((-16, -11), (0, -23), (16, -11), 9), 1.1), PEARL),
        held=place(wool, -29, 24),
    )


def musician() -> Figure:
    hair, wood = (52, 30, 30), (170, 96, 44)
    curls = [*beads((-20, -4), (-28, -30), (0, -28), 6), *beads((0, -28), (28, -30), (20, -4), 6)]
    fringe = beads((-14, -17), (0, -24), (14, -17), 5)
    setar = (
        edged(box(-2.2, -52, 4.4, 60, 1), wood, darker(wood, 0.4), 0.6)
        + line("M-6-48H6M-6-43H6", PEARL, 1.8)
        + line("".join(f"M-2 {y}h4" for y in range(-36, 0, 5)), PEARL, 0.6)
        + edged(whole("M0-2L3-2C5 6 12 10 12 18C12 26 6 30 0 30"), wood, darker(wood, 0.4), 0.8)
    )
    return Figure(
        Head(FAIR, Jaw.SHARP, Nose.FINE, 2.2, hair),
        behind=fill(dots(curls, 7), hair),
        clothes=neck(FAIR, 7)
        + fill(SHOULDERS, PEARL)
        + fill(pair("M11 30L29 35L32 60L5 60Q6 44 11 30"), (112, 40, 118))
        + line(pair("M11 31Q6 44 5 60"), GILT, 1.2),
        beard=fill(whole("M0 21Q10 22 17 7Q16 24 0 28.6"), hair)
        + fill(whole("M0 10.6Q5 9.6 8.6 13.4Q4 13 0 12.6"), hair),
        hair=fill(dots(fringe, 5.6), hair)
        + sheen("".join(f"M{x - 2} {y}q2-3 4 0" for x, y in fringe + curls[2:-2]), hair),
        held=place(setar, 26, 30, 1, 10),
    )


def falconer() -> Figure:
    hair, coat, fur = (110, 46, 30), (30, 70, 132), (204, 150, 84)
    falcon = (
        fill("M-3 12L-9 26L0 22L3 12Z", CHESTNUT)
        + fill("M0-14C7-14 8-8 7-4C11 4 8 14 0 17C-8 12-8 0-5-6C-6-11-4-14 0-14", PEARL)
        + fill("M-5-5C3-2 3 10-6 20C-10 10-9 0-5-5", CHESTNUT)
        + fill("M0-14.4C5-14.4 7.4-11 7-8L2-7L1-3L-5.4-6C-6-11-4-14.4 0-14.4", CHESTNUT)
        + fill("M6-11Q11-10 9.6-5L6.6-7.6Z" + circle(3, -10, 1.7), GILT)
        + fill(circle(3.2, -10, 0.9) + dots([(4, 1), (6, 5), (3, 8)], 0.7), KOHL)
    )
    return Figure(
        Head(FAIR, Jaw.SHARP, Nose.FINE, 1.8, darker(hair), painted=True, lids=0.85, ears=0),
        behind=fill(whole("M0-24C18-24 25-10 24 6C24 16 28 22 23 34L0 34"), hair),
        clothes=neck(FAIR, 6.5) + fill(SHOULDERS, coat) + line("M-11 30L5 52M11 30L-1 44", fur, 5),
        hair=fill(PARTING, hair)
        + fill("M10-30C14-44 26-44 31-36C24-38 20-34 17-26Z", RUBY)
        + fill(whole("M0-39C8-36 18-30 20-18L0-18"), INDIGO)
        + line("M-20-16Q0-24 20-16", fur, 7.4)
        + edged(star(0, -21, 3.8), JADE, GILT, 1),
        held=place(falcon, -31, 14),
    )


def merchant() -> Figure:
    felt, coat = (132, 82, 48), (150, 40, 60)
    body = whole("M0 26L12 26C20 32 36 32 43 42C50 52 52 72 52 92L0 92")
    blooms = [
        (side * x, y) for side in (-1, 1) for x, y in ((25, 43), (37, 52), (26, 60), (40, 68))
    ]
    return Figure(
        Head(WHEAT, Jaw.ROUND, Nose.BROAD, 3.2, lids=0.85),
        clothes=fill(body, coat)
        + flowers(blooms, 4.4, GILT, JADE)
        + fill("M-13 28H13L17 92H-17Z", PEARL)
        + neck(WHEAT, 10)
        + line(pair("M13 29L17 92"), GILT, 2.6)
        + fill(dots([(0, 52), (0, 60)], 1.4), OLD_GOLD)
        + edged(box(-19, 67, 38, 12, 2), JADE, darker(JADE), 0.8),
        beard=fill(whole("M0 21Q12 23 19.6 4C23 22 12 32 0 33"), KOHL),
        hair=fill(pair("M16-16L21.6-15L21 5L18 4Z"), KOHL)
        + fill(HANDLEBAR, KOHL)
        + fill(whole("M0-41C15-41 20-32 21-14Q10-18 0-18"), felt)
        + line("M-9-37Q-15-34-16-26", lighter(felt, 0.25), 1.4)
        + line("M-19.4-17Q0-23 19.4-17", GILT, 3.4)
        + edged(star(0, -27, 4.6), JADE, GILT, 1.1),
    )
