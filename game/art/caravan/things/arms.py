"""Weapons and snares."""

from game.art.caravan.things.materials import (
    FIRUZEH,
    SAND,
    SCARLET,
    WOOD,
    brass,
    gleam,
    rod,
    solid,
    steel,
)
from game.art.caravan.tokens import coin_shape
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
    ring,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import CHESTNUT, KOHL
from game.art.people.wardrobe import GILT, IRON, JADE, OLD_GOLD, PEARL, RUBY, STEEL, beads


def dagger() -> str:
    body = (
        edged("M-7 6C-9-14-4-30 12-43C8-26 9-12 7 6Z", PEARL, IRON, 1)
        + fill("M0 6Q-2-24 12-43C8-26 9-12 7 6Z", STEEL)
        + edged(whole("M0 8L6 8Q2 20 7 31L0 34"), JADE, darker(JADE), 1)
        + brass(box(-14, 4, 28, 6, 3) + oval(0, 33, 9, 4.4))
        + fill(circle(0, 7, 2) + circle(0, 33, 2), RUBY)
    )
    return place(body, -2, 2, 1, 28)


def sword() -> str:
    body = (
        edged("M-4 22C-8-4-2-30 16-50C10-26 4-4 5 22Z", PEARL, IRON, 1)
        + fill("M0 22C-3-6 3-30 16-50C10-26 4-4 5 22Z", STEEL)
        + line("M0 24V38Q0 43 6 43", KOHL, 6)
        + brass(box(-13, 20, 27, 5, 2.5) + circle(7, 43, 4) + star(0.5, 22.5, 6, 4, 0.5))
    )
    return place(body, -3, -2, 0.98, 32) + fill(star(-16, -20, 9, 4, 0.25), PEARL)


def sling() -> str:
    fork = "M0 34V8C-14 2-18-10-18-26M0 8C14 2 18-10 18-26"
    body = (
        line(fork, darker(WOOD, 0.5), 9.4)
        + line(fork, lighter(WOOD, 0.2), 7)
        + line("M-4 18H4M-4 23H4M-4 28H4", JADE, 3)
        + line("M-22-22H-14L0-11L14-22H22", PEARL, 2.6)
        + edged(circle(0, -14, 6.4), STEEL, IRON, 1.2)
    )
    return place(body, 0, 0, 1, 16)


def rope() -> str:
    def strand(path: str) -> str:
        return line(path, CHESTNUT, 8) + line(path, SAND, 5.6)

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
        + line(twists, WOOD, 1.2)
        + "".join(edged(box(x, 7, 5.4, 18, 2.7), GILT, CHESTNUT, 1.1) for x in (-8.1, -2.7, 2.7))
    )


def trap() -> str:
    return (
        both(place(_jaw(), 3, 20, 1, 24))
        + rod("M-30 26H30", IRON, 5)
        + rod("M0 24V14", IRON, 3)
        + solid(oval(0, 13, 9, 3.4), GILT)
        + place(coin_shape(), 0, 3, 0.17)
        + brass(circle(0, 25, 5.6))
    )


def _jaw() -> str:
    teeth = "M9-9L-1-14L13-18L1-24L13-29L0-33L9-39L-3-41L2-49Q24-28 9-9"
    return steel(teeth) + rod("M0 0C20-12 20-36 1-51", STEEL, 4.6)


def bow() -> str:
    """Arash's, whose arrow flew from dawn to noon."""
    limb = "M0-14C8-14 8-21 18-18C28-15 28-4 39-7"
    body = (
        line("M-35-6L0 22L35-6", PEARL, 1.4)
        + rod(pair(limb), GILT, 4.6)
        + line(pair("M12-19L13-18M24-14L25-13"), JADE, 4.6)
        + rod("M0 30V-32", SAND, 2.4)
        + steel("M0-46L7-29L0-32L-7-29Z")
        + solid(whole("M0 19L6 25L6 37L0 31"), FIRUZEH)
    )
    return place(body, 0, 0, 1, 45)


def net() -> str:
    bag = "M-31-22Q0-8 31-22C32 10 18 34 0 34S-32 10-31-22"
    mesh = pair(
        "M-31-22Q-14 14 14 29M-16-17Q0 8 24 16M0-15Q12 0 29 1M16-17L31-11M-29 1Q-18 24 0 34"
    )
    fish = (
        solid("M10 0L23-9Q19 0 23 9Z", GILT)
        + solid("M-20 0Q-4-19 14 0Q-4 19-20 0", FIRUZEH)
        + fill(circle(-12, -2, 1.8), KOHL)
    )
    return (
        fill(bag, KOHL, 0.35)
        + place(fish, 0, 9, 1, -14)
        + line(mesh + bag, SAND, 1.6)
        + rod("M-34-25Q0-6 34-25", SAND, 2.6)
        + solid(dots(beads((-28, -22), (0, -9), (28, -22), 4), 5.4), PEARL)
    )


