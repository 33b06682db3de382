"""The type and the panels that scenes share."""

from game.ui.canvas import Style
from game.ui.palette import GOLD, IVORY, LAPIS, MIST, NIGHT, PANEL, POMEGRANATE, SAFFRON, TILE
from game.ui.shapes import Outline, Skin
from game.ui.text import Face

TITLE = Style(40, Face.TITLE, SAFFRON)
HEADING = Style(26, Face.TITLE)
NUMBER = Style(32, Face.TITLE)
BODY = Style(20)
STRONG = Style(19, Face.BOLD)
SMALL = Style(16, colour=MIST)
CAPTION = Style(14, colour=MIST)
ON_SAFFRON = Style(15, Face.BOLD, LAPIS)
COST = Style(20, Face.TITLE, POMEGRANATE)

SHEET = Skin(PANEL, GOLD, Outline.FRAME, radius=16, line=2)
PLATE = Skin(NIGHT, GOLD, line=1, opacity=0.86)
ROW = Skin(TILE, opacity=0.55)
SAFFRON_BADGE = Skin(SAFFRON, radius=30)
IVORY_BADGE = Skin(IVORY, radius=30)
