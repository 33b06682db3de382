"""What the things are made of."""

from game.art.drawing.svg import WHITE, darker, edged, fill, line, star
from game.art.people.wardrobe import GILT, IRON, OLD_GOLD, PEARL, STEEL
from game.ui.drawing.palette import Colour

WOOD: Colour = (176, 108, 56)
FIRUZEH: Colour = (70, 214, 206)
SAND: Colour = (240, 214, 160)
LEAF: Colour = (104, 196, 84)
EMBER: Colour = (250, 130, 40)
ROSE: Colour = (246, 122, 160)
SCARLET: Colour = (232, 58, 62)
ICE: Colour = (176, 226, 244)


def solid(path: str, colour: Colour) -> str:
    """With a dark edge, so that it stands out on any glaze."""
    return edged(path, colour, darker(colour, 0.55), 1.2)


def brass(path: str) -> str:
    return edged(path, GILT, darker(OLD_GOLD, 0.3), 1.2)


def steel(path: str) -> str:
    return edged(path, STEEL, darker(IRON, 0.4), 1.2)


def rod(path: str, colour: Colour, width: float) -> str:
    return line(path, darker(colour, 0.55), width + 2.2) + line(path, colour, width)


def gleam(path: str) -> str:
    return line(path, WHITE, 2, 0.7)


def spark(x: float, y: float, radius: float, colour: Colour = PEARL) -> str:
    return fill(star(x, y, radius, 4, 0.3), colour)
