"""Parts of buildings that several pictures share. Each stands on y = 0 unless it says otherwise."""

from game.art.drawing.svg import arch, box, darker, dots, edged, fill, lighter, line, star
from game.ui.drawing.palette import Colour


def windcatcher(half: float, height: float, clay: Colour, vents: int = 4) -> str:
    """A badgir seen from a corner: a tower with tall vents, and beams that stick out."""
    side, top = half * 0.55, -height
    tall = min(height * 0.46, half * 2.5)
    step = 2 * half / (vents + 0.4)
    slots = "".join(
        arch((n - (vents - 1) / 2) * step, top + half * 0.42, step * 0.32, top + tall, 1.5)
        for n in range(vents)
    )
    slots += "".join(
        arch(half + side * share, top + half * 0.42, side * 0.13, top + tall, 2)
        for share in (0.28, 0.72)
    )
    beams = "".join(
        f"M{-half * 1.34} {top + tall * share}H{half * 1.34 + side}" for share in (0.48, 0.8)
    )
    ledges = "".join(
        box(-half * 1.08, y, half * 2.16 + side, half * 0.16) for y in (top, top + tall)
    )
    panel = box(-half * 0.66, top + tall + half * 0.5, half * 1.32, half * 0.7)
    return (
        line(beams, darker(clay, 0.5), half * 0.075)
        + fill(box(-half, top, 2 * half + side, height), darker(clay, 0.3))
        + fill(box(-half, top, 2 * half, height), clay)
        + fill(slots, darker(clay, 0.74))
        + fill(ledges, lighter(clay, 0.3))
        + line(panel, darker(clay, 0.2), half * 0.06)
    )


def arcade(count: int, step: float, half: float, top: float, bottom: float, x: float = 0) -> str:
    """The outlines of a row of arches, centred on `x`."""
    return "".join(
        arch(x + (n - (count - 1) / 2) * step, top, half, bottom, 1.1) for n in range(count)
    )


def battlements(left: float, right: float, y: float, size: float) -> str:
    """The outlines of pointed merlons that stand on `y`."""
    count = max(1, round((right - left) / (size * 1.4)))
    step = (right - left - size) / max(1, count - 1)
    return "".join(
        arch(left + size / 2 + n * step, y - size * 1.2, size / 2, y + 1, 1.3) for n in range(count)
    )


def rampart(left: float, right: float, height: float, clay: Colour) -> str:
    slits = "".join(box(x, 14 - height, 2.4, 9) for x in range(int(left) + 14, int(right) - 8, 26))
    return (
        fill(box(left, -height, right - left, height) + battlements(left, right, -height, 9), clay)
        + fill(box(left, 5 - height, right - left, 3), darker(clay, 0.16))
        + fill(slits, darker(clay, 0.6))
    )


def round_tower(half: float, height: float, clay: Colour) -> str:
    """Wider at the foot, with a band of patterned brick."""
    top, foot = -height, half * 1.24
    lozenges = "".join(star(half * x, top + 22, 6, 4, 0.6) for x in (-0.66, -0.22, 0.22, 0.66))
    return (
        fill(f"M{-foot} 0L{-half} {top}H{half}L{foot} 0Z" + battlements(-half, half, top, 9), clay)
        + fill(f"M{half * 0.4} 0V{top}H{half}L{foot} 0Z", darker(clay, 0.24))
        + line(f"M{-half} {top + 11}H{half}M{-half} {top + 33}H{half}", darker(clay, 0.35), 2)
        + fill(lozenges + arch(-half * 0.2, top + 44, 3, top + 60), darker(clay, 0.5))
    )


def sash_window(x: float, top: float, half: float, bottom: float) -> str:
    """Stained glass under an arch."""
    wood, spring = (70, 36, 32), top + half * 1.1
    panes = [
        (x + across * half * 0.5, y)
        for across in (-1, 1)
        for y in range(int(spring + half * 0.6), int(bottom - half * 0.3), int(half))
    ]
    return (
        edged(arch(x, top, half, bottom, 1.1), (40, 92, 204), wood, 2)
        + fill("".join(star(*pane, half * 0.48, 4, 0.7) for pane in panes), (226, 58, 62))
        + fill(star(x, top + half * 0.66, half * 0.42) + dots(panes, half * 0.15), (255, 200, 80))
        + line(f"M{x - half} {spring}H{x + half}M{x} {spring}V{bottom}", wood, 1.6)
    )
