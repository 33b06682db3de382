"""The logotype and the window's icon."""

import pygame
from pygame import Surface
from pygame.font import Font

from game.art.cards.knaves import villain_in_ring
from game.art.cards.suits import pip, suit_colour
from game.art.drawing.svg import both, circle, darker, edged, fill, line, place, render, ring, star
from game.art.people.wardrobe import GILT, JADE, OLD_GOLD
from game.resources import ASSETS
from game.rules.cards import Suit
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import IVORY, POMEGRANATE, SAFFRON, Colour, blend
from game.ui.drawing.text import Face

_cache = PictureCache(2)

_HEIGHT = 0.355  # like the other lengths here, a share of the width
_WORD_WIDTH, _WORD_HEIGHT = 0.92, 0.245
_DEPTH = 0.014
_EDGE: Colour = (46, 10, 26)


def title(text: str, rtl: bool, width: int) -> Surface:
    return _cache.get((text, rtl, width), lambda: _title(text, rtl, width))


def window_icon(size: int) -> Surface:
    ink = suit_colour(Suit.HEARTS, False)
    return _cache.get(size, lambda: villain_in_ring(Suit.HEARTS, size, ink, GILT))


def _title(text: str, rtl: bool, width: int) -> Surface:
    logo = Surface((width, int(width * _HEIGHT)), pygame.SRCALPHA)
    rule = render(_rule(), (width, round(width * 0.08)), (-250, -20, 500, 40))
    logo.blit(rule, (0, logo.height - rule.height))
    word = _word(text, rtl, width)
    x, y = (width - word.width) // 2, round(width * (0.008 + _WORD_HEIGHT)) - word.height
    y -= (round(width * _WORD_HEIGHT) - word.height) // 4
    depth, edge = max(1, round(width * _DEPTH)), width * 0.006
    outline = _tinted(word, _EDGE)
    for drop in (0, depth // 2, depth):
        logo.fblits(
            [(outline, (round(x + dx), round(y + drop + dy))) for dx, dy in ring(0, 0, edge, 10)]
        )
    for drop in range(depth, 0, -1):
        logo.blit(_tinted(word, darker(POMEGRANATE, 0.4 * drop / depth)), (x, y + drop))
    logo.blit(_tinted(word, IVORY), (x, y - max(1, round(width * 0.003))))
    logo.blit(_gilded(word), (x, y))
    return logo


def _word(text: str, rtl: bool, width: int) -> Surface:
    """White letters, cropped, and set as large as fits."""

    def set_at(size: int) -> Surface:
        font = Font(ASSETS / "fonts" / f"{Face.TITLE.value}.ttf", max(1, size))
        if rtl:
            font.set_script("Arab")
            font.set_direction(pygame.DIRECTION_RTL)
        letters = font.render(text, True, (255, 255, 255))
        return letters.subsurface(letters.get_bounding_rect()).copy()

    trial = set_at(100)
    scale = min(_WORD_WIDTH / max(1, trial.width), _WORD_HEIGHT / max(1, trial.height))
    return set_at(int(100 * width * scale))


def _tinted(word: Surface, colour: Colour) -> Surface:
    tinted = Surface(word.size, pygame.SRCALPHA)
    tinted.fill(colour)
    tinted.blit(word, special_flags=pygame.BLEND_RGBA_MULT)
    return tinted


def _gilded(word: Surface) -> Surface:
    gold = Surface(word.size, pygame.SRCALPHA)
    for row in range(word.height):
        down = 2 * row / word.height - 1
        colour = blend(SAFFRON, (255, 238, 170) if down < 0 else (224, 128, 30), abs(down))
        gold.fill(colour, (0, row, word.width, 1))
    gold.blit(word, special_flags=pygame.BLEND_RGBA_MULT)
    return gold


def _rule() -> str:
    """The four suits on star tiles, between two gilt tendrils."""
    tendril = (
        fill("M88-1.6Q170-2 246 0Q170 2 88 1.6Z", GILT)
        + line(
            "M92 0C112 0 120-14 110-14C103-14 104-7 109-8"
            "M92 0C112 0 120 14 110 14C103 14 104 7 109 8",
            GILT,
            1.6,
        )
        + fill("M122 0Q130-13 148-11Q140-1 122 0ZM122 0Q130 13 148 11Q140 1 122 0Z", JADE)
        + fill("M156 0Q162-8 175-7Q169 0 156 0ZM156 0Q162 8 175 7Q169 0 156 0Z", OLD_GOLD)
        + fill(star(196, 0, 6, 4, 0.55) + circle(88, 0, 3), GILT)
    )
    suits = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)
    tiles = (
        place(
            edged(star(0, 0, 18.6), IVORY, GILT, 1.8)
            + pip(suit, 0, 0, 19, suit_colour(suit, False)),
            40 * n - 60,
            0,
        )
        for n, suit in enumerate(suits)
    )
    return both(tendril) + "".join(tiles)
