"""Isfahan, Kashan and Semnan."""

from game.art.caravan.camels import shadow_camel
from game.art.caravan.cities.landscape import (
    FAR,
    LAMP,
    cloud,
    dark_cypress,
    disc,
    dunes,
    flanking,
    fruit_tree,
    ground,
    ridge,
    rose_bush,
    scattered,
    snowy_peak,
    stars,
    water,
)
from game.art.drawing.buildings import arcade, battlements, rampart, sash_window, windcatcher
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
    oval,
    petals,
    place,
    star,
)
from game.art.drawing.symmetry import pair, whole
from game.art.people.wardrobe import GILT, INDIGO, JADE, PEARL, RUBY
from game.ui.drawing.palette import Colour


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
        + edged(arcade(66, step / 2, 16, -142, -92), LAMP, darker(brick, 0.3), 2.4)
        + fill(arcade(66, step / 2, 6, -120, -92), darker(brick, 0.35))
        + fill(piers, darker(brick, 0.22))
    )
    trees = flanking(*((x, -110, 1.1 + x % 3 * 0.14) for x in range(330, 1500, 170)))
    return (
        stars()
        + disc(190, -262, 34, (255, 244, 208))
        + place(snowy_peak((40, 54, 122), (62, 80, 152)), -190, -60, 2.2)
        + ridge(5, 230, (30, 42, 104))
        + scattered(fruit_tree((18, 56, 76), (28, 78, 92)), trees)
        + water(bridge, (16, 30, 84), LAMP)
        + bridge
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


def _turret(height: float, flag: Colour) -> str:
    """Tiled, with battlements and a pennant, standing on the origin."""
    bands = range(-round(height) + 20, -4, 19)
    return (
        line(f"M0 {-height}v-38", INDIGO, 2)
        + fill(f"M0 {-height - 39}l28 7l-28 8Z", flag)
        + fill(box(-13, -height, 26, height), JADE)
        + fill("".join(star(0, y, 9, 4, 0.7) for y in bands), PEARL)
        + fill(dots([(0, y) for y in bands], 3), INDIGO)
        + fill(box(6, -height, 7, height), INDIGO, 0.3)
        + fill(box(-17, -height, 34, 8) + battlements(-17, 17, -height, 8), (204, 120, 76))
    )


def semnan() -> str:
    """The citadel's gate with its six turrets, in the white light of the salt desert."""
    brick, deep, salt = (226, 150, 96), (112, 58, 56), (250, 238, 214)
    side = (
        fill(box(76, -146, 146, 146), darker(brick, 0.1))
        + fill(box(76, -152, 146, 20), INDIGO)
        + fill("".join(star(x, -142, 6.4) for x in range(98, 215, 17)), GILT)
        + fill(box(94, -120, 62, 120), JADE)
        + edged(arch(125, -106, 23, 0), deep, PEARL, 3.4)
        + fill(arch(125, -62, 11, 0), LAMP)
        + edged(arch(196, -118, 11, -72) + arch(196, -60, 11, -12), GILT, INDIGO, 3)
    )
    crest = whole("M0-262C30-262 46-244 52-222L68-216L68-200L0-200")
    middle = (
        edged(crest, INDIGO, brick, 6)
        + fill(petals(0, -226, 10, 27, 12), GILT)
        + edged(circle(0, -226, 11), RUBY, PEARL, 2)
        + fill(box(-76, -202, 152, 202), brick)
        + fill(box(-62, -188, 124, 188), JADE)
        + both(fill(star(45, -171, 12), GILT) + fill(circle(45, -171, 4.4), RUBY))
        + edged(arch(0, -172, 48, 0), deep, PEARL, 5)
        + fill(arch(0, -136, 34, 0), (255, 232, 170))
        + place(shadow_camel(0.2, deep), -6, 0, 0.5)
    )
    turrets = "".join(
        scattered(_turret(height, RUBY), flanking((x, 0, 1)))
        for x, height in ((78, 226), (166, 170), (226, 162))
    )
    trees = flanking(*((x, 22, 1.25 + x % 3 * 0.14) for x in range(310, 1500, 170)))
    return (
        disc(262, -256, 28, WHITE)
        + scattered(cloud(PEARL), [(-250, -262, 0.8), (560, -280, 1.1), (-680, -250, 1)])
        + place(snowy_peak((150, 164, 204), WHITE), -400, 0, 2.3)
        + ridge(26, 170, (206, 150, 150))
        + rampart(-FAR, FAR, 84, (214, 164, 124))
        + ground(0, salt)
        + dunes(96, 12, (232, 208, 176), 90)
        + fill("M-48 0H48L1100 1200H-1100Z", (222, 176, 128))
        + both(side)
        + middle
        + turrets
        + scattered(fruit_tree((84, 136, 72), RUBY), trees)
    )
