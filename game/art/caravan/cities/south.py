"""Kerman, Bam and Shiraz."""

from game.art.caravan.cities.landscape import (
    FAR,
    LAMP,
    cloud,
    dark_cypress,
    disc,
    flanking,
    fruit_tree,
    ground,
    palm,
    ridge,
    scattered,
    snowy_peak,
    stars,
)
from game.art.caravan.tokens import flame_shape
from game.art.drawing.buildings import arcade, battlements, rampart, round_tower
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
    oval,
    place,
    star,
)
from game.art.drawing.symmetry import whole
from game.art.people.wardrobe import GILT, OLD_GOLD, PEARL
from game.ui.drawing.palette import Colour


def kerman() -> str:
    """The stepped cone of the Moayedi ice house and its shading walls, under Mount Joupar."""
    clay, lawn = (232, 170, 108), (104, 146, 84)
    cone = ""
    for step in range(13, -1, -1):
        half, top = 150 * (1 - (step / 14.3) ** 1.45), -44 - step * 17
        cone += fill(box(-half, top, 2 * half, 18 if step else 44), lighter(clay, step / 40))
        cone += fill(box(half * 0.42, top, half * 0.58, 18 if step else 44), darker(clay, 0.22))
        cone += line(f"M{-half:.1f} {top}H{half:.1f}", lighter(clay, 0.6), 2.6)
    wall = (
        fill(box(-FAR, -104, 2 * FAR, 105), darker(clay, 0.2))
        + fill(box(-FAR, -110, 2 * FAR, 8), lighter(clay, 0.2))
        + fill("".join(star(x, -88, 7, 4, 0.6) for x in range(-1500, 1500, 20)), darker(clay, 0.45))
        + fill(arcade(60, 50, 16, -68, 0), darker(clay, 0.36))
    )
    ice_house = cone + edged(arch(0, -62, 20, 0), (150, 226, 240), darker(clay, 0.5), 6)
    grove = flanking(*((x, 14, 1.15 + x % 3 * 0.15) for x in range(260, 1500, 140)))
    return (
        disc(-250, -246, 30, (255, 250, 220))
        + place(snowy_peak((128, 112, 160), (255, 238, 214)), 250, 0, 2.9)
        + ridge(21, 210, (150, 116, 146))
        + wall
        + ground(0, lawn)
        + ground(110, darker(lawn, 0.14))
        + ice_house
        + edged(oval(0, 50, 190, 28), (128, 208, 214), lighter(clay, 0.4), 6)
        + line("M-120 46h70M-20 58h90M40 40h70", PEARL, 2.6, 0.8)
        + scattered(fruit_tree((48, 116, 70), (250, 170, 150)), grove)
    )


def bam() -> str:
    """The citadel on its rock above the date palms, in the last red of the sun."""
    clay, rock, dusk = (244, 150, 92), (160, 78, 78), (96, 54, 92)
    keep = (
        fill(box(10, -112, 46, 70) + battlements(10, 56, -112, 8), lighter(clay, 0.35))
        + fill(arcade(2, 18, 4, -102, -84, 33), LAMP)
        + rampart(-70, 84, 62, lighter(clay, 0.2))
        + fill(arcade(4, 26, 6, -36, -14, 6), darker(clay, 0.55))
        + scattered(round_tower(22, 100, lighter(clay, 0.28)), [(-72, 0, 0.8), (88, 0, 0.74)])
    )
    bailey = rampart(-190, 150, 44, clay) + scattered(
        round_tower(22, 84, lighter(clay, 0.1)), [(x, 2, 0.72) for x in (-190, -104, 60, 150)]
    )
    wall = darker(clay, 0.3)
    gate = fill(box(-34, -84, 68, 84) + battlements(-34, 34, -84, 9), darker(clay, 0.16)) + edged(
        arch(0, -62, 18, 0), LAMP, darker(clay, 0.6), 5
    )
    towers = flanking((52, 0, 0.8), *((x, 0, 0.66) for x in range(200, 1500, 150)))
    palms = flanking(*((x, 44 + x % 4 * 12, 1.3 + x % 3 * 0.28) for x in range(262, 1500, 71)))
    return (
        disc(-236, -150, 62, (255, 206, 150))
        + scattered(cloud((236, 130, 140)), [(-170, -262, 0.9), (300, -240, 1), (-640, -260, 1.1)])
        + ridge(9, 130, (112, 72, 134))
        + place(keep, 30, -182)
        + fill("M-290 0L-200-100L-90-126L-52-184H132L166-130L214-96L310 0Z", rock)
        + fill("M90-184H132L166-130L214-96L310 0H130L140-96L100-140Z", darker(rock, 0.24))
        + place(bailey, 0, -88)
        + rampart(-FAR, FAR, 56, wall)
        + gate
        + scattered(round_tower(28, 124, darker(clay, 0.2)), towers)
        + ground(0, dusk)
        + fill("M-18 0H18Q60 60 240 130L1400 1200H-200Q40 120-18 0", (190, 112, 96))
        + scattered(palm((20, 84, 76), (58, 34, 52)), palms)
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
        stars()
        + disc(0, -196, 92, (255, 232, 196))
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
