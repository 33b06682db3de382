"""Parts of buildings that several pictures share. Each stands on y = 0 unless it says otherwise."""

from game.art.svg import arch, box, darker, fill, lighter, line
from game.ui.palette import Colour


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
