"""The few SVG shapes that all the art is built from.

pygame's loader knows no `use`, `pattern` or clipping, so repeats are written out in full. An
outline that ends where it began has no "Z": the loader would split that empty last step into a
thousand pieces, which doubles the time a court card takes.
"""

from collections.abc import Iterable
from io import BytesIO
from math import cos, pi, sin

import pygame
from pygame import Surface

from game.ui.drawing.layout import Point
from game.ui.drawing.palette import Colour, blend
from game.ui.drawing.shapes import paint

Ink = Colour | str  # a colour, or the name of a gradient
GradientStop = tuple[float, Colour, float]  # offset, colour, opacity

WHITE: Colour = (255, 255, 255)
BLACK: Colour = (0, 0, 0)


def lighter(colour: Colour, share: float = 0.25) -> Colour:
    return blend(colour, (255, 248, 228), share)


def darker(colour: Colour, share: float = 0.25) -> Colour:
    """Towards a plum black, which keeps shadows from going grey."""
    return blend(colour, (22, 8, 30), share)


def _ink(ink: Ink) -> str:
    return f"url(#{ink})" if isinstance(ink, str) else paint(ink)


def fill(path: str, ink: Ink, opacity: float = 1) -> str:
    return f'<path d="{path}" fill="{_ink(ink)}" opacity="{opacity}"/>'


def pierced(path: str, ink: Ink, opacity: float = 1) -> str:
    """A fill in which every inner outline is a hole."""
    return f'<path d="{path}" fill="{_ink(ink)}" opacity="{opacity}" fill-rule="evenodd"/>'


def line(path: str, ink: Ink, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{_ink(ink)}" stroke-width="{width}" '
        f'opacity="{opacity}" stroke-linecap="round"/>'
    )


def edged(path: str, ink: Ink, edge: Ink, width: float) -> str:
    return f'<path d="{path}" fill="{_ink(ink)}" stroke="{_ink(edge)}" stroke-width="{width}"/>'


def place(body: str, x: float, y: float, scale: float = 1, turn: float = 0) -> str:
    return f'<g transform="translate({x:.3f} {y:.3f}) rotate({turn}) scale({scale})">{body}</g>'


def flipped(body: str, axis: float = 0) -> str:
    return f'<g transform="matrix(-1 0 0 1 {2 * axis} 0)">{body}</g>'


def both(body: str, axis: float = 0) -> str:
    """The shapes and their mirror image."""
    return body + flipped(body, axis)


def around(body: str, count: int, start: float = 0) -> str:
    return "".join(place(body, 0, 0, 1, start + 360 * n / count) for n in range(count))


def _stops(stops: Iterable[GradientStop]) -> str:
    return "".join(
        f'<stop offset="{at}" stop-color="{paint(colour)}" stop-opacity="{opacity}"/>'
        for at, colour, opacity in stops
    )


def linear(name: str, start: Point, end: Point, *colours: Colour) -> str:
    stops = _stops((n / (len(colours) - 1), colour, 1) for n, colour in enumerate(colours))
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{start[0]}" '
        f'y1="{start[1]}" x2="{end[0]}" y2="{end[1]}">{stops}</linearGradient></defs>'
    )


def radial(name: str, centre: Point, radius: float, *stops: GradientStop) -> str:
    return (
        f'<defs><radialGradient id="{name}" gradientUnits="userSpaceOnUse" cx="{centre[0]}" '
        f'cy="{centre[1]}" r="{radius}">{_stops(stops)}</radialGradient></defs>'
    )


def oval(x: float, y: float, rx: float, ry: float) -> str:
    x, y, rx = round(x, 2), round(y, 2), round(rx, 2)
    arc = f"a{rx:.2f} {ry:.2f} 0 0 1"
    return f"M{x - rx:.2f} {y:.2f}{arc} {2 * rx:.2f} 0{arc} {-2 * rx:.2f} 0"


def circle(x: float, y: float, radius: float) -> str:
    return oval(x, y, radius, radius)


def dots(points: Iterable[Point], radius: float) -> str:
    return "".join(circle(x, y, radius) for x, y in points)


