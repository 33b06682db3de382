"""The things that charms are, each within about 36 of the origin."""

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
from game.art.teahouse import props
from game.ui.drawing.palette import Colour

_WOOD: Colour = (176, 108, 56)
_TURQUOISE: Colour = (70, 214, 206)
_SAND: Colour = (240, 214, 160)


def _gilt(path: str) -> str:
    return edged(path, GILT, darker(OLD_GOLD, 0.3), 1.2)


def _gleam(path: str) -> str:
    return line(path, WHITE, 2, 0.7)


def turquoise_ring() -> str:
    return (
        line(circle(0, 12, 19), darker(OLD_GOLD, 0.3), 9)
        + line(circle(0, 12, 19), GILT, 6.4)
        + _gleam("M-19 16Q-17 26-8 30")
        + _gilt(scallops(0, -15, 17, 21, 12))
        + edged(circle(0, -15, 13.4), _TURQUOISE, darker(JADE), 1)
        + line("M3-22L6-16L11-14M6-16L2-9", darker(JADE), 0.7)
        + _gleam("M-8-17Q-7-22-2-24")
    )


def scales() -> str:
    pan = line("M0 0L-11 24M0 0L11 24", PEARL, 1) + _gilt("M-13 24H13Q10 33 0 33T-13 24")
    return (
        place(pan, -23, -15)
        + place(pan, 23, -23)
        + _gilt(whole("M0-26L2.4-26L2.4 24Q6 30 15 31L15 35L0 35"))
        + place(_gilt(box(-26, -2, 52, 4, 2)), 0, -19, 1, -10)
        + _gilt(star(0, -30, 6, 4, 0.6))
        + edged(circle(0, -19, 4.4), RUBY, GILT, 1.4)
    )


def bell() -> str:
    body = (
        line("M-12-36Q0-16 12-36", RUBY, 5)
        + _gilt(circle(0, 28, 6))
        + _gilt(whole("M0-24C12-24 15-14 16-2C17 10 19 16 24 21L24 25L0 25"))
        + fill("M8-22C18-14 13 10 24 21V25H12Q13-4 8-22", OLD_GOLD, 0.7)
        + line("M-17 10H17", JADE, 5)
        + fill(dots([(x, 10) for x in range(-12, 13, 6)], 1.4), PEARL)
        + _gleam("M-10-2Q-10-14-5-18")
    )
    return place(body, 0, 0, 1, 12) + line("M-27-12Q-33-2-31 8M28-8Q33 0 32 10", PEARL, 2, 0.8)


def dice() -> str:
    def die(spots: list[tuple[float, float]], ink: Colour) -> str:
        side = fill(box(-16, -14, 35, 35, 7), darker(_SAND, 0.25))
        return side + fill(box(-17, -17, 34, 34, 7), PEARL) + fill(dots(spots, 3.2), ink)

    five = [(0.0, 0.0), *ring(0, 0, 12.4, 4, 0.5)]
    six = [(x, y) for x in (-8.0, 8.0) for y in (-9.4, 0, 9.4)]
    return place(die(five, RUBY), -14, -14, 1, -16) + place(die(six, KOHL), 14, 13, 1, 14)


def mirror() -> str:
    body = (
        _gilt(whole("M0 8L3 8L4.4 34L0 40"))
        + _gilt(scallops(0, -12, 21, 26, 12))
        + edged(circle(0, -12, 17), (176, 226, 238), OLD_GOLD, 1.4)
        + line("M-10-9L2-23M-5-3L9-19", WHITE, 2.6)
        + edged(circle(0, 17, 4), RUBY, GILT, 1.4)
    )
    return place(body, 0, 0, 1, 24)


def lantern() -> str:
    return fill(circle(0, 4, 31), (255, 214, 110), 0.25) + place(props.lantern(), 0, -39, 0.63)


def abacus() -> str:
    rows = ((-17, 3, RUBY), (-5.6, 1, GILT), (5.6, 4, _TURQUOISE), (17, 2, PEARL))
    strung = "".join(
        line(f"M-29 {y}H29", STEEL, 1.2)
        + fill("".join(oval(n * 7.6 - 23 + (n >= left) * 15, y, 3.6, 4.6) for n in range(5)), ink)
        for y, left, ink in rows
    )
    frame = box(-31, -27, 62, 54, 3)
    corners = dots([(x, y) for x in (-31, 31) for y in (-27, 27)], 3.6)
    return fill(frame, KOHL, 0.6) + strung + line(frame, _WOOD, 5.6) + _gilt(corners)


