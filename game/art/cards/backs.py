"""The tile work on the backs of the cards."""

from game.art.drawing.svg import (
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
    ring,
    scallops,
    star,
)
from game.art.drawing.themes import ThemeColours
from game.ui.drawing.palette import IVORY, SAFFRON


def tile_work(theme: ThemeColours) -> str:
    """Three by five stars with crosses between them, under a sunburst."""
    centres = [(50 + 24 * x, 70 + 24 * y) for x in (-1, 0, 1) for y in range(-2, 3)]
    crosses = [(14 + 24 * x, 10 + 24 * y) for x in range(4) for y in range(6)]
    deep = darker(theme.back, 0.5)
    field = (
        fill(box(4.5, 4.5, 91, 131, 4.5), deep)
        + edged("".join(star(x, y, 12) for x, y in centres), theme.back, SAFFRON, 0.7)
        + fill("".join(star(x, y, 7, 8, 0.5) for x, y in centres), lighter(theme.back, 0.7))
        + fill(dots(centres, 2), theme.accent)
        + fill("".join(star(x, y, 3.4, 4, 0.5) for x, y in crosses), lighter(theme.back, 0.3))
    )
    beads = [(x, 10 + 6 * n) for x in (9.2, 90.8) for n in range(21)]
    frame = (
        pierced(box(4.5, 4.5, 91, 131, 4.5) + box(14, 10, 72, 120), theme.accent)
        + line(box(14, 10, 72, 120), SAFFRON, 0.9)
        + fill("".join(star(x, y, 2.4, 4, 0.6) for x, y in beads), lighter(SAFFRON, 0.3))
    )
    sun = (
        edged(scallops(50, 70, 21, 27.5, 16), theme.accent, SAFFRON, 1.1)
        + fill(dots(ring(50, 70, 21.5, 16), 1.1), IVORY)
        + edged(star(50, 70, 18), IVORY, SAFFRON, 1)
        + fill(petals(50, 70, 2, 15, 8), theme.back)
        + edged(circle(50, 70, 4), SAFFRON, IVORY, 1)
    )
    return field + frame + sun
