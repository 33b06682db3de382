"""The type and the panels that scenes share."""

from game.ui.drawing.canvas import TextStyle
from game.ui.drawing.palette import (
    GOLD,
    IVORY,
    LAPIS,
    MIST,
    NIGHT,
    PANEL,
    POMEGRANATE,
    SAFFRON,
    TILE,
)
from game.ui.drawing.shapes import Contour, Skin
from game.ui.drawing.text import Face

TITLE = TextStyle(40, Face.TITLE, SAFFRON)
HEADING = TextStyle(26, Face.TITLE)
NUMBER = TextStyle(32, Face.TITLE)
BODY = TextStyle(20)
STRONG = TextStyle(19, Face.BOLD)
SMALL = TextStyle(16, colour=MIST)
CAPTION = TextStyle(14, colour=MIST)
ON_SAFFRON = TextStyle(15, Face.BOLD, LAPIS)
COST = TextStyle(20, Face.TITLE, POMEGRANATE)

SHEET = Skin(PANEL, GOLD, Contour.FRAME, radius=16, line=2)
PLATE = Skin(NIGHT, GOLD, line=1, opacity=0.86)
ROW = Skin(TILE, opacity=0.55)
SAFFRON_BADGE = Skin(SAFFRON, radius=30)
IVORY_BADGE = Skin(IVORY, radius=30)
