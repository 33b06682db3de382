"""The bazaar: a row of brick arches hung with rugs, behind a counter, and its merchant."""

import pygame
from pygame import Rect, Surface

from game.art.drawing.backdrop import Backdrop, lay_light, lay_shapes, repeat, stage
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
    radial,
    render,
    scallops,
    star,
)
from game.art.drawing.symmetry import whole
from game.art.drawing.themes import THEMES
from game.art.people.faces import WHEAT, drawn, shadow_on
from game.art.people.player_faces import merchant
from game.art.people.wardrobe import GILT, INDIGO, JADE, OLD_GOLD, PEARL, RUBY, beads
from game.art.portraits import Mood, look_of
from game.art.teahouse import props
from game.art.teahouse.cloth import lay_hem, star_and_cross
from game.preferences import Theme
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour

BAY = 208  # from one arch to the next; a pier stands in the middle of the stage
COUNTER = 268
_BAY, _COUNTER = 236, 322  # the same, at the size at which the wall is drawn

_cache = PictureCache(2)

_BRICK: Colour = (186, 116, 70)
_RUGS = ((INDIGO, RUBY), ((136, 30, 46), INDIGO), ((18, 96, 92), (136, 30, 46)))
_SPICES: tuple[tuple[Colour, Colour], ...] = (
    ((232, 170, 36), (196, 52, 40)),
    ((126, 156, 62), (226, 116, 40)),
)


def merchant_figure(mood: Mood, height: int) -> Surface:
    """From the counter up, with his hands on it."""

    def draw() -> Surface:
        hand = edged(box(22, 68, 19, 13, 6), WHEAT, shadow_on(WHEAT, 0.8), 0.7) + line(
            "M27 75v5M31.6 75v5M36 75v5", shadow_on(WHEAT, 0.8), 0.7
        )
        cuff = line("M25 67H43", GILT, 4)
        body = drawn(merchant(), look_of(mood)) + both(cuff + hand)
        return render(body, (round(height * 0.9), height), (-56.7, -46, 113.4, 126))

    return _cache.get((mood, height), draw)