def shackles() -> str:
    cuff = (
        rod(circle(0, 0, 12.4), STEEL, 6)
        + gleam("M-12-2Q-11-8-6-11")
        + brass(box(-6, -20, 12, 11, 2))
        + fill(circle(0, -15, 1.8), KOHL)
    )
    links = ((-22, -9, 10), (-16, -20, 45), (-5, -26, 80), (7, -25, 110), (16, -17, 150))
    chain = "".join(place(rod(oval(0, 0, 3.8, 7), STEEL, 2.4), x, y, 1, t) for x, y, t in links)
    return chain + place(cuff, -19, 18, 1, -8) + place(cuff, 20, 9, 1, -6)


def cage() -> str:
    dome = whole("M0-27C16-27 24-14 24 0L24 27L0 27")
    bars = pair("M0-27C10-25 15-14 15 0L15 27M0-27C4-22 5-12 5 0L5 27")
    return (
        rod(circle(0, -33, 4), GILT, 2)
        + fill(dome, KOHL, 0.55)
        + fill("M-13 22L-7 11C-4 6 0 6 1 2C4-4 13-2 12 4L16 6L12 8C12 18 2 21-4 19Z", FIRUZEH)
        + line(bars + "M-24-2H24", GILT, 1.8)
        + rod(dome, GILT, 2.4)
        + brass(box(-28, 24, 56, 9, 3) + oval(0, -27, 7, 3))
        + fill(dots([(x, 28.5) for x in range(-20, 21, 10)], 1.8), RUBY)
    )


def lasso() -> str:
    loop = place(rod(oval(0, 0, 30, 13), SAND, 4.4), 2, -17, 1, -14)
    twists = "".join(f"M{x - 1:.1f} {y * 0.433 - 1.6:.1f}l2 3.2" for x, y in ring(0, 0, 30, 22))
    return (
        rod("M-10-2C-34 14-10 20 6 15C28 9 28 32 4 31C-8 30-16 28-26 33", SAND, 4.4)
        + loop
        + place(line(twists, WOOD, 1), 2, -17, 1, -14)
        + solid(oval(-10, -2, 6.4, 5.4), SCARLET)
        + solid("M-24 29L-35 29L-32 38L-23 35Z", SCARLET)
        + line("M18 2Q30-2 36-10M-30-24Q-22-33-10-35", PEARL, 1.6, 0.7)
    )


def axe() -> str:
    """A tabarzin."""
    body = (
        rod("M0-34V40", WOOD, 5)
        + steel("M-2-25Q-14-25-18-38C-36-28-36-4-20 5Q-15-12-2-12Z")
        + fill("M-18-38C-36-28-36-4-20 5L-18-1C-29-10-28-24-16-33Z", PEARL)
        + steel("M2-24L16-27V-10L2-13Z")
        + brass(box(-4.6, -28, 9.2, 19, 2) + "M0-45L4-33H-4Z" + circle(0, 40, 4.4))
        + brass(star(-18, -18, 5))
        + line("M0 18V32", SCARLET, 6)
    )
    return place(body, 6, 2, 0.96, 28)


def mace() -> str:
    """Fereydun's, with the head of an ox."""
    head = (
        solid(pair("M8-11C20-10 28-16 23-29C21-21 16-19 7-19Z"), PEARL)
        + brass(pair("M12-9Q22-10 25-3Q17 1 11-3Z"))
        + brass(whole("M0-20C10-20 15-15 14-6C13 1 9 5 9 11C9 17 4 18 0 18"))
        + fill(oval(0, 12, 8, 5), OLD_GOLD)
        + fill(pair("M3-3L11-7L9-1Z") + dots([(-3.4, 12), (3.4, 12)], 1.6), KOHL)
        + fill(star(0, -12, 4.6, 4, 0.6), RUBY)
    )
    shaft = rod("M0 0V40", STEEL, 6) + line("M-3 24H3M-3 30H3", RUBY, 3.4) + brass(circle(0, 41, 5))
    return place(shaft + place(head, 0, -10, 1.08), 0, 1, 0.9, 24)
