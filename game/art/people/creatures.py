"""The beasts and birds whose faces the player may wear. Each is drawn for an expression."""

from game.art.drawing.svg import (
    WHITE,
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
from game.art.people.faces import BEAMING, KOHL, WINCING, Expression, Mouth
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY, beads
from game.ui.drawing.palette import Colour

_PINK: Colour = (236, 134, 134)


def _eye(x: float, y: float, radius: float, iris: Colour, opening: float, look: Expression) -> str:
    if opening == BEAMING:
        return line(f"M{x - radius} {y + 1}Q{x} {y - radius * 1.3} {x + radius} {y + 1}", KOHL, 1.7)
    if opening == WINCING:
        return line(f"M{x - radius} {y - 3}L{x + radius} {y}L{x - radius} {y + 3}", KOHL, 1.7)
    tall, (dx, dy) = radius * min(opening, 1.2), look.gaze
    return (
        edged(oval(x, y, radius, tall), iris, KOHL, 1.1)
        + fill(oval(x + dx, y + dy, radius * 0.55, tall * 0.7), KOHL)
        + fill(circle(x + dx - radius * 0.3, y + dy - radius * 0.35, radius * 0.24), WHITE)
    )


def _muzzle(look: Expression, fur: Colour, nose: Colour) -> str:
    is_open = look.mouth in (Mouth.LAUGH, Mouth.GASP)
    jaw = fill(oval(0, 14, 4.6, 5.6), (88, 20, 36)) + fill(oval(0, 17, 3, 2.2), _PINK)
    return (
        (jaw if is_open else "")
        + fill(oval(-4.6, 9.6, 5.6, 4.2) + oval(4.6, 9.6, 5.6, 4.2), fur)
        + line(pair("M0 7L0 10Q3 15.4 8.6 12"), KOHL, 1)
        + edged("M-3.2 4.4H3.2L0 8Z", nose, nose, 1.4)
    )


def cat(look: Expression) -> str:
    """White, with odd eyes, as the breed often is."""
    shade = (214, 206, 216)
    head = (
        fill(pair("M8-21Q16-33 25-33Q29-22 25-10Z"), PEARL)
        + fill(pair("M14-20Q18-27 23-28Q25-22 23-15Z"), _PINK)
        + fill(star(0, 3, 32, 18, 0.86), shade)
        + fill(oval(0, 0, 27, 23.6), PEARL)
        + line("M0-21V-14M-6-20L-4.6-14.6M6-20L4.6-14.6", shade, 1.6)
        + fill(oval(-17, 7, 4.4, 3) + oval(17, 7, 4.4, 3), _PINK, look.blush + 0.15)
        + _eye(-10.6, -3, 5.4, (96, 180, 232), look.eyes[0], look)
        + _eye(10.6, -3, 5.4, GILT, look.eyes[1], look)
        + _muzzle(look, WHITE, _PINK)
        + line(pair("M13 10L33 7M13 12.6L32 16"), darker(shade, 0.3), 0.6)
    )
    collar = line("M-19 29Q0 42 19 29", RUBY, 5) + edged(circle(0, 38, 4.2), GILT, OLD_GOLD, 0.8)
    return fill(oval(0, 52, 31, 32), shade) + place(head, 0, -1, 1, look.tilt) + collar


def lion(look: Expression) -> str:
    """With a mane in rows of curls, like those carved at Persepolis."""
    fur, mane = (242, 186, 92), (170, 78, 34)
    brows = "".join(
        f"M{side * 4} {-9 - inner}L{side * 15} {-11 - outer}"
        for side, (inner, outer) in zip((-1, 1), look.brows, strict=True)
    )
    head = (
        edged(scallops(0, 2, 35, 43, 16), darker(mane), GILT, 0.8)
        + edged(petals(0, 2, 14, 38, 16, 0.5), mane, OLD_GOLD, 0.7)
        + edged(dots([(-18, -19), (18, -19)], 6.4), fur, darker(mane), 0.8)
        + fill(dots([(-18, -19), (18, -19)], 3.2), mane)
        + fill(whole("M0-23C14-23 22-14 22-2C22 10 14 18 9 25Q5 29 0 29"), fur)
        + fill(whole("M0-12L3-10L6 9L0 9"), darker(fur, 0.12))
        + fill(whole("M0-15Q8-19 9-26L0-28"), mane)
        + fill(oval(0, 23.6, 6.4, 5), PEARL)
        + _eye(-10, -3, 3.9, lighter(GILT, 0.6), look.eyes[0], look)
        + _eye(10, -3, 3.9, lighter(GILT, 0.6), look.eyes[1], look)
        + line(brows, darker(mane), 1.8)
        + place(_muzzle(look, PEARL, KOHL), 0, 1, 1.3)
    )
    return fill(oval(0, 56, 30, 30), mane) + place(head, 0, -2, 1, look.tilt)


def hoopoe(look: Expression) -> str:
    buff = (238, 160, 88)
    feather = (
        edged("M0 0C-7-14-6-28 0-34C6-28 7-14 0 0", buff, darker(buff, 0.3), 0.6)
        + fill("M-4.6-22L-3.6-27H3.6L4.6-22Z", PEARL)
        + fill("M-3.8-26.6Q-2.6-32 0-34Q2.6-32 3.8-26.6Z", KOHL)
    )
    spread = 26 if look.mouth is Mouth.LAUGH else 21
    gape = 6 if look.mouth in (Mouth.LAUGH, Mouth.GASP) else 0
    head = (
        "".join(place(feather, -2, -7, 1, (n - 3.4) * spread) for n in range(6))
        + fill(f"M10 1Q26 {2 + gape} 38 {12 + gape}Q24 {6 + gape} 9 6Z", KOHL)
        + fill("M10-3Q30-2 42 11Q26 3 10 3Z", (70, 56, 70))
        + fill(circle(-1, 0, 14.6), buff)
        + fill(oval(-1, 7, 4.4, 3), RUBY, look.blush)
        + _eye(3, -2, 4, PEARL, look.eyes[0], look)
    )
    return (
        fill("M-14 0C-14 14-34 22-36 50H14C22 34 14 20 11 6Z", buff)
        + fill("M11 8C14 20 22 34 14 50H4C14 34 6 20 4 12Z", lighter(buff, 0.4))
        + fill("M-20 18C-4 18 2 34-4 52H-42C-38 34-30 22-20 18", KOHL)
        + line("M-29 27Q-14 22-5 29M-34 36Q-16 30-3 38M-36 45Q-18 39-4 46", PEARL, 3.4)
        + place(head, 0, 0, 1, look.tilt)
    )


def simurgh(look: Expression) -> str:
    def plume(ink: Colour, turn: float, scale: float) -> str:
        shaft = "M0 0C-8-10-20-4-30-14C-38-22-32-32-24-30C-30-22-22-18-14-18C-4-18 2-8 0 0"
        spot = edged(circle(-27, -28, 4), INDIGO, GILT, 1.6)
        return place(edged(shaft, ink, GILT, 0.7) + spot, 0, -8, scale, turn)

    gape = 5 if look.mouth in (Mouth.LAUGH, Mouth.GASP) else 0
    head = (
        plume(RUBY, -52, 0.95)
        + plume(JADE, -14, 0.95)
        + plume(RUBY, 26, 0.82)
        + fill(f"M14-2L28 {gape}Q22 {5 + gape} 12 4Z", OLD_GOLD)
        + fill("M2-21C12-21 18-15 19-8L16 4L-8 8C-16-4-12-21 2-21", JADE)
        + edged("M16-13C28-14 36-6 32 5Q28-2 15-1Q19-7 16-13", GILT, OLD_GOLD, 0.7)
        + fill("M14-9C8-18-2-14-9-6C-2-6 6 2 14-9", PEARL)
        + _eye(6, -9, 3.6, GILT, look.eyes[0], look)
        + fill("M13 3C20 8 18 18 12 18C13 12 8 10 13 3", RUBY)
    )
    scales = [*beads((-12, 22), (0, 28), (11, 22), 5), *beads((-16, 30), (0, 37), (15, 30), 6)]
    return (
        edged(petals(0, 48, 8, 46, 14), RUBY, GILT, 0.8)
        + fill(dots(ring(0, 48, 35, 14), 2.2), GILT)
        + fill("M-11-4C-4 14-22 24-24 52H24C24 30 10 20 14 0Z", JADE)
        + edged(dots(scales[::-1], 3.6), lighter(JADE, 0.35), darker(JADE), 0.7)
        + line("M-19 40Q0 48 20 40", GILT, 3)
        + place(head, 0, 0, 1, look.tilt)
    )
