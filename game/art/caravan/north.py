"""Tabriz, Qazvin and Kashan, on the plane of `landscape`. A landmark is within 330 of x = 0."""

from game.art.caravan.landscape import (
    FAR,
    cloud,
    dark_cypress,
    flanking,
    fruit_tree,
    ground,
    poplar,
    ridge,
    rose_bush,
    scattered,
    snowy_peak,
    water,
)
from game.art.drawing.buildings import arcade, rampart, round_tower, sash_window, windcatcher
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
    petals,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.wardrobe import GILT, INDIGO, JADE, PEARL, RUBY
from game.ui.drawing.palette import Colour

_LAMP: Colour = (255, 214, 120)
_WOOD: Colour = (104, 54, 40)


def _railing(half: float, y: float, colour: Colour) -> str:
    posts = "".join(f"M{x} {y}v-12" for x in range(-int(half), int(half) + 1, 8))
    return line(posts, colour, 1.6) + line(f"M{-half} {y - 12}H{half}", colour, 2.6)


def tabriz() -> str:
    """El Goli's pavilion on its lake, at dawn, under Sahand."""
    brick, roof = (244, 198, 132), (168, 66, 62)
    storeys = ((-78, -14), (-152, -96))
    front = "".join(arcade(3, 52, 19, top, bottom) for top, bottom in storeys)
    sides = "".join(arcade(2, 36, 12, *rows, x) for rows in storeys for x in (-124, 124))
    bars = "".join(f"M{x} {a}V{b}M{x - 19} {a + 21}h38" for a, b in storeys for x in (-52, 0, 52))
    pavilion = (
        fill(box(-166, -168, 332, 160), darker(brick, 0.22))
        + fill(box(-84, -168, 168, 160), brick)
        + edged(sides, (112, 66, 92), lighter(brick, 0.1), 3)
        + edged(front, _LAMP, lighter(brick, 0.7), 5)
        + line(bars + front, _WOOD, 1.8)
        + line(pair("M84-166L84-10M163-166L163-10"), lighter(brick, 0.45), 6)
        + fill(box(-174, -93, 348, 8), lighter(brick, 0.6))
        + _railing(168, -93, PEARL)
        + fill(whole("M0-212L62-212L188-172L188-166L0-166"), darker(roof, 0.2))
        + fill(whole("M0-212L36-212L96-172L96-166L0-166"), roof)
        + fill(box(-48, -236, 96, 25), brick)
        + fill(arcade(5, 18, 5, -231, -215), _WOOD)
        + fill(whole("M0-258L62-238L62-234L0-234"), roof)
        + line("M-186-167H186", PEARL, 3)
        + fill(box(-214, -14, 428, 14), (196, 150, 140))
        + _railing(208, -14, PEARL)
    )
    shore = [(x, 0, 1.05 + x * 7 % 5 * 0.12) for x in range(262, 1500, 58)]
    trees = scattered(poplar((238, 164, 62)), flanking(*shore[::2])) + scattered(
        poplar((204, 98, 62)), flanking(*shore[1::2])
    )
    boat = fill("M-34-8H38Q28 6 16 6H-18Q-30 4-34-8", RUBY) + line(
        "M-33-8H37M4-16L-14 12", PEARL, 2
    )
    return (
        fill(circle(-300, -170, 74), PEARL, 0.16)
        + fill(circle(-300, -170, 46), (255, 238, 196))
        + scattered(cloud((255, 204, 190)), [(-470, -270, 1.1), (170, -268, 0.8), (620, -300, 1)])
        + place(snowy_peak((146, 118, 176), (255, 232, 232)), 340, 0, 2.5)
        + ridge(3, 150, (188, 104, 124))
        + trees
        + water(trees + pavilion, (84, 104, 170), (255, 208, 196))
        + pavilion
        + place(boat, -250, 46)
    )


