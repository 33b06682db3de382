"""Card faces, backs and shadows, laid out on a grid of 100 by 140."""

import pygame
from pygame import Surface

from game.art.cards import feat_backs
from game.art.cards.backs import tile_work
from game.art.cards.courts import court
from game.art.cards.indices import lettering
from game.art.cards.pips import ace, pips
from game.art.cards.suits import pip, suit_colour
from game.art.drawing.svg import box, edged, fill, line, place, render
from game.art.drawing.themes import THEMES
from game.preferences import Back, Theme
from game.rules.cards import Card, Rank
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.palette import IVORY, POMEGRANATE, Colour

CARD_RATIO = 5 / 7

_cache = PictureCache(14, holds_a_set=True)

_GRID = (0, 0, 100, 140)
_CORNER = 8
_EDGE: Colour = (158, 136, 104)
_SHADOW: Colour = (3, 5, 16)
_NAMES = {Rank.JACK: "J", Rank.QUEEN: "Q", Rank.KING: "K", Rank.ACE: "A"}
_BACKS = {
    Back.PAISLEY: feat_backs.paisley,
    Back.CYPRESS: feat_backs.cypress_garden,
    Back.KILIM: feat_backs.kilim,
    Back.STARS: feat_backs.astrolabe,
    Back.SUN: feat_backs.sun,
}


def card_face(card: Card, height: int, four_colour: bool, cost: int) -> Surface:
    """Only a knave wears `cost`, which is from 0 to 9."""
    ink, price = suit_colour(card.suit, four_colour), cost if card.is_knave else 0
    return _cache.get((card, height, ink, price), lambda: _card(_face(card, ink, price), height))


def card_back(height: int, theme: Theme, back: Back = Back.MATCHING) -> Surface:
    """Only the matching back takes its colours from the table."""
    if back is Back.MATCHING:
        return _cache.get((theme, height), lambda: _card(tile_work(THEMES[theme]), height))
    return _cache.get((back, height), lambda: _card(_BACKS[back](), height))


def card_shadow(height: int) -> Surface:
    """Larger than the card by the same margin on every side."""
    return _cache.get(("shadow", height), lambda: _shadow(height))


def _size(height: int) -> tuple[int, int]:
    return max(1, round(height * CARD_RATIO)), max(1, height)


def _card(body: str, height: int) -> Surface:
    card = _cache.get(("blank", height), lambda: _blank(height)).copy()
    card.blit(render(body, card.size, _GRID))
    return card


def _blank(height: int) -> Surface:
    edge = max(0.6, 140 / max(height, 28))  # a whole pixel, so that small cards still separate
    outline = box(edge / 2, edge / 2, 100 - edge, 140 - edge, _CORNER)
    return render(edged(outline, IVORY, _EDGE, edge), _size(height), _GRID)


def _face(card: Card, ink: Colour, cost: int) -> str:
    name = _NAMES.get(card.rank, str(card.rank.value))
    index = lettering(name, 14.5, 16.5, 16.5, ink) + pip(card.suit, 14.5, 38.5, 18.5, ink)
    if card.rank in (Rank.JACK, Rank.QUEEN, Rank.KING):
        return court(card, ink) + index + (_price(cost) if card.is_knave else "")
    middle = ace(card.suit, ink) if card.rank is Rank.ACE else pips(card, ink)
    return middle + index + place(index, 100, 140, 1, 180)


def _price(points: int) -> str:
    """The cost on a pomegranate."""
    fruit = "M-3-10L-5.4-16L-2-14.2L0-17.4L2-14.2L5.4-16L3-10C16-10 16 12 0 12S-16-10-3-10"
    gleam = line("M-8.6-4Q-7-7.2-3.8-7.8", IVORY, 1, 0.45)
    number = lettering(f"−{points}" if points else "0", 0, 1, 10.4, IVORY)
    return place(fill(fruit, POMEGRANATE) + gleam + number, 15, 67.5)


def _shadow(height: int) -> Surface:
    w, h = _size(height)
    blur = max(1, round(h * 0.03))
    margin = 2 * blur + 1
    shadow = Surface((w + 2 * margin, h + 2 * margin), pygame.SRCALPHA)
    shadow.fill((*_SHADOW, 0))
    corner = round(h * _CORNER / 140)
    pygame.draw.rect(shadow, (*_SHADOW, 140), (margin, margin, w, h), border_radius=corner)
    return pygame.transform.box_blur(pygame.transform.box_blur(shadow, blur), blur)
