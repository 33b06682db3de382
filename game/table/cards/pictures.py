"""A card as it is seen on the table: with its shadow and marks, scaled and turned."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Surface

from game.art.cards.deck import card_back, card_face, card_shadow
from game.preferences import Back, Preferences, Theme
from game.rules import Card, Rules
from game.rules.house_rules import STANDARD
from game.table.cards.pose import Pose
from game.ui.drawing import shapes
from game.ui.drawing.cache import PictureCache
from game.ui.drawing.canvas import Canvas
from game.ui.drawing.layout import Point
from game.ui.drawing.palette import LAPIS, SAFFRON, Colour
from game.ui.drawing.shapes import Icon, Skin

SHADE = (66, 50, 8)  # taken from a dimmed card: the paper turns blue, and the ink stays dark
_cache = PictureCache(19)


class Marks(NamedTuple):
    dimmed: bool = False
    trump: bool = False
    ring: Colour | None = None
    glows: bool = False
    gilding: str | None = None  # its key


PLAIN = Marks()


class Print(NamedTuple):
    """How a card is printed."""

    theme: Theme
    back: Back
    four_colour: bool
    cost: int


def print_of(card: Card | None, settings: Preferences, rules: Rules) -> Print:
    return Print(
        settings.theme,
        settings.back,
        settings.four_colour,
        rules.cost(card) if card else 0,
    )


class Sight(NamedTuple):
    """All that a card's picture depends on."""

    card: Card | None  # None is the back
    master: int  # the height in pixels at which the art is drawn, never less than `height`
    height: int
    angle: int
    marks: Marks
    printed: Print


def _undimmed(sight: Sight) -> Sight:
    return sight._replace(marks=sight.marks._replace(dimmed=False))


def is_cheap(sight: Sight) -> bool:
    """Whether its picture can be had without turning a card."""
    return _undimmed(sight) in _cache


def picture_of(sight: Sight, keep: bool = True) -> Surface:
    """A picture that is seen for one frame of a flight is not worth keeping."""
    if sight.marks.dimmed:
        picture = picture_of(_undimmed(sight), keep).copy()
        picture.fill(SHADE, special_flags=pygame.BLEND_RGB_SUB)
        return picture
    keep = keep or sight in _cache
    return _cache.get(sight, lambda: _turned(sight, True)) if keep else _turned(sight, False)


def draw_card(
    canvas: Canvas,
    card: Card | None,
    pose: Pose,
    settings: Preferences,
    marks: Marks = PLAIN,
    rules: Rules = STANDARD,
) -> None:
    """A card that stays still. The pose is left to right."""
    height = canvas.stage.pixels(pose.height)
    sight = Sight(card, height, height, round(pose.angle), marks, print_of(card, settings, rules))
    canvas.picture(picture_of(sight), canvas.stage.mirror_point((pose.x, pose.y)), pose.alpha)


def draw_fan(
    canvas: Canvas,
    cards: Sequence[Card],
    centre: Point,
    height: float,
    settings: Preferences,
    step: float = 0.3,
    tilt: float = 7,
    risen: Callable[[int], float] = lambda _place: 1,
    rules: Rules = STANDARD,
) -> None:
    """A few cards as an illustration, `step` heights and `tilt` degrees apart."""
    middle = upright_at(canvas, centre, height)
    for place, card in enumerate(cards):
        offset = place - (len(cards) - 1) / 2
        pose = middle.moved(offset * step * height, offset**2 * step * height * tilt / 115)
        if share := risen(place):
            pose = pose.moved(0, (1 - share) * height / 4)._replace(
                angle=offset * tilt, alpha=share
            )
            draw_card(canvas, card, pose, settings, rules=rules)


def upright_at(canvas: Canvas, centre: Point, height: float) -> Pose:
    """From a point in reading order."""
    return Pose(*canvas.stage.mirror_point(centre), height)


def _turned(sight: Sight, finely: bool) -> Surface:
    flat = sight._replace(height=sight.master, angle=0)
    if sight == flat:
        return _flat(flat)
    picture, scale = picture_of(flat), sight.height / sight.master
    if scale < 1 and (finely or not sight.angle):
        picture, scale = pygame.transform.smoothscale_by(picture, scale), 1
    return pygame.transform.rotozoom(picture, -sight.angle, scale) if sight.angle else picture


def _flat(sight: Sight) -> Surface:
    height, marks, printed = sight.master, sight.marks, sight.printed
    if sight.card is None:
        art = card_back(height, printed.theme, printed.back)
    else:
        art = card_face(sight.card, height, printed.four_colour, printed.cost)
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
    if marks.gilding and sight.card:
        from game.art.caravan.gilding import gilding_overlay  # the first frame does not need it

        picture.blit(gilding_overlay(marks.gilding, height, sight.card.is_knave), spot)
    if marks.trump:
        centre = spot.x + height * 0.105, spot.y + height * 0.69
        for size, colour in ((0.15, LAPIS), (0.115, SAFFRON)):
            star = shapes.icon(Icon.STAR, round(height * size / 2) * 2, colour)
            picture.blit(star, star.get_rect(center=centre))
    return picture