def box(x: float, y: float, w: float, h: float, radius: float = 0) -> str:
    if not radius:
        return f"M{x} {y}h{w}v{h}h{-w}Z"
    r, arc = radius, f"A{radius} {radius} 0 0 1"
    return (
        f"M{x + r} {y}H{x + w - r}{arc} {x + w} {y + r}V{y + h - r}{arc} {x + w - r} {y + h}"
        f"H{x + r}{arc} {x} {y + h - r}V{y + r}{arc} {x + r} {y}"
    )


def polygon(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "Z"


def ring(x: float, y: float, radius: float, count: int, start: float = 0) -> list[Point]:
    """Points round a circle, clockwise from the top; `start` is in steps."""
    angles = (2 * pi * (n + start) / count for n in range(count))
    return [(x + radius * sin(angle), y - radius * cos(angle)) for angle in angles]


def star(x: float, y: float, radius: float, points: int = 8, depth: float = 0.765) -> str:
    """By default the khatam: two squares, one turned on the other."""
    pairs = zip(ring(x, y, radius, points), ring(x, y, radius * depth, points, 0.5), strict=True)
    return polygon(point for pair in pairs for point in pair)


def petals(x: float, y: float, inner: float, outer: float, count: int, start: float = 0) -> str:
    """A ring of pointed leaves."""
    belly = inner + (outer - inner) * 0.55
    rings = zip(
        ring(x, y, inner, count, start),
        ring(x, y, belly, count, start - 0.62),
        ring(x, y, outer, count, start),
        ring(x, y, belly, count, start + 0.62),
        strict=True,
    )
    return "".join(
        "M{:.2f} {:.2f}Q{:.2f} {:.2f} {:.2f} {:.2f}Q{:.2f} {:.2f} {:.2f} {:.2f}".format(
            *root, *left, *tip, *right, *root
        )
        for root, left, tip, right in rings
    )


def scallops(x: float, y: float, radius: float, tip: float, count: int) -> str:
    """The outline of a shamseh, a sunburst of small pointed arches."""
    rise = tip - radius
    rings = zip(
        ring(x, y, radius + rise * 0.75, count, -0.45),
        ring(x, y, radius + rise * 0.5, count, -0.12),
        ring(x, y, tip, count),
        ring(x, y, radius + rise * 0.5, count, 0.12),
        ring(x, y, radius + rise * 0.75, count, 0.45),
        ring(x, y, radius, count, 0.5),
        strict=True,
    )
    first = ring(x, y, radius, count, -0.5)[0]
    lobes = ("C" + " ".join(f"{a:.2f} {b:.2f}" for a, b in lobe) for lobe in rings)
    return f"M{first[0]:.2f} {first[1]:.2f}{''.join(lobes)}"


def arch(x: float, top: float, half: float, bottom: float, rise: float = 0.95) -> str:
    """A Persian four-centred arch, whose curve is `rise` times as high as half its width."""
    h = half * rise
    return (
        f"M{x - half} {bottom}V{top + h}C{x - half} {top + h * 0.36} {x - half * 0.36} "
        f"{top + h * 0.36} {x} {top}C{x + half * 0.36} {top + h * 0.36} {x + half} "
        f"{top + h * 0.36} {x + half} {top + h}V{bottom}Z"
    )


def render(body: str, size: tuple[int, int], view: tuple[float, float, float, float]) -> Surface:
    """Draw the part of the plane in `view` (left, top, width, height) so that it fills `size`."""
    w, h = max(1, size[0]), max(1, size[1])
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{w}" height="{h}">'
        f'<g stroke-linejoin="round" transform="scale({w / view[2]:.6f} {h / view[3]:.6f}) '
        f'translate({-view[0]:.4f} {-view[1]:.4f})">{body}</g></svg>'
    )
    loaded = pygame.image.load(BytesIO(svg.encode()), "art.svg")
    # The loader's byte order would miss pygame's fast blitter.
    return loaded.convert(Surface((1, 1), pygame.SRCALPHA))


def render_square(body: str, size: int, reach: float = 50) -> Surface:
    """Draw shapes laid out round the origin."""
    return render(body, (size, size), (-reach, -reach, 2 * reach, 2 * reach))
