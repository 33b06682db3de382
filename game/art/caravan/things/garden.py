"""What grows, and what is eaten and drunk."""

from game.art.caravan.things.materials import (
    EMBER,
    ICE,
    LEAF,
    ROSE,
    SAND,
    SCARLET,
    brass,
    gleam,
    rod,
    solid,
    spark,
)
from game.art.cards import motifs
from game.art.drawing.svg import (
    WHITE,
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
    ring,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import KOHL
from game.art.people.wardrobe import GILT, INDIGO, JADE, PEARL, RUBY, beads, flowers
from game.art.teahouse import props
from game.ui.drawing.palette import Colour


def pomegranate() -> str:
    seeds = [(0.0, 0.0), *ring(0, 0, 5.6, 6), *ring(0, 0, 11, 11)]
    half = edged(circle(0, 0, 16), PEARL, darker(RUBY), 3) + fill(dots(seeds, 2.4), RUBY)
    leaf = fill("M4-22Q14-38 30-32Q22-18 4-22", JADE)
    halo = fill(star(0, 0, 39), lighter(GILT, 0.45))
    return halo + leaf + place(props.pomegranate(), -4, 26, 1.14) + place(half, 17, 18)


def espand() -> str:
    """Wild rue, burnt against the evil eye."""
    smoke = "M-9-4C-20-14-2-20-12-31M2-5C-8-17 14-22 3-36M12-4C6-12 22-16 16-26"
    return (
        line(smoke, PEARL, 3.6, 0.8)
        + edged(dots(beads((-17, 5), (0, -3), (17, 5), 5), 5.4), (250, 130, 40), KOHL, 1)
        + line(pair("M24 11C36 8 34 22 20 20"), GILT, 2.4)
        + brass(whole("M0 5L27 5C25 18 14 23 5 24L5 28L15 32L15 36L0 36"))
        + fill("".join(star(x, 13, 3.6, 4, 0.6) for x in (-14, -5, 5, 14)), darker(RUBY))
    )


def pistachio() -> str:
    nut = (
        solid(oval(0, -5, 9, 16), LEAF)
        + line("M-3-15Q-5-10-4-5", lighter(LEAF, 0.5), 2)
        + solid(pair("M0 20C16 18 18-4 11-19C9-6 4 4 0 9Z"), SAND)
        + gleam("M-11 0Q-11 9-6 14")
    )
    return (
        place(nut, -19, 13, 0.92, -44) + place(nut, 19, 14, 0.92, 40) + place(nut, 0, -12, 1.14, 4)
    )


def sprouts() -> str:
    """Sabzeh, the new year's wheat."""

    def blades(shift: int, top: int) -> str:
        return "".join(
            f"M{x} 20Q{x * 0.7:.1f} 0 {x * 1.5:.1f} {top + x * x / 34 + x % 3 * 2:.1f}"
            for x in range(shift - 20, 21, 4)
        )

    return (
        line(blades(0, -35), LEAF, 3.6)
        + line(blades(2, -27), lighter(LEAF, 0.5), 2.4)
        + line("M-18 5Q0 10 18 5", SCARLET, 5)
        + solid(pair("M0 7L12-2L13 12Z"), SCARLET)
        + solid(whole("M0 19L32 19Q26 31 13 31L14 35L0 35"), PEARL)
        + fill("".join(star(x, 25, 3.6, 4, 0.6) for x in range(-18, 19, 9)), INDIGO)
    )


def pickles() -> str:
    garlic = solid(whole("M0-11L2-10C2-4 10-4 10 3C10 9 4 9 0 9"), PEARL) + line(
        pair("M0-4Q6 2 3 8"), ROSE, 1
    )
    return (
        solid(whole("M0-24L16-24C16-18 25-18 25-8L25 27Q25 35 16 35L0 35"), ICE)
        + fill(box(-22, -10, 44, 42, 6), (176, 92, 48))
        + place(garlic, -10, 21, 1, -14)
        + place(garlic, 11, 20, 1, 16)
        + place(garlic, 0, 2, 1.1)
        + solid(whole("M0-35L17-35L18-26L23-18L13-20L7-16L0-20"), SCARLET)
        + line("M-17-27H17", GILT, 2.4)
        + gleam("M-19-8V6")
    )


def saffron() -> str:
    lilac = (190, 160, 255)
    petal = "M0 0C-15-10-13-30 0-38C13-30 15-10 0 0"
    back = "".join(place(solid(petal, darker(lilac, 0.2)), 0, 14, 0.96, turn) for turn in (-24, 24))
    front = "".join(place(solid(petal, lilac), 0, 15, 0.9, turn) for turn in (-58, 58))
    return (
        rod("M0 12V35" + pair("M0 35Q12 22 24 24"), LEAF, 2.8)
        + back
        + rod(pair("M0 8Q2-20 17-31") + "M0 8V-35", EMBER, 3)
        + rod(pair("M2 6L8-9"), GILT, 3)
        + front
        + place(solid(petal, lighter(lilac, 0.4)), 0, 17, 0.6)
    )


def spices() -> str:
    def bowl(colour: Colour) -> str:
        grains = dots([(-6, -4), (0, -10), (2, -4), (7, -5), (-3, -7)], 0.9)
        return (
            solid("M-15 1C-10-6-5-17 0-17S10-6 15 1Z", colour)
            + fill(grains, darker(colour, 0.4))
            + solid("M-17 0H17Q15 13 0 13T-17 0", PEARL)
            + line("M-12 5H12", INDIGO, 2.4)
        )

    bowls = ((LEAF, -17, -15), (EMBER, 17, -15), (GILT, -17, 20), (SCARLET, 17, 20))
    return "".join(place(bowl(colour), x, y, 0.96) for colour, x, y in bowls)


def watermelon() -> str:
    def half(radius: float) -> str:
        return f"M{-radius} 0A{radius} {radius} 0 0 0 {radius} 0Z"

    seeds = [(-18, 7), (-11, 16), (0, 20), (11, 16), (18, 7), (-6, 8), (6, 8)]
    body = (
        solid(half(37), (44, 160, 78))
        + fill(half(32), (226, 246, 196))
        + fill(half(28.6), (255, 88, 88))
        + fill("".join(oval(x, y, 1.6, 2.6) for x, y in seeds), KOHL)
    )
    return place(body, -4, -12, 1, -22)


def cypress() -> str:
    return (
        fill(circle(13, -14, 15), GILT)
        + solid("M-28 35Q0 21 28 35Z", SAND)
        + place(motifs.cypress((60, 186, 110), PEARL), -2, 33, 0.72)
        + flowers([(-21, 22), (20, 22)], 6.4, PEARL, GILT)
    )


def ice() -> str:
    return (
        solid("M-34 24C-36 14 30 12 34 22C38 30 20 28 14 32C0 38-32 34-34 24", (110, 190, 232))
        + solid("M-24-18L2-30L26-20V14L0 26L-24 15Z", ICE)
        + fill("M-23-18L2-29L25-20L0-8Z", WHITE)
        + fill("M0-8L25.4-20V13.6L0 25Z", (126, 196, 236))
        + line("M-18-3L-8-6M-18 6L-6 2M8-10V2M17-15V-8", WHITE, 2.4)
        + solid("M32-6Q38 4 32 5Q26 4 32-6", ICE)
        + spark(-27, -27, 7)
    )


def dates() -> str:
    fruit = (
        solid(oval(0, 10, 6.4, 11), (216, 118, 44)) + gleam("M-3 6V12") + brass(oval(0, 0, 3, 2))
    )
    spots = ((-14, -12, 34), (14, -12, -34), (0, -12, 0), (-11, 3, 18), (11, 3, -18), (0, 12, 0))
    frond = "".join(
        place(solid("M0 0Q12-8 26 0Q12 3 0 0", LEAF), 0, -23, 1, turn) for turn in (-32, -6)
    )
    return (
        rod(pair("M0-30Q2-18 14-12") + "M0-33V12", GILT, 2)
        + both(frond)
        + "".join(place(fruit, x, y, 1, turn) for x, y, turn in spots[::-1])
    )


def sherbet() -> str:
    return (
        rod("M4-10L13-35H21", GILT, 2.6)
        + solid(whole("M0-22L17-22L12 32Q12 35 8 35L0 35"), ICE)
        + fill(whole("M0-14L14.4-14L10.4 30L0 30"), (236, 72, 116))
        + fill(whole("M0 14L11.8 14L10.4 30L0 30"), GILT)
        + place(fill(box(-4, -4, 8, 8, 2) + box(3, 6, 8, 8, 2), WHITE, 0.75), -4, -7, 1, 14)
        + solid("M-9-21Q-28-16-29-28Q-16-33-9-21Q-17-36-5-38Q2-29-9-21", LEAF)
        + gleam("M-10 4L-8 24")
    )


def sugarloaf() -> str:
    return (
        solid(whole("M0-36C9-36 15-6 20 30Q12 35 0 35"), WHITE)
        + fill("M3-34C10-28 15-4 19 29L9 33Q10-8 3-34", (222, 222, 236))
        + solid("M-16-4L0 6L16-8L22 31Q0 40-22 31Z", (50, 110, 232))
        + line("M-18 17Q0 24 18 17", GILT, 2.6)
        + brass(star(0, 20, 7))
        + spark(-21, -20, 7)
        + spark(22, -24, 5)
    )
