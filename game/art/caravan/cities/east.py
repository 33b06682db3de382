"""Nishapur, Meybod and Yazd."""

from math import cos, pi, sin
from random import Random

from game.art.caravan.camels import shadow_camel
from game.art.caravan.cities.landscape import (
    LAMP,
    birds,
    cloud,
    dark_cypress,
    disc,
    dunes,
    flanking,
    fruit_tree,
    ground,
    ridge,
    scattered,
    stars,
)
from game.art.drawing.buildings import (
    arcade,
    battlements,
    round_tower,
    windcatcher,
)
from game.art.drawing.svg import (
    arch,
    box,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.wardrobe import INDIGO, JADE, PEARL, RUBY
from game.ui.drawing.palette import Colour


def _lattice(stone: Colour) -> str:
    """Ribs that wind both ways round a tall goblet, upside down."""

    def rib(start: float, wind: int) -> str:
        points = []
        for step in range(21):
            rise = step / 20
            reach = (70 + 46 * rise) * (1 - rise**3.2) ** 0.62
            angle = start + wind * rise**1.5 * pi * 0.62
            if cos(angle) > -0.12:
                points.append(f"{reach * sin(angle):.1f} {-290 * rise:.1f}")
        return "M" + "L".join(points) if len(points) > 1 else ""

    ribs = "".join(rib((n + 0.5) * pi / 5, wind) for n in range(10) for wind in (-1, 1))
    body = whole("M0-290C44-288 84-236 87-150C88-100 78-50 70 0L0 0")
    return (
        fill(body, (28, 150, 170))
        + fill(whole("M0-176L26-110L22 0L0 0") + pair("M52-170L74-100L64 0L26 0L32-110Z"), LAMP)
        + line(ribs, INDIGO, 10)
        + line(ribs + body, stone, 5.4)
    )


def nishapur() -> str:
    """Khayyam's monument among almond blossom, as the stars that he charted come out."""
    stone, lawn, blossom = (255, 244, 226), (22, 92, 92), (246, 160, 190)
    plough = [(150, -262), (186, -270), (212, -256), (240, -244), (246, -216), (290, -212)]
    plough.append((298, -246))
    chart = line("M" + "L".join(f"{x} {y}" for x, y in [*plough, plough[3]]), PEARL, 1, 0.5)
    tent = fill("M-46 0L0-44L46 0Z", JADE) + fill("M0-44L46 0H10Z", INDIGO)
    orchard = flanking(*((x, 6 + x % 3 * 9, 1.7 + x % 4 * 0.14) for x in range(250, 1500, 113)))
    chance = Random(9)
    fallen = [(chance.uniform(-900, 900), chance.uniform(14, 150)) for _ in range(170)]
    return (
        stars()
        + chart
        + fill("".join(star(x, y, 8, 4, 0.3) for x, y in plough), PEARL)
        + disc(-220, -246, 24, (255, 244, 208))
        + ridge(31, 170, (36, 92, 130))
        + scattered(dark_cypress((14, 66, 78)), flanking((176, 0, 1.7), (420, 0, 2.1)))
        + ground(0, lawn)
        + fill(dots(fallen, 2.2), blossom)
        + edged("M-60 10H60L700 1200H-700Z", (48, 190, 196), stone, 4)
        + fill("M-34 14H34L60 90H-60Z", LAMP, 0.4)
        + scattered(tent, flanking((126, 0, 1)))
        + _lattice(stone)
        + fill(box(-104, -4, 208, 8) + box(-122, 3, 244, 8), darker(stone, 0.16))
        + scattered(fruit_tree(blossom, PEARL), orchard)
    )


def _terrace(left: int, right: int, top: int, clay: Colour) -> str:
    """One worn storey of a mud-brick fort, with a sloping bastion at each end."""
    bastion = (
        fill(f"M-27 0L-17 {top - 12}h9v5h10v-7h15L27 0Z", lighter(clay, 0.12))
        + fill(f"M9 0L7 {top - 14}H17L27 0Z", darker(clay, 0.25))
        + fill(arch(-4, top + 8, 3.4, top + 24), darker(clay, 0.65))
    )
    courses = "".join(f"M{left} {y}H{right}" for y in range(top + 9, 0, 13))
    doors = arcade((right - left) // 62, 44, 8, top + 14, top + 40, (left + right) / 2)
    return (
        fill(box(left, top, right - left, -top), clay)
        + line(courses, darker(clay, 0.1), 1.4)
        + fill(doors, darker(clay, 0.62))
        + scattered(bastion, [(left, 0, 1), (right, 0, 1)])
    )


def meybod() -> str:
    """Narin castle on its mound, and the pigeon tower, in a yellow haze."""
    clay, sand = (200, 112, 66), (222, 152, 78)
    fort = (
        _terrace(-96, 0, -262, lighter(clay, 0.3))
        + _terrace(-150, 60, -200, lighter(clay, 0.15))
        + _terrace(-206, 120, -138, clay)
        + fill(
            "M-400 1Q-290-20-244-84L-150-92L-40-78L70-90L152-80Q200-20 320 1Z", darker(clay, 0.2)
        )
        + fill("M70-90L152-80Q200-20 320 1H110L124-40Z", darker(clay, 0.34))
        + line("M-170 0L-60-26L-130-52L-44-78", lighter(sand, 0.3), 7)
    )
    holes = [(x, y) for y in (-96, -82, -68) for x in range(-28, 29, 14)]
    dovecote = (
        place(round_tower(17, 62, lighter(sand, 0.4)), 0, -100)
        + fill("M-50 0L-40-112H40L50 0Z" + battlements(-42, 42, -112, 9), lighter(sand, 0.3))
        + fill("M22 0L20-112H40L50 0Z", darker(sand, 0.1))
        + fill(box(-45, -54, 90, 12), PEARL)
        + fill(dots(holes, 3) + arch(-6, -32, 9, 0), darker(clay, 0.55))
    )
    jar = (
        fill(whole("M0-44L9-44L6-36C22-28 20-8 9 0L0 0"), PEARL)
        + line("M-16-24H16M-7-42H7", INDIGO, 3)
        + fill(star(0, -13, 7), JADE)
    )
    orchard = flanking(*((x, 16, 1.1 + x % 3 * 0.16) for x in range(400, 1500, 120)))
    return (
        disc(110, -226, 54, (255, 250, 226))
        + dunes(-60, 30, (238, 184, 104), 300)
        + fort
        + birds(170, -226, (124, 62, 52))
        + birds(-300, -200, (124, 62, 52))
        + ground(0, sand)
        + place(dovecote, 262, 10)
        + dunes(74, 18, (190, 108, 62), 40)
        + scattered(fruit_tree((70, 112, 62), RUBY), orchard)
        + scattered(jar, [(-280, 46, 1.1), (-240, 52, 0.8), (-312, 54, 0.7)])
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
    return fill(walls, clay) + fill(shade, darker(clay, 0.18)) + fill(windows, LAMP)


def yazd() -> str:
    """Windcatchers over the clay roofs, at sunset."""
    near, far, sand = (226, 136, 78), (168, 76, 82), (118, 52, 72)
    distant = [(x, 0, 0.8 + x % 7 * 0.05) for x in range(-1400, 1400, 187)]
    towers = [(-250, 0, 0.82), (206, 0, 0.9), (420, 0, 0.7), (-500, 0, 0.72), (720, 0, 0.8)]
    train = "".join(
        place(shadow_camel(n * 0.3, darker(sand, 0.6)), 150 + n * 62, 62, 0.5) for n in range(3)
    )
    return (
        disc(96, -170, 84, (255, 226, 140))
        + scattered(cloud((246, 140, 110)), [(-330, -250, 1.2), (380, -260, 1), (-760, -240, 1)])
        + ridge(11, 150, (176, 76, 100))
        + scattered(windcatcher(18, 160, far, 3), distant)
        + _rooftops(1, 104, far)
        + scattered(windcatcher(30, 226, near), [*towers, (-820, 0, 0.8)])
        + place(windcatcher(40, 290, lighter(near, 0.1), 5), -70, 0)
        + _rooftops(4, 72, darker(near, 0.1))
        + fill(box(10, -96, 124, 96), lighter(near, 0.14))
        + edged(arch(72, -80, 32, 0), darker(sand, 0.3), JADE, 6)
        + fill(arch(72, -50, 14, 0), LAMP)
        + ground(0, lighter(sand, 0.06))
        + dunes(50, 22, (178, 84, 72), 120)
        + train
        + dunes(104, 26, sand, 380)
    )
