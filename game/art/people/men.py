"""The men and the boy of the tea house."""

from game.art.drawing.svg import both, circle, darker, dots, edged, fill, lighter, line, oval, star
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import (
    FAIR,
    KOHL,
    SILVER,
    TAN,
    WHEAT,
    Figure,
    Head,
    Jaw,
    Nose,
    neck,
    shadow_on,
)
from game.art.people.wardrobe import (
    GILT,
    HANDLEBAR,
    INDIGO,
    JADE,
    OLD_GOLD,
    PEARL,
    RUBY,
    SHOULDERS,
    WALRUS,
    beads,
    sheen,
)

_CROWS_FEET = pair("M14.6 1.6L17 3M5.6 4.8Q9 6.4 12.4 4.6")


def coach() -> Figure:
    grey, vest, felt = (206, 204, 208), (70, 44, 48), (140, 90, 52)
    checks = "M18 31L15 60M24 32L22 60M30 35L29 60M13 37L34 41M12 43L35 47M12 49L35 53"
    cap = whole("M0-39C14-39 20-29 20-15.6Q10-19 0-19")
    return Figure(
        Head(WHEAT, Jaw.ROUND, Nose.BROAD, 2.6, (136, 128, 136), lids=0.85),
        clothes=neck(WHEAT, 9)
        + fill(SHOULDERS, PEARL)
        + fill(pair("M11 30L27 35L29 60L2 60Q4 44 11 30"), vest)
        + line("M-9 28L0 39L9 28M0 39V50", (206, 190, 166), 1.2)
        + fill("M13 28Q25 29 34 37L36 60H11Q11 40 13 28", RUBY)
        + line(checks, KOHL, 1.6, 0.35)
        + line("M21 32L18.5 60M27 34L25.5 60", PEARL, 0.5, 0.8),
        beard=line(_CROWS_FEET + "M-7-15Q0-16.6 7-15", shadow_on(WHEAT, 0.5), 0.7),
        hair=fill(pair("M17-19C23-15 23-7 20.6 1L18.4 3C18.4-5 17-10 15-17Z"), grey)
        + fill(cap, felt)
        + fill("M4-38.6C15-37 20-28 20-15.6L13-17.6C14-27 12-34 4-38.6", darker(felt, 0.22))
        + line("M-19.4-16Q0-22.4 19.4-16", darker(felt, 0.35), 1.6)
        + line("M-14-26Q-12-33-5-35", lighter(felt, 0.3), 1.4)
        + edged(whole("M0 9C5 7 9 10 14.6 10C13 15.6 5 16 0 13.2"), SILVER, grey, 0.6),
    )


def nima() -> Figure:
    hair, freckles = (58, 34, 34), [(10, 7), (13, 6.2), (12.4, 9)]
    mop = (
        "M-19.6 2C-25-8-24-21-15-26L-18-30C-12-31-8-31-5-30.4L-5-36C-1-35 2-33 3-31L8-35L8.6-30"
        "C21-28 25-12 19.6 2L17.4-10Q14-12 12-17Q8-13 2-12.6L4-17.4Q-3-12-11-12.4L-9.6-16"
        "Q-13-13-17.4-10Z"
    )
    return Figure(
        Head(FAIR, Jaw.ROUND, Nose.BUTTON, 1.5, hair, lids=1.18, ears=5),
        clothes=neck(FAIR, 6.5)
        + fill(whole("M0 36L8 28C13 32 23 33 28 40C31 45 32 52 32 60L0 60"), INDIGO)
        + line("M-29 46H29", GILT, 2.2)
        + line(pair("M19 34Q17 44 18 58"), RUBY, 4.6)
        + fill(pair("M0 35L7 26.4L12.6 30Q12 39 6 40Z"), PEARL),
        beard=fill(dots(freckles + [(-x, y) for x, y in freckles], 0.6), shadow_on(FAIR, 0.8)),
        hair=fill(mop, hair)
        + sheen("M-16-18Q-13-24-6-25M-1-25Q4-26 8-24", hair, 1.2)
        + line("M19.6 0L30-13", GILT, 2.8)
        + fill("M29.4-14.8L33.6-17.4L31.8-12.8Z", KOHL),
    )


