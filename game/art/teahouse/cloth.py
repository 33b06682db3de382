"""The cloth on the table: stars and crosses under a lamp, a medallion and a woven border."""

import pygame
from pygame import Rect, Surface

from game.art.drawing.backdrop import Backdrop, lay_light, opaque, repeat, stage
from game.art.drawing.svg import (
    BLACK,
    WHITE,
    box,
    circle,
    dots,
    edged,
    fill,
    line,
    petals,
    polygon,
    radial,
    render,
    render_square,
    ring,
    scallops,
    star,
)
from game.art.drawing.themes import THEMES, ThemeColours
from game.preferences import Theme
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import IVORY, SAFFRON, TURQUOISE, blend

BORDER = 20  # like all lengths here, in 720ths of the stage's height
_MEDALLION = 152
_TILE = 76

_swatches = PictureCache(2)


@Backdrop
def table_cloth(cloth: Surface, theme: Theme) -> None:
    lay_cloth(cloth, THEMES[theme])


def cloth_swatch(size: int, theme: Theme) -> Surface:
    """A square of the cloth with its border, for choosing by."""

    def draw() -> Surface:
        swatch, colours = opaque((size, size)), THEMES[theme]
        middle = size // 2, size // 2
        repeat(swatch, star_and_cross(max(4, size // 3), colours), swatch.get_rect(), middle)
        _lay_medallion(swatch, middle, max(1, round(size * 0.3)), colours)
        lay_border(swatch, max(2, size // 8), colours)
        return swatch

    return _swatches.get((size, theme), draw)


def lay_cloth(cloth: Surface, theme: ThemeColours, medallion: bool = True) -> None:
    size = cloth.size
    _, top, unit = stage(size)
    centre = size[0] // 2, round(top + 0.41 * 720 * unit)
    tile = star_and_cross(max(4, 2 * round(_TILE * unit / 2)), theme)
    repeat(cloth, tile, cloth.get_rect(), centre)
    if medallion:
        _lay_medallion(cloth, centre, max(1, round(_MEDALLION * unit)), theme)
    _weave(cloth, max(1, round(unit)))
    _lamp(cloth, centre[1], theme)
    lay_border(cloth, max(2, int(BORDER * unit)), theme)


def star_and_cross(size: int, theme: ThemeColours) -> Surface:
    """One repeat: a star in the middle, and a quarter of a cross in each corner."""
    corners = [(x, y) for x in (-50, 50) for y in (-50, 50)]
    low = blend(theme.cloth, theme.shade, 0.24)
    thread = blend(theme.cloth, theme.thread, 0.7)
    body = (
        fill(box(-51, -51, 102, 102), low)
        + edged(star(0, 0, 49), blend(theme.cloth, theme.shade, 0.04), thread, 1.8)
        + line(star(0, 0, 39), low, 1.2)
        + fill(petals(0, 0, 5, 25, 8) + circle(0, 0, 3), low)
        + fill("".join(petals(x, y, 2, 19, 4, 0.5) for x, y in corners), theme.cloth, 0.8)
    )
    tile = opaque((size, size))
    tile.blit(render_square(body, size))
    return tile


def _lay_medallion(
    cloth: Surface, centre: tuple[int, int], radius: int, theme: ThemeColours
) -> None:
    low = blend(theme.cloth, theme.shade, 0.3)
    deep = blend(theme.cloth, theme.shade, 0.42)
    thread = blend(theme.cloth, theme.thread, 0.9)
    body = (
        edged(scallops(0, 0, 88, 99, 24), deep, thread, 1.1)
        + fill(petals(0, 0, 81, 94, 24), theme.cloth)
        + fill(dots(ring(0, 0, 82.5, 24, 0.5), 1.2), thread)
        + edged(circle(0, 0, 78), low, thread, 0.9)
        + line(circle(0, 0, 74.5), thread, 0.4)
        + fill(petals(0, 0, 42, 72, 16, 0.5), theme.cloth, 0.55)
        + edged(scallops(0, 0, 44, 56, 16), deep, thread, 0.7)
        + edged(star(0, 0, 39), low, thread, 0.7)
        + fill(petals(0, 0, 6, 30, 8) + circle(0, 0, 3.5), theme.cloth)
    )
    quarter = render(body, (radius, radius), (0, 0, 100, 100))
    for left in (False, True):
        for up in (False, True):
            corner = centre[0] - radius * left, centre[1] - radius * up
            cloth.blit(pygame.transform.flip(quarter, left, up), corner)


def _weave(cloth: Surface, thread: int) -> None:
    """A faint twill, which also hides the steps in the lamp's gradient."""
    cell = opaque((4 * thread, 4 * thread))
    for x in range(4):
        for y in range(4):
            level = (255, 250, 241, 247)[(x + y) % 4]
            cell.fill((level, level, level), (x * thread, y * thread, thread, thread))
    strip = opaque((cloth.width, cell.height))
    repeat(strip, cell, strip.get_rect(), (0, 0))
    rows = range(0, cloth.height, strip.height)
    cloth.fblits([(strip, (0, y)) for y in rows], pygame.BLEND_RGB_MULT)


def _lamp(cloth: Surface, middle: int, theme: ThemeColours) -> None:
    dusk = blend((52, 52, 60), theme.cloth, 0.2)
    stops = [(n / 8, blend(WHITE, dusk, (n / 8) ** 1.9), 1.0) for n in range(9)]
    body = radial("lamp", (0, 200 * middle / cloth.height + 8), 148, *stops)
    body += fill(box(-113, -9, 226, 220), "lamp")
    lay_light(cloth, body, (-104, 0, 208, 200), pygame.BLEND_RGB_MULT)


def border_tile(thick: int, theme: ThemeColours) -> Surface:
    ground = blend(theme.border, BLACK, 0.2)
    gold, pale = blend(SAFFRON, ground, 0.36), blend(IVORY, ground, 0.4)
    stepped = "M10 5H12V7H14V9H16V11H14V13H12V15H8V13H6V11H4V9H6V7H8V5Z"
    band = (
        fill(box(-1, -1, 34, 22), ground)
        + fill(stepped, gold)
        + fill(box(8.6, 8.6, 2.8, 2.8), ground)
        + fill(polygon([(26, 6), (30, 10), (26, 14), (22, 10)]), blend(TURQUOISE, ground, 0.3))
        + fill(dots([(x, y) for x in (1.2, 18.8) for y in (6.4, 13.6)], 0.9), pale)
        + fill(box(-1, -1, 34, 2.6) + box(-1, 18.4, 34, 3), theme.shade)
        + fill(box(-1, 1.6, 34, 1.2) + box(-1, 17.2, 34, 1.2), gold)
    )
    return render(band, (round(thick * 1.6), thick), (0, 0, 32, 20))


def lay_hem(cloth: Surface, band: Rect, theme: ThemeColours) -> None:
    repeat(cloth, border_tile(band.height, theme), band, (band.centerx - band.h // 2, band.top))


def lay_border(cloth: Surface, thick: int, theme: ThemeColours) -> None:
    tile = border_tile(thick, theme)
    upright = pygame.transform.rotate(tile, 90)
    w, h = cloth.size
    shift = round(thick / 2)  # puts a lozenge in the middle of each side
    for y in (0, h - thick):
        repeat(cloth, tile, Rect(0, y, w, thick), (w // 2 - shift, y))
    for x in (0, w - thick):
        repeat(cloth, upright, Rect(x, 0, thick, h), (x, h // 2 + shift))
    gold = blend(SAFFRON, theme.border, 0.4)
    knot = edged(box(-46, -46, 92, 92), theme.shade, gold, 8) + fill(star(0, 0, 32), gold)
    corner = render_square(knot + fill(circle(0, 0, 10), theme.border), thick)
    cloth.fblits([(corner, (x, y)) for x in (0, w - thick) for y in (0, h - thick)])
