"""A card as it is seen on the table: with its shadow and marks, scaled and turned."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.art.deck import card_back, card_face, card_shadow
from game.rules import Card
from game.table.manner import Manner
from game.table.places import Pose
from game.ui import shapes
from game.ui.cache import PictureCache
from game.ui.canvas import Canvas
from game.ui.layout import Point
from game.ui.palette import LAPIS, SAFFRON, Colour
from game.ui.shapes import Icon, Skin

_DIMMED = (156, 162, 190)
_cache = PictureCache(20)


class Marks(NamedTuple):
    dimmed: bool = False
    trump: bool = False
    ring: Colour | None = None
    glows: bool = False


PLAIN = Marks()


class Sight(NamedTuple):
    """All that a card's picture depends on."""

    card: Card | None  # None is the back
    master: int  # the height in pixels at which the art is drawn, never less than `height`
    height: int
    angle: int
    marks: Marks
    theme: str
    four_colour: bool


def is_kept(sight: Sight) -> bool:
    return sight in _cache


def picture_of(sight: Sight, keep: bool = True) -> Surface:
    """A picture that is seen for one frame of a flight is not worth keeping."""
    return _cache.get(sight, lambda: _turned(sight)) if keep else _turned(sight)


def draw_card(
    canvas: Canvas, card: Card | None, pose: Pose, manner: Manner, marks: Marks = PLAIN
) -> None:
    """A card that stays still. The pose is left to right."""
    height = canvas.stage.pixels(pose.height)
    sight = Sight(card, height, height, round(pose.angle), marks, manner.theme, manner.four_colour)
    canvas.picture(picture_of(sight), canvas.stage.mirror_point((pose.x, pose.y)))


def draw_fan(
    canvas: Canvas,
    cards: Sequence[Card],
    centre: Point,
    height: float,
    manner: Manner,
    step: float = 0.3,
    tilt: float = 7,
) -> None:
    """A few cards as an illustration, `step` heights and `tilt` degrees apart."""
    middle = upright_at(canvas, centre, height)
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        pose = middle.moved(offset * step * height, offset**2 * step * height * tilt / 115)
        draw_card(canvas, card, pose._replace(angle=offset * tilt), manner)


def upright_at(canvas: Canvas, centre: Point, height: float) -> Pose:
    """From a point in reading order."""
    return Pose(*canvas.stage.mirror_point(centre), height)


def _turned(sight: Sight) -> Surface:
    flat = sight._replace(height=sight.master, angle=0)
    if sight == flat:
        return _flat(flat)
    picture = picture_of(flat)
    if sight.height != sight.master:
        picture = pygame.transform.smoothscale_by(picture, sight.height / sight.master)
    return pygame.transform.rotozoom(picture, -sight.angle, 1) if sight.angle else picture


def _flat(sight: Sight) -> Surface:
    height, marks = sight.master, sight.marks
    if sight.card is None:
        art = card_back(height, sight.theme)
    else:
        art = card_face(sight.card, height, sight.four_colour)
    margin = round(height * (0.09 if marks.glows else 0.05))
    picture = Surface((art.width + 2 * margin, art.height + 2 * margin), pygame.SRCALPHA)
    spot = art.get_rect(topleft=(margin, margin))
    if marks.ring:
        rings = [(0.08, 0.12), (0.06, 0.2), (0.042, 0.35)] if marks.glows else []
        for width, opacity in (*rings, (0.024, 1.0)):
            ring = spot.inflate(2 * round(height * width), 2 * round(height * width))
            skin = Skin(marks.ring, radius=height * (0.06 + width), opacity=opacity)
            picture.blit(shapes.shape(ring.size, skin, 1), ring)
    else:
        shadow = card_shadow(height)
        picture.blit(shadow, shadow.get_rect(center=spot.center))
    picture.blit(art, spot)
    if marks.trump:
        centre = spot.x + height * 0.105, spot.y + height * 0.69
        for size, colour in ((0.15, LAPIS), (0.115, SAFFRON)):
            star = shapes.icon(Icon.STAR, round(height * size / 2) * 2, colour)
            picture.blit(star, star.get_rect(center=centre))
    if marks.dimmed:
        shade = Surface(picture.size, pygame.SRCALPHA)
        shade.fill(_DIMMED)
        picture.blit(shade, special_flags=pygame.BLEND_RGBA_MULT)
    return picture
