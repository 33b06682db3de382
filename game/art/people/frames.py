"""The round frame of portraits and medals."""

import pygame
from pygame import Surface

from game.art.drawing.svg import (
    WHITE,
    box,
    circle,
    darker,
    dots,
    fill,
    lighter,
    line,
    linear,
    radial,
    render_square,
    ring,
    scallops,
)
from game.ui.drawing.palette import Colour

_BEADED_FROM = 72  # pixels; on a smaller frame the beads are only noise


def wall(colour: Colour) -> str:
    """The ground behind what is framed."""
    return (
        radial("wall", (0, -6), 56, (0.4, colour, 1), (1, darker(colour, 0.42), 1))
        + fill(box(-50, -50, 100, 100), "wall")
        + fill(scallops(0, -2, 33, 40, 16), lighter(colour, 0.5), 0.22)
    )


def framed(body: str, size: int, metal: Colour) -> Surface:
    """The shapes within 45 of the origin, in a ring that reaches 50."""
    picture = render_square(body, size)
    # The loader cannot clip, so the corners are cut off afterwards.
    picture.blit(
        render_square(fill(circle(0, 0, 47), WHITE), size), special_flags=pygame.BLEND_RGBA_MULT
    )
    rim = (
        linear("rim", (-30, -45), (30, 45), lighter(metal, 0.45), metal, darker(metal, 0.32))
        + line(circle(0, 0, 47), darker(metal, 0.65), 5.6)
        + line(circle(0, 0, 47.1), "rim", 4)
    )
    if size >= _BEADED_FROM:
        rim += fill(dots(ring(0, 0, 47.1, 40), 0.8), darker(metal, 0.5), 0.7)
    picture.blit(render_square(rim, size))
    return picture
