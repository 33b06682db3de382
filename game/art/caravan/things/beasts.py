"""Animals."""

from game.art.caravan.things.materials import EMBER, ROSE, SAND, brass, rod, solid
from game.art.drawing.svg import box, circle, darker, dots, fill, line, oval, place, scallops, star
from game.art.drawing.symmetry import pair, whole
from game.art.people.faces import CHESTNUT, KOHL
from game.art.people.wardrobe import GILT, JADE, OLD_GOLD, PEARL, RUBY


def mouse() -> str:
    fur = (214, 206, 208)
    return (
        rod("M-18 26C-40 26-36 2-27 0C-20-2-22-14-31-13", ROSE, 2.4)
        + solid(circle(17, -23, 9.4), darker(fur, 0.15))
        + solid(
            "M-22 22C-26 4-12-6 0-8C4-20 18-18 33-4Q28 4 15 6C20 18 16 30 6 30H-12Q-21 30-22 22",
            fur,
        )
        + solid(circle(-1, -20, 12), fur)
        + fill(circle(-1, -20, 7.6) + circle(33, -4, 3) + oval(10, 30, 8, 2.6), ROSE)
        + fill(circle(19, -8, 2.4), KOHL)
        + line("M27-1L33 6M25 0L26 8", PEARL, 1)
        + line("M-12 14Q2 8 2 26M6 10L14 14", darker(fur, 0.35), 1.6)
        + place(brass(oval(0, 0, 4.4, 8)), 20, 15, 1, 24)
    )


def lion() -> str:
    """Of stone."""
    stone = (232, 208, 164)
    face = (
        solid(scallops(0, 0, 17, 22, 12), OLD_GOLD)
        + solid(dots([(-9, -10), (9, -10)], 4), stone)
        + solid(whole("M0-12C14-12 14 4 8 9Q6 15 0 15"), stone)
        + fill(dots([(-5, -2), (5, -2)], 1.8) + "M-3.6 3H3.6L0 7Z", KOHL)
        + line(pair("M0 6Q1 11 6 9"), KOHL, 1.2)
    )
    return (
        rod("M-25 2C-38-4-22-14-29-22", stone, 3)
        + solid("M-30-19Q-38-26-30-32Q-23-26-30-19", OLD_GOLD)
        + solid("M-27 27V6Q-27-5-14-5H22V22Q29 22 28 27H13L10 13H-12L-16 22Q-9 22-10 27Z", stone)
        + line(star(-15, 4, 5), OLD_GOLD, 1.2)
        + place(face, 13, -12)
        + solid(box(-33, 27, 66, 8, 1.6), darker(stone, 0.2))
    )


def fox() -> str:
    head = (
        solid(whole("M0-11L7-12L19-26Q22-12 19-4L23 3Q10 8 0 19"), EMBER)
        + fill(pair("M10-12L17.6-21L17-8Z"), KOHL)
        + fill(pair("M22 3Q8-3 2 13L0 18Q10 8 22 3"), PEARL)
        + line(pair("M5 1Q8-3 12-3"), KOHL, 2)
        + fill(circle(0, 16, 2.8), KOHL)
    )
    return (
        solid("M-20-2C-28 14-28 26-22 34H10C12 18 6 6 2-2Z", EMBER)
        + fill("M-19 4H1Q-2 18-9 24Q-17 16-19 4", PEARL)
        + solid(
            "M-12 34C-6 20 14 26 15 10C15 0 20-8 30-12C28-2 38 6 34 20C30 36 10 37-12 34", EMBER
        )
        + fill("M15.4 8C16-1 21-8 29.4-11C28-2 34 3 34.4 12L28 7L25 13L21 6Z", PEARL)
        + place(head, -9, -10)
    )


def tortoise() -> str:
    skin, shell = (190, 214, 120), (214, 146, 52)
    plates = (
        "M-15-12L-5-16L5-12V0L-5 4L-15 0ZM-15-12L-21-15M5-12L11-15M-15 0L-27 6M5 0L17 6M-5 4V12"
    )
    return (
        solid("M-28 10L-37 17L-25 16Z" + box(-25, 10, 12, 16, 5) + box(3, 10, 12, 16, 5), skin)
        + solid("M14 4Q22 4 22-6C22-17 38-16 38-6Q38 0 31 1Q30 14 16 15Z", skin)
        + fill(circle(31, -8, 1.8), KOHL)
        + solid("M-30 12C-31-32 21-32 20 12Z", shell)
        + fill("M-15-12L-5-16L5-12V0L-5 4L-15 0Z", GILT)
        + line(plates, CHESTNUT, 1.6)
        + solid(box(-33, 10, 56, 6, 3), SAND)
    )


def rakhsh() -> str:
    """Rostam's horse, dappled like rose petals on saffron."""
    coat = (255, 226, 184)
    mane = "M6-30C-8-38-18-30-26-30L-21-22L-33-17L-26-11L-37-2L-29 1L-37 14L-29 14L-33 28L-10 22Z"
    head = (
        "M-24 35C-26 10-20-16-2-25L1-38L9-26C18-22 24-8 34 4C37 10 32 17 26 16"
        "C20 14 16 8 8 7C6 16 14 24 16 35Z"
    )
    dapples = [(-12, 2), (-5, 12), (-16, 14), (-9, -9), (3, 18)]
    return (
        solid(mane, RUBY)
        + solid(head, coat)
        + fill(dots(dapples, 2.8), ROSE)
        + solid("M3-27Q16-30 20-17Q10-18 3-27", RUBY)
        + line("M8 6Q-2 2-1-8", darker(coat, 0.3), 1.2)
        + line("M-1-22Q4-4 21 7M27-3L20 12", JADE, 2.8)
        + brass(circle(22, 7, 3) + "M-24 25Q-4 33 12 25L16 35H-24Z")
        + fill(oval(13, -11, 2.6, 3) + circle(30, 7, 1.6), KOHL)
        + fill(dots([(-14, 32), (-4, 32.6), (6, 32)], 1.8), JADE)
    )