def qazvin() -> str:
    """The Chehel Sotoun pavilion in the morning, with Alamut on its rock."""
    brick, rock, grass = (226, 168, 112), (150, 124, 134), (92, 150, 84)
    posts = "".join(f"M{x} -96V-178" for x in range(-180, 181, 40))
    pavilion = (
        fill(box(-158, -180, 316, 90), lighter(brick, 0.55))
        + fill(box(-158, -180, 316, 14), darker(brick, 0.3))
        + "".join(sash_window(x, -162, 14, -100) for x in range(-120, 121, 40))
        + line(posts, _WOOD, 4.4)
        + _railing(184, -94, _WOOD)
        + fill(whole("M0-232L70-232L212-184L0-184"), (52, 112, 124))
        + line(pair("M0-232L0-184M24-232L70-184M47-232L140-184"), (36, 86, 102), 1.6)
        + fill(box(-212, -186, 424, 8), _WOOD)
        + fill(box(-190, -94, 380, 94), brick)
        + fill(box(-190, -88, 380, 22), JADE)
        + fill("".join(star(x, -77, 5.6) for x in range(-156, 157, 52)), GILT)
        + edged(arcade(7, 52, 19, -76, 0), (96, 52, 56), lighter(brick, 0.5), 4)
        + fill(arcade(7, 52, 9, -46, 0), _LAMP)
        + fill(box(-196, -96, 392, 7) + box(-206, -4, 412, 10), lighter(brick, 0.55))
    )
    castle = rampart(-70, 70, 44, brick) + scattered(
        round_tower(19, 74, brick), [(-66, 0, 0.9), (66, 0, 0.9), (6, 0, 1.25)]
    )
    alamut = (
        place(castle, 0, -222, 0.62)
        + fill("M-190 0L-104-110L-76-140L-58-226H56L70-170L108-124L200 0Z", rock)
        + fill("M20-226H56L70-170L108-124L200 0H30L52-96L14-150Z", darker(rock, 0.18))
    )
    trees = flanking(*((x, 8, 1.5 + x % 3 * 0.16) for x in range(280, 1500, 130)))
    return (
        scattered(cloud(PEARL), [(-130, -268, 0.9), (330, -256, 1.2), (-640, -290, 1)])
        + place(snowy_peak((132, 164, 196), PEARL), 380, 0, 2.2)
        + ridge(8, 170, (124, 154, 176))
        + place(alamut, -330, 0)
        + ground(0, grass)
        + ground(70, darker(grass, 0.14))
        + fill("M-40 0H40L1000 1200H-1000Z", (232, 204, 156))
        + scattered(fruit_tree((52, 122, 72), (240, 120, 120)), trees)
        + pavilion
        + scattered(rose_bush((36, 100, 66), GILT), flanking((130, 44, 1), (240, 110, 1.5)))
    )


def kashan() -> str:
    """A merchant's house at noon, down the water and cypresses of a Persian garden."""
    plaster, pool, leaf = (246, 224, 184), (50, 196, 196), (24, 92, 70)
    gable = whole("M0-250C36-250 48-226 66-216C84-206 104-214 112-196L112 0L0 0")
    scrolls = line(
        "M24-214C40-232 56-204 44-200C36-198 36-208 42-208M58-198Q80-186 98-194", JADE, 2.4
    )
    wing = (
        fill(box(110, -126, 150, 126), darker(plaster, 0.08))
        + fill(box(110, -132, 156, 9), PEARL)
        + fill("".join(star(x, -111, 6) for x in range(130, 250, 22)), JADE)
        + "".join(sash_window(x, -94, 15, -16) for x in (142, 185, 228))
    )
    house = (
        place(windcatcher(30, 226, darker(plaster, 0.08), 5), -196, 0)
        + place(fruit_tree(leaf, RUBY), 196, -60, 1.7)
        + both(wing)
        + edged(gable, plaster, PEARL, 5)
        + both(scrolls)
        + edged(star(0, -218, 17), INDIGO, GILT, 2)
        + fill(petals(0, -218, 0, 13, 8), PEARL)
        + fill(box(-98, -176, 196, 176), darker((196, 140, 96), 0.1))
        + "".join(sash_window(x, -140, 22, -16) for x in (-64, 0, 64))
        + fill(pair("M0-178L0-170Q26-164 32-146Q38-164 64-170Q90-164 98-146L98-178Z"), plaster)
        + line(pair("M32-146L32-12M98-146L98-12"), PEARL, 6)
        + fill(box(-270, -14, 540, 16), darker(plaster, 0.16))
    )
    jet = fill(oval(0, 0, 13, 3), PEARL, 0.6) + line(pair("M0 0Q1-34 9-14M0 0L0-26"), PEARL, 1.8)
    avenue = flanking(*((x, 4, 1.7 + x % 3 * 0.2) for x in range(560, 1500, 110)))
    return (
        scattered(cloud(PEARL), [(-250, -268, 0.8), (560, -300, 1)])
        + ridge(14, 190, (196, 170, 168))
        + fill(box(-FAR, -62, 2 * FAR, 63), (222, 180, 128))
        + fill(arcade(61, 52, 16, -50, 0), (190, 142, 104))
        + ground(0, (70, 136, 78))
        + house
        + fill("M-110 0H110L1750 1200H-1750Z", (236, 206, 158))
        + edged("M-44 6H44L760 1200H-760Z", pool, INDIGO, 4)
        + scattered(jet, [(0, 26, 0.8), (0, 64, 1.2), (0, 124, 1.7)])
        + scattered(dark_cypress(leaf), avenue + flanking((304, 14, 2.1), (420, 50, 2.9)))
        + scattered(
            rose_bush(darker(leaf, 0.05), (246, 122, 160)),
            flanking((186, 30, 1), (262, 72, 1.4), (370, 130, 1.9), (560, 90, 1.5)),
        )
        + fill(dots([(-20, 44), (30, 92), (-46, 104)], 2.6), RUBY)
    )
