"""The tea house's window: stained glass in a tiled arch, open on the town at night.

x = 0 is the middle of the window, and y is the stage's.
"""

from random import Random

from game.art.drawing.buildings import windcatcher
from game.art.drawing.svg import (
    arch,
    box,
    circle,
    darker,
    dots,
    edged,
    fill,
    lighter,
    line,
    petals,
    pierced,
    place,
    polygon,
    ring,
    scallops,
    star,
)
from game.art.people.wardrobe import GILT, JADE, OLD_GOLD, PEARL
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import Colour

HALF, TOP, SILL = 258, 14, 590
OPENING, TRANSOM = 164, 208
PANE = 56

_LIT_WINDOWS = ((-152, 396), (-88, 370), (-64, 370), (-40, 370), (20, 386), (92, 376), (146, 368))
_WOOD: Colour = (44, 22, 26)
_GRAIN: Colour = (122, 70, 44)
_AMBER: Colour = (255, 192, 66)
_RED: Colour = (222, 52, 62)
_BLUE: Colour = (40, 92, 204)
_GREEN: Colour = (26, 168, 142)
_SPANDREL: Colour = (20, 38, 98)


def pane() -> str:
    """One repeat of the glass, in a square of 100 round the origin."""
    corners = [(x, y) for x in (-50, 50) for y in (-50, 50)]
    tips, dips = ring(0, 0, 50, 8), ring(0, 0, 38.3, 8, 0.5)
    kites = [polygon([(0, 0), dips[n - 1], tips[n], dips[n]]) for n in range(8)]
    return (
        fill(box(-51, -51, 102, 102), darker(_BLUE, 0.2))
        + edged("".join(kites[::2]), darker(_RED, 0.12), _WOOD, 4)
        + edged("".join(kites[1::2]), darker(_GREEN, 0.12), _WOOD, 4)
        + edged(
            star(0, 0, 21) + "".join(star(x, y, 14, 4, 0.7) for x, y in corners), _AMBER, _WOOD, 4
        )
    )