def floor_goods(number: int, size: int) -> Surface:
    """Jars and bowls of spice, for a stretch of carpet with no ware on it."""

    def draw() -> Surface:
        side = 1 if number % 2 else -1
        body = (
            fill(oval(0, -4, 62, 11), (20, 4, 14), 0.45)
            + place(_jar(), 24 * side, -12, 1.05)
            + place(_jar(), -30 * side, -14, 0.66)
            + place(_spices(*_SPICES[number // 2 % 2]), -8 * side, 0, 0.9)
        )
        return render(body, (size, size), (-65, -118, 130, 130))

    return _cache.get((number, size), draw)


@Backdrop
def bazaar(picture: Surface) -> None:
    size = picture.size
    left, top, unit = stage(size)
    theme = THEMES[Theme.POMEGRANATE]
    counter = max(1, round(top + COUNTER * unit))
    tile = star_and_cross(max(4, round(70 * unit)), theme)
    repeat(picture, tile, picture.get_rect(), (size[0] // 2, counter))
    picture.fill((150, 140, 160), special_flags=pygame.BLEND_RGB_MULT)
    view = (-left / unit - 640, -top / unit, size[0] / unit, counter / unit)
    zoom = BAY / _BAY
    wide, high = view[2] / zoom, view[3] / zoom
    wall = (-wide / 2, _COUNTER - high, wide, high)
    lay_shapes(picture.subsurface(0, 0, size[0], counter), _wall(*wall[:2]), wall)
    lay_hem(picture, Rect(0, counter, size[0], max(2, round(22 * unit))), theme)
    whole_view = (*view[:3], size[1] / unit)
    lamp = radial("lamp", (0, 230), 900, (0.4, WHITE, 1), (1, (104, 88, 116), 1))
    lamp += fill(box(view[0] - 99, view[1] - 99, view[2] + 200, whole_view[3] + 200), "lamp")
    lay_light(picture, lamp, whole_view, pygame.BLEND_RGB_MULT)


def _wall(left: float, top: float) -> str:
    """From `left` to as far on the right."""
    reach = int(-left / _BAY) + 1
    courses = "".join(f"M{left} {y}H{-left}" for y in range(_COUNTER, int(top), -14))
    bays = range(-reach, reach + 1)
    return (
        fill(box(left - 9, top - 9, 18 - 2 * left, _COUNTER - top + 18), _BRICK)
        + line(courses, darker(_BRICK, 0.14), 1.2)
        + "".join(place(_bay(*_RUGS[int(abs(n + 0.5)) % 3]), (n + 0.5) * _BAY, 0) for n in bays)
        + fill(box(left - 9, _COUNTER - 12, 18 - 2 * left, 14), (112, 60, 38))
        + line(f"M{left} {_COUNTER - 12}H{-left}", (206, 140, 80), 2)
        + "".join(place(_pier(n), n * _BAY, 0) for n in bays)
    )


def _bay(field: Colour, band: Colour) -> str:
    studs = [(x, y) for x in (-63, 63) for y in range(146, 310, 14)]
    studs += [(x, 146) for x in range(-49, 50, 14)]
    flags = "".join(
        fill(f"M{x - 7:.1f} {y:.1f}h14l-7 15Z", (GILT, JADE, PEARL, RUBY)[n % 4])
        for n, (x, y) in enumerate(beads((-96, 22), (0, 62), (96, 22), 10))
    )
    return (
        edged(arch(0, 66, 103, _COUNTER + 9, 0.86), darker(JADE, 0.2), lighter(_BRICK, 0.4), 4)
        + edged(arch(0, 79, 92, _COUNTER + 9, 0.86), (50, 24, 38), GILT, 1.6)
        + edged(box(-70, 139, 140, 190), band, OLD_GOLD, 1.4)
        + edged(box(-56, 153, 112, 170), field, GILT, 1.2)
        + fill("".join(star(x, y, 4.4, 4, 0.6) for x, y in studs), GILT, 0.8)
        + edged(scallops(0, 236, 34, 44, 12), band, GILT, 1.2)
        + fill(petals(0, 236, 4, 28, 8), lighter(GILT, 0.3), 0.85)
        + both(fill(petals(40, 170, 0, 11, 6), PEARL, 0.7))
        + fill(box(-71, 138, 142, 192), (24, 10, 28), 0.5)  # the wares stand out from it
        + line("M-78 138H78", (206, 140, 80), 4)
        + edged(star(0, 112, 12), (255, 200, 92), OLD_GOLD, 1.6)
        + line("M-118 12Q0 68 118 12", darker(_BRICK, 0.6), 1.2)
        + flags
    )


def _pier(number: int) -> str:
    glow = "".join(fill(circle(0, 122, reach), (255, 200, 92), 0.13) for reach in (48, 34))
    goods = _jar() if number % 2 else _spices(*_SPICES[number // 2 % 2])
    return (
        glow
        + line("M0 12V84", darker(_BRICK, 0.6), 1.6)
        + place(props.lantern(), 0, 80, 0.62)
        + place(goods, 0, _COUNTER - 9)
    )


def _spices(*colours: Colour) -> str:
    def heap(colour: Colour) -> str:
        return (
            fill("M-21-16Q-8-34 0-52Q8-34 21-16Z", colour)
            + fill("M0-52Q8-34 21-16H5Z", darker(colour, 0.18))
            + edged("M-24-17H24Q21 0 10 0H-10Q-21 0-24-17", GILT, OLD_GOLD, 1.2)
            + fill(dots([(x, -10) for x in (-12, -4, 4, 12)], 1.6), darker(OLD_GOLD))
        )

    return place(heap(colours[0]), -15, -2, 1.1) + place(heap(colours[1]), 19, 2, 0.85)


def _jar() -> str:
    glaze = (44, 182, 186)
    half = "M0-88L13-88L8-78C8-62 30-60 30-36C30-18 18-8 14-4L16 0L0 0"
    return (
        fill(whole(half), glaze)
        + fill("M14-62C42-48 28-14 14-4L16 0H4C20-20 24-44 14-62", darker(glaze, 0.25))
        + line("M-26-52Q0-46 26-52M-24-18Q0-12 24-18M-8-76H8", INDIGO, 3)
        + fill("".join(petals(x, -33, 0, 9, 6) for x in (-18, 0, 18)), PEARL)
        + fill(oval(0, -88, 13, 2.6), INDIGO)
    )
