"""Isfahan, Yazd, Kerman and Shiraz, laid out like the cities of the north."""

from random import Random

from game.art.caravan.camels import shadow_camel
from game.art.caravan.landscape import (
    FAR,
    cloud,
    dark_cypress,
    dunes,
    flanking,
    fruit_tree,
    ground,
    palm,
    ridge,
    scattered,
    snowy_peak,
    water,
)
from game.art.caravan.tokens import flame_shape
from game.art.drawing.buildings import arcade, battlements, rampart, round_tower, windcatcher
from game.art.drawing.svg import (
    arch,
    both,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    flipped,
    lighter,
    line,
    place,
    star,
)
from game.art.drawing.symmetry import whole
from game.art.people.wardrobe import GILT, JADE, OLD_GOLD, PEARL
from game.ui.drawing.palette import Colour

_LAMP: Colour = (255, 200, 92)


def _stars() -> str:
    chance = Random(7)
    points = [(chance.uniform(-1300, 1300), chance.uniform(-900, -150)) for _ in range(230)]
    bright = "".join(star(x, y, 6, 4, 0.25) for x, y in points[:26])
    return fill(dots(points[26:], 1.3) + bright, PEARL, 0.8)


def _disc(x: float, y: float, radius: float, colour: Colour) -> str:
    """The sun or the full moon, in its halo."""
    halo = "".join(fill(circle(x, y, radius * reach), colour, 0.1) for reach in (1.7, 1.3))
    return halo + fill(circle(x, y, radius), colour)


def isfahan() -> str:
    """The thirty-three arches of Si-o-se-pol, lit up over the river."""
    brick, step = (196, 124, 66), 92
    half = 16.5 * step
    piers = "".join(
        f"M{x - 11} 0V-34L{x} -46L{x + 11} -34V0Z" for x in range(-int(half), int(half) + 1, step)
    )
    bridge = (
        fill(box(-FAR, -152, 2 * FAR, 152), brick)
        + fill(box(-FAR, -158, 2 * FAR, 8) + box(-FAR, -90, 2 * FAR, 7), lighter(brick, 0.4))
        + edged(arcade(33, step, 31, -74, 0), (246, 160, 56), darker(brick, 0.3), 3)
        + fill(arcade(33, step, 20, -56, 0), (34, 36, 84))
        + edged(arcade(66, step / 2, 16, -142, -92), _LAMP, darker(brick, 0.3), 2.4)
        + fill(arcade(66, step / 2, 6, -120, -92), darker(brick, 0.35))
        + fill(piers, darker(brick, 0.22))
    )
    trees = flanking(*((x, -110, 1.1 + x % 3 * 0.14) for x in range(330, 1500, 170)))
    return (
        _stars()
        + _disc(190, -262, 34, (255, 244, 208))
        + place(snowy_peak((40, 54, 122), (62, 80, 152)), -190, -60, 2.2)
        + ridge(5, 230, (30, 42, 104))
        + scattered(fruit_tree((18, 56, 76), (28, 78, 92)), trees)
        + water(bridge, (16, 30, 84), _LAMP)
        + bridge
    )


def _rooftops(seed: int, height: float, clay: Colour) -> str:
    chance = Random(seed)
    walls = shade = windows = ""
    for x in range(-1500, 1500, 84):
        top = -round(height * chance.uniform(0.55, 1))
        walls += box(x, top, 85, -top) + box(x - 2, top - 4, 89, 5)
        shade += box(x + 66, top + 1, 18, -top - 1)
        if chance.random() < 0.7:
            windows += arcade(chance.choice((1, 2, 3)), 17, 5, top + 13, top + 32, x + 33)
    return fill(walls, clay) + fill(shade, darker(clay, 0.18)) + fill(windows, _LAMP)


