"""The colours of the table's cloth and of the card backs that go with it."""

from typing import NamedTuple

from game.preferences import Theme
from game.ui.drawing.palette import Colour


class ThemeColours(NamedTuple):
    cloth: Colour  # under the lamp, where it is brightest
    thread: Colour  # its pattern, as light as saffron text allows
    shade: Colour  # the cloth's shadows, and the night in the tea house
    border: Colour  # the woven band
    back: Colour  # the cards' tile work, which must stand out from the cloth
    accent: Colour


THEMES: dict[Theme, ThemeColours] = {
    Theme.LAPIS: ThemeColours(
        (30, 58, 128), (44, 74, 146), (10, 18, 46), (122, 28, 42), (20, 132, 134), (22, 40, 98)
    ),
    Theme.TURQUOISE: ThemeColours(
        (6, 72, 80), (16, 84, 90), (4, 24, 34), (20, 36, 86), (34, 66, 156), (31, 167, 160)
    ),
    Theme.POMEGRANATE: ThemeColours(
        (116, 24, 40), (136, 42, 48), (32, 8, 22), (18, 32, 76), (26, 44, 108), (200, 50, 60)
    ),
    Theme.EMERALD: ThemeColours(
        (12, 74, 48), (26, 86, 56), (4, 26, 22), (112, 30, 36), (170, 44, 52), (18, 60, 50)
    ),
    Theme.PLUM: ThemeColours(
        (82, 36, 102), (100, 52, 118), (24, 10, 40), (10, 78, 84), (20, 132, 134), (70, 30, 92)
    ),
    Theme.DESERT: ThemeColours(
        (98, 56, 26), (108, 68, 34), (34, 16, 14), (14, 66, 84), (26, 128, 140), (128, 40, 34)
    ),
}
