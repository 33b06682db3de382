"""A finished picture in other colours."""

from pygame import BLEND_RGB_MULT, Surface
from pygame.transform import grayscale


def greyed(picture: Surface) -> Surface:
    grey = grayscale(picture)
    grey.fill((118, 132, 176), special_flags=BLEND_RGB_MULT)
    return grey