def yazd() -> str:
    """Windcatchers over the clay roofs, at sunset."""
    near, far, sand = (226, 136, 78), (168, 76, 82), (118, 52, 72)
    distant = [(x, 0, 0.8 + x % 7 * 0.05) for x in range(-1400, 1400, 187)]
    towers = [(-250, 0, 0.82), (206, 0, 0.9), (420, 0, 0.7), (-500, 0, 0.72), (720, 0, 0.8)]
    train = "".join(
        place(shadow_camel(n * 0.3, darker(sand, 0.6)), 150 + n * 62, 62, 0.5) for n in range(3)
    )
    return (
        _disc(96, -170, 84, (255, 226, 140))
        + scattered(cloud((246, 140, 110)), [(-330, -250, 1.2), (380, -260, 1), (-760, -240, 1)])
        + ridge(11, 150, (176, 76, 100))
        + scattered(windcatcher(18, 160, far, 3), distant)
        + _rooftops(1, 104, far)
        + scattered(windcatcher(30, 226, near), [*towers, (-820, 0, 0.8)])
        + place(windcatcher(40, 290, lighter(near, 0.1), 5), -70, 0)
        + _rooftops(4, 72, darker(near, 0.1))
        + fill(box(10, -96, 124, 96), lighter(near, 0.14))
        + edged(arch(72, -80, 32, 0), darker(sand, 0.3), JADE, 6)
        + fill(arch(72, -50, 14, 0), _LAMP)
        + ground(0, lighter(sand, 0.06))
        + dunes(50, 22, (178, 84, 72), 120)
        + train
        + dunes(104, 26, sand, 380)
    )


def kerman() -> str:
    """The citadel of Rayen in the late afternoon, under Mount Hezar."""
    clay, sand = (228, 160, 96), (214, 150, 88)
    keep = rampart(-120, 120, 190, lighter(clay, 0.14)) + scattered(
        round_tower(25, 226, lighter(clay, 0.22)), flanking((120, 0, 1))
    )
    hall = lighter(clay, 0.3)
    gate = (
        fill(box(-46, -128, 92, 128) + battlements(-46, 46, -128, 9), lighter(clay, 0.12))
        + edged(arch(0, -100, 30, 0), darker(clay, 0.32), hall, 4)
        + fill(arch(0, -70, 19, 0), (84, 44, 40))
        + fill(dots([(x, y) for x in (-9, 9) for y in (-42, -28, -14)], 1.8), GILT)
        + fill("".join(star(x, -114, 6, 4, 0.6) for x in range(-32, 33, 16)), JADE)
    )
    towers = flanking((74, 0, 1.08), *((x, 0, 0.94) for x in range(280, 1500, 230)))
    palms = [(-350, 50, 1.9), (-420, 70, 1.4), (370, 60, 1.7), (590, 80, 2.1), (-680, 70, 1.9)]
    return (
        _disc(-330, -262, 30, (255, 250, 220))
        + place(snowy_peak((128, 112, 160), (255, 238, 214)), 230, 0, 3.1)
        + ridge(21, 190, (150, 116, 146))
        + fill(box(-58, -236, 116, 60) + battlements(-58, 58, -236, 9), hall)
        + fill(arcade(3, 32, 9, -228, -200), darker(clay, 0.55))
        + keep
        + fill(arcade(5, 34, 8, -162, -136), darker(clay, 0.5))
        + rampart(-FAR, FAR, 92, darker(clay, 0.1))
        + gate
        + scattered(round_tower(28, 134, clay), towers)
        + ground(0, sand)
        + dunes(90, 20, darker(sand, 0.14), 200)
        + fill("M-20 0H20Q60 60 240 130L1400 1200H-200Q40 120-20 0", lighter(sand, 0.3))
        + scattered(palm((30, 104, 78), (104, 60, 44)), palms)
    )


