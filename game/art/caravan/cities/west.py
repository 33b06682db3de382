"""Tabriz, Qazvin and Hamadan."""

from random import Random

from game.art.caravan.cities.landscape import (
    LAMP,
    birds,
    cloud,
    disc,
    dunes,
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
from game.art.drawing.buildings import arcade, rampart, round_tower, sash_window
from game.art.drawing.svg import (
    WHITE,
    arch,
    both,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    place,
    polygon,
    ring,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.wardrobe import GILT, JADE, PEARL
from game.ui.drawing.palette import Colour

_WOOD: Colour = (104, 54, 40)


def _railing(half: float, y: float, colour: Colour) -> str:
    posts = "".join(f"M{x} {y}v-12" for x in range(-int(half), int(half) + 1, 8))
    return line(posts, colour, 1.6) + line(f"M{-half} {y - 12}H{half}", colour, 2.6)


def tabriz() -> str:
    """The clock tower of the town hall, in an autumn dawn under Sahand."""
    stone, roof = (246, 204, 146), (168, 66, 62)
    storeys = ((-58, -16), (-116, -78))
    windows = "".join(arcade(4, 40, 11, *rows, 152) for rows in storeys)
    wing = (
        fill(box(60, -130, 184, 130), darker(stone, 0.16))
        + fill("M60-156H222L254-130H60Z", roof)
        + fill(box(60, -134, 192, 7) + box(60, -72, 188, 6), lighter(stone, 0.6))
        + edged(windows, LAMP, _WOOD, 2.4)
        + line("".join(f"M{x} {a}V{b}" for a, b in storeys for x in range(92, 213, 40)), _WOOD, 1.6)
        + fill(box(236, -128, 10, 128), lighter(stone, 0.3))
    )
    clock = (
        edged(circle(0, 0, 22), PEARL, _WOOD, 3.4)
        + fill(dots(ring(0, 0, 16.6, 12), 1.3), _WOOD)
        + line("M0-14V0L-8 8", _WOOD, 2.6)
    )
    tower = (
        fill(box(-33, -246, 66, 100), stone)
        + fill(box(23, -246, 10, 100), darker(stone, 0.16))
        + place(clock, 0, -210)
        + fill(box(-22, -272, 44, 26), darker(stone, 0.1))
        + fill(arcade(3, 13, 4, -268, -250), _WOOD)
        + fill(whole("M0-294C12-294 22-286 25-274L29-270L0-270"), roof)
        + line("M0-294V-306", GILT, 2.6)
        + fill(box(-41, -250, 82, 8) + box(-38, -180, 76, 6), lighter(stone, 0.65))
        + fill(box(-68, -156, 136, 156), stone)
        + fill(box(-74, -160, 148, 8), lighter(stone, 0.65))
        + edged(arcade(3, 40, 13, -136, -78) + arch(0, -60, 20, -6), LAMP, _WOOD, 2.6)
        + line("M-40-136V-78M0-136V-78M40-136V-78M0-60V-6M-53-116H53", _WOOD, 1.6)
        + line(pair("M32-70L32-8M60-70L60-8"), PEARL, 7)
        + fill(box(-74, -76, 148, 8), lighter(stone, 0.65))
        + _railing(72, -76, PEARL)
    )
    hall = both(wing) + tower + fill(box(-266, -9, 532, 10), (196, 150, 140))
    shore = [(x, 0, 1.25 + x * 7 % 5 * 0.12) for x in range(284, 1500, 52)]
    trees = scattered(poplar((238, 164, 62)), flanking(*shore[::2])) + scattered(
        poplar((204, 98, 62)), flanking(*shore[1::2])
    )
    return (
        disc(-210, -206, 44, (255, 238, 196))
        + scattered(cloud((255, 204, 190)), [(-470, -270, 1.1), (150, -268, 0.8), (620, -300, 1)])
        + place(snowy_peak((146, 118, 176), (255, 232, 232)), 290, 0, 2.6)
        + ridge(3, 150, (188, 104, 124))
        + birds(-140, -270, (112, 66, 110))
        + trees
        + water(trees + hall, (84, 104, 170), (255, 208, 196))
        + hall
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
        + fill(arcade(7, 52, 9, -46, 0), LAMP)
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


def _fir(leaf: Colour, snow: Colour) -> str:
    tiers = ((-52, 30), (-76, 23), (-100, 15))
    return line("M0 0V-20", _WOOD, 5) + "".join(
        fill(f"M0 {top}l{half} 40h{-2 * half}Z", leaf)
        + fill(f"M0 {top}l{half * 0.7} 28l{-half * 0.6} -6l{-half * 0.8} 6Z", snow)
        for top, half in tiers
    )


def hamadan() -> str:
    """Avicenna's tower of twelve fins, on a snowy evening under Alvand."""
    stone, snow, shade = (232, 196, 150), (238, 242, 255), (184, 196, 236)
    near = "".join(
        polygon([(x * 1.2 - 4, -72), (x - 3, -236), (x + 3, -236), (x * 1.2 + 4, -72)])
        for x in (-40, -29, -11, 11, 29, 40)
    )
    tower = (
        fill(whole("M0-236L38-236L46-72L0-72"), (255, 178, 84), 0.55)
        + line("M-20-236L-24-72M0-236V-72M20-236L24-72", darker(stone, 0.5), 4)
        + fill(near, stone)
        + fill(box(-46, -246, 92, 14) + box(-58, -84, 116, 14), darker(stone, 0.14))
        + fill("M-50-245L0-302L50-245Z", (52, 132, 150))
        + fill("M0-302L50-245H14Z", (36, 100, 128))
        + fill("M0-303L27-271L14-276L4-267L-8-276L-27-271Z", snow)
    )
    hall = (
        fill(box(-200, -66, 400, 66), darker(stone, 0.26))
        + line("M-200-44H200M-200-22H200", darker(stone, 0.38), 1.4)
        + fill(box(-122, -56, 244, 56), LAMP)
        + fill(box(-10, -42, 20, 42), _WOOD)
        + fill(
            "".join(f"M{x - 7} 0l2-56h10l2 56Z" for x in range(-108, 109, 24)), darker(stone, 0.4)
        )
        + fill(box(-208, -68, 416, 13), stone)
        + fill(box(-211, -75, 422, 9, 4.5), snow)
    )
    lamp = disc(0, -62, 7, LAMP) + line("M0 0V-54M-6-54H6M-6-69H6", (44, 44, 84), 3)
    chance = Random(4)
    flakes = [(chance.uniform(-1100, 1100), chance.uniform(-520, 120)) for _ in range(330)]
    woods = flanking(*((x, 14 + x % 4 * 7, 1.2 + x % 3 * 0.25) for x in range(262, 1500, 67)))
    return (
        scattered(snowy_peak((104, 116, 184), snow), [(-230, 0, 2.5), (260, 0, 2.1), (760, 0, 2.4)])
        + ridge(17, 130, (84, 96, 164))
        + ground(0, snow)
        + dunes(84, 16, shade, 260)
        + fill("M-122 0H122L260 70H-260Z", LAMP, 0.3)
        + tower
        + hall
        + scattered(_fir((24, 76, 96), snow), woods)
        + scattered(lamp, flanking((170, 42, 1)))
        + fill(dots(flakes, 2), WHITE, 0.85)
    )