def cup() -> str:
    """Jamshid's, in which the whole world could be seen."""
    sparks = star(0, -28, 10, 4, 0.3) + star(-17, -23, 5, 4, 0.3) + star(18, -25, 6, 4, 0.3)
    return (
        _gilt(whole("M0-11L30-11C30 6 16 14 4 16L4 25Q8 30 17 31L17 35L0 35"))
        + fill("M30-11C30 6 16 14 4 16Q20 6 21-9Z", OLD_GOLD, 0.7)
        + edged(oval(0, -11, 30, 6.4), _TURQUOISE, GILT, 2.4)
        + edged(dots(beads((-19, 1), (0, 10), (19, 1), 5), 2.8), RUBY, PEARL, 0.7)
        + _gilt(oval(0, 21, 7, 2.6))
        + fill(sparks, PEARL)
    )


def amulet() -> str:
    return (
        line("M-15-37L0-20L15-37", RUBY, 2.6)
        + _gilt(circle(0, -21, 4.4))
        + edged(circle(0, 7, 27), (24, 66, 204), GILT, 2.6)
        + fill(circle(0, 7, 18), WHITE)
        + fill(circle(0, 7, 12), (96, 196, 240))
        + fill(circle(0, 7, 6), KOHL)
        + _gleam("M-22 2Q-19-10-9-14")
    )


def hourglass() -> str:
    return (
        edged(whole("M0-29L17-29C18-12 4-6 3 0C4 6 18 12 17 29L0 29"), (110, 150, 210), PEARL, 1.2)
        + fill(whole("M0-15L12-15Q8-8 0-1") + whole("M0 13Q10 19 15 28L0 28"), _SAND)
        + line("M0-2V16", _SAND, 1.4)
        + line(pair("M22-29L22 29"), _WOOD, 3.4)
        + _gilt(box(-27, -35, 54, 7, 3) + box(-27, 28, 54, 7, 3))
        + _gleam("M-12-24Q-12-20-10-17")
    )


def samovar() -> str:
    return place(props.samovar(), 1, 38, 0.35)


def dagger() -> str:
    body = (
        edged("M-7 6C-9-14-4-30 12-43C8-26 9-12 7 6Z", PEARL, IRON, 1)
        + fill("M0 6Q-2-24 12-43C8-26 9-12 7 6Z", STEEL)
        + edged(whole("M0 8L6 8Q2 20 7 31L0 34"), RUBY, darker(RUBY), 1)
        + _gilt(box(-14, 4, 28, 6, 3) + oval(0, 33, 9, 4.4))
        + fill(circle(0, 7, 2) + circle(0, 33, 2), JADE)
    )
    return place(body, -2, 2, 1, 28)


def carpet() -> str:
    rug = "M-30-14C-10-28 6-4 32-20L28 14C4 30-12 6-34 20Z"
    ends = [(-30 - n * 0.8, -14 + n * 6.8, -5) for n in range(6)]
    ends += [(32 - n * 0.8, -20 + n * 6.8, 5) for n in range(6)]
    return (
        line("M-20 28Q-8 24 2 30M8 34Q16 35 24 30", PEARL, 1.6, 0.6)
        + line("".join(f"M{x:.1f} {y:.1f}l{reach} {-reach / 2}" for x, y, reach in ends), PEARL, 2)
        + edged(rug, GILT, OLD_GOLD, 1)
        + place(edged(rug, RUBY, INDIGO, 3), 0, 0, 0.8)
        + edged(star(-1, 0, 9.4), JADE, PEARL, 1.2)
        + fill(star(-17, -2, 4, 4, 0.6) + star(16, 2, 4, 4, 0.6) + circle(-1, 0, 3), GILT)
    )