def _column(height: float, stone: Colour, whole_capital: bool) -> str:
    flutes = "".join(f"M{x} -22V{12 - height}" for x in (-4, 0, 4))
    shaft = (
        fill(box(-8.5, -height, 17, height) + whole("M0-22L10-22Q12-8 17-4L17 0L0 0"), stone)
        + fill(box(3.5, -height, 5, height - 22), darker(stone, 0.22))
        + line(flutes, darker(stone, 0.3), 1)
    )
    if not whole_capital:
        return shaft + fill(f"M-8.5 {1 - height}v-9l6 4l5-9l6 8v6Z", stone)
    bull = (
        fill("M-1 0V-13H10Q12-27 23-27L33-16L30-11L23-14Q26-6 30-3V0Z", stone)
        + line("M21-27Q20-34 27-35", GILT, 2.2)
        + fill(circle(25, -20, 1.2), darker(stone, 0.7))
    )
    volutes = edged(dots([(x, y) for x in (-9, 9) for y in (5, 19)], 4.6), stone, darker(stone), 1)
    return shaft + place(volutes + both(bull), 0, -height)


def _gate_pier(stone: Colour) -> str:
    """With a winged bull that faces right."""
    bull = (
        "M-30-14V-58Q-30-68-18-68H12V-88H28V-66Q32-56 28-46V-14H20V-40H-18L-22-14Z"
        + box(13, -104, 14, 9)
        + circle(21, -90, 8)
    )
    feathers = "M12-62Q-10-66-24-106M12-58Q-18-62-30-92M6-54Q-20-58-32-78"
    return (
        fill("M-40 0V-168H-8V-158H22V-146H40V0Z", darker(stone, 0.3))
        + line("M-40-128H40M-8-158V-128M14-128V-112", darker(stone, 0.45), 1.4)
        + fill(bull + box(-44, -14, 88, 14), lighter(stone, 0.1))
        + fill("M12-68Q-8-72-26-110Q-40-74-14-52H12Z", OLD_GOLD)
        + line(feathers, GILT, 3.4)
        + fill("M17-86H30V-68L20-71Z" + circle(24.6, -91, 1.3), darker(stone, 0.6))
        + fill(box(12, -106, 16, 10), GILT)
    )


def shiraz() -> str:
    """Persepolis under the full moon."""
    stone, night = (232, 190, 150), (36, 24, 74)
    wall, against_moon = darker(stone, 0.34), (176, 112, 104)
    merlons = "".join(
        f"M{x} -40v-5h4v-5h4v-5h5v5h4v5h4v5Z" for x in range(-1500, 1500, 28) if abs(x + 10) > 70
    )
    guard = fill(whole("M0-12L3-12L4.4 9L0 9") + circle(0, -14, 3), stone) + line(
        "M6-19V9", GILT, 1
    )
    guards = scattered(guard, [(x, -14, 1) for x in range(100, 700, 24)])
    steps = "".join(
        fill(box(-62 - n * 9, -42 + n * 11, 124 + n * 18, 12), darker(stone, 0.04 + n % 2 * 0.14))
        for n in range(6)
    )
    columns = [(-46, 206, True), (46, 206, True), (-236, 176, False), (236, 196, True)]
    columns += [(-306, 200, True), (310, 110, False), (-480, 90, False), (500, 170, False)]
    brazier = place(flame_shape(1), 0, -46, 0.3) + fill(
        whole("M0-34L16-34Q12-24 3-22L3-4L10 0L0 0"), GILT
    )
    trees = flanking(*((x, 40, 1.9 + x % 3 * 0.25) for x in range(410, 1500, 170)))
    return (
        _stars()
        + _disc(0, -196, 92, (255, 232, 196))
        + ridge(2, 150, (84, 48, 116))
        + "".join(
            place(_column(height, stone if abs(x) > 99 else against_moon, top), x, -40)
            for x, height, top in columns
        )
        + place(_gate_pier(stone), -134, -40)
        + flipped(place(_gate_pier(stone), -134, -40))
        + fill(box(-FAR, -41, 2 * FAR, 42) + merlons, wall)
        + both(guards)
        + ground(0, night)
        + fill("M-110 20H110L1500 1200H-1500Z", lighter(night, 0.1))
        + steps
        + scattered(brazier, flanking((136, 34, 1)))
        + scattered(dark_cypress((16, 56, 66)), trees)
        + scattered(fruit_tree((22, 80, 72), (250, 150, 40)), flanking((330, 84, 1.2)))
    )
