"""The signs on a PlayStation pad's buttons, drawn because the fonts have none, and spoken."""

from functools import partial
from io import BytesIO

import pygame
from pygame import Surface

from game.i18n.language import Language
from game.ui.drawing.palette import Colour
from game.ui.drawing.text import IconPainter

CROSS, CIRCLE, SQUARE, TRIANGLE = "✕", "○", "□", "△"
_PATHS = {
    CROSS: "M2.5 2.5 17.5 17.5M17.5 2.5 2.5 17.5",
    CIRCLE: "M1.5 10a8.5 8.5 0 1 0 17 0a8.5 8.5 0 1 0-17 0Z",
    SQUARE: "M2.5 2.5H17.5V17.5H2.5Z",
    TRIANGLE: "M10 2 18.5 16.5H1.5Z",
}


def pad_sign_painters() -> dict[str, IconPainter]:
    return {sign: partial(_paint, path) for sign, path in _PATHS.items()}


def pad_signs_in_words(language: Language, text: str) -> str:
    if _PATHS.keys().isdisjoint(text):
        return text
    names = {
        CROSS: language.say("the cross button"),
        CIRCLE: language.say("the circle button"),
        SQUARE: language.say("the square button"),
        TRIANGLE: language.say("the triangle button"),
    }
    return text.translate(str.maketrans(names))


def _paint(path: str, size: int, ink: Colour) -> Surface:
    stroke = 'fill="none" stroke="rgb({},{},{})" stroke-width="2.6"'.format(*ink)
    svg = f'<svg viewBox="0 0 20 20"><path d="{path}" {stroke} stroke-linejoin="round"/></svg>'
    return pygame.image.load_sized_svg(BytesIO(svg.encode()), (size, size))