def sword() -> str:
    body = (
        edged("M-4 22C-8-4-2-30 16-50C10-26 4-4 5 22Z", PEARL, IRON, 1)
        + fill("M0 22C-3-6 3-30 16-50C10-26 4-4 5 22Z", STEEL)
        + line("M0 24V38Q0 43 6 43", KOHL, 6)
        + _gilt(box(-13, 20, 27, 5, 2.5) + circle(7, 43, 4) + star(0.5, 22.5, 6, 4, 0.5))
    )
    return place(body, -3, -2, 0.98, 32) + fill(star(-16, -20, 9, 4, 0.25), PEARL)


def espand() -> str:
    """Wild rue, burnt against the evil eye."""
    smoke = "M-9-4C-20-14-2-20-12-31M2-5C-8-17 14-22 3-36M12-4C6-12 22-16 16-26"
    return (
        line(smoke, PEARL, 3.6, 0.8)
        + edged(dots(beads((-17, 5), (0, -3), (17, 5), 5), 5.4), (250, 130, 40), KOHL, 1)
        + line(pair("M24 11C36 8 34 22 20 20"), GILT, 2.4)
        + _gilt(whole("M0 5L27 5C25 18 14 23 5 24L5 28L15 32L15 36L0 36"))
        + fill("".join(star(x, 13, 3.6, 4, 0.6) for x in (-14, -5, 5, 14)), darker(RUBY))
    )


def sparrow() -> str:
    return (
        line("M-2 18V30M7 18V30", GILT, 1.8)
        + line("M-28 32Q0 27 30 31", _WOOD, 3.4)
        + fill("M18 30Q24 18 34 20Q30 30 18 30", JADE)
        + fill("M-14 4L-37 4L-34 13L-10 14Z", CHESTNUT)
        + fill("M24-17L35-12L24-8Z", GILT)
        + fill("M12-27C24-27 27-16 25-6C25 12 14 21 0 21C-10 21-18 14-21 6L0-14Q2-27 12-27", _SAND)
        + fill("M12-27.4C20-27.4 24-22 25-17Q12-22 6-9L-1-13Q2-27 12-27.4", _WOOD)
        + edged("M2-12C14-6 10 12-24 9Q-12-8 2-12", _WOOD, CHESTNUT, 1)
        + line("M-14 5Q-4 4 2 0M-8 0Q-2-1 1-5", PEARL, 1.4)
        + fill(circle(17, -15, 2.4) + "M24-8Q17-4 22 4Q26-2 24-8", KOHL)
    )


def rope() -> str:
    def strand(path: str) -> str:
        return line(path, CHESTNUT, 8) + line(path, _SAND, 5.6)

    twists = "".join(
        "M{:.1f} {:.1f}L{:.1f} {:.1f}".format(*inner, *outer)
        for radius in (18, 25)
        for inner, outer in zip(
            ring(0, -6, radius - 2.4, 18), ring(0, -6, radius + 2.4, 18, 0.4), strict=True
        )
    )
    return (
        strand("M-2 16Q-6 30-20 33M3 16Q8 30 22 31")
        + strand(circle(0, -6, 25))
        + strand(circle(0, -6, 18))
        + line(twists, _WOOD, 1.2)
        + "".join(edged(box(x, 7, 5.4, 18, 2.7), GILT, CHESTNUT, 1.1) for x in (-8.1, -2.7, 2.7))
    )


def sling() -> str:
    fork = "M0 34V8C-14 2-18-10-18-26M0 8C14 2 18-10 18-26"
    body = (
        line(fork, darker(_WOOD, 0.5), 9.4)
        + line(fork, lighter(_WOOD, 0.2), 7)
        + line("M-4 18H4M-4 23H4M-4 28H4", JADE, 3)
        + line("M-22-22H-14L0-11L14-22H22", PEARL, 2.6)
        + edged(circle(0, -14, 6.4), STEEL, IRON, 1.2)
    )
    return place(body, 0, 0, 1, 16)


def pomegranate() -> str:
    seeds = [(0.0, 0.0), *ring(0, 0, 5.6, 6), *ring(0, 0, 11, 11)]
    half = edged(circle(0, 0, 16), PEARL, darker(RUBY), 3) + fill(dots(seeds, 2.4), RUBY)
    leaf = fill("M4-22Q14-38 30-32Q22-18 4-22", JADE)
    halo = fill(star(0, 0, 39), lighter(GILT, 0.45))
    return halo + leaf + place(props.pomegranate(), -4, 26, 1.14) + place(half, 17, 18)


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