def bahram() -> Figure:
    tweed, leather = (96, 104, 122), (112, 58, 38)
    stubble = whole("M0 9Q12 14 19.8 6C21.6 20 13 26.5 0 26.5")
    return Figure(
        Head(TAN, Jaw.SQUARE, Nose.BROAD, 3, lids=0.8),
        clothes=neck(TAN, 10)
        + fill(SHOULDERS, leather)
        + fill("M-11 29L0 40L11 29L12 60H-12Z", (176, 214, 222))
        + fill(pair("M0 40L10 26.6L14 31L8 43Z"), PEARL)
        + fill(pair("M13 28L24 35L19 40L23 44L9 60Q12 44 13 28"), darker(leather, 0.35)),
        beard=fill(stubble, (60, 50, 70), 0.2),
        hair=fill(pair("M16-16L21.4-15L20.4 7L17.6 6Z"), KOHL)
        + fill(WALRUS, KOHL)
        + fill("M-21-13C-29-20-22-33-2-34C18-35 30-24 22-13Z", tweed)
        + line("M-1-33Q-12-29-15-19M-1-33V-21M-1-33Q11-29 15-19", darker(tweed, 0.25), 0.8)
        + fill(oval(-1, -33.6, 3, 1.5), darker(tweed))
        + fill("M-22-13Q0-28 23-13Q22-10 18-11Q0-16-17-11Q-21-10-22-13", darker(tweed, 0.45))
        + line("M-21-14Q0-27.4 22-14", lighter(tweed), 0.8),
    )


def kaveh() -> Figure:
    wood = (164, 88, 44)
    beard = whole("M0 11C8 10 15 13 18-2L20.6-3C24 12 22 24 13 30Q7 34 0 35")
    return Figure(
        Head(TAN, Jaw.SQUARE, Nose.BROAD, 3.8, lids=0.8, frown=1),
        clothes=fill(
            whole("M0 10L16 10C18 22 28 23 38 27C46 31 50 40 50 60L0 60"), shadow_on(TAN, 0.2)
        )
        + fill(whole("M0 44Q17 42 21 21L31 24Q30 42 38 60L0 60"), (24, 104, 92))
        + line("M-21 22Q-17 42 0 43Q17 42 21 22", GILT, 1.8)
        + fill(
            dots([(x * s, y) for s in (-1, 1) for x, y in ((25, 29), (23, 37), (18, 44))], 1.3),
            GILT,
        ),
        beard=fill(beard, KOHL)
        + fill(oval(0, 17, 7.4, 3.8), TAN)
        + sheen(pair("M17 15Q17 21 13 25M8 25Q7 29 4 31"), KOHL)
        + fill("M-13-17Q-9-23-2-23Q-8-20-10-15.6Z", PEARL, 0.5),
        hair=edged(HANDLEBAR, KOHL, (84, 62, 78), 0.5),
        held=fill(
            "M-29 44L-30.6 20C-35 16-39-2-39-12Q-32-19-25-13C-24-2-24 15-27.4 20L-25.6 44Z", wood
        )
        + line("M-38-7L-25.4-8M-34 11L-25.6 10.4", GILT, 1.6)
        + line("M-34.6-3L-32.6 7", lighter(wood), 1.2),
    )


def mirza() -> Figure:
    robe, lambskin = (150, 84, 44), (48, 40, 56)
    curls = "".join(
        f"M{x + y % 2 * 2.6} {y}q1.4-2 2.8 0" for x in range(-14, 12, 5) for y in (-31, -26)
    )
    beard = whole("M0 10C8 9 15 13 18-3L20.4-4C23 12 20 26 12 36Q6 43 0 48")
    return Figure(
        Head(WHEAT, Jaw.OVAL, Nose.HOOKED, 3.4, (250, 250, 252), lids=0.72),
        clothes=fill(SHOULDERS, robe)
        + fill("M-17 31H17L14 60H-14Z", (30, 96, 98))
        + line(pair("M17 32L14 60"), GILT, 2),
        beard=line(_CROWS_FEET, shadow_on(WHEAT, 0.5), 0.7)
        + fill(beard, (222, 222, 228))
        + fill(oval(0, 17, 6.4, 3.4), WHEAT)
        + line(pair("M16 15Q15 25 9 33M8 24Q7 33 3 40") + "M0 25V36", (176, 178, 196), 0.8),
        hair=edged(whole("M0 9.6C6 7.6 12 11 14 21C9 16 4 16 0 13.4"), PEARL, (190, 190, 204), 0.5)
        + fill(pair("M17-15C24-13 24-4 21 1L18 0Z"), SILVER)
        + fill("M-20.6-13L-18-31Q-17-35-12-35.6L10-38Q15-38 16-34L20.6-13Q0-18-20.6-13", lambskin)
        + line(curls, lighter(lambskin, 0.2), 0.8)
        + fill(whole("M0-24Q11-24 20-21L21.4-12Q11-15.6 0-15.6"), darker(JADE))
        + fill(
            "".join(star(x, y, 2.6, 4, 0.55) for x, y in beads((-16, -18), (0, -22), (16, -18), 7)),
            GILT,
        )
        + fill(oval(-8, 3, 5.6, 4.4) + oval(8, 3, 5.6, 4.4), PEARL, 0.16)
        + both(line(oval(8, 3, 5.6, 4.4), OLD_GOLD, 0.9) + fill(circle(14, 2, 0.9), OLD_GOLD)),
    )
