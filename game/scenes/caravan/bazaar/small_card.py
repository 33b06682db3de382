"""A card at its smallest: its index and its suit on a slip of ivory."""

from game.art.cards.suits import suit_colour, suit_sign
from game.rules import Card
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Box
from game.ui.drawing.palette import IVORY
from game.ui.drawing.shapes import Skin
from game.ui.drawing.styles import STRONG
from game.words.cards import corner_index


def draw_small_card(canvas: Canvas, card: Card, box: Box, four_colour: bool) -> None:
    """As on the card itself, it is not mirrored."""
    stage, ink, size = canvas.stage, suit_colour(card.suit, four_colour), box.h * 0.52
    canvas.shape(box, Skin(IVORY, radius=6))
    index, sign = map(stage.mirror, stage.mirror(box).inset(box.w * 0.07).columns(2))
    style = STRONG._replace(size=max(14, size) / canvas.zoom, colour=ink)
    canvas.text(corner_index(card.rank), index.inset(-3), style)
    canvas.picture(suit_sign(card.suit, stage.pixels(size), ink), sign.centre)
