"""Things from about the house."""

from game.art.caravan.things.materials import (
    EMBER,
    FIRUZEH,
    ICE,
    SAND,
    SCARLET,
    WOOD,
    brass,
    gleam,
    rod,
    solid,
)
from game.art.caravan.tokens import flame_shape
from game.art.drawing.svg import (
    WHITE,
    both,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    line,
    oval,
    place,
    ring,
    scallops,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import KOHL
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY
from game.art.teahouse import props
from game.ui.drawing.palette import Colour


def lantern() -> str:
    return fill(circle(0, 4, 31), (255, 214, 110), 0.25) + place(props.lantern(), 0, -39, 0.63)


def samovar() -> str:
    return place(props.samovar(), 1, 38, 0.33)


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


def hourglass() -> str:
    return (
        edged(whole("M0-29L17-29C18-12 4-6 3 0C4 6 18 12 17 29L0 29"), (110, 150, 210), PEARL, 1.2)
        + fill(whole("M0-15L12-15Q8-8 0-1") + whole("M0 13Q10 19 15 28L0 28"), SAND)
        + line("M0-2V16", SAND, 1.4)
        + line(pair("M22-29L22 29"), WOOD, 3.4)
        + brass(box(-27, -35, 54, 7, 3) + box(-27, 28, 54, 7, 3))
        + gleam("M-12-24Q-12-20-10-17")
    )


def bell() -> str:
    body = (
        line("M-12-36Q0-16 12-36", RUBY, 5)
        + brass(circle(0, 28, 6))
        + brass(whole("M0-24C12-24 15-14 16-2C17 10 19 16 24 21L24 25L0 25"))
        + fill("M8-22C18-14 13 10 24 21V25H12Q13-4 8-22", OLD_GOLD, 0.7)
        + line("M-17 10H17", JADE, 5)
        + fill(dots([(x, 10) for x in range(-12, 13, 6)], 1.4), PEARL)
        + gleam("M-10-2Q-10-14-5-18")
    )
    return place(body, 0, 0, 1, 12) + line("M-27-12Q-33-2-31 8M28-8Q33 0 32 10", PEARL, 2, 0.8)


def dice() -> str:
    def die(spots: list[tuple[float, float]], ink: Colour) -> str:
        side = fill(box(-16, -14, 35, 35, 7), darker(SAND, 0.25))
        return side + fill(box(-17, -17, 34, 34, 7), PEARL) + fill(dots(spots, 3.2), ink)

    five = [(0.0, 0.0), *ring(0, 0, 12.4, 4, 0.5)]
    six = [(x, y) for x in (-8.0, 8.0) for y in (-9.4, 0, 9.4)]
    return place(die(five, RUBY), -14, -14, 1, -16) + place(die(six, KOHL), 14, 13, 1, 14)


def mirror() -> str:
    body = (
        brass(whole("M0 8L3 8L4.4 34L0 40"))
        + brass(scallops(0, -12, 21, 26, 12))
        + edged(circle(0, -12, 17), (176, 226, 238), OLD_GOLD, 1.4)
        + line("M-10-9L2-23M-5-3L9-19", WHITE, 2.6)
        + edged(circle(0, 17, 4), RUBY, GILT, 1.4)
    )
    return place(body, 0, 0, 1, 24)


def ney() -> str:
    body = (
        solid(box(-5, -43, 10, 86, 2), SAND)
        + line("M-4-26H4M-4 30H4M-4-14H4", WOOD, 2.4)
        + brass(box(-6, -44, 12, 9, 2) + box(-6, 38, 12, 6, 2))
        + fill(dots([(0, y) for y in (-5, 4, 13, 22)], 2.4), KOHL)
    )
    note = line("M3 0V-14L10-11", PEARL, 2) + fill(oval(0, 0, 4, 3.2), PEARL)
    return (
        place(body, 0, 0, 1, 42)
        + place(note, -22, -10)
        + place(note, -7, -21, 0.8)
        + place(note, 20, 27)
    )


def saddlebag() -> str:
    pouch = (
        line("M-10 14V22M0 14V23M10 14V22", GILT, 3)
        + solid(box(-15, -16, 30, 32, 4), SCARLET)
        + edged(star(0, 3, 11, 4, 0.7), INDIGO, PEARL, 1.4)
        + fill(star(0, 3, 4.4, 4, 0.7), GILT)
        + solid("M-15-16H15V-10L10-6L5-10L0-6L-5-10L-10-6L-15-10Z", GILT)
    )
    band = whole("M0-31C18-31 28-20 30-4L8-4Q7-16 0-16")
    return (
        solid(band, JADE)
        + line(pair("M0-24Q16-24 19-6"), PEARL, 2)
        + both(place(pouch, 19, 10, 1, -6))
    )


def jug() -> str:
    clay = (226, 136, 82)
    return (
        rod("M6-24C30-30 32-6 19 2", clay, 4.4)
        + solid(whole("M0-35L11-35L7-28L7-16C32-6 28 22 12 32L13 35L0 35"), clay)
        + fill("M8-15C31-5 27 22 11 32H4C20 18 20-2 8-15", darker(clay, 0.16))
        + line("M-22 4H22M-7-23H7", FIRUZEH, 3.4)
        + line("M-20 14l5 5l5-5l5 5l5-5l5 5l5-5l5 5l5-5", PEARL, 1.8)
        + solid("M-21-31Q-13-19-21-18Q-29-19-21-31", ICE)
    )


def slippers() -> str:
    """Giveh."""
    shoe = (
        solid("M-26 7H16Q27 6 31-6Q33 13 16 14H-24Z", (60, 120, 220))
        + solid("M-26 8V-10Q-14-2-3-13C6-4 20-1 31-6Q27 7 16 8Z", PEARL)
        + line("M-25-9Q-14-1-3-12", SCARLET, 2.6)
        + line("M0-3L-3 3M7-1L4 4M14 1L12 4", darker(SAND, 0.2), 1.4)
        + solid(circle(31, -8, 3.2), SCARLET)
    )
    return place(shoe, 2, -15, 1, -8) + place(shoe, -3, 17, 1.06, -4)


def candle() -> str:
    wing = solid("M0 0C4-16 18-13 13-1C16 8 4 12 0 2Z", SAND) + fill(circle(8, -5, 2.2), EMBER)
    moth = both(wing) + rod("M0-4V6", WOOD, 2) + line(pair("M0-5L3-11"), SAND, 1)
    return (
        fill(circle(-11, -22, 16), GILT, 0.25)
        + solid(box(-18, -9, 14, 36, 2), PEARL)
        + line("M-15-7V3M-8-7V-2", SAND, 3)
        + place(flame_shape(1), -11, -23, 0.28)
        + rod(circle(13, 25, 5), GILT, 2.4)
        + brass("M-32 26H10Q6 35-11 35T-32 26")
        + place(moth, 19, -12, 1.1, -32)
    )


def chessboard() -> str:
    squares = "".join(
        box(x * 11 - 22, y * 11 - 22, 11, 11) for x in range(4) for y in range(4) if (x + y) % 2
    )
    board = (
        solid(box(-26, -26, 52, 52, 3), WOOD)
        + fill(box(-22, -22, 44, 44), PEARL)
        + fill(squares, KOHL)
    )
    heap = [(x + row * 4, 31 - row * 6) for row in range(4) for x in range(7, 34 - row * 8, 8)]
    grains = "".join(place(brass(oval(0, 0, 3, 5)), x, y, 1, x * 47 % 90 - 45) for x, y in heap)
    return place(board, -5, -6, 1, -10) + grains
