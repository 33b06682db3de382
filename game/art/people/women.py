"""The women and the girl of the tea house."""

from game.art.drawing.svg import both, circle, darker, dots, edged, fill, lighter, line, oval, star
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import (
    CHESTNUT,
    FAIR,
    KOHL,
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

_SLIGHT = whole("M0 38Q7 37 8 29C13 33 24 33 29 40C32 45 33 52 33 60L0 60")


def goli() -> Figure:
    plait = beads((21, 8), (27, 20), (26, 31), 5)
    braid = (
        "".join(
            edged(oval(x, y, 4.6, 4.2), CHESTNUT, darker(CHESTNUT, 0.4), 0.7)
            for x, y in plait[::-1]
        )
        + fill("M26 34Q33 41 26 47Q19 41 26 34", CHESTNUT)
        + fill("M26 35L33 30.6V39ZM26 35L19 30.6V39Z", RUBY)
        + fill(circle(26, 35, 2), lighter(RUBY))
    )
    return Figure(
        Head(FAIR, Jaw.ROUND, Nose.BUTTON, 1.1, CHESTNUT, lids=1.12, ears=0),
        behind=fill(oval(0, -5, 24, 24.6), darker(CHESTNUT)),
        clothes=neck(FAIR, 6)
        + fill(_SLIGHT, GILT)
        + fill(pair("M0 36Q6 34 7 27.6L13.6 31Q14 42 5 41Q1 40 0 36"), PEARL)
        + fill(circle(0, 43, 1.3), RUBY)
        + both(braid),
        beard=fill(dots([(-12.6, 9), (12.6, 9)], 4), (236, 104, 100), 0.25),
        hair=fill(whole("M0-29.6C15-29.6 25-19 23.6 0L19.6 9C20-6 8-9 0-20"), CHESTNUT)
        + line(pair("M4-24Q14-22 19-12"), lighter(CHESTNUT, 0.2), 1.1)
        + fill("M-22-15Q-31-14-30-7Q-23-7-22-15", JADE)
        + flowers([(-18, -20)], 9, PEARL, RUBY),
    )


def shirin() -> Figure:
    scarf, coat = (226, 112, 70), (30, 52, 104)
    lenses = circle(-8.8, 0.6, 6.9) + circle(8.8, 0.6, 6.9)
    return Figure(
        Head(WHEAT, Jaw.OVAL, Nose.FINE, 1.6, painted=True, frown=-0.4, ears=0),
        behind=fill(whole("M0-34C18-34 28-20 28 0C28 14 25 24 20 34L0 34"), scarf)
        + fill(whole("M0-27C15-27 23-16 23 0C23 14 18 24 12 30L0 30"), KOHL),
        clothes=neck(WHEAT, 6.5)
        + fill(_SLIGHT, coat)
        + fill("M12 34L24 28Q28 44 25 60H12Z", darker(scarf, 0.2))
        + fill("M-25 18Q-14 34 4 32Q18 30 25 18Q28 34 12 41Q-6 47-20 37Q-27 30-25 18", scarf)
        + line("M-22 28Q-8 42 14 35", darker(scarf, 0.25), 1)
        + fill(dots(beads((-20, 34), (-4, 48), (18, 35), 9), 0.8), PEARL),
        hair=fill(
            "M-20.6 8C-26-14-15-28 1-28C16-28 25-14 20.4 7C19-4 14-11 9-18"
            "C2-12-10-13-17-8Q-19.6-2-20.6 8",
            KOHL,
        )
        + sheen("M-16-15Q-8-22 4-22M13-20Q18-15 19.6-9", KOHL, 1.1)
        + line("M-24.6-9C-21-35 21-35 24.6-9", GILT, 1.2)
        + fill(lenses, PEARL, 0.14)
        + line(lenses + "M-2-1Q0-2.6 2-1M-15.6-1L-19.6-2M15.6-1L19.6-2", (110, 34, 44), 1.25),
    )


def tahmineh() -> Figure:
    """The Shahnameh's princess of Samangan: a stepped crown, two long plaits, and a bow."""
    wood, plait = (122, 66, 36), beads((21, 6), (25, 26), (19, 48), 9)[::-1]
    crown = whole(
        "M0-36L2.6-36L2.6-32.6L5.6-32.6L5.6-29L9-29L9-26L13-26L13-28L16.6-28L16.6-31L21.6-31"
        "L21-16Q11-21 0-21"
    )
    return Figure(
        Head(WHEAT, Jaw.SHARP, Nose.FINE, 1.8, painted=True, lids=0.95, frown=0.7, ears=0),
        behind=line("M-34-24Q-29-20-33-12C-44 4-40 24-30 40", wood, 3.4)
        + line("M-33-22L-27 40", PEARL, 0.7)
        + line("M27 34L35 4M30 36L41 11", wood, 1.4)
        + fill("M33 12L30.6 4L36-3L38.6 6ZM37.6 19L36 11L42.6 4.6L44 13.6Z", PEARL)
        + fill(whole("M0-27C17-27 24-14 24 2C24 12 19 22 14 30L0 30"), KOHL),
        clothes=neck(WHEAT, 6.5)
        + fill(SHOULDERS, RUBY)
        + fill("M-9 28L0 40L9 28L11 31L0 48L-11 31Z", PEARL)
        + line("M-10.6 30L8 56M10.6 30L0 44", GILT, 2.6)
        + both(
            "".join(edged(oval(x, y, 4, 3.8), KOHL, lighter(KOHL, 0.24), 0.7) for x, y in plait)
        ),
        hair=fill(PARTING, KOHL)
        + edged(crown, GILT, darker(OLD_GOLD), 0.9)
        + line("M-21-18.6Q0-28 21-18.6", RUBY, 3.6)
        + fill(dots(beads((-19, -19.4), (0, -27.2), (19, -19.4), 9), 1.1), PEARL)
        + fill(oval(0, -29, 1.8, 2.4), JADE),
    )


def khatun() -> Figure:
    scarf, grey, shawl = (250, 240, 220), (186, 186, 200), (44, 40, 70)
    hood = whole("M0-35C17-35 28-21 28-1C28 14 20 27 6 32L0 32")
    blooms = [(-14, -26.6), (0, -30), (14, -26.6), (-23, -13), (23, -13), (-24, 3), (24, 3)]
    leaves = pair(
        "M6-28Q7-32 10-31Q9-28 6-28M18-21Q21-24 23-20Q20-18 18-21"
        "M24-8Q27-6 25-2Q22-4 24-8M22 9Q25 11 22 14Q20 12 22 9"
    )
    wrinkles = pair("M5 9Q9 12 9.6 18M14.6 1.6L17 3M5.6 4.8Q9 6.6 12.4 4.6")
    return Figure(
        Head(
            WHEAT,
            Jaw.ROUND,
            Nose.HOOKED,
            2,
            (104, 98, 116),
            painted=True,
            lids=0.7,
            frown=1.1,
            ears=0,
        ),
        clothes=fill(whole("M0 22L16 22C24 28 38 30 43 42L44 60L0 60"), shawl)
        + line(pair("M22 30Q20 44 12 58"), GILT, 1.2)
        + edged(pair("M0 31Q14 33 17 48Q4 45 0 31"), scarf, darker(scarf, 0.2), 0.6)
        + flowers([(-9.6, 40), (9.6, 40)], 3.8, RUBY, GILT),
        beard=line(
            wrinkles + "M-6-13Q0-14.4 6-13M-3 21.4Q0 22.4 3 21.4", shadow_on(WHEAT, 0.55), 0.7
        ),
        hair=fill(whole("M0-26C13-26 21-17 20.6 0L19 2C17-9 8-12 0-19"), grey)
        + line(pair("M3-21Q13-18 17-10"), PEARL, 0.9)
        + fill(
            hood + "M0-24.6C-12-24.6-19.4-15-19.4-2C-19.4 12-14 24 0 24.4"
            "C14 24 19.4 12 19.4-2C19.4-15 12-24.6 0-24.6",
            scarf,
        )
        + line(oval(0, 0, 20, 24.8), darker(scarf, 0.18), 0.9)
        + fill(leaves, (30, 126, 100))
        + flowers([*blooms, (-17.6, 19.6), (17.6, 19.6)], 4.4, RUBY, GILT)
        + edged(star(0, 29.6, 4.4), JADE, GILT, 1.3),
    )