def _sunburst() -> str:
    """Only its upper right quarter is ever seen, so only that is drawn."""

    def lights(inner: float, belly: float, outer: float, count: int, start: float) -> str:
        rings = (
            ring(0, TRANSOM, inner, count, start),
            ring(0, TRANSOM, belly, count, start - 0.5),
            ring(0, TRANSOM, outer, count, start),
            ring(0, TRANSOM, belly, count, start + 0.5),
        )
        kites = [[(x, min(y, TRANSOM)) for x, y in kite] for kite in zip(*rings, strict=True)]
        return "".join(map(polygon, kites[: count // 4 + 1]))

    def quarter(r: float) -> str:
        return f"M-4 {TRANSOM}V{TRANSOM - r}H0A{r} {r} 0 0 1 {r} {TRANSOM}Z"

    return (
        fill(quarter(134), _WOOD)
        + fill(quarter(119), _BLUE)
        + fill(dots(ring(0, TRANSOM, 126.5, 56)[:15], 4), _AMBER)
        + edged(lights(78, 100, 120, 24, 0), lighter(_AMBER, 0.3), _WOOD, 2.6)
        + edged(lights(56, 78, 100, 24, 0.5), _GREEN, _WOOD, 2.6)
        + edged(lights(30, 56, 78, 24, 0), _RED, _WOOD, 2.6)
        + edged(lights(0, 32, 58, 12, 0), _AMBER, _WOOD, 2.6)
        + edged(quarter(20), PEARL, _WOOD, 2.6)
    )


def half_frame() -> str:
    """Everything in front of the glass, to the right of the middle."""
    inner, outer = arch(0, 52, 222, SILL + 9, 0.72), arch(0, 24, 246, SILL + 9, 0.76)
    studs = [(234, y) for y in range(233, SILL, 25)] + _along_arch()
    bracket = f"M{OPENING} {TRANSOM}H96Q104 228 124 224Q124 248 146 248Q144 270 {OPENING} 280Z"
    vine = "M196 66C170 84 150 50 118 44M196 66C196 96 226 96 234 122M118 44Q100 30 78 36"
    blooms = petals(146, 50, 0, 11, 6) + petals(226, 104, 0, 10, 6) + petals(100, 37, 0, 7, 6)
    return (
        _sunburst()
        + edged(bracket, _WOOD, _GRAIN, 1.5)
        + fill(star(146, 230, 9), _AMBER)
        + edged(
            box(OPENING - 4, TRANSOM, 9, SILL) + box(-9, TRANSOM - 3, 240, 11), _WOOD, _GRAIN, 1.2
        )
        + pierced(box(-HALF, TOP, 2 * HALF, SILL) + outer, _SPANDREL)
        + pierced(outer + inner, darker(JADE, 0.25))
        + line(inner, _WOOD, 7)
        + line(arch(0, 48, 225, SILL + 9, 0.725) + outer, GILT, 1.6)
        + fill("".join(star(x, y, 7.6) for x, y in studs), PEARL, 0.85)
        + fill(dots(studs, 3), _SPANDREL)
        + line(vine, JADE, 1.8)
        + fill(blooms, PEARL, 0.85)
        + edged(scallops(204, 60, 20, 27, 12), darker(_RED, 0.2), GILT, 1.4)
        + fill(petals(204, 60, 2, 18, 8), GILT)
        + line(f"M-9 {TOP + 2}H{HALF - 2}V{SILL}", OLD_GOLD, 4)
    )


def _along_arch() -> list[Point]:
    """Evenly spaced, up the middle of the tiled band."""
    corners = ((234, 211), (234, 100), (84, 100), (0, 38))
    curve = []
    for step in range(201):
        t = step / 200
        weights = ((1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3)
        curve.append(sum(w * complex(*c) for w, c in zip(weights, corners, strict=True)))
    studs = [curve[-1]]
    for point in reversed(curve):
        if abs(point - studs[-1]) >= 24.6:
            studs.append(point)
    return [(point.real, point.imag) for point in studs]


def town() -> str:
    chance = Random(4)
    stars = [(chance.uniform(-150, 150), chance.uniform(222, 330)) for _ in range(22)]
    far, near = (48, 70, 146), (14, 24, 62)
    cypress = fill("M3-112C-2-92 18-60 12 0H-12C-18-50-8-96 3-112", (6, 30, 48))
    roofs = (
        f"M-170 {SILL}V380H-140V364H-112V358H-16V378H4V370H36V378"
        f"H70V364H114V372H132V356H170V{SILL}Z"
    )
    lamps = "".join(arch(x, y, 3.4, y + 13) for x, y in _LIT_WINDOWS)
    return (
        fill(dots(stars, 0.9) + star(-4, 232, 5, 4, 0.25) + star(128, 312, 4, 4, 0.25), PEARL, 0.85)
        + fill("M-170 400V344L-140 332L-90 346Q-10 340 26 292H42Q80 338 170 352V400Z", far)
        + fill("M26 292H42L58 311L46 306L42 316L34 306L25 317L22 307L10 310Z", (190, 206, 240))
        + fill(circle(92, 270, 40), PEARL, 0.06)
        + fill(circle(92, 270, 31), PEARL, 0.08)
        + fill(circle(92, 270, 22), (255, 240, 196))
        + fill(circle(84, 263, 5) + circle(99, 277, 6.4) + circle(86, 280, 2.6), (238, 216, 168))
        + place(windcatcher(12, 74, (138, 106, 118), 3), -18, 390)
        + place(windcatcher(25, 140, (212, 156, 112)), -82, 392)
        + "".join(
            place(cypress, x, 400, scale) for x, scale in ((-136, 1.15), (108, 0.8), (134, 1))
        )
        + fill(roofs, near)
        + fill(lamps, _AMBER)
    )
