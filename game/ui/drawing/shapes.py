"""Smooth panels, cartouches and icons at any pixel size."""

from enum import Enum, auto
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import Colour, blend

_cache = PictureCache(6)


class Contour(Enum):
    ROUND = auto()
    CARTOUCHE = auto()  # pointed at both ends, like an inscription tile
    FRAME = auto()  # a double line with notched corners


class Skin(NamedTuple):
    fill: Colour | None
    edge: Colour | None = None
    outline: Contour = Contour.ROUND
    radius: float = 12
    line: float = 1.5
    opacity: float = 1.0


def shape(size: tuple[int, int], skin: Skin, unit: float) -> Surface:
    return _cache.get((size, skin, unit), lambda: _shape(size, skin, unit))


def _shape(size: tuple[int, int], skin: Skin, unit: float) -> Surface:
    """Only the corners are rasterised; a large panel would take a whole frame."""
    pointed = skin.outline is Contour.CARTOUCHE
    radius = min(size[1] / 2 if pointed else skin.radius * unit, size[0] / 2, size[1] / 2)
    corner = int(radius + 12 * unit) + 2
    w, h = min(size[0], 2 * corner + 1), min(size[1], 2 * corner + 1)
    line = max(1.0, skin.line * unit)
    fill, gradient = paint(skin.fill), ""
    if pointed and skin.fill:
        light, dark = blend(skin.fill, (255, 255, 255), 0.12), blend(skin.fill, (0, 0, 0), 0.12)
        fill, gradient = (
            "url(#g)",
            (
                f'<defs><linearGradient id="g" x1="0" y1="0" x2="0" y2="{h}" '
                f'gradientUnits="userSpaceOnUse"><stop stop-color="{paint(light)}"/>'
                f'<stop offset="1" stop-color="{paint(dark)}"/></linearGradient></defs>'
            ),
        )
    body = (
        f'{gradient}<path d="{_path(skin.outline, w, h, radius, line / 2)}" fill="{fill}" '
        f'fill-opacity="{skin.opacity}" stroke="{paint(skin.edge)}" stroke-width="{line}" '
        'stroke-linejoin="round"/>'
    )
    if skin.outline is Contour.FRAME:
        body += (
            f'<path d="{_path(skin.outline, w, h, radius, 7 * unit)}" fill="none" '
            f'stroke="{paint(skin.edge)}" stroke-opacity="0.45" stroke-width="{line / 2}"/>'
        )
    return _stretch(_render(body, (w, h), (w, h)), size)


def _path(outline: Contour, w: float, h: float, r: float, margin: float) -> str:
    left, top, right, bottom, middle = margin, margin, w - margin, h - margin, h / 2
    if outline is Contour.CARTOUCHE:
        near, far = left + r * 0.25, right - r * 0.25
        bend = r * 0.3
        return (
            f"M{left + r} {top}H{right - r}C{far - bend / 2} {top} {far} {middle - bend} {right} "
            f"{middle}C{far} {middle + bend} {far - bend / 2} {bottom} {right - r} {bottom}"
            f"H{left + r}C{near + bend / 2} {bottom} {near} {middle + bend} {left} {middle}"
            f"C{near} {middle - bend} {near + bend / 2} {top} {left + r} {top}Z"
        )
    if outline is Contour.ROUND:
        r = max(0.01, r - margin)
    arc = f"A{r} {r} 0 0 {int(outline is Contour.ROUND)}"
    return (
        f"M{left + r} {top}H{right - r}{arc} {right} {top + r}V{bottom - r}{arc} {right - r} "
        f"{bottom}H{left + r}{arc} {left} {bottom - r}V{top + r}{arc} {left + r} {top}Z"
    )


def _stretch(small: Surface, size: tuple[int, int]) -> Surface:
    """Repeat the middle column and the middle row until the picture has this size."""
    if small.size == size:
        return small

    def cuts(have: int, want: int) -> list[tuple[int, int, int, int]]:
        half = have // 2
        rest = have - half - 1
        return [
            (0, half, 0, half),
            (half, 1, half, want - have + 1),
            (half + 1, rest, want - rest, rest),
        ]

    large = Surface(size, pygame.SRCALPHA, small)
    for x, w, to_x, to_w in cuts(small.width, size[0]):
        for y, h, to_y, to_h in cuts(small.height, size[1]):
            if w and h:
                target = large.subsurface(Rect(to_x, to_y, to_w, to_h))
                pygame.transform.scale(small.subsurface(x, y, w, h), target.size, target)
    return large


class Icon(Enum):
    """Strokes on a 24 by 24 grid."""

    PAUSE = "M8 5V19M16 5V19"
    HINT = "M9 16C9 13 6 12.5 6 9A6 6 0 0 1 18 9C18 12.5 15 13 15 16ZM10 20.5H14"
    UNDO = "M9 4L4 9L9 14M4 9H14A5.5 5.5 0 0 1 14 20H9"
    EYE = "M2 12Q12 0 22 12Q12 24 2 12ZM10 12A2 2 0 0 1 14 12A2 2 0 0 1 10 12Z"
    BACK = "M15 5L8 12L15 19"
    FORWARD = "M9 5L16 12L9 19"
    CHECK = "M4 13L9.5 18L20 6"
    ERASE = "M8 5H22V19H8L2 12ZM12 9L18 15M18 9L12 15"
    SAVE = "M12 3V15M7 10L12 15L17 10M4 20H20"
    PLUS = "M4 12H20M12 4V20"
    MINUS = "M4 12H20"
    LOCK = "M5 11H19V21H5ZM8 11V7A4 4 0 0 1 16 7V11M12 15V17"
    STAR = "M12 2L15 5H19V9L22 12L19 15V19H15L12 22L9 19H5V15L2 12L5 9V5H9Z"

    @property
    def points(self) -> bool:
        """Whether it shows a direction, and so turns round in a right-to-left language."""
        return self in (Icon.BACK, Icon.FORWARD, Icon.UNDO)


def icon(which: Icon, size: int, colour: Colour, rtl: bool = False) -> Surface:
    def draw() -> Surface:
        fill = paint(colour if which is Icon.STAR else None)
        body = (
            f'<path d="{which.value}" fill="{fill}" stroke="{paint(colour)}" stroke-width="2.4" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
        picture = _render(body, (24, 24), (size, size))
        return pygame.transform.flip(picture, rtl and which.points, False)

    return _cache.get((which, size, colour, rtl), draw)


def drawing(body: str, grid: tuple[int, int], size: tuple[int, int]) -> Surface:
    """SVG shapes laid out on a grid, drawn at a size in pixels."""
    return _cache.get((body, size), lambda: _render(body, grid, size))


def _render(body: str, grid: tuple[int, int], size: tuple[int, int]) -> Surface:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{size[0]}" height="{size[1]}" '
        f'viewBox="0 0 {grid[0]} {grid[1]}">{body}</svg>'
    )
    loaded = pygame.image.load(BytesIO(svg.encode()), "shape.svg")
    # The loader's byte order would miss pygame's fast blitter.
    return loaded.convert(Surface((1, 1), pygame.SRCALPHA))


def paint(colour: Colour | None) -> str:
    return "none" if colour is None else "#{:02x}{:02x}{:02x}".format(*colour)
